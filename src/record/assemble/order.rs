//! The order of calls that are listed apart, a column or a list for each player.

use std::collections::VecDeque;

use crate::game::{Answer, ByPlayer, Cell, Player, Turns};
use crate::record::claim::{Claim, Frame, Manner, Party, Subject, What};
use crate::record::{Basis, Call, Numbered, Record};

/// Puts the calls in the order of play, and says how sure that order is.
pub(super) fn settle(record: &mut Record, claims: &[Claim]) -> Basis {
    let shooter = |call: &Call| call.shooter.map(|shooter| shooter.value);
    let changes = record
        .calls
        .windows(2)
        .filter(|pair| shooter(&pair[0]) != shooter(&pair[1]))
        .count();
    let shots = || {
        claims
            .iter()
            .filter(|claim| matches!(claim.what, What::Call(shot) if shot.manner <= Manner::Told))
    };
    let is_table = |claim: &Claim| claim.voice.is_some_and(|voice| voice.frame == Frame::Table);
    let has_columns = shots().next().is_some_and(is_table);
    if changes > 1 && !has_columns {
        return Basis::Exact;
    }
    let are_headed = shots().all(|claim| matches!(claim.party, Party::Carried(_)));
    let lists = claims
        .iter()
        .filter(|claim| matches!(claim.what, What::Heading(_, Subject::Shots)))
        .count();
    if changes == 0 {
        // «Ходит Лена» over a log with no other name says only who begins.
        if are_headed
            && !has_columns
            && record
                .calls
                .iter()
                .any(|call| call.reply.answer() == Some(Answer::Miss))
            && !is_own_list(record)
        {
            record
                .calls
                .iter_mut()
                .skip(1)
                .for_each(|call| call.shooter = None);
            // A bare name there may not say even that.
            if lists == 0 && record.first.is_none() {
                record.calls[0].basis = Basis::Guessed;
            }
        }
        return Basis::Exact;
    }
    let is_named = record.calls.iter().all(|call| call.shooter.is_some());
    if !is_named || !has_columns && sort_by_numbers(record) || keeps_turns(record, &record.calls) {
        return Basis::Exact;
    }
    let misses = record.calls.windows(2).filter(|pair| {
        shooter(&pair[0]) == shooter(&pair[1]) && pair[0].reply.answer() == Some(Answer::Miss)
    });
    let Some(leader) = record
        .calls
        .first()
        .and_then(shooter)
        .filter(|_| has_columns || are_headed || lists > 1 || misses.count() > 3)
    else {
        return Basis::Exact;
    };
    let starters = record
        .first
        .map_or(vec![leader, leader.other()], |first| vec![first.value]);
    let orders: Vec<Vec<Call>> = starters
        .into_iter()
        .map(|starter| interleave(record, starter))
        .collect();
    let clean = orders.iter().find(|calls| keeps_turns(record, calls));
    // A table's rows may be the true order of a game in which a turn was taken wrongly.
    if let Some(calls) = clean.or(orders.first().filter(|_| !has_columns)) {
        record.calls.clone_from(calls);
        record.numbers.clear();
    }
    if clean.is_some() || has_columns {
        Basis::Read
    } else {
        Basis::Guessed
    }
}

/// Whether every call is answered as the other's fleet would answer it, where only that fleet is known.
fn is_own_list(record: &Record) -> bool {
    let agrees = |call: &Call| {
        call.shooter
            .and_then(|shooter| is_at_deck(record, call, shooter.value))
            == call.reply.answer().map(Answer::strikes)
    };
    let disagreeing = record.calls.iter().filter(|call| !agrees(call)).count();
    record.fleets.0.iter().flatten().count() == 1 && disagreeing <= 1 && record.calls.len() > 2
}

/// Two lists whose numbers run through both.
fn sort_by_numbers(record: &mut Record) -> bool {
    let mut lines: Vec<(&Numbered, &Call)> = record.numbers.iter().zip(&record.calls).collect();
    let are_one_each = lines.len() == record.calls.len()
        && lines
            .iter()
            .enumerate()
            .all(|(at, (line, _))| line.calls_before == at);
    let descents = lines
        .windows(2)
        .filter(|pair| pair[0].0.number.value > pair[1].0.number.value + 1)
        .count();
    lines.sort_by_key(|(line, _)| line.number.value);
    let is_through = are_one_each
        && descents == 1
        && lines.len() > 4
        && (1..)
            .zip(&lines)
            .all(|(count, (line, _))| line.number.value == count);
    if is_through {
        let counted = lines
            .iter()
            .enumerate()
            .map(|(calls_before, &(line, call))| {
                (
                    Numbered {
                        calls_before,
                        ..*line
                    },
                    *call,
                )
            });
        (record.numbers, record.calls) = counted.unzip();
    }
    is_through
}

/// Who makes the last of these unnamed calls, by the answers as spoken.
pub(super) fn last_shooter(calls: &[Call], turns: Turns) -> Player {
    let earlier = calls.split_last().map_or(calls, |(_, earlier)| earlier);
    earlier.iter().fold(Player::BOTH[0], |shooter, call| {
        turns.after(shooter, call.reply.answer().unwrap_or(Answer::Miss))
    })
}

/// Who calls after this call, by its answer or, for want of one, by the fleet.
fn next_after(record: &Record, call: &Call, shooter: Player) -> Player {
    let by_fleet = || (is_at_deck(record, call, shooter)?).then_some(Answer::Hit);
    record.rules.turns.after(
        shooter,
        call.reply
            .answer()
            .or_else(by_fleet)
            .unwrap_or(Answer::Miss),
    )
}

fn is_at_deck(record: &Record, call: &Call, shooter: Player) -> Option<bool> {
    let written = call.aim.value.written()?;
    let column = record.sheets[shooter.other()]
        .heading
        .column(written.letter?)?;
    let decks = record.fleets[shooter.other()].as_ref()?.decks();
    Some(decks.contains(Cell::new(column, written.row)))
}

fn keeps_turns(record: &Record, calls: &[Call]) -> bool {
    calls
        .windows(2)
        .all(|pair| match (pair[0].shooter, pair[1].shooter) {
            (Some(one), Some(next)) => next_after(record, &pair[0], one.value) == next.value,
            _ => true,
        })
}

fn interleave(record: &Record, starter: Player) -> Vec<Call> {
    let of = |player| {
        record
            .calls
            .iter()
            .filter(move |call| call.shooter.is_some_and(|shooter| shooter.value == player))
    };
    let mut lists: ByPlayer<VecDeque<Call>> =
        ByPlayer::from_fn(|player| of(player).copied().collect());
    let mut next = starter;
    std::iter::from_fn(|| {
        let shooter = if lists[next].is_empty() {
            next.other()
        } else {
            next
        };
        let call = lists[shooter].pop_front()?;
        next = next_after(record, &call, shooter);
        Some(call)
    })
    .collect()
}
