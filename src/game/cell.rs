//! A square, and the size of the board that it lies on.

use serde::{Serialize, Serializer};

/// The most columns, and the most rows, that a board may have.
pub(crate) const MAX_SIDE: u8 = 26;

/// A physical square. In JSON it is `[column, row]`, both counted from 1.
// The row comes first so that cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 1, at the top.
    pub row: u8,
    /// From 1, at the left, whichever letter stands over it.
    pub column: u8,
}

impl Cell {
    /// Both count from 1. The cell may lie off the board, as a written one may.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    pub(crate) fn shares_side_with(self, other: Self) -> bool {
        let (across, down) = self.distance_to(other);
        (across, down) == (0, 1) || (across, down) == (1, 0)
    }

    pub(crate) fn shares_corner_with(self, other: Self) -> bool {
        self.distance_to(other) == (1, 1)
    }

    fn distance_to(self, other: Self) -> (u8, u8) {
        (
            self.column.abs_diff(other.column),
            self.row.abs_diff(other.row),
        )
    }

    pub(crate) fn shifted(self, across: i8, down: i8) -> Self {
        Self::new(
            self.column.saturating_add_signed(across),
            self.row.saturating_add_signed(down),
        )
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.column, self.row].serialize(serializer)
    }
}

/// A board's size, at most 26 each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Size {
    /// Its width.
    pub columns: u8,
    /// Its height.
    pub rows: u8,
}

impl Size {
    pub(crate) const fn square(side: u8) -> Self {
        Self {
            columns: side,
            rows: side,
        }
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (1..=self.columns).contains(&cell.column) && (1..=self.rows).contains(&cell.row)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.rows).flat_map(move |row| (1..=self.columns).map(move |c| Cell::new(c, row)))
    }
}
