//! What needs the rules and the fleets: the order of calls listed apart, and a doubtful last answer.

use std::collections::VecDeque;

use crate::game::{Answer, ByPlayer, Cell, Player, Turns};
use crate::record::{Call, Note, Record, Reply, Said, Spanned};

/// `headings` are the players whose names headed calls; `has_columns` is for a table with a column each.
pub(crate) fn settle(record: &mut Record, headings: &[Player], has_columns: bool) {
    let shooter = |call: &Call| call.shooter.map(|shooter| shooter.value);
    if let [only] = headings
        && record
            .calls
            .iter()
            .all(|call| shooter(call).is_none_or(|shooter| shooter == *only))
        && record
            .calls
            .iter()
            .any(|call| call.reply.answer() == Some(Answer::Miss))
    {
        // «Ходит Лена» over a log with no other name says only who begins.
        record
            .calls
            .iter_mut()
            .skip(1)
            .for_each(|call| call.shooter = None);
    }
    let changes = || {
        record
            .calls
            .windows(2)
            .filter(|pair| shooter(&pair[0]) != shooter(&pair[1]))
            .count()
    };
    let are_lists = has_columns || headings.len() == 2 && changes() == 1;
    let Some(leader) = record.calls.first().and_then(shooter).filter(|_| are_lists) else {
        return;
    };
    if record.calls.iter().any(|call| call.shooter.is_none()) || keeps_turns(record, &record.calls)
    {
        return;
    }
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
}

/// Who makes the last of these unnamed calls, by the answers as spoken.
pub(crate) fn last_shooter(calls: &[Call], turns: Turns) -> Player {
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

/// «убил наповал» ends the log as an answer if the fleet bears it out; «убил комара» on water is talk.
pub(crate) fn take_last_word(record: &mut Record, said: Said) {
    let is_deck = record
        .calls
        .last()
        .and_then(|call| is_at_deck(record, call, call.shooter?.value));
    match record.calls.last_mut() {
        Some(call) if is_deck == Some(said.answer.value.strikes()) => {
            call.reply = Reply::Said(said)
        }
        _ => record
            .notes
            .push(Spanned::new(Note::SkippedText, said.answer.span)),
    }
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
