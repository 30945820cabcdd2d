//! The parts of a claim about ships, listed or drawn.

use smallvec::{SmallVec, smallvec};

use super::Who;
use crate::game::{Cell, Heading, Size};
use crate::record::{Basis, Span, Spanned, WrittenCell};

/// A list of ships, or as much of one as a line or a sentence gives.
#[derive(Clone, Debug)]
pub(in crate::record) struct Ships {
    pub(in crate::record) owner: Option<Who>,
    pub(in crate::record) items: Vec<Item>,
    /// Words among the ships that may be mistyped cells.
    pub(in crate::record) odd_words: Vec<Odd>,
    /// What shows that the cells are ships.
    pub(in crate::record) cue: Basis,
}

#[derive(Clone, Debug)]
pub(in crate::record) struct Item {
    pub(in crate::record) cells: SmallVec<[Spanned<WrittenCell>; 2]>,
    pub(in crate::record) join: Join,
    /// A label, a bracket, a semicolon or a new line comes before it.
    pub(in crate::record) opens_section: bool,
    /// How far the ship runs from its one written cell.
    pub(in crate::record) extent: Option<Extent>,
}

/// How the cells of one item are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) enum Join {
    /// Two ends with a dash between.
    Range,
    /// Cell by cell, with `+` or dashes.
    Listed,
    /// Only by spaces, which may mean one ship, two ends or several ships.
    Spaced,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Extent {
    /// Columns and rows from the written cell to the ship's other end.
    pub(in crate::record) reach: (i8, i8),
    /// The cell, and all the words that describe its ship.
    pub(in crate::record) span: Span,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Odd {
    pub(in crate::record) span: Span,
    /// It is short or has a digit, so it is no mere remark even if the fleet is complete without it.
    pub(in crate::record) is_cell_like: bool,
}

#[derive(Clone, Debug)]
pub(in crate::record) struct Grid {
    pub(in crate::record) size: Size,
    pub(in crate::record) signs: Vec<Spanned<(Cell, char)>>,
    /// The letters that it declares.
    pub(in crate::record) letters: Option<Spanned<Heading>>,
    /// Its rows are labelled, so that any left out are known to be empty.
    pub(in crate::record) is_labelled: bool,
    /// A row that is not as wide as the others.
    pub(in crate::record) ragged: Option<Span>,
    /// Its heading says that it is a sheet of shots.
    pub(in crate::record) shows_shots: bool,
}

impl Item {
    pub(in crate::record) fn of_cell(cell: Spanned<WrittenCell>) -> Self {
        Self {
            cells: smallvec![cell],
            join: Join::Spaced,
            opens_section: true,
            extent: None,
        }
    }
}
