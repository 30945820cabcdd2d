//! The words that a line is made of.

use crate::game::{Answer, Cell, Letter, Player};
use crate::record::claim::Who;
use crate::record::words::{Term, Trait, Traits, is_accent, is_letter};
use crate::record::{Span, Spanned, WrittenCell};

/// Punctuation, by what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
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
    NumberSign,
    /// Markdown's `~~`.
    StruckOut,
    /// `-//-` or `— " —`: the same as on the line above.
    Ditto,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Cell(WrittenCell),
    /// A cell written in a way that prose also produces: `в 5`, `5Б`, `35`.
    Loose(WrittenCell),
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
    Unknown,
    /// A player's name; only the cast can tell one.
    Name(Player),
    /// The same, in another case than the nominative.
    Inflected(Player),
    Mark(Mark),
    /// An emoji or another sign.
    Symbol,
    /// A control character, or bytes that could not be decoded.
    Garbage,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Word {
    pub(super) kind: Kind,
    pub(super) span: Span,
    /// No space parts it from the word before.
    pub(super) glued: bool,
    pub(super) quoted: bool,
    pub(super) capital: bool,
    pub(super) one_letter: bool,
    pub(super) traits: Traits,
}

impl Kind {
    pub(super) fn cell(letter: Letter, row: u32, is_loose: bool) -> Self {
        let cell = WrittenCell::new(letter, clamp(row));
        if is_loose {
            Self::Loose(cell)
        } else {
            Self::Cell(cell)
        }
    }
}

pub(super) fn clamp(number: u32) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}

impl Word {
    pub(super) fn new(kind: Kind, span: Span, text: &str) -> Self {
        let mut chars = span.of(text).chars();
        let first = chars.next().unwrap_or_default();
        Self {
            kind,
            span,
            glued: false,
            quoted: false,
            capital: first.is_uppercase(),
            one_letter: chars.all(is_accent) && is_letter(first),
            traits: Traits::default(),
        }
    }

    /// This word and those after it, up to `last`, as one.
    pub(super) fn up_to(self, last: &Self, kind: Kind) -> Self {
        Self {
            kind,
            span: self.span.to(last.span),
            one_letter: self.one_letter && self.span == last.span,
            traits: Traits::default(),
            ..self
        }
    }

    pub(super) fn term(&self) -> Option<Term> {
        match self.kind {
            Kind::Term(term) => Some(term),
            _ => None,
        }
    }

    pub(super) fn cell(&self) -> Option<WrittenCell> {
        match self.kind {
            Kind::Cell(cell) | Kind::Loose(cell) => Some(cell),
            _ => None,
        }
    }

    /// In figures or in words.
    pub(super) fn number(&self) -> Option<u32> {
        match self.kind {
            Kind::Number(number) => Some(number),
            Kind::Term(Term::Numeral(number)) => Some(number.into()),
            _ => None,
        }
    }

    pub(super) fn player(&self) -> Option<Player> {
        match self.kind {
            Kind::Name(player) | Kind::Inflected(player) => Some(player),
            _ => None,
        }
    }

    /// The player that a name or a pronoun stands for.
    pub(super) fn who(&self) -> Option<Who> {
        let (span, is_feminine) = (self.span, self.traits.has(Trait::Feminine));
        Some(match self.term() {
            Some(Term::Me | Term::My) => Who::Me(span),
            Some(Term::You) => Who::You(span),
            Some(Term::They | Term::Opponent) => Who::They { span, is_feminine },
            _ => Who::Named(Spanned::new(self.player()?, span)),
        })
    }

    pub(super) fn plain_answer(&self) -> Option<Answer> {
        self.term()?.plain_answer()
    }

    pub(super) fn possible_answer(&self) -> Option<Answer> {
        self.term()?.possible_answer()
    }
}
