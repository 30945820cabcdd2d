//! A call and its answer, as written.

use smallvec::{SmallVec, smallvec};

use super::{Basis, Span, Spanned};
use crate::game::{Answer, Cell, ColumnReadings, Heading, Letter, Player, ShipName};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    /// None where the record leaves it to the turn rule.
    pub(crate) shooter: Option<Spanned<Player>>,
    pub(crate) aim: Spanned<Aim>,
    pub(crate) reply: Reply,
    pub(crate) basis: Basis,
}

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Cell(WrittenCell),
    /// The physical column is given, perhaps beside a letter that it outranks.
    Physical(Cell, Option<WrittenCell>),
    Forgotten,
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Said(Said),
    Missing,
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Said {
    pub(crate) answer: Spanned<Answer>,
    /// What was said first, if it was corrected on the spot.
    pub(crate) at_first: Option<Spanned<Answer>>,
    /// The ship that the answer names: «убил двухпалубный».
    pub(crate) ship: Option<Spanned<ShipName>>,
}

/// A letter and a row, before any sheet has made a column of the letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WrittenCell {
    pub(crate) typed: Letter,
    /// The letter that `typed` looks like; none for a Latin B that is either Б or В.
    pub(crate) letter: Option<Letter>,
    pub(crate) row: u8,
}

/// The number at the start of a line of the log.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbered {
    pub(crate) number: Spanned<u32>,
    pub(crate) calls_before: usize,
}

impl Numbered {
    pub(crate) fn new(number: Spanned<u32>, calls_before: usize) -> Self {
        Self {
            number,
            calls_before,
        }
    }
}

impl Said {
    pub(crate) fn of(answer: Spanned<Answer>) -> Self {
        Self {
            answer,
            at_first: None,
            ship: None,
        }
    }
}

impl Reply {
    pub(crate) fn said(self) -> Option<Said> {
        match self {
            Self::Said(said) => Some(said),
            Self::Missing | Self::Unreadable => None,
        }
    }

    pub(crate) fn answer(self) -> Option<Answer> {
        Some(self.said()?.answer.value)
    }

    pub(crate) fn span(self) -> Option<Span> {
        Some(self.said()?.answer.span)
    }
}

impl Aim {
    pub(crate) fn written(self) -> Option<WrittenCell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Physical(_, cell) => cell,
            Self::Forgotten | Self::Unreadable => None,
        }
    }
}

impl Call {
    /// The shooter, if the record names one.
    pub(crate) fn player(&self) -> Option<Player> {
        Some(self.shooter?.value)
    }

    /// It is exact, and does not take its shooter from a heading, a message's head or a column's.
    pub(crate) fn is_plain(&self) -> bool {
        self.basis == Basis::Exact && self.shooter.is_none_or(|name| name.span != self.aim.span)
    }

    /// From its cell to its answer.
    pub(crate) fn span(&self) -> Span {
        self.aim.span.to(self.answer_span())
    }

    /// The answer if there is one, else the cell.
    pub(crate) fn answer_span(&self) -> Span {
        self.reply.span().unwrap_or(self.aim.span)
    }
}

impl WrittenCell {
    pub(crate) fn new(letter: Letter, row: u8) -> Self {
        Self {
            typed: letter,
            letter: Some(letter),
            row,
        }
    }

    pub(crate) fn letters(self) -> SmallVec<[Letter; 2]> {
        match self.letter {
            Some(letter) => smallvec![letter],
            None => smallvec![Letter::new('Б'), Letter::new('В')],
        }
    }

    /// Every column that these sheets make of the letter, left to right, "no cell" last.
    pub(crate) fn columns(self, sheets: &[&Heading]) -> ColumnReadings {
        if let (Some(letter), [sheet]) = (self.letter, sheets) {
            return sheet.read(letter);
        }
        let mut columns = ColumnReadings::new();
        for letter in self.letters() {
            columns.extend(sheets.iter().flat_map(|sheet| sheet.read(letter)));
        }
        columns.sort_unstable_by_key(|column| column.unwrap_or(u8::MAX));
        columns.dedup();
        columns
    }
}

impl std::fmt::Display for WrittenCell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.letter.unwrap_or(self.typed), self.row)
    }
}
