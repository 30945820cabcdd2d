//! Bounds on one game, far above real use, that keep time and memory in check.

use crate::game::{MAX_SHIPS, MAX_SIDE};

/// A bound that a game went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// A document as it is saved, with its pictures and markup.
    DocumentBytes,
    UnpackedBytes,
    LineBytes,
    GameLines,
    GameBytes,
    Calls,
    BoardSide,
    Ships,
    FleetCells,
    /// In characters.
    Name,
}

impl Limit {
    pub(crate) const fn most(self) -> usize {
        match self {
            Self::DocumentBytes => 100 << 20,
            Self::UnpackedBytes => 32 << 20,
            Self::LineBytes => 256 << 10,
            Self::GameLines => 30_000,
            Self::GameBytes => 1 << 20,
            Self::Calls => 20_000,
            Self::BoardSide => MAX_SIDE as usize,
            Self::Ships => MAX_SHIPS,
            Self::FleetCells => 1_000,
            Self::Name => 200,
        }
    }
}
