//! The rules as bitboard geometry.

use smallvec::SmallVec;

use super::bits::Bits;
use crate::game::{Cell, MAX_SHIPS, MAX_SIDE, Rules, Ship, Size, Touching};

/// How many ships there are of each length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Stock {
    by_length: [u8; MAX_SIDE as usize + 1],
    decks: u16,
}

impl Stock {
    pub(super) fn of(&self, length: usize) -> usize {
        self.by_length[length].into()
    }

    pub(super) fn decks(&self) -> usize {
        self.decks.into()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.decks == 0
    }

    /// The stock after one of its ships has been placed.
    pub(super) fn without(mut self, length: usize) -> Self {
        self.by_length[length] -= 1;
        self.decks -= length as u16;
        self
    }

    /// Each ship's length, shortest first.
    pub(super) fn lengths(self) -> impl Iterator<Item = usize> {
        (1..self.by_length.len())
            .flat_map(move |length| std::iter::repeat_n(length, self.of(length)))
    }
}

/// One length of ship, lying one way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane<const N: usize> {
    pub(super) length: usize,
    /// The distance in bits from a deck to the next.
    pub(super) step: usize,
    shape: Bits<N>,
}

/// For each of the grid's lanes, where a ship's first deck may be.
pub(super) type Starts<const N: usize> = SmallVec<[Bits<N>; 8]>;

impl<const N: usize> Lane<N> {
    pub(super) fn at(&self, start: usize) -> Bits<N> {
        self.shape << start
    }

    /// The starts of ships that lie wholly in `area`.
    pub(super) fn starts_within(&self, area: Bits<N>) -> Bits<N> {
        (1..self.length).fold(area, |starts, _| area & (starts >> self.step))
    }

    /// The starts of ships with a deck in `area`, on the board or not.
    pub(super) fn starts_meeting(&self, area: Bits<N>) -> Bits<N> {
        (1..self.length).fold(area, |starts, _| area | (starts >> self.step))
    }

    /// The starts of ships with at least two decks in `area`.
    pub(super) fn starts_meeting_twice(&self, mut area: Bits<N>) -> Bits<N> {
        let (mut once, mut twice) = (area, Bits::EMPTY);
        for _ in 1..self.length {
            area = area >> self.step;
            twice |= once & area;
            once |= area;
        }
        twice
    }

    pub(super) fn covered_from(&self, starts: Bits<N>) -> Bits<N> {
        (1..self.length).fold(starts, |cells, _| starts | (cells << self.step))
    }
}

/// A board in reading order, with a spare bit after each row so that no shift wraps round.
#[derive(Debug)]
pub(super) struct Grid<const N: usize> {
    size: Size,
    pub(super) stride: usize,
    pub(super) cells: Bits<N>,
    pub(super) touching: Touching,
    pub(super) fleet: Stock,
    /// Longest first; the lanes of one length are neighbours.
    pub(super) lanes: Vec<Lane<N>>,
}

impl<const N: usize> Grid<N> {
    /// `None` when the board needs more words, or the rules are beyond the game's limits.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let size = rules.board;
        let stride = usize::from(size.columns) + 1;
        let lengths = rules.ships.as_slice();
        if size.columns.max(size.rows) > MAX_SIDE
            || stride * usize::from(size.rows) > Bits::<N>::CAPACITY
            || lengths.len() > MAX_SHIPS
            || !lengths.iter().all(|length| (1..=MAX_SIDE).contains(length))
        {
            return None;
        }
        let mut fleet = Stock::default();
        let mut lanes = Vec::new();
        for length in lengths.iter().copied().map(usize::from) {
            if fleet.of(length) == 0 {
                lanes.extend([1, stride].into_iter().take(length).map(|step| Lane {
                    length,
                    step,
                    shape: (0..length).map(|deck| deck * step).collect(),
                }));
            }
            fleet.by_length[length] += 1;
            fleet.decks += length as u16;
        }
        let row: Bits<N> = (0..stride - 1).collect();
        let rows = (0..usize::from(size.rows)).map(|index| row << (index * stride));
        Some(Self {
            size,
            stride,
            cells: rows.fold(Bits::EMPTY, |cells, row| cells | row),
            touching: rules.touching,
            fleet,
            lanes,
        })
    }

    pub(super) fn position(&self, cell: Cell) -> Option<usize> {
        let on_board = self.size.contains(cell);
        on_board.then(|| usize::from(cell.row - 1) * self.stride + usize::from(cell.column - 1))
    }

    pub(super) fn ship(&self, decks: Bits<N>) -> Ship {
        let cell = |at| Cell::new((at % self.stride) as u8 + 1, (at / self.stride) as u8 + 1);
        decks.iter().map(cell).collect()
    }

    /// A ship's decks and all that another must keep out of, spare bits included.
    pub(super) fn with_margin(&self, decks: Bits<N>) -> Bits<N> {
        let wide = decks | decks << 1 | decks >> 1;
        match self.touching {
            Touching::Never => wide | wide << self.stride | wide >> self.stride,
            Touching::Corners => wide | decks << self.stride | decks >> self.stride,
            Touching::Allowed => decks,
        }
    }

    /// The starts of ships in `area` that touch none of `decks` without covering it.
    pub(super) fn starts_clear_of(&self, lane: &Lane<N>, area: Bits<N>, decks: Bits<N>) -> Bits<N> {
        let sideways = if lane.step == 1 { self.stride } else { 1 };
        let abreast = decks << sideways | decks >> sideways;
        let alongside = match self.touching {
            Touching::Never => abreast | abreast << lane.step | abreast >> lane.step,
            Touching::Corners => abreast,
            Touching::Allowed => return lane.starts_within(area),
        };
        let end_on = decks << lane.step | decks >> (lane.step * lane.length);
        lane.starts_within(area - alongside) - end_on
    }

    /// What remains of `starts` for the ships in `stock`, when they must lie in `free`.
    pub(super) fn narrow(&self, starts: &[Bits<N>], free: Bits<N>, stock: &Stock) -> Starts<N> {
        let mut narrowed = Starts::from_slice(starts);
        for (lane, starts) in self.lanes.iter().zip(&mut narrowed) {
            *starts = match stock.of(lane.length) {
                0 => Bits::EMPTY,
                _ => *starts & lane.starts_within(free),
            };
        }
        narrowed
    }
}
