//! A set of cells, one bit each.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Cell, MAX_SIDE, Size, Touching};

const ROWS: usize = MAX_SIDE as usize;
const ROW_MASK: u32 = (1 << MAX_SIDE) - 1;

/// Cells of the largest board. A cell beyond it is never a member.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet([u32; ROWS]);

/// The cell's bit in its row; none for a column beyond the largest board.
fn bit(cell: Cell) -> u32 {
    let shift = u32::from(cell.column).wrapping_sub(1);
    1u32.checked_shl(shift).unwrap_or(0) & ROW_MASK
}

fn widen(row: u32) -> u32 {
    (row | row << 1 | row >> 1) & ROW_MASK
}

impl CellSet {
    pub(crate) fn of_board(board: Size) -> Self {
        let row = (1 << board.columns.min(MAX_SIDE)) - 1;
        Self(std::array::from_fn(|index| {
            if index < board.rows.into() { row } else { 0 }
        }))
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let row = self.0.get(usize::from(cell.row).wrapping_sub(1));
        row.is_some_and(|row| row & bit(cell) != 0)
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.insert_in_row(usize::from(cell.row), bit(cell));
    }

    /// Adds the cell and all that another ship must keep out of, were it a deck.
    pub(crate) fn insert_with_margin(&mut self, cell: Cell, touching: Touching) {
        if !Size::square(MAX_SIDE).contains(cell) {
            return;
        }
        let (row, own) = (usize::from(cell.row), bit(cell));
        let (level, above_and_below) = match touching {
            Touching::Never => (widen(own), widen(own)),
            Touching::Corners => (widen(own), own),
            Touching::Allowed => (own, 0),
        };
        self.insert_in_row(row - 1, above_and_below);
        self.insert_in_row(row, level);
        self.insert_in_row(row + 1, above_and_below);
    }

    fn insert_in_row(&mut self, row: usize, bits: u32) {
        if let Some(row) = self.0.get_mut(row.wrapping_sub(1)) {
            *row |= bits;
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The members, in reading order.
    pub(crate) fn iter(self) -> impl Iterator<Item = Cell> {
        (1..).zip(self.0).flat_map(|(row, mut bits)| {
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros() as u8 + 1)?;
                bits &= bits - 1;
                Some(Cell::new(column, row))
            })
        })
    }

    /// These cells and all that another ship must keep out of, were these a ship.
    pub(crate) fn with_margin(self, touching: Touching) -> Self {
        let row = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(std::array::from_fn(|index| {
            let above_and_below = row(index.wrapping_sub(1)) | row(index + 1);
            match touching {
                Touching::Never => widen(row(index) | above_and_below),
                Touching::Corners => widen(row(index)) | above_and_below,
                Touching::Allowed => row(index),
            }
        }))
    }

    /// The members joined to `start` side by side.
    pub(crate) fn island(self, start: Cell) -> Self {
        let mut island = Self::from_iter([start]);
        loop {
            let grown = island | (island.with_margin(Touching::Corners) & self);
            if grown == island {
                return island;
            }
            island = grown;
        }
    }

    /// The groups of members that share sides, in reading order.
    pub(crate) fn islands(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let island = self.island(self.iter().next()?);
            self = self - island;
            Some(island)
        })
    }

    fn combine(self, other: Self, rows: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|i| rows(self.0[i], other.0[i])))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
