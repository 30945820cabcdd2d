//! What is still to do in placing a fleet.

use super::bits::Bits;
use super::grid::{Grid, Stock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Task<const N: usize> {
    /// Where the remaining ships may lie.
    pub(super) free: Bits<N>,
    /// Known decks that belong to no ship yet.
    pub(super) uncovered: Bits<N>,
    pub(super) stock: Stock,
}

impl<const N: usize> Task<N> {
    pub(super) fn after(&self, grid: &Grid<N>, decks: Bits<N>, length: usize) -> Self {
        Self {
            free: self.free - grid.with_margin(decks),
            uncovered: self.uncovered - decks,
            stock: self.stock.without(length),
        }
    }
}
