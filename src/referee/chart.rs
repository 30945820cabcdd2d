//! Which ship of a fleet lies on each cell.

use std::ops::Range;

use crate::game::{Cell, MAX_SIDE};
use crate::record::WrittenShip;

const SIDE: usize = MAX_SIDE as usize + 1;

/// For each cell, the run of ships from the first that lies on it to the last.
/// Unless ships overlap, that is one ship or none.
pub(super) struct Chart([[Range<u8>; SIDE]; SIDE]);

impl Chart {
    pub(super) fn of(ships: &[WrittenShip]) -> Self {
        let mut chart = Self([const { [const { 0..0 }; SIDE] }; SIDE]);
        for (written, index) in ships.iter().zip(0..u8::MAX) {
            for cell in written.ship.cells() {
                let row = chart.0.get_mut(usize::from(cell.row));
                if let Some(run) = row.and_then(|row| row.get_mut(usize::from(cell.column))) {
                    *run = if run.end == 0 { index } else { run.start }..index + 1;
                }
            }
        }
        chart
    }

    /// The indexes of the ships that may lie on the cell. The first of them does.
    pub(super) fn ships_at(&self, cell: Cell) -> Range<usize> {
        let row = self.0.get(usize::from(cell.row));
        let run = row.and_then(|row| row.get(usize::from(cell.column)));
        run.map_or(0..0, |run| run.start.into()..run.end.into())
    }
}
