//! The words that a line is made of.

use super::term::Term;
use crate::game::{Answer, Cell, Letter, Player};
use crate::record::{Span, Spanned};

/// Punctuation, by what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Colon,
    Comma,
    Semicolon,
    /// A tab, a slash or a table's vertical rule.
    Bar,
    Dash,
    Plus,
    Arrow,
    /// A full stop or an exclamation mark.
    Stop,
    Ellipsis,
    Question,
    Open,
    Close,
    /// `№`.
    Number,
    /// Markdown's `~~`.
    StruckOut,
    /// `-//-` or `— " —`: the same as on the line above.
    Ditto,
}

/// A cell as typed. Its letter may yet prove to be a look-alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TypedCell {
    pub(crate) letter: Letter,
    pub(crate) row: u8,
    /// Written in a way that prose also produces: `в 5`, `5Б`, `35`.
    pub(crate) loose: bool,
}

// A tag of its own is quicker to match than one packed into a letter's spare values.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Cell(TypedCell),
    /// `(10,5)`.
    Physical(Cell),
    /// `(столбец 10)`.
    Column(u8),
    Number(u32),
    /// `10×10`, columns first.
    Size(u16, u16),
    Clock,
    Date,
    Term(Term),
    /// A lone letter, until cells have been joined.
    Letter(Letter),
    /// A word that is not in the vocabulary.
    Other,
    /// A player's name; only resolving can tell one.
    Name {
        player: Player,
        inflected: bool,
    },
    Mark(Mark),
    /// An emoji or another sign.
    Symbol,
    /// A control character, or bytes that could not be decoded.
    Garbage,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    pub(crate) kind: Kind,
    pub(crate) span: Span,
    /// No space parts it from the word before.
    pub(crate) glued: bool,
    pub(crate) quoted: bool,
}

impl Word {
    pub(crate) fn term(&self) -> Option<Term> {
        match self.kind {
            Kind::Term(term) => Some(term),
            _ => None,
        }
    }

    pub(crate) fn is(&self, term: Term) -> bool {
        matches!(self.kind, Kind::Term(own) if own == term)
    }

    pub(crate) fn mark(&self) -> Option<Mark> {
        match self.kind {
            Kind::Mark(mark) => Some(mark),
            _ => None,
        }
    }

    pub(crate) fn is_mark(&self, mark: Mark) -> bool {
        matches!(self.kind, Kind::Mark(own) if own == mark)
    }

    pub(crate) fn player(&self) -> Option<Player> {
        match self.kind {
            Kind::Name { player, .. } => Some(player),
            _ => None,
        }
    }

    pub(crate) fn spanned_player(&self) -> Option<Spanned<Player>> {
        Some(Spanned::new(self.player()?, self.span))
    }

    /// A name in the nominative, which may be a sentence's subject.
    pub(crate) fn is_plain_name(&self) -> bool {
        matches!(self.kind, Kind::Name { inflected, .. } if !inflected)
    }

    pub(crate) fn is_cell(&self) -> bool {
        matches!(self.kind, Kind::Cell(_) | Kind::Physical(_))
    }

    pub(crate) fn is_unknown(&self) -> bool {
        matches!(self.kind, Kind::Other)
    }

    /// Punctuation, an emoji or a time: nothing that a sentence says.
    pub(crate) fn is_silent(&self) -> bool {
        matches!(
            self.kind,
            Kind::Mark(_) | Kind::Symbol | Kind::Clock | Kind::Date
        )
    }

    pub(crate) fn plain_answer(&self) -> Option<Answer> {
        self.term()?.plain_answer()
    }

    pub(crate) fn possible_answer(&self) -> Option<Answer> {
        self.term()?.possible_answer()
    }

    /// What may stand between a name or a key and its value.
    pub(crate) fn is_separator(&self) -> bool {
        use Mark::*;
        matches!(
            self.mark(),
            Some(Colon | Dash | Bar | Semicolon | Comma | Arrow)
        )
    }

    pub(crate) fn ends_sentence(&self) -> bool {
        matches!(self.mark(), Some(Mark::Stop | Mark::Question))
    }

    pub(crate) fn ends_clause(&self) -> bool {
        match self.kind {
            Kind::Mark(mark) => !matches!(mark, Mark::Plus | Mark::Number),
            kind => matches!(kind, Kind::Symbol),
        }
    }

    pub(crate) fn is_capitalised(&self, text: &str) -> bool {
        self.span.of(text).starts_with(char::is_uppercase)
    }

    pub(crate) fn is_one_letter(&self, text: &str) -> bool {
        let mut chars = self.span.of(text).chars();
        let first = chars.next();
        chars.all(super::is_accent) && first.is_some_and(super::is_letter)
    }
}

/// From the first word to the last.
pub(crate) fn span_of(words: &[Word]) -> Option<Span> {
    Some(words.first()?.span.to(words.last()?.span))
}

/// The words without the punctuation at either end.
pub(crate) fn trim_marks(mut words: &[Word]) -> &[Word] {
    while let [first, rest @ ..] = words
        && first.mark().is_some()
    {
        words = rest;
    }
    while let [rest @ .., last] = words
        && last.mark().is_some()
    {
        words = rest;
    }
    words
}

pub(crate) fn has_term(words: &[Word], wanted: impl Fn(Term) -> bool) -> bool {
    words.iter().filter_map(Word::term).any(wanted)
}
