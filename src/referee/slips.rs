//! A record is a copy, and its numbers tell where a line was lost, doubled or put out of order.

use std::ops::Range;

use super::{Fault, Outcome, Script, Slip, Standing, Verdict, doubled, numbering};
use crate::game::Turns;
use crate::record::{Numbered, Record, Span, Spanned};

/// How many slips are tried for whether they are needed, since each costs a hearing.
const MOST_TRIED: usize = 4;

/// A slip that the numbers suggest.
#[derive(Clone)]
struct Suspect {
    slip: Slip,
    /// The index of its first numbered line.
    line: usize,
    expected: u32,
}

/// The verdict with each slip undone that the game bears out.
pub(super) fn allow_for(record: &Record, hear: &mut dyn FnMut(&Script) -> Verdict) -> Verdict {
    let as_written = hear(&Script::default());
    let copies = doubled::find(record, &as_written);
    let script = |suspects: &[Suspect]| {
        let suspected = suspects.iter().map(|own| &own.slip);
        let slips = copies.iter().map(|(_, copy)| copy).chain(suspected);
        Script::undoing(slips, record.calls.len())
    };
    // The other slips are sought in the log as it is without its copies.
    let once = match copies.is_empty() {
        true => as_written,
        false => hear(&script(&[])),
    };
    let is_break = |fault: &Spanned<Fault>| matches!(fault.value, Fault::ShotNumber { .. });
    if copies.is_empty() && !once.faults.iter().any(is_break) {
        return once;
    }
    let lines = Lines::of(record, &once, &script(&[]));
    let mut suspects = lines.suspects();
    let mut hear_without = |suspects: &[Suspect]| match suspects {
        [] => once.clone(),
        _ => hear(&script(suspects)),
    };
    let mut verdict = hear_without(&suspects);
    for at in (0..suspects.len().min(MOST_TRIED)).rev() {
        let mut others = suspects.clone();
        let slip = others.remove(at).slip;
        let rival = hear_without(&others);
        if !is_borne_out(record, &slip, &verdict, &rival) {
            (suspects, verdict) = (others, rival);
        }
    }
    report(&lines.numbers, suspects, &mut verdict);
    verdict
        .faults
        .extend(copies.into_iter().map(|(line, copy)| {
            let expected = record.numbers[line - 1].number.value.saturating_add(1);
            finding(&record.numbers, line, expected, copy)
        }));
    verdict.faults.sort_by_key(|fault| fault.span.start());
    verdict
}

fn is_borne_out(record: &Record, slip: &Slip, undone: &Verdict, as_written: &Verdict) -> bool {
    let (left, charged) = (undone.charges().count(), as_written.charges().count());
    // A hit lost from the middle of a turn upsets nothing, but may be all that the win lacks.
    let may_hold_the_end = record.rules.turns == Turns::UntilMiss
        && matches!(as_written.standing, Standing::Unfinished { .. })
        && !matches!(undone.standing, Standing::Unfinished { .. });
    // With no name and no fleet to tell, the calls after a gap may be the other player's.
    let may_swap_sides = record
        .calls
        .get(slip.calls().start)
        .is_some_and(|call| call.shooter.is_none())
        && record.fleets.0.iter().any(Option::is_none)
        && undone.standing != as_written.standing;
    match slip {
        Slip::Lost { at_most, .. } => {
            left < charged || may_swap_sides || *at_most == 1 && may_hold_the_end
        }
        Slip::Doubled { .. } | Slip::Swapped { .. } => left <= charged,
    }
}

impl Suspect {
    /// The lines whose numbers look wrong because of it.
    fn lines(&self) -> Range<usize> {
        let is_swap = matches!(self.slip, Slip::Swapped { .. });
        self.line..self.line + if is_swap { 3 } else { 1 }
    }
}

