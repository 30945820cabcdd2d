//! Makes the log: gives each answer to its call, and tells the calls from cells that are only spoken of.

mod open_calls;

use std::cell::LazyCell;

use open_calls::{Open, OpenCalls};
use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use crate::game::{Answer, Player};
use crate::record::claim::{Certainty, Claim, Heard, Manner, Party, Shot, What, Who};
use crate::record::prose::Habit;
use crate::record::{
    Aim, Basis, Call, Note, Numbered, Reply, Span, Spanned, Unreadable, WrittenCell,
};

/// Who has called a cell, and what the answer was.
type Called = FxHashMap<WrittenCell, Vec<(Option<Player>, Option<Answer>, Span)>>;

pub(super) fn calls(
    claims: &[Claim],
    habit: Habit,
    ledger: &mut Ledger,
) -> (Vec<Call>, Vec<Numbered>) {
    let called = LazyCell::new(|| called(claims, habit));
    let mut log = OpenCalls::new(habit, ledger, claims.len() / 2);
    // The last line's number while it waits for a call, and where that line ends.
    let (mut number, mut line_end) = (None, 0);
    for (at, claim) in claims.iter().enumerate() {
        let is_numbered = claim.span.start() < line_end;
        if let Some(unused) = number.take_if(|_| !is_numbered) {
            log.take_step(unused);
        }
        match &claim.what {
            &What::Number(value, line) => {
                (number, line_end) = (Some(Spanned::new(value, claim.span)), line.end())
            }
            What::Log(run) => log.take_log(run),
            What::Call(shot) => {
                let opens_line = number.is_some();
                let mut open = Open::new(claim, shot, number.take());
                if shot.reply == Reply::Missing {
                    let is_recalled = shot.manner == Manner::Told
                        && habit.is_dialogue
                        && was_called(&called, claim, shot).is_some();
                    let is_forgotten =
                        shot.aim.value == Aim::Forgotten && matches!(shot.who, Some(Who::Label(_)));
                    open.manner = if (opens_line || is_forgotten) && !habit.is_dialogue {
                        Manner::Bare
                    } else if is_recalled {
                        Manner::Hedged
                    } else {
                        shot.manner
                    };
                    log.take_open(open);
                } else if !log.take_echo(claim, shot) {
                    let basis = match shot.manner {
                        Manner::Bare => Some(claim.basis),
                        Manner::Told if is_numbered => Some(claim.basis),
                        _ if opens_line => Some(claim.basis),
                        _ => weigh(
                            claim,
                            shot,
                            Habit {
                                is_numbered: habit.is_numbered && !is_numbered,
                                ..habit
                            },
                            &called,
                            log.ledger,
                        ),
                    };
                    basis
                        .into_iter()
                        .for_each(|basis| log.take_whole(Call { basis, ..open.call }, open.number));
                }
            }
            What::Answer(heard) => take_answer(&mut log, claim, *heard, number.take(), habit),
            What::Muddle(note) => {
                log.take_muddle(Spanned::new((**note).clone(), claim.span), speaker(claim))
            }
            What::Garbled(note)
                if let Some(own) = number.filter(|own| {
                    speaker(claim).is_some()
                        || log.counts(own.value)
                        || opens_log(own.value, &claims[at..], &log)
                }) =>
            {
                log.ledger.note((**note).clone(), claim.span);
                log.take_whole(
                    unreadable(None, claim.span, Reply::Unreadable),
                    number.take().or(Some(own)),
                );
            }
            What::Chatter | What::Heading(..) => log.take_chatter(speaker(claim)),
            _ => {}
        }
    }
    number.into_iter().for_each(|unused| log.take_step(unused));
    let (mut calls, numbers) = log.finish();
    doubt_unnamed_shooters(&mut calls);
    (calls, numbers)
}

fn speaker(claim: &Claim) -> Option<Player> {
    claim.party.player().map(|player| player.value)
}

fn unreadable(shooter: Option<Spanned<Player>>, span: Span, reply: Reply) -> Call {
    Call {
        shooter,
        aim: Spanned::new(Aim::Unreadable, span),
        reply,
        basis: Basis::Exact,
    }
}

/// Whether the log begins at this number: the next line goes on with it, or there is no other.
fn opens_log(number: u32, rest: &[Claim], log: &OpenCalls<'_>) -> bool {
    let mut rest = rest.iter().take(40).skip(1).filter(|claim| {
        claim.is_play() || matches!(claim.what, What::Number(..) | What::Garbled(_))
    });
    let goes_on = match (
        rest.next().map(|claim| &claim.what),
        rest.next().map(|claim| &claim.what),
    ) {
        (Some(&What::Number(next, _)), Some(What::Call(_) | What::Garbled(_))) => {
            number.checked_add(1) == Some(next)
        }
        (next, _) => next.is_none() && number == 1,
    };
    log.is_empty() && goes_on
}

