//! What no fact took. A word is left over unless a rule accounts for it.

use super::call::WrittenCell;
use super::span::Span;
use crate::game::{Answer, Player};

/// A line, or the part of one that is a message or a table's cell, without its number and its speaker's name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub(crate) span: Span,
    pub(crate) speaker: Option<Player>,
    /// The name over its message or its column.
    pub(crate) head: Option<Span>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leftover {
    pub(crate) word: Left,
    pub(crate) span: Span,
    pub(crate) sentence: Sentence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Left {
    Unknown,
    /// A number or a direction.
    Measure,
    Cell(WrittenCell),
    Answer(Answer),
    /// A known word that may change what its sentence says: «не», «или», «кажется».
    Qualifier,
    /// «победа», «сдаюсь»
    Result,
    /// «описка»
    Erratum,
    /// A call may be missing here: «клякса», «пас». Where the answer is given, it can only have been that.
    Gap(Option<Answer>),
}

/// The sentence that a word stands in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sentence {
    pub(crate) span: Span,
    /// The word is wished, supposed, asked about, or spoken of as a ship.
    pub(crate) is_hedged: bool,
    pub(crate) names_player: bool,
    /// No fact was read in it.
    pub(crate) is_passed_over: bool,
}
