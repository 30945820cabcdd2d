//! Finds the runs of numbered lines that are written twice, numbers and all.

use rustc_hash::FxHashMap;

use super::{Fault, Outcome, Slip, Verdict, numbering};
use crate::record::{Call, Numbered, Record, Spanned};

/// How many earlier lines of the same number are tried as the original, which keeps a hostile log linear.
const MOST_NAMESAKES: usize = 32;

/// Each copy, with the index of its first line, in the order of the text.
pub(super) fn find(record: &Record, as_written: &Verdict) -> Vec<(usize, Slip)> {
    let numbers = || record.numbers.iter().map(|line| line.number.value);
    // In Markdown every line may be number 1, which tells nothing.
    let are_bullets = || numbers().len() > 2 && numbers().min() == numbers().max();
    if numbers().is_sorted_by(|above, below| above < below) || are_bullets() {
        return Vec::new();
    }
    let copies = copies(record);
    // Where numbers count rounds, the two players may well make the same call under one number.
    let shows_a_copy = |fault: &Spanned<Fault>| match (&fault.value, fault.value.call()) {
        (Fault::ShotNumber { .. }, _) => true,
        (fault, Some(call)) if fault.is_charge() => {
            let later = copies.partition_point(|(_, copy)| copy.calls().start <= call);
            (copies[..later].last()).is_some_and(|(_, copy)| copy.calls().contains(&call))
        }
        _ => false,
    };
    // The rest of the winning salvo draws no charge.
    let is_past_the_end = |call: usize| as_written.moves[call].outcome == Outcome::NotJudged;
    let mut starts = copies.iter().map(|(_, copy)| copy.calls().start);
    let is_in_last_salvo = record.rules.salvo.is_some() && starts.any(is_past_the_end);
    match is_in_last_salvo || as_written.faults.iter().any(shows_a_copy) {
        true => copies,
        false => Vec::new(),
    }
}

fn copies(record: &Record) -> Vec<(usize, Slip)> {
    let numbers = &record.numbers;
    let mut namesakes: FxHashMap<u32, Vec<usize>> = FxHashMap::default();
    let (mut copies, mut copied_to, mut highest) = (Vec::new(), 0, 0);
    for (line, Numbered { number, .. }) in numbers.iter().enumerate() {
        let earlier = namesakes.entry(number.value).or_default();
        let tried = earlier.iter().rev().take(MOST_NAMESAKES);
        let run = (tried.filter(|_| line >= copied_to))
            .map(|&original| (shared_lines(record, original, line), original))
            // Under one turn's number, a call may truly be made again after another.
            .filter(|&(length, original)| original + length == line || number.value < highest)
            .max();
        if let Some((length @ 1.., original)) = run {
            copied_to = line + length;
            let copy = Slip::Doubled {
                calls: numbering::calls_of(numbers, line..copied_to, record.calls.len()),
                original: numbers[original].calls_before,
                last_number: numbers[copied_to - 1].number.value,
            };
            copies.extend((!copy.calls().is_empty()).then_some((line, copy)));
        }
        earlier.push(line);
        highest = highest.max(number.value);
    }
    copies
}

/// For how many lines the log goes on from `line` as it did from `original`.
fn shared_lines(record: &Record, original: usize, line: usize) -> usize {
    let numbers = &record.numbers;
    let words = |line: usize| {
        let calls = &record.calls[numbering::calls_of(numbers, line..line + 1, record.calls.len())];
        (calls.iter()).map(|call: &Call| (call.player(), call.aim.value, call.reply.answer()))
    };
    let is_same = |&(above, below): &(usize, usize)| {
        numbers[above].number.value == numbers[below].number.value && words(above).eq(words(below))
    };
    let pairs = (original..line).zip(line..numbers.len());
    pairs.take_while(is_same).count()
}
