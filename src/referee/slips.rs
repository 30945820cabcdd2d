//! A record is a copy, and its numbers tell where a line was lost, doubled or put out of order.

use std::ops::Range;

use super::{Fault, Outcome, Script, Standing, Verdict, numbering};
use crate::game::Turns;
use crate::record::{Call, Record, Span, Spanned};

/// How many slips are tried for whether they are needed, since each costs a hearing.
const MOST_TRIED: usize = 4;

/// Calls are named by their indexes in the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// The numbers skip before this call.
    Lost { before: usize, at_most: usize },
    /// These calls repeat the line above.
    Doubled(Range<usize>),
    /// The lower line's calls came first.
    Swapped {
        upper: Range<usize>,
        lower: Range<usize>,
    },
}

impl Slip {
    pub(super) fn calls(&self) -> Range<usize> {
        match self {
            Self::Lost { before, .. } => *before..*before,
            Self::Doubled(copies) => copies.clone(),
            Self::Swapped { upper, lower } => upper.start..lower.end,
        }
    }
}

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
    let mut suspects = suspects(record, &as_written);
    if suspects.is_empty() {
        return as_written;
    }
    let mut hear_without = |suspects: &[Suspect]| match suspects {
        [] => as_written.clone(),
        _ => hear(&Script::undoing(
            suspects.iter().map(|own| &own.slip),
            record.calls.len(),
        )),
    };
    let mut verdict = hear_without(&suspects);
    for at in (0..suspects.len().min(MOST_TRIED)).rev() {
        let mut others = suspects.clone();
        let slip = others.remove(at).slip;
        if matches!(slip, Slip::Doubled(_)) {
            continue;
        }
        let rival = hear_without(&others);
        if !is_borne_out(record, &slip, &verdict, &rival) {
            (suspects, verdict) = (others, rival);
        }
    }
    report(record, suspects, &mut verdict);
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
        Slip::Doubled(_) | Slip::Swapped { .. } => left <= charged,
    }
}

fn suspects(record: &Record, verdict: &Verdict) -> Vec<Suspect> {
    let is_break = |fault: &Spanned<Fault>| {
        matches!(
            fault.value,
            Fault::ShotNumber { .. } | Fault::ShotAfterEnd { .. }
        )
    };
    if !verdict.faults.iter().any(is_break) {
        return Vec::new();
    }
    let counts_turns = record.calls.len() > record.numbers.len()
        && !numbering::counts_calls(&record.numbers, &verdict.moves);
    // One turn may hit every deck.
    let calls_per_number = if counts_turns {
        record.rules.ships.decks() + 1
    } else {
        1
    };
    let lines = Lines {
        record,
        verdict,
        calls_per_number,
    };
    let mut suspects: Vec<Suspect> = Vec::new();
    for fault in &verdict.faults {
        let suspect = match fault.value {
            Fault::ShotNumber { expected, .. } => {
                let line = (record.numbers).partition_point(|line| line.number.span < fault.span);
                lines.at_break(line, expected)
            }
            // Numbers are not checked after the end, and the last line may be doubled too.
            Fault::ShotAfterEnd { call, .. } => {
                lines.doubled((record.numbers).partition_point(|line| line.calls_before < call))
            }
            _ => None,
        };
        let is_apart = |own: &Suspect| {
            suspects.last().is_none_or(|last| {
                last.lines().end <= own.line && last.slip.calls().end <= own.slip.calls().start
            })
        };
        suspects.extend(suspect.filter(is_apart));
    }
    suspects
}

impl Suspect {
    /// The lines whose numbers look wrong because of it.
    fn lines(&self) -> Range<usize> {
        let is_swap = matches!(self.slip, Slip::Swapped { .. });
        self.line..self.line + if is_swap { 3 } else { 1 }
    }
}

/// One `shot-number` for each slip, in place of the breaks that it made.
fn report(record: &Record, suspects: Vec<Suspect>, verdict: &mut Verdict) {
    let numbers = &record.numbers;
    let is_explained = |span: Span| {
        let line = numbers.partition_point(|line| line.number.span < span);
        let later = suspects.partition_point(|own| own.line <= line);
        (suspects[..later].last()).is_some_and(|own| own.lines().contains(&line))
    };
    let faults = &mut verdict.faults;
    faults.retain(|own| !matches!(own.value, Fault::ShotNumber { .. }) || !is_explained(own.span));
    faults.extend(suspects.into_iter().map(
        |Suspect {
             slip,
             line,
             expected,
         }| {
            let fault = Fault::ShotNumber {
                written: numbers[line].number.value,
                expected,
                previous: numbers[..line].last().map(|last| last.number.span),
                slip: Some(slip),
            };
            Spanned::new(fault, numbers[line].number.span)
        },
    ));
    faults.sort_by_key(|fault| fault.span.start());
}

/// The numbered lines of a log, by their indexes.
struct Lines<'a> {
    record: &'a Record,
    verdict: &'a Verdict,
    /// The most calls that one skipped number may stand for.
    calls_per_number: usize,
}

impl Lines<'_> {
    fn number(&self, line: usize) -> Option<u32> {
        Some(self.record.numbers.get(line)?.number.value)
    }

    fn calls(&self, line: usize) -> Range<usize> {
        let all = self.record.calls.len();
        let start = |line: usize| {
            (self.record.numbers.get(line)).map_or(all, |own| own.calls_before.min(all))
        };
        start(line)..start(line + 1).max(start(line))
    }

    fn at_break(&self, line: usize, expected: u32) -> Option<Suspect> {
        self.doubled(line).or_else(|| {
            let slip = self
                .swapped(line, expected)
                .or_else(|| self.lost(line, expected))?;
            Some(Suspect {
                slip,
                line,
                expected,
            })
        })
    }

    fn doubled(&self, line: usize) -> Option<Suspect> {
        let (number, above) = (self.number(line)?, line.checked_sub(1)?);
        let words = |line: usize| {
            self.record.calls[self.calls(line)]
                .iter()
                .map(|call: &Call| {
                    let shooter = call.player();
                    (shooter, call.aim.value, call.reply.answer())
                })
        };
        let is_copy = self.number(above) == Some(number) && words(line).eq(words(above));
        (is_copy && !self.calls(line).is_empty()).then(|| Suspect {
            slip: Slip::Doubled(self.calls(line)),
            line,
            expected: number.saturating_add(1),
        })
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
