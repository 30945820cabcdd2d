//! Checks the numbers of the log's lines, which may count lines, calls or shots.

use std::ops::Range;

use super::{Fault, Move, Outcome, Script};
use crate::game::{ByPlayer, Player};
use crate::record::{Numbered, Spanned};

/// What a line's number may exceed the last one by.
#[derive(Clone, Copy)]
struct Steps {
    calls: u32,
    shots: u32,
    /// The line only answers the last call, so it may share its number.
    is_answer: bool,
}

impl Steps {
    fn allow(self, from: u32, to: u32) -> bool {
        to.checked_sub(from).is_some_and(|step| {
            step == 1
                || self.calls > 0 && (step == self.calls || step == self.shots)
                || step == 0 && self.is_answer
        })
    }
}

/// The lines' numbers, each with the steps that lead to it in the log's own way of counting.
fn steps<'a>(
    numbers: &'a [Numbered],
    moves: &'a [Move],
) -> impl Iterator<Item = (&'a Numbered, Steps)> {
    let (by_lines, by_calls) = votes(numbers, moves);
    all_steps(numbers, moves).map(move |(line, mut steps)| {
        if by_lines >= by_calls.max(1) {
            (steps.calls, steps.shots) = (steps.calls.min(1), steps.shots.min(1));
        }
        (line, steps)
    })
}

fn all_steps<'a>(
    numbers: &'a [Numbered],
    moves: &'a [Move],
) -> impl Iterator<Item = (&'a Numbered, Steps)> {
    numbers.iter().enumerate().map(|(at, line)| {
        let since = numbers[..at].last().map_or(0, |last| last.calls_before);
        let until = (numbers.get(at + 1)).map_or(moves.len(), |next| next.calls_before);
        let between = moves.get(since..line.calls_before).unwrap_or_default();
        let shots = between.iter().filter(|own| own.outcome != Outcome::NoShot);
        // The first number counts its own call too.
        let own = u32::from(at == 0);
        let steps = Steps {
            calls: between.len() as u32 + own,
            shots: shots.count() as u32 + own,
            is_answer: at > 0 && until == line.calls_before,
        };
        (line, steps)
    })
}

/// Of the lines with several calls, after how many the number goes up by one, and after how many by their calls.
fn votes(numbers: &[Numbered], moves: &[Move]) -> (usize, usize) {
    let (mut last, mut by_lines, mut by_calls) = (0, 0, 0);
    for (line, steps) in all_steps(numbers, moves) {
        let step = line.number.value.checked_sub(last);
        by_lines += usize::from(step == Some(1) && steps.shots > 1);
        by_calls += usize::from(step == Some(steps.calls) && steps.calls > 1);
        last = line.number.value;
    }
    (by_lines, by_calls)
}

pub(super) fn counts_calls(numbers: &[Numbered], moves: &[Move]) -> bool {
    let (by_lines, by_calls) = votes(numbers, moves);
    by_calls > by_lines
}

/// The calls on these lines, of a log that has `all` calls.
pub(super) fn calls_of(numbers: &[Numbered], lines: Range<usize>, all: usize) -> Range<usize> {
    let start = |line: usize| (numbers.get(line)).map_or(all, |own| own.calls_before.min(all));
    start(lines.start)..start(lines.end).max(start(lines.start))
}

/// Checks the log as it is without the script's copies.
pub(super) fn check(
    numbers: &[Numbered],
    moves: &[Move],
    script: &Script,
    faults: &mut Vec<Spanned<Fault>>,
) {
    let copies = script.copies();
    if copies.is_empty() {
        return find_breaks(numbers, moves, faults);
    }
    let copies_before = |call: usize| copies.binary_search(&call).err();
    let numbers = numbers.iter().filter_map(|line| {
        let calls_before = line.calls_before - copies_before(line.calls_before)?;
        Some(Numbered::new(line.number, calls_before))
    });
    let moves =
        (moves.iter().enumerate()).filter_map(|(call, &own)| copies_before(call).map(|_| own));
    find_breaks(&Vec::from_iter(numbers), &Vec::from_iter(moves), faults);
}