/// One `shot-number` for each slip, in place of the breaks that it made.
fn report(numbers: &[Numbered], suspects: Vec<Suspect>, verdict: &mut Verdict) {
    let is_explained = |span: Span| {
        let line = numbers.partition_point(|line| line.number.span < span);
        let later = suspects.partition_point(|own| own.line <= line);
        (suspects[..later].last()).is_some_and(|own| own.lines().contains(&line))
    };
    let faults = &mut verdict.faults;
    faults.retain(|own| !matches!(own.value, Fault::ShotNumber { .. }) || !is_explained(own.span));
    let slips = suspects.into_iter();
    faults.extend(slips.map(|own| finding(numbers, own.line, own.expected, own.slip)));
}

fn finding(numbers: &[Numbered], line: usize, expected: u32, slip: Slip) -> Spanned<Fault> {
    let fault = Fault::ShotNumber {
        written: numbers[line].number.value,
        expected,
        previous: numbers[..line].last().map(|last| last.number.span),
        slip: Some(slip),
    };
    Spanned::new(fault, numbers[line].number.span)
}

/// The numbered lines of a log that are no copies, by their indexes.
struct Lines<'a> {
    numbers: Vec<Numbered>,
    /// The calls that are only written a second time, sorted.
    copies: Vec<usize>,
    verdict: &'a Verdict,
    /// The most calls that one skipped number may stand for.
    calls_per_number: usize,
}

impl<'a> Lines<'a> {
    fn of(record: &Record, verdict: &'a Verdict, script: &Script) -> Self {
        let counts_turns = record.calls.len() > record.numbers.len()
            && !numbering::counts_calls(&record.numbers, &verdict.moves);
        let (mut numbers, copies) = (record.numbers.clone(), script.copies());
        numbers.retain(|line| copies.binary_search(&line.calls_before).is_err());
        Self {
            numbers,
            copies,
            verdict,
            // One turn may hit every deck.
            calls_per_number: match counts_turns {
                true => record.rules.ships.decks() + 1,
                false => 1,
            },
        }
    }

    fn suspects(&self) -> Vec<Suspect> {
        let mut suspects: Vec<Suspect> = Vec::new();
        for fault in &self.verdict.faults {
            let Fault::ShotNumber { expected, .. } = fault.value else {
                continue;
            };
            let line = (self.numbers).partition_point(|line| line.number.span < fault.span);
            let is_apart = |slip: &Slip| {
                let is_copy = |call| self.copies.binary_search(&call).is_ok();
                let follows = |last: &Suspect| {
                    last.lines().end <= line && last.slip.calls().end <= slip.calls().start
                };
                suspects.last().is_none_or(follows) && !slip.calls().any(is_copy)
            };
            let slip = (self.swapped(line, expected)).or_else(|| self.lost(line, expected));
            suspects.extend(slip.filter(is_apart).map(|slip| Suspect {
                slip,
                line,
                expected,
            }));
        }
        suspects
    }

    fn number(&self, line: usize) -> Option<u32> {
        Some(self.numbers.get(line)?.number.value)
    }

    fn calls(&self, line: usize) -> Range<usize> {
        numbering::calls_of(&self.numbers, line..line + 1, self.verdict.moves.len())
    }

    fn swapped(&self, line: usize, expected: u32) -> Option<Slip> {
        let (upper, lower) = (self.calls(line), self.calls(line + 1));
        let (own, next) = (self.number(line)?, self.number(line + 1)?);
        let step = own.checked_sub(next)? as usize;
        let are_neighbours = next == expected && (step == 1 || step == lower.len().max(1));
        are_neighbours.then_some(Slip::Swapped { upper, lower })
    }

    fn lost(&self, line: usize, expected: u32) -> Option<Slip> {
        let (own, before) = (self.number(line)?, self.calls(line).start);
        let skipped = own.checked_sub(expected)? as usize;
        let is_no_shot = (self.verdict.moves.get(before))
            .is_some_and(|played| played.outcome == Outcome::NoShot);
        // After a mistyped number the count goes back to what it should be.
        let goes_on =
            (self.number(line + 1)).is_none_or(|next| next > own || next == own && is_no_shot);
        let at_most = skipped.saturating_mul(self.calls_per_number);
        (goes_on && skipped > 0).then_some(Slip::Lost { before, at_most })
    }
}
