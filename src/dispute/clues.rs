//! Tests the answers of a player whose fleet is not in the record.

use smallvec::smallvec;

use super::hidden::{Clue, Fit, fit};
use crate::game::{Answer, Answers, Cell, Player, Target};
use crate::record::{Record, Span, Spanned};
use crate::referee::{Fault, Outcome, Verdict};

/// What one player's answers say about the fleet that they have not shown.
#[derive(Clone, Debug)]
pub(crate) struct HiddenFleet {
    pub(crate) owner: Player,
    pub(crate) clues: Vec<Clue>,
    /// Where each clue's answer, or mark, is written.
    pub(crate) spans: Vec<Span>,
    pub(crate) fit: Fit,
}

/// Searches for each missing fleet, and adds `impossible-answers` where none fits.
pub(crate) fn examine_hidden_fleets(record: &Record, verdict: &mut Verdict) -> Vec<HiddenFleet> {
    let missing = Player::BOTH
        .into_iter()
        .filter(|&owner| record.fleets[owner].is_none());
    let hidden: Vec<HiddenFleet> = missing
        .map(|owner| examine(record, verdict, owner))
        .collect();
    for HiddenFleet {
        owner, spans, fit, ..
    } in &hidden
    {
        if let Fit::Impossible { first, conflict } = fit {
            let others = conflict
                .iter()
                .filter(|&clue| clue != first)
                .map(|&clue| spans[clue]);
            let call = record
                .calls
                .iter()
                .position(|call| call.answer_span() == spans[*first]);
            let fault = Fault::ImpossibleAnswers {
                owner: *owner,
                call,
                others: others.collect(),
            };
            verdict.add(Spanned::new(fault, spans[*first]));
        }
    }
    hidden
}

fn examine(record: &Record, verdict: &Verdict, owner: Player) -> HiddenFleet {
    let (clues, spans): (Vec<Clue>, Vec<Span>) = match &record.marks[owner.other()] {
        Some(marks) if record.calls.is_empty() => {
            let clue = |mark: &Spanned<Cell>, answers| {
                (
                    Clue {
                        target: Target::OneOf(smallvec![Some(mark.value)]),
                        answers,
                    },
                    mark.span,
                )
            };
            let crosses = marks
                .crosses
                .iter()
                .map(|cross| clue(cross, Answers::STRIKE));
            let mut all: Vec<_> = crosses
                .chain(
                    marks
                        .dots
                        .iter()
                        .map(|dot| clue(dot, Answers::of(Answer::Miss))),
                )
                .collect();
            all.sort_by_key(|(_, span)| *span);
            all.into_iter().unzip()
        }
        _ => verdict
            .moves
            .iter()
            .zip(&record.calls)
            .filter(|(played, _)| {
                played.outcome == Outcome::Shot
                    && (played.shooter != owner || !played.is_shooter_sure)
            })
            .map(|(played, call)| {
                let said = call.reply.answer().filter(|_| played.is_shooter_sure);
                let target = if played.is_shooter_sure {
                    played.target.clone()
                } else {
                    Target::Anywhere
                };
                (
                    Clue {
                        target,
                        answers: said.map_or(Answers::SHOT, Answers::of),
                    },
                    call.answer_span(),
                )
            })
            .unzip(),
    };
    // Nobody is accused under rules that could not be read.
    let fit = if record.doubts_rules() {
        Fit::NotKnown
    } else {
        fit(&record.rules, &clues)
    };
    HiddenFleet {
        owner,
        clues,
        spans,
        fit,
    }
}
