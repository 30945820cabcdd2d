//! What is on one board, whatever it is drawn with.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::game::{Cell, CellSet, Heading, Player, Ship, Size};
use crate::ruling::Case;

/// How far past the board's edge a crop follows a ship.
const MOST_OVERHANG: u8 = 3;

/// What is pencilled in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mark {
    /// A dot.
    Miss,
    /// A cross.
    Hit,
    /// A shot may have fallen here, its answer is not known, or the two sheets disagree.
    Doubt,
}

impl Mark {
    /// Whether it takes the place of a mark that is already there. A doubt never does.
    pub(super) fn covers(self, earlier: Self) -> bool {
        self != Self::Doubt && self != earlier
    }
}

/// One row of letters over the columns.
#[derive(Clone, Debug)]
pub(super) struct Lettering {
    /// Whose sheet it is, where that needs saying.
    pub(super) label: String,
    pub(super) heading: Heading,
}

/// One player's board, or a part of it. Its texts must already be escaped.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) title: String,
    pub(super) letterings: Vec<Lettering>,
    /// The label of a row of physical column numbers under the letters, if there is one.
    pub(super) numbering: Option<&'static str>,
    pub(super) board: Size,
    pub(super) columns: RangeInclusive<u8>,
    pub(super) rows: RangeInclusive<u8>,
    pub(super) ships: Vec<Ship>,
    /// Decks of which it is not known what ship they belong to.
    pub(super) loose_decks: CellSet,
    /// Where a ship with an ambiguous letter may lie.
    pub(super) possible_decks: CellSet,
    pub(super) marks: BTreeMap<Cell, Mark>,
    pub(super) pointed: BTreeSet<Cell>,
}

/// A player's ships as the game was judged, with any likely typo mended.
pub(super) fn ships_of(case: &Case, owner: Player) -> Vec<Ship> {
    let fleet = case.record.fleets[owner].as_ref();
    fleet.map_or_else(Vec::new, |fleet| case.verdict.layout(owner, fleet))
}

impl Picture {
    pub(crate) fn blank(board: Size, heading: Heading) -> Self {
        Self {
            title: String::new(),
            letterings: vec![Lettering {
                label: String::new(),
                heading,
            }],
            numbering: None,
            board,
            columns: 1..=board.columns,
            rows: 1..=board.rows,
            ships: Vec::new(),
            loose_decks: CellSet::default(),
            possible_decks: CellSet::default(),
            marks: BTreeMap::new(),
            pointed: BTreeSet::new(),
        }
    }

    /// These ships on this player's sheet.
    pub(crate) fn of_ships(
        case: &Case,
        owner: Player,
        ships: impl IntoIterator<Item = Ship>,
    ) -> Self {
        let record = &case.record;
        Self {
            ships: ships.into_iter().collect(),
            ..Self::blank(record.rules.board, record.sheets[owner].heading.clone())
        }
    }

    /// This player's fleet, as far as the record gives it.
    pub(crate) fn of_fleet(case: &Case, owner: Player) -> Self {
        let Some(fleet) = &case.record.fleets[owner] else {
            return Self::of_ships(case, owner, []);
        };
        Self {
            loose_decks: fleet.clump.iter().map(|deck| deck.value).collect(),
            possible_decks: fleet.vague.iter().flat_map(|v| v.reach.iter()).collect(),
            ..Self::of_ships(case, owner, ships_of(case, owner))
        }
    }

    pub(crate) fn titled(self, title: String) -> Self {
        Self { title, ..self }
    }

    /// Puts the physical column numbers under the letters.
    pub(crate) fn numbered(self, label: &'static str) -> Self {
        Self {
            numbering: Some(label),
            ..self
        }
    }

    /// Pencils these in.
    pub(crate) fn marked(mut self, marks: impl IntoIterator<Item = (Cell, Mark)>) -> Self {
        for (cell, mark) in marks {
            let shown = self.marks.entry(cell).or_insert(mark);
            if mark.covers(*shown) {
                *shown = mark;
            }
        }
        self
    }

    /// Draws the eye to these cells.
    pub(crate) fn pointing_at(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.pointed.extend(cells);
        self
    }

    /// Only the cells pointed at and the ships on them; with nothing pointed at, all the ships.
    pub(crate) fn cropped(self) -> Self {
        let matters = |ship: &&Ship| {
            self.pointed.is_empty() || ship.cells().iter().any(|c| self.pointed.contains(c))
        };
        let decks = self.ships.iter().filter(matters).flat_map(Ship::cells);
        let cells: Vec<Cell> = decks.chain(&self.pointed).copied().collect();
        self.cropped_to(&cells)
    }

    /// Only these cells and their neighbours.
    pub(crate) fn cropped_to(self, cells: &[Cell]) -> Self {
        let around = |along: fn(&Cell) -> u8, side: u8| {
            let places = || cells.iter().map(along);
            let (Some(first), Some(last)) = (places().min(), places().max()) else {
                return 1..=side;
            };
            let end = if last < side { last + 1 } else { last };
            first.saturating_sub(1).clamp(1, side.max(1))..=end.min(side + MOST_OVERHANG)
        };
        Self {
            columns: around(|cell| cell.column, self.board.columns),
            rows: around(|cell| cell.row, self.board.rows),
            ..self
        }
    }

    /// The cells in view, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let row = |row| self.columns.clone().map(move |at| Cell::new(at, row));
        self.rows.clone().flat_map(row)
    }

    pub(super) fn ship_at(&self, cell: Cell) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.cells().contains(&cell))
    }
}

/// The sides on which a deck adjoins another deck of its own ship, so that no outline runs there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Joints {
    pub(super) left: bool,
    pub(super) right: bool,
    pub(super) up: bool,
    pub(super) down: bool,
}

impl Joints {
    pub(super) fn of(ship: &Ship, deck: Cell) -> Self {
        let has = |across, down| {
            let next = deck.shifted(across, down);
            next != deck && ship.cells().binary_search(&next).is_ok()
        };
        Self {
            left: has(-1, 0),
            right: has(1, 0),
            up: has(0, -1),
            down: has(0, 1),
        }
    }
}
