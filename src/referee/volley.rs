//! Whose turn it is when a turn is a salvo.

use std::ops::RangeInclusive;

use crate::game::Player;

/// The shots of the turn in progress. A call of which little is known widens their count.
#[derive(Clone, Copy, Default)]
pub(super) struct Volley {
    shooter: Option<Player>,
    fewest: usize,
    most: usize,
    /// It has drawn an `out-of-turn`, and draws no other.
    is_broken: bool,
}

impl Volley {
    /// After calls that may have been anyone's.
    pub(super) const UNKNOWN: Self = Self {
        shooter: None,
        fewest: 0,
        most: usize::MAX,
        is_broken: false,
    };

    /// Counts a call as so many `shots` out of `due`, and tells who calls next, unless either may.
    pub(super) fn count(
        &mut self,
        shooter: Player,
        shots: RangeInclusive<usize>,
        due: RangeInclusive<usize>,
        is_out_of_turn: bool,
    ) -> Option<Player> {
        if self.shooter == Some(shooter.other()) {
            *self = Self::default();
        }
        self.shooter = Some(shooter);
        self.fewest += shots.start();
        self.most = self.most.saturating_add(*shots.end());
        self.is_broken |= is_out_of_turn;
        match self {
            Self {
                is_broken: true, ..
            } => None,
            _ if self.most < *due.start().max(&1) => Some(shooter),
            _ if self.fewest >= *due.end() => Some(shooter.other()),
            _ => None,
        }
    }
}