fn find_breaks(numbers: &[Numbered], moves: &[Move], faults: &mut Vec<Spanned<Fault>>) {
    let counts_plainly = |(at, line): (usize, &Numbered)| line.number.value as usize == at + 1;
    if numbers.iter().enumerate().all(counts_plainly) || are_times(numbers) {
        return;
    }
    let before = faults.len();
    let by_calls = std::cell::LazyCell::new(|| counts_calls(numbers, moves));
    let mut last: Option<Spanned<u32>> = None;
    // After a break the count may go on from the number as written, or as it should have been.
    let mut meant = 0;
    let is_judged = |line: &Numbered| {
        moves
            .get(line.calls_before)
            .is_none_or(|played| played.outcome != Outcome::NotJudged)
    };
    for (line, steps) in steps(numbers, moves).take_while(|(line, _)| is_judged(line)) {
        let (written, from) = (line.number.value, last.map_or(0, |last| last.value));
        if steps.allow(from, written) || steps.allow(meant, written) {
            meant = written;
        } else {
            meant = from.saturating_add(if *by_calls { steps.calls.max(1) } else { 1 });
            let fault = Fault::ShotNumber {
                written,
                expected: meant,
                previous: last.map(|last| last.span),
                slip: None,
            };
            faults.push(Spanned::new(fault, line.number.span));
        }
        last = Some(line.number);
    }
    if faults.len() > before + 1 && follows_another_scheme(numbers, moves) {
        faults.truncate(before);
    }
}

/// `1402`, `1402`, `1405`: the time of each shot.
fn are_times(numbers: &[Numbered]) -> bool {
    let values = || numbers.iter().map(|line| line.number.value);
    values().all(|time| (600..2400).contains(&time) && time % 100 < 60) && values().is_sorted()
}

/// Numbers that count each player's own calls, or turns, or rounds, or are all 1 as in Markdown.
fn follows_another_scheme(numbers: &[Numbered], moves: &[Move]) -> bool {
    let lines: Vec<(u32, Player)> = numbers
        .iter()
        .filter_map(|line| Some((line.number.value, moves.get(line.calls_before)?.shooter)))
        .collect();
    let Some(&(1, leader)) = lines.first() else {
        return false;
    };
    let advances_when = |is_new: &dyn Fn(Player, Player) -> bool| {
        lines.windows(2).all(|pair| {
            pair[1].0.checked_sub(pair[0].0) == Some(u32::from(is_new(pair[0].1, pair[1].1)))
        })
    };
    let mut own: ByPlayer<u32> = ByPlayer::default();
    advances_when(&|_, _| false)
        || advances_when(&|last, next| last != next)
        || advances_when(&|last, next| last != next && next == leader)
        || lines.iter().all(|&(number, shooter)| {
            std::mem::replace(&mut own[shooter], number).checked_add(1) == Some(number)
        })
}

/// The numbers that the lines should have, for those that differ.
pub(crate) fn renumber(numbers: &[Numbered], moves: &[Move]) -> Vec<Spanned<u32>> {
    let by_calls = counts_calls(numbers, moves);
    let (mut last, mut right): (u32, u32) = (0, 0);
    let mut changes = Vec::new();
    for (line, steps) in steps(numbers, moves) {
        let written = line.number.value;
        let usual = if by_calls { steps.calls.max(1) } else { 1 };
        right = match (steps.allow(right, written), steps.allow(last, written)) {
            (true, _) => written,
            (_, true) => right.saturating_add(written - last),
            _ => right.saturating_add(usual),
        };
        last = written;
        if right != written {
            changes.push(Spanned::new(right, line.number.span));
        }
    }
    changes
}
