//! Tests the answers of a player whose fleet is not in the record.

use std::iter::repeat_n;

use super::hidden::{Clue, Fit, fit};
use crate::game::{Answer, Answers, Cell, Player, Sinking, Target};
use crate::record::{Key, Limit, Marks, Record, Span, Spanned};
use crate::referee::{self, Fault, Outcome, Script, Step, Verdict};

/// What one player's answers say about the fleet that they have not shown.
#[derive(Clone, Debug)]
pub(crate) struct HiddenFleet {
    pub(crate) owner: Player,
    pub(crate) clues: Vec<Clue>,
    /// Where each clue's answer, or mark, is written.
    pub(crate) spans: Vec<Span>,
    pub(crate) fit: Fit,
}

/// Judges a game, and searches for each missing fleet: `impossible-answers` where none fits.
pub(crate) fn judge(record: &Record, hints: bool) -> (Verdict, Vec<HiddenFleet>) {
    let (mut hidden, mut hearings) = (Vec::new(), 0);
    let verdict = referee::judge_with(record, hints, &mut |record, script, verdict| {
        hidden = examine_all(record, script, verdict);
        hidden.iter().for_each(|own| charge(record, own, verdict));
        hearings += 1;
    });
    // The last hearing need not be the one that stands.
    if hearings > 1 {
        hidden = examine_all(record, &verdict.script(), &verdict);
    }
    withdraw_unless_charged(&mut hidden, &verdict);
    (verdict, hidden)
}

/// Nothing is proved of a fleet whose `impossible-answers` does not stand.
pub(crate) fn withdraw_unless_charged(hidden: &mut [HiddenFleet], verdict: &Verdict) {
    for fleet in hidden {
        let is_charged = |fault: &Fault| matches!(*fault, Fault::ImpossibleAnswers { owner, .. } if owner == fleet.owner);
        if matches!(fleet.fit, Fit::Impossible { .. }) && !verdict.charges().any(is_charged) {
            fleet.fit = Fit::NotKnown;
        }
    }
}

fn examine_all(record: &Record, script: &Script, verdict: &Verdict) -> Vec<HiddenFleet> {
    let is_missing = |&owner: &Player| record.is_game && record.fleets[owner].is_none();
    let missing = Player::BOTH.into_iter().filter(is_missing);
    missing
        .map(|owner| examine(record, script, verdict, owner))
        .collect()
}

fn charge(record: &Record, hidden: &HiddenFleet, verdict: &mut Verdict) {
    let Fit::Impossible { first, conflict } = &hidden.fit else {
        return;
    };
    let (owner, span) = (hidden.owner, hidden.spans[*first]);
    let others = conflict.iter().filter(|&clue| clue != first);
    let fault = Fault::ImpossibleAnswers {
        owner,
        call: (record.calls.iter()).position(|call| call.answer_span() == span),
        others: others.map(|&clue| hidden.spans[clue]).collect(),
    };
    verdict.add(Spanned::new(fault, span));
}

fn of_marks(marks: &Marks) -> Vec<(Clue, Span)> {
    let clue = |mark: &Spanned<Cell>, answers| {
        let target = Target::cell(Some(mark.value));
        (Clue { target, answers }, mark.span)
    };
    let crosses = (marks.crosses.iter()).map(|cross| clue(cross, Answers::STRIKE));
    let dots = (marks.dots.iter()).map(|dot| clue(dot, Answers::of(Answer::Miss)));
    let mut all: Vec<_> = crosses.chain(dots).collect();
    all.sort_by_key(|(_, span)| *span);
    all
}

fn of_calls(
    record: &Record,
    script: &Script,
    verdict: &Verdict,
    owner: Player,
) -> Vec<(Clue, Span)> {
    let unknown = Clue {
        target: Target::Anywhere,
        answers: Answers::SHOT,
    };
    let is_silent = record.rules.sinking == Sinking::Silent || record.doubts(Key::Sinking);
    let mut clues = Vec::new();
    for step in script.steps(verdict.moves.len(), 0) {
        let (played, call) = match step {
            Step::Call(index) => (&verdict.moves[index], &record.calls[index]),
            Step::Copy(_) => continue,
            Step::Lost(calls) => {
                // More lost calls than there are decks explain nothing further.
                let calls = calls.min(record.rules.ships.decks());
                if clues.len() > Limit::Calls.most() {
                    break;
                }
                clues.extend(repeat_n((unknown.clone(), record.opening), calls));
                continue;
            }
        };
        let answers = match call.reply.answer() {
            Some(Answer::Hit) if is_silent => Answers::STRIKE,
            said => said.map_or(Answers::SHOT, Answers::of),
        };
        let clue = match played.outcome {
            Outcome::Shot if !played.is_shooter_sure => unknown.clone(),
            Outcome::Shot if played.shooter != owner => Clue {
                target: played.target,
                answers,
            },
            _ => continue,
        };
        clues.push((clue, call.answer_span()));
    }
    clues
}

fn examine(record: &Record, script: &Script, verdict: &Verdict, owner: Player) -> HiddenFleet {
    let (clues, spans): (Vec<Clue>, Vec<Span>) = match &record.marks[owner.other()] {
        Some(marks) if record.calls.is_empty() => of_marks(marks).into_iter().unzip(),
        _ => of_calls(record, script, verdict, owner).into_iter().unzip(),
    };
    // Nobody is accused under rules that could not be read.
    let fit = match record.doubts_rules() {
        true => Fit::NotKnown,
        false => fit(&record.rules, &clues),
    };
    HiddenFleet {
        owner,
        clues,
        spans,
        fit,
    }
}
