//! What the reader has to say about a text.

use super::{Key, Limit, Span, Suggestion, WrittenCell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    Unreadable(Unreadable, Option<Suggestion>),
    UnknownHeader(Option<Suggestion>),
    Lookalike(WrittenCell),
    SkippedText,
    /// So many cells of a grid hold a `?`.
    UnknownCells(usize),
    Limit(Limit),
}

/// Why a word could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// An answer was expected.
    Answer,
    /// A cell was expected.
    Cell,
    /// A cell's letter is of the other alphabet.
    ForeignLetter,
    /// The answer contradicts the one at this place.
    AnswersDisagree(Span),
    /// It only says what the answer was not.
    DeniedAnswer,
    /// The line is not of the plain record, which is all that `--exact` reads.
    NotPlain,
    /// Neither player's name, or a part of both.
    Name,
    Value(Key),
    /// A line among results is not two names and a score.
    Score,
    /// A ship was expected.
    Ship,
    /// Ships or a grid that no player is named for.
    NoOwner,
    /// The same thing is given differently at this place.
    Contradiction(Span),
    GridSign,
    GridShape,
    /// A grid has labels and no sign, as when ships were painted in a spreadsheet.
    BlankGrid,
    /// A control character, or bytes that are not text.
    Garbage,
}

impl Note {
    pub(crate) fn is_unreadable(&self) -> bool {
        matches!(self, Self::Unreadable(..))
    }

    pub(crate) fn unreadable(cause: Unreadable) -> Self {
        Self::Unreadable(cause, None)
    }
}
