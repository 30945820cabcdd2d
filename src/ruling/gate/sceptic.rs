//! The copy of a record in which what was guessed is unknown, as a forgotten cell is.

use super::MOST_CALLS;
use crate::game::{Answer, Cell, Player, Rule, Touching};
use crate::record::{
    Aim, Basis, Call, Fleet, Guess, Key, Record, Reply, Said, Span, Spanned, Spare, WrittenCell,
};
use crate::referee::{Move, Verdict};

pub(super) fn without(record: &Record, guesses: &[Spanned<Guess>]) -> Record {
    let mut copy = record.clone();
    let mut lost = Vec::new();
    for &Spanned { value: guess, span } in guesses {
        match guess {
            Guess::Call | Guess::Answer => {}
            Guess::Fleet => {
                let fleets = copy.fleets.0.iter_mut().flatten();
                let own = fleets.filter(|fleet| fleet.span == span);
                own.for_each(|fleet| *fleet = Fleet::unknown(span));
            }
            Guess::Setting(key) => doubt_rule(&mut copy, key),
            Guess::Result => {
                copy.winners.retain(|winner| winner.span != span);
                copy.resigns.take_if(|resigns| resigns.span == span);
            }
            Guess::Unplaced { cell, answer } => lost.push(lost_call(record, cell, answer, span)),
            Guess::Gap(answer) => lost.push(lost_call(record, None, answer, span)),
            // The gate holds every charge back for these.
            Guess::UnknownRule | Guess::Coordinates => {}
        }
    }
    let is_guessed = |wanted: Guess, span: Span| {
        let from = guesses.partition_point(|guess| guess.span < span);
        guesses[from..]
            .iter()
            .take_while(|guess| guess.span == span)
            .any(|guess| guess.value == wanted)
    };
    // A cell that is told again with another answer may be a correction.
    let retold: Vec<WrittenCell> = guesses
        .iter()
        .filter_map(|guess| match guess.value {
            Guess::Unplaced {
                cell,
                answer: Some(_),
            } => cell,
            _ => None,
        })
        .take(100)
        .collect();
    for call in &mut copy.calls {
        if is_guessed(Guess::Call, call.aim.span) {
            *call = unknown_call(call.aim.span);
        } else if is_guessed(Guess::Answer, call.answer_span())
            || call
                .aim
                .value
                .written()
                .is_some_and(|cell| retold.contains(&cell))
        {
            call.reply = Reply::Unreadable;
        }
    }
    insert(&mut copy, lost);
    copy
}

/// The record in which this talk is calls, by whoever could have made them.
pub(super) fn with_calls(record: &Record, spares: &[Spanned<Spare>]) -> Record {
    let call = |&Spanned { value, span }: &Spanned<Spare>| Call {
        aim: Spanned::new(value.cell.map_or(Aim::Unreadable, Aim::Cell), span),
        ..lost_call(record, None, value.answer, span)
    };
    let mut copy = record.clone();
    insert(&mut copy, spares.iter().map(call).collect());
    copy
}

fn unknown_call(span: Span) -> Call {
    Call {
        shooter: None,
        aim: Spanned::new(Aim::Unreadable, span),
        reply: Reply::Unreadable,
        basis: Basis::Exact,
    }
}

/// Words that cannot have been a hit may still have passed the turn.
fn lost_call(
    record: &Record,
    cell: Option<WrittenCell>,
    answer: Option<Answer>,
    span: Span,
) -> Call {
    let miss = Said::of(Spanned::new(Answer::Miss, span));
    match may_strike(record, cell, answer) {
        true => unknown_call(span),
        false => Call {
            reply: Reply::Said(miss),
            ..unknown_call(span)
        },
    }
}

/// Puts each call before the first that is written after it.
fn insert(record: &mut Record, lost: Vec<Call>) {
    if lost.is_empty() {
        return;
    }
    let mut lost = lost.into_iter().peekable();
    let (mut calls, mut places) = (Vec::new(), Vec::new());
    for call in std::mem::take(&mut record.calls) {
        calls.extend(std::iter::from_fn(|| {
            lost.next_if(|own| own.aim.span < call.aim.span)
        }));
        places.push(calls.len());
        calls.push(call);
    }
    calls.extend(lost);
    for line in &mut record.numbers {
        line.calls_before = places
            .get(line.calls_before)
            .copied()
            .unwrap_or(calls.len());
    }
    record.calls = calls;
}

fn doubt_rule(record: &mut Record, key: Key) {
    record.doubted.push(key);
    match key {
        Key::Touching => record.rules.set(Rule::Touching(Touching::Allowed)),
        Key::Bends => record.rules.set(Rule::Bends(true)),
        Key::Rules => [Key::Board, Key::Turns, Key::Touching]
            .into_iter()
            .for_each(|key| doubt_rule(record, key)),
        _ => {}
    }
}

/// Whether the cell, if known, is a deck of either fleet that the log never calls, or may be one.
fn may_strike(record: &Record, cell: Option<WrittenCell>, answer: Option<Answer>) -> bool {
    let Some(written) = cell else {
        return answer.is_none_or(Answer::strikes);
    };
    let is_deck = |owner: Player| {
        let columns = written.columns(&[&record.sheets[owner].heading]);
        let fleet = record.fleets[owner]
            .as_ref()
            .filter(|fleet| fleet.is_known());
        columns.into_iter().flatten().any(|column| {
            fleet.is_none_or(|fleet| fleet.decks().contains(Cell::new(column, written.row)))
        })
    };
    answer.is_none_or(Answer::strikes) && Player::BOTH.into_iter().any(is_deck)
}

/// Whether the guess could change who won, though no charge hangs on it. A call whose answer the fleet bears out cannot.
pub(super) fn may_decide(record: &Record, verdict: &Verdict, guess: &Spanned<Guess>) -> bool {
    let calls = || record.calls.iter().zip(&verdict.moves).take(MOST_CALLS);
    match guess.value {
        Guess::Unplaced { cell, answer } => {
            let struck = |(call, played): (&Call, &Move)| {
                call.aim.value.written() == cell && played.truth.iter().all(Answer::strikes)
            };
            may_strike(record, cell, answer) && !(cell.is_some() && calls().any(struck))
        }
        Guess::Call => calls().any(|(call, played)| {
            call.aim.span == guess.span
                && call.reply == Reply::Missing
                && played.truth.iter().any(Answer::strikes)
        }),
        Guess::Answer | Guess::Result | Guess::Gap(_) => true,
        Guess::Fleet | Guess::Setting(_) | Guess::UnknownRule | Guess::Coordinates => false,
    }
}

/// Whether more was left unplaced than a game can spare, as when its calls are in unknown words.
pub(super) fn is_mostly_unplaced(record: &Record, guesses: &[Spanned<Guess>]) -> bool {
    let unplaced = guesses
        .iter()
        .filter(|guess| matches!(guess.value, Guess::Unplaced { .. }))
        .count();
    unplaced > 2 && unplaced > record.calls.len()
}
