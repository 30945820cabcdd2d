//! A ship as it was written, legal or not.

use std::collections::BTreeSet;

use serde::{Serialize, Serializer};
use smallvec::SmallVec;

use super::{Cell, CellSet, Size};

/// The steps from a cell to those that share a side with it.
const SIDES: [(i8, i8); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A ship's decks in reading order. It may be bent or lie off the board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship(SmallVec<[Cell; 8]>);

impl Ship {
    /// The run between two ends; just the two ends when they are not in line.
    pub(crate) fn between(one: Cell, other: Cell) -> Self {
        let (first, last) = (one.min(other), one.max(other));
        let mut cells = SmallVec::new();
        if first.row == last.row {
            (first.column..=last.column).for_each(|column| cells.push(Cell { column, ..first }));
        } else if first.column == last.column {
            (first.row..=last.row).for_each(|row| cells.push(Cell { row, ..first }));
        } else {
            cells.extend([first, last]);
        }
        Self(cells)
    }

    /// The ship that a list gives by these cells: two are its ends, and any other number its decks.
    pub(crate) fn named_by(cells: &[Cell]) -> Self {
        match *cells {
            [one, other] => Self::between(one, other),
            _ => cells.iter().copied().collect(),
        }
    }

    /// Every ship of this length, bent or not, that fits the board. Their number grows fourfold with each deck.
    pub(crate) fn bent_placements(length: u8, board: Size) -> BTreeSet<Self> {
        let mut ships: BTreeSet<Self> = Self::placements(1, board).collect();
        for _ in 1..length {
            let longer = ships.iter().flat_map(|ship| {
                let around = (ship.0.iter())
                    .flat_map(|deck| SIDES.map(|(across, down)| deck.shifted(across, down)));
                let free = around.filter(|&cell| board.contains(cell) && !ship.0.contains(&cell));
                free.map(|cell| ship.0.iter().copied().chain([cell]).collect())
            });
            ships = longer.collect();
        }
        ships
    }

    /// Every straight ship of this length that fits the board.
    pub(crate) fn placements(length: u8, board: Size) -> impl Iterator<Item = Self> {
        let reach = length.saturating_sub(1);
        board.cells().flat_map(move |first| {
            let across = Cell::new(first.column.saturating_add(reach), first.row);
            let down = Cell::new(first.column, first.row.saturating_add(reach));
            [Some(across), (reach > 0).then_some(down)]
                .into_iter()
                .flatten()
                .filter(move |&last| board.contains(last))
                .map(move |last| Self::between(first, last))
        })
    }

    /// Its decks.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub(crate) fn cell_set(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// One unbroken line.
    pub(crate) fn is_straight(&self) -> bool {
        let steps = |across, down| {
            self.0
                .windows(2)
                .all(|w| w[0].shifted(across, down) == w[1])
        };
        steps(1, 0) || steps(0, 1)
    }

    /// All of one piece, whatever its shape.
    pub(crate) fn is_joined(&self) -> bool {
        let mut joined: SmallVec<[Cell; 8]> = self.0.iter().copied().take(1).collect();
        let mut next = 0;
        while let Some(&deck) = joined.get(next) {
            for (across, down) in SIDES {
                let beside = deck.shifted(across, down);
                if self.0.binary_search(&beside).is_ok() && !joined.contains(&beside) {
                    joined.push(beside);
                }
            }
            next += 1;
        }
        joined.len() == self.0.len()
    }

    pub(crate) fn fits(&self, board: Size) -> bool {
        self.0.iter().all(|&cell| board.contains(cell))
    }
}

impl FromIterator<Cell> for Ship {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut cells: SmallVec<[Cell; 8]> = cells.into_iter().collect();
        if cells.len() > 1 {
            cells.sort_unstable();
            cells.dedup();
        }
        Self(cells)
    }
}

impl Serialize for Ship {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cells().serialize(serializer)
    }
}