/// The calls that are plainly written, or in a story any that has its answer.
fn called(claims: &[Claim], habit: Habit) -> Called {
    let mut called = Called::default();
    for claim in claims {
        if let What::Call(shot) = &claim.what
            && (shot.manner == Manner::Bare
                || habit.is_story && shot.reply != Reply::Missing
                || claim.basis == Basis::Read && shot.manner == Manner::Told && habit.is_dialogue)
            && let Some(cell) = shot.aim.value.written()
        {
            let own = called.entry(cell).or_default();
            own.extend((own.len() < 8).then_some((
                speaker(claim),
                shot.reply.answer(),
                claim.span,
            )));
        }
    }
    called
}

/// The answer, if known, that this player's other call at the same cell had.
fn was_called(called: &Called, claim: &Claim, shot: &Shot) -> Option<Option<Answer>> {
    let is_same = |shooter: Option<Player>| {
        shooter
            .zip(speaker(claim))
            .is_none_or(|(one, other)| one == other)
    };
    let mut others = called.get(&shot.aim.value.written()?)?.iter();
    others
        .find(|&&(shooter, _, span)| span < claim.span && is_same(shooter))
        .map(|&(_, answer, _)| answer)
}

/// The basis of a shot that is told rather than plainly written; none if it is only spoken of.
fn weigh(
    claim: &Claim,
    shot: &Shot,
    habit: Habit,
    called: &Called,
    ledger: &mut Ledger,
) -> Option<Basis> {
    let (cell, answer, is_named) = (
        shot.aim.value.written(),
        shot.reply.answer(),
        speaker(claim).is_some(),
    );
    let span = shot
        .reply
        .span()
        .map_or(claim.span, |answer| answer.to(claim.span));
    let is_narrated = claim.voice.is_none() && !matches!(claim.party, Party::Carried(_));
    if answer == Some(Answer::Repeat) && is_named && shot.manner == Manner::Told {
        return Some(claim.basis);
    } else if habit.is_story && (is_narrated || !habit.is_dialogue) {
        let is_sure = shot.manner == Manner::Told
            || shot.manner == Manner::Wordy
                && is_named
                && was_called(called, claim, shot).is_none();
        return Some(if is_sure { claim.basis } else { Basis::Guessed });
    }
    let is_same = |shooter: Option<Player>| {
        habit.is_dialogue
            || shooter
                .zip(speaker(claim))
                .is_none_or(|(one, other)| one == other)
    };
    let others = cell
        .and_then(|cell| called.get(&cell))
        .map(Vec::as_slice)
        .unwrap_or_default();
    let retold: Vec<_> = others
        .iter()
        .filter(|(shooter, ..)| is_same(*shooter))
        .collect();
    let is_in_place = is_named && !habit.is_numbered;
    match shot.manner {
        _ if retold
            .iter()
            .any(|(_, said, _)| said.is_none() || *said == answer) =>
        {
            ledger.talk(span)
        }
        Manner::Hedged if !is_named || habit.is_dialogue || !retold.is_empty() => ledger.talk(span),
        Manner::Told if retold.is_empty() => {
            return Some(if is_in_place {
                claim.basis
            } else {
                Basis::Guessed
            });
        }
        Manner::Wordy if retold.is_empty() && is_in_place && !habit.is_dialogue => {
            return Some(Basis::Guessed);
        }
        _ => ledger.unplaced(cell, answer, span),
    }
    None
}

fn take_answer(
    log: &mut OpenCalls<'_>,
    claim: &Claim,
    heard: Heard,
    number: Option<Spanned<u32>>,
    habit: Habit,
) {
    if log.take_answer(heard, speaker(claim), claim.basis, number) {
        return;
    }
    let (is_firm, is_labelled) = (
        heard.certainty >= Certainty::Firm,
        matches!(claim.party, Party::Named(_)),
    );
    let is_in_log = !habit.is_dialogue && !habit.is_story;
    if is_firm
        && claim.basis == Basis::Exact
        && is_in_log
        && (is_labelled || number.is_some_and(|number| log.counts(number.value)))
    {
        // «2. Миша: ранил» has lost its cell.
        log.ledger
            .note(Note::unreadable(Unreadable::Cell), claim.span);
        log.take_whole(
            unreadable(claim.party.player(), claim.span, Reply::Said(heard.said)),
            number,
        );
    } else if is_firm && (claim.basis == Basis::Exact || is_labelled && is_in_log || habit.is_story)
    {
        log.ledger
            .unplaced(None, Some(heard.said.answer.value), claim.span);
    } else {
        log.ledger.talk(claim.span);
    }
}

/// Where prose names most shooters, one that it does not name after a miss comes only from the turn.
fn doubt_unnamed_shooters(calls: &mut [Call]) {
    if calls.iter().filter(|call| call.shooter.is_some()).count() * 2 <= calls.len() {
        return;
    }
    for at in 1..calls.len() {
        let follows_miss = !calls[at - 1].reply.answer().is_some_and(Answer::strikes);
        let is_open = calls[at - 1].reply == Reply::Missing;
        if follows_miss
            && calls[at].shooter.is_none()
            && (calls[at].basis == Basis::Read || is_open)
        {
            calls[at].basis = Basis::Guessed;
        }
    }
}
