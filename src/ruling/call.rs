//! A call as it was written and as the referee took it.

use std::ops::Range;

use super::Case;
use crate::game::{Answer, Cell, Player};
use crate::record::Fleet;
use crate::referee::{Move, Outcome};

/// One call with its answer. What the record leaves unknown is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// Who called.
    pub shooter: Option<Player>,
    /// The cell on the opponent's board.
    pub cell: Option<Cell>,
    /// The answer given, after any correction on the spot.
    pub said: Option<Answer>,
    /// The true answer. It is known only with the cell and the opponent's whole fleet, or for a repeat.
    pub truth: Option<Answer>,
    /// False for a repeat, a call off the board, and a call after the end.
    pub is_shot: bool,
    /// The line of the file that names the cell, counted from 1.
    pub line: usize,
    /// Where the cell and its answer are written, in bytes of [`Ruling::text`](crate::Ruling::text).
    pub range: Range<usize>,
}

impl Case {
    pub(crate) fn calls(&self) -> impl ExactSizeIterator<Item = Call> {
        let calls = self.record.calls.iter().zip(&self.verdict.moves);
        calls.map(|(written, played)| Call {
            shooter: played.is_shooter_sure.then_some(played.shooter),
            cell: played.cell,
            said: written.reply.answer(),
            truth: played.truth.only().filter(|_| self.shows_truth(played)),
            is_shot: played.outcome == Outcome::Shot,
            line: self.line_at(written.aim.span.start()).value,
            range: self.range(written.aim.span.to(written.answer_span())),
        })
    }

    /// Elsewhere the referee takes the answer on trust.
    fn shows_truth(&self, played: &Move) -> bool {
        let fleet = self.record.fleets[played.shooter.other()].as_ref();
        played.cell.is_some()
            && (played.outcome == Outcome::NoShot || fleet.is_some_and(Fleet::is_known))
    }
}
