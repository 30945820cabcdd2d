//! A fleet and a sheet of shots, as written.

use smallvec::SmallVec;

use super::{Basis, Span, Spanned, WrittenCell};
use crate::game::{Cell, CellSet, Heading, Lengths, Ship};

#[derive(Clone, Debug, Default)]
pub(crate) struct Fleet {
    /// The line that opens the fleet.
    pub(crate) span: Span,
    pub(crate) ships: Vec<WrittenShip>,
    pub(crate) vague: Vec<VagueShip>,
    /// Decks of touching ships, drawn so that it is not known which ship each belongs to.
    pub(crate) clump: Vec<Spanned<Cell>>,
    /// The cells of its grid that hold a `?`: each may be a deck or water.
    pub(crate) unknown: CellSet,
    /// Part of it could not be read, so any other cell may be a deck too.
    pub(crate) is_partial: bool,
    pub(crate) is_drawn: bool,
    pub(crate) basis: Basis,
    /// The opponent's hits and misses, where the owner's grid shows them. Crossed decks are in `ships` too.
    pub(crate) marks: Option<Marks>,
}

#[derive(Clone, Debug)]
pub(crate) struct WrittenShip {
    pub(crate) ship: Ship,
    pub(crate) span: Span,
    /// The cells that name it; none in a grid.
    pub(crate) written: SmallVec<[WrittenCell; 4]>,
}

/// A ship written with an ambiguous letter.
#[derive(Clone, Debug)]
pub(crate) struct VagueShip {
    pub(crate) span: Span,
    pub(crate) ambiguous: Spanned<WrittenCell>,
    /// The cells that name it, and the sign between them in a plain list.
    pub(crate) written: SmallVec<[WrittenCell; 4]>,
    pub(crate) joiner: &'static str,
    /// Every cell that it may have.
    pub(crate) reach: CellSet,
    /// Its length, where every reading gives one ship of the same length.
    pub(crate) length: Option<u8>,
}

/// The dots and crosses that one player drew.
#[derive(Clone, Debug, Default)]
pub(crate) struct Marks {
    /// The line that opens the grid.
    pub(crate) span: Span,
    pub(crate) crosses: Vec<Spanned<Cell>>,
    pub(crate) dots: Vec<Spanned<Cell>>,
    /// On a fleet's own grid, the decks with no cross.
    pub(crate) whole: Vec<Spanned<Cell>>,
    /// The cells that hold a `?`, and so may have any mark or none.
    pub(crate) unknown: CellSet,
    /// Part of it could not be read.
    pub(crate) is_partial: bool,
}

impl WrittenShip {
    /// The cells that name it, read on this sheet. A letter that the sheet lacks gives column 0.
    pub(crate) fn named_cells(&self, heading: &Heading) -> SmallVec<[Cell; 4]> {
        let place = |cell: &WrittenCell| {
            let column = cell.letter.and_then(|letter| heading.column(letter));
            Cell::new(column.unwrap_or(0), cell.row)
        };
        self.written.iter().map(place).collect()
    }
}

impl Fleet {
    pub(crate) fn of(ships: Vec<WrittenShip>) -> Self {
        Self {
            ships,
            ..Self::default()
        }
    }

    /// One that is given here, but of which nothing can be relied on.
    pub(crate) fn unknown(span: Span) -> Self {
        Self {
            span,
            is_partial: true,
            ..Self::default()
        }
    }

    /// From its first ship to its last, if it has any.
    pub(crate) fn ships_span(&self) -> Option<Span> {
        let ships = self.ships.iter().map(|ship| ship.span);
        let vague = self.vague.iter().map(|ship| ship.span);
        let clump = self.clump.iter().map(|deck| deck.span);
        ships.chain(vague).chain(clump).reduce(Span::to)
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.basis == Basis::Exact
    }

    pub(crate) fn lengths(&self) -> Lengths {
        Lengths::of(self.ships.iter().map(|written| &written.ship))
    }

    pub(crate) fn layout(&self) -> Vec<Ship> {
        self.ships
            .iter()
            .map(|written| written.ship.clone())
            .collect()
    }

    /// Every cell that is certainly a deck.
    pub(crate) fn decks(&self) -> CellSet {
        let of_ships = self
            .ships
            .iter()
            .flat_map(|written| written.ship.cells().iter().copied());
        of_ships
            .chain(self.clump.iter().map(|deck| deck.value))
            .collect()
    }

    /// Whether every ship is known, deck for deck.
    pub(crate) fn is_known(&self) -> bool {
        !self.is_partial
            && self.vague.is_empty()
            && self.clump.is_empty()
            && self.unknown.is_empty()
    }
}

impl Marks {
    pub(crate) fn crossed(&self) -> CellSet {
        self.crosses.iter().map(|cross| cross.value).collect()
    }

    pub(crate) fn dotted(&self) -> CellSet {
        self.dots.iter().map(|dot| dot.value).collect()
    }
}
