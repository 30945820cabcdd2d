//! The numbers that readers know the calls by.

use crate::record::Numbered;
use crate::referee::{Move, Outcome};

/// A number for each call, never falling: the log's own where it is in order, else the next shot's.
/// A call that was no shot has one only if the log gives it one.
pub(super) fn of_calls(written: &[Numbered], moves: &[Move]) -> Vec<Option<u32>> {
    let mut lines = written.iter().peekable();
    let mut next: u32 = 1;
    let number = |(call, played): (usize, &Move)| {
        let mut own = None;
        while let Some(line) = lines.next_if(|line| line.calls_before <= call) {
            own = Some(line.number.value);
        }
        // One mistyped number must not carry all the later ones away with it.
        let most = lines.peek().map_or(u32::MAX, |line| line.number.value);
        let own = own.filter(|own| (next..=most).contains(own));
        next = own.unwrap_or(next);
        if played.outcome != Outcome::Shot {
            return own;
        }
        let number = next;
        next = next.saturating_add(1);
        Some(number)
    };
    moves.iter().enumerate().map(number).collect()
}
