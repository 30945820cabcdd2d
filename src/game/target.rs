//! Where a call may have fallen.

use tinyvec::ArrayVec;

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// One entry for a clear call, several for an ambiguous column.
    /// `None` is no cell at all, which is answered as a miss.
    OneOf(ArrayVec<[Option<Cell>; 4]>),
    /// A forgotten cell. If its answer is unknown too, it may have been no shot.
    Anywhere,
}

impl Target {
    /// The cell, if the call can be read in just one way and is on the board.
    pub(crate) fn only(&self) -> Option<Cell> {
        match self {
            Self::OneOf(readings) if readings.len() == 1 => readings[0],
            _ => None,
        }
    }

    /// A clear call, at this cell or at none.
    #[inline]
    pub(crate) fn cell(cell: Option<Cell>) -> Self {
        Self::OneOf(ArrayVec::from_array_len([cell; 4], 1))
    }

    /// The cells that it is known to be among; none for a forgotten one.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        let readings = match self {
            Self::OneOf(readings) => readings.as_slice(),
            Self::Anywhere => &[],
        };
        readings.iter().copied().flatten()
    }
}
