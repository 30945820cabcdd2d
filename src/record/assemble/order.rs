//! The order of calls that are listed apart, a column or a list for each player.

use std::collections::VecDeque;

use crate::game::{Answer, ByPlayer, Cell, Player};
use crate::record::claim::{Claim, Frame, Party, Subject, What};
use crate::record::{Basis, Call, Numbered, Record};

fn is_miss(call: &Call) -> bool {
    call.reply.answer() == Some(Answer::Miss)
}

/// Puts the calls in the order of play. False if that order is only a guess.
pub(super) fn settle(record: &mut Record, claims: &[Claim]) -> bool {
    let stays = |pair: &&[Call]| pair[0].player() == pair[1].player();
    let changes = record
        .calls
        .windows(2)
        .filter(|own| !stays(own))
        .take(2)
        .count();
    let mut shots = claims.iter().filter(|own| own.is_clear_call()).peekable();
    let has_columns = shots.peek().is_some_and(|first| first.is_in(Frame::Table));
    if changes > 1 && !has_columns {
        return true;
    }
    let are_headed = shots.all(|claim| matches!(claim.party, Party::Carried(_)));
    let is_list = |own: &&Claim| matches!(own.what, What::Heading(_, Subject::Shots));
    // A heading over a sheet of marks is no list of calls.
    let sheets = record.marks.0.iter().flatten().count();
    let lists = claims.iter().filter(is_list).count().saturating_sub(sheets);
    if changes == 0 {
        // «Ходит Лена» over a log with no other name says only who begins.
        if are_headed && !has_columns && record.calls.iter().any(is_miss) && !is_own_list(record) {
            record.calls[1..]
                .iter_mut()
                .for_each(|own| own.shooter = None);
            // A bare name there may not say even that.
            if lists == 0 && record.first.is_none() {
                record.calls[0].basis = Basis::Guessed;
            }
        }
        return true;
    }
    let is_named = record.calls.iter().all(|call| call.shooter.is_some());
    if !is_named || !has_columns && sort_by_numbers(record) || keeps_turns(record, &record.calls) {
        return true;
    }
    let misses = record
        .calls
        .windows(2)
        .filter(|own| stays(own) && is_miss(&own[0]));
    let are_apart = has_columns || are_headed || lists > 1 || misses.count() > 3;
    if !are_apart {
        return true;
    }
    let (calls, is_clean) = by_turns(record);
    // A table's rows may be the true order of a game in which a turn was taken wrongly.
    if is_clean || !has_columns {
        record.calls = calls;
        record.numbers.clear();
    }
    is_clean || has_columns
}

/// Each player's named calls, merged by the turn rule, and whether that keeps every turn.
pub(crate) fn by_turns(record: &Record) -> (Vec<Call>, bool) {
    let leader = record.calls.first().and_then(Call::player);
    let starters = match (record.first, leader) {
        (Some(first), _) => vec![first.value],
        (None, leader) => Vec::from_iter(leader.into_iter().flat_map(|own| [own, own.other()])),
    };
    let mut orders = Vec::from_iter(starters.into_iter().map(|own| interleave(record, own)));
    match orders.iter().position(|calls| keeps_turns(record, calls)) {
        Some(clean) => (orders.swap_remove(clean), true),
        None => (orders.into_iter().next().unwrap_or_default(), false),
    }
}

/// Whether every call is answered as the other's fleet would answer it, where only that fleet is known.
fn is_own_list(record: &Record) -> bool {
    let differs =
        |call: &&Call| is_at_deck(record, call) != call.reply.answer().map(Answer::strikes);
    let differing = record.calls.iter().filter(differs).count();
    record.fleets.0.iter().flatten().count() == 1 && differing <= 1 && record.calls.len() > 2
}

/// Two lists whose numbers run through both.
fn sort_by_numbers(record: &mut Record) -> bool {
    let (numbers, calls) = (&record.numbers, &record.calls);
    let are_one_each = numbers
        .iter()
        .take(calls.len())
        .map(|own| own.calls_before)
        .eq(0..calls.len());
    let mut lines = Vec::from_iter(numbers.iter().map(|own| own.number).zip(calls));
    let descends =
        |pair: &&[Numbered]| pair[0].number.value.saturating_sub(1) > pair[1].number.value;
    let descents = numbers.windows(2).filter(descends).count();
    lines.sort_by_key(|(number, _)| number.value);
    let runs_through = (1..)
        .zip(&lines)
        .all(|(count, (own, _))| own.value == count);
    let is_sorted = are_one_each && descents == 1 && lines.len() > 4 && runs_through;
    if is_sorted {
        let counted = (0..)
            .zip(lines)
            .map(|(at, (own, call))| (Numbered::new(own, at), *call));
        (record.numbers, record.calls) = counted.unzip();
    }
    is_sorted
}

/// Who calls after this named call, by its answer or, for want of one, by the fleet.
fn next_after(record: &Record, call: &Call) -> Option<Player> {
    let by_fleet = || is_at_deck(record, call)?.then_some(Answer::Hit);
    let answer = call
        .reply
        .answer()
        .or_else(by_fleet)
        .unwrap_or(Answer::Miss);
    Some(record.rules.turns.after(call.player()?, answer))
}

fn is_at_deck(record: &Record, call: &Call) -> Option<bool> {
    let (written, owner) = (call.aim.value.written()?, call.player()?.other());
    let column = record.sheets[owner].heading.column(written.letter?)?;
    let decks = record.fleets[owner].as_ref()?.decks();
    Some(decks.contains(Cell::new(column, written.row)))
}

fn keeps_turns(record: &Record, calls: &[Call]) -> bool {
    calls.is_sorted_by(|call, next| next_after(record, call) == next.player())
}

fn interleave(record: &Record, mut next: Player) -> Vec<Call> {
    let of = |own| {
        record
            .calls
            .iter()
            .filter(move |call| call.player() == Some(own))
    };
    let mut lists: ByPlayer<VecDeque<&Call>> = ByPlayer::from_fn(|own| of(own).collect());
    let take = || {
        let call = lists[next]
            .pop_front()
            .or_else(|| lists[next.other()].pop_front())?;
        next = next_after(record, call)?;
        Some(*call)
    };
    std::iter::from_fn(take).collect()
}
