//! Sets two logs side by side, so that a lost line or a changed word is one difference.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::account::Account;
use super::{BySide, Side};
use crate::game::{Answer, Cell, Player};

/// One call, by its index in each log that has it.
pub(super) type Row = BySide<Option<usize>>;

/// As much of a call as one pass compares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key {
    shooter: Option<Player>,
    cell: Option<Cell>,
    answer: Option<u8>,
}

type Pass = fn(Key) -> Key;

const BY_CELL: Pass = |key| Key {
    answer: None,
    ..key
};

/// Equal calls are paired first. What lies between them is paired by less and less.
const PASSES: [Pass; 5] = [
    |key| key,
    BY_CELL,
    |key| Key {
        shooter: None,
        ..key
    },
    |key| Key { cell: None, ..key },
    |key| Key {
        cell: None,
        answer: None,
        ..key
    },
];

pub(super) fn rows(accounts: BySide<&Account>) -> Vec<Row> {
    align(accounts, &PASSES)
}

/// How many calls at the same cells the logs have in the same order.
pub(super) fn shared_calls(accounts: BySide<&Account>) -> usize {
    let rows = align(accounts, &[BY_CELL]);
    rows.iter()
        .filter(|row| row.0.iter().all(Option::is_some))
        .count()
}

/// Whether both logs have the call, and say the same of it.
pub(super) fn agrees(accounts: BySide<&Account>, row: Row) -> bool {
    let (BySide([file, other]), [Some(at), Some(other_at)]) = (accounts, row.0) else {
        return false;
    };
    let (call, other_call) = (&file.record.calls[at], &other.record.calls[other_at]);
    let shooters = call.shooter.zip(other_call.shooter);
    shooters.is_none_or(|(one, other)| one.value == other.value)
        && call.reply.answer() == other_call.reply.answer()
        && (call.aim.value == other_call.aim.value
            || file.moves[at].target == other.moves[other_at].target)
}

fn align(accounts: BySide<&Account>, passes: &[Pass]) -> Vec<Row> {
    // In a log with no names, one lost «мимо» gives every later call to the wrong player.
    let are_named = accounts.0.into_iter().all(Account::names_every_shooter);
    let keys = BySide::from_fn(|side| {
        let calls = (accounts[side].moves.iter()).zip(&accounts[side].record.calls);
        let keys = calls.map(|(played, call)| Key {
            shooter: are_named.then_some(played.shooter),
            cell: played.target.cells().next(),
            answer: call.reply.answer().map(|answer: Answer| answer as u8),
        });
        keys.collect::<Vec<_>>()
    });
    let (all, mut rows) = (BySide::from_fn(|side| 0..keys[side].len()), Vec::new());
    pair(&keys, all, passes, &mut rows);
    rows
}

fn pair(
    keys: &BySide<Vec<Key>>,
    calls: BySide<Range<usize>>,
    passes: &[Pass],
    rows: &mut Vec<Row>,
) {
    let Some((&pass, looser)) = passes.split_first() else {
        let [file, other] = calls.0;
        rows.extend(file.map(|call| BySide([Some(call), None])));
        rows.extend(other.map(|call| BySide([None, Some(call)])));
        return;
    };
    let compared = |side: Side| keys[side][calls[side].clone()].iter().map(|&key| pass(key));
    let [old, new] = Side::BOTH.map(|side| Vec::from_iter(compared(side)));
    let starts = BySide::from_fn(|side| calls[side].start);
    let mut next = starts;
    let changes = capture_diff_slices(Algorithm::Myers, &old, &new);
    let equal = changes.iter().filter(|own| own.tag() == DiffTag::Equal);
    for (at, other_at) in equal.flat_map(|same| same.old_range().zip(same.new_range())) {
        let row = BySide([starts[Side::File] + at, starts[Side::Other] + other_at]);
        if row != next {
            let between = BySide::from_fn(|side| next[side]..row[side]);
            pair(keys, between, looser, rows);
        }
        rows.push(BySide(row.0.map(Some)));
        next = BySide(row.0.map(|call| call + 1));
    }
    let rest = BySide::from_fn(|side| next[side]..calls[side].end);
    pair(keys, rest, looser, rows);
}
