//! The words that a line is made of.

use crate::game::{Answer, Cell, Letter, Player};
use crate::record::claim::Who;
use crate::record::words::{self, Term, Trait, Traits};
use crate::record::{Span, Spanned};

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
    /// `№`.
    Number,
    /// Markdown's `~~`.
    StruckOut,
    /// `-//-` or `— " —`: the same as on the line above.
    Ditto,
}

/// A cell as typed. Its letter may yet prove to be a look-alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TypedCell {
    pub(super) letter: Letter,
    pub(super) row: u8,
    /// Written in a way that prose also produces: `в 5`, `5Б`, `35`.
    pub(super) loose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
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
    /// A player's name; only the cast can tell one.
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
pub(super) struct Word {
    pub(super) kind: Kind,
    pub(super) span: Span,
    /// No space parts it from the word before.
    pub(super) glued: bool,
    pub(super) quoted: bool,
    pub(super) traits: Traits,
}

impl Word {
    pub(super) fn term(&self) -> Option<Term> {
        match self.kind {
            Kind::Term(term) => Some(term),
            _ => None,
        }
    }

    pub(super) fn is(&self, term: Term) -> bool {
        matches!(self.kind, Kind::Term(own) if own == term)
    }

    pub(super) fn mark(&self) -> Option<Mark> {
        match self.kind {
            Kind::Mark(mark) => Some(mark),
            _ => None,
        }
    }

    pub(super) fn is_mark(&self, mark: Mark) -> bool {
        matches!(self.kind, Kind::Mark(own) if own == mark)
    }

    pub(super) fn player(&self) -> Option<Player> {
        match self.kind {
            Kind::Name { player, .. } => Some(player),
            _ => None,
        }
    }

    pub(super) fn has(&self, wanted: Trait) -> bool {
        self.traits.has(wanted)
    }

    /// The player that a name or a pronoun stands for.
    pub(super) fn who(&self) -> Option<Who> {
        let span = self.span;
        Some(match self.kind {
            Kind::Name { player, .. } => Who::Named(Spanned::new(player, span)),
            Kind::Term(Term::Me | Term::My) => Who::Me(span),
            Kind::Term(Term::You) => Who::You(span),
            Kind::Term(Term::They | Term::Opponent) => Who::They {
                span,
                is_feminine: self.has(Trait::Feminine),
            },
            _ => return None,
        })
    }

    /// A name or a pronoun in the nominative, which may be a sentence's subject.
    pub(super) fn may_act(&self) -> bool {
        matches!(
            self.kind,
            Kind::Name {
                inflected: false,
                ..
            }
        ) || self.has(Trait::Subject)
    }

    pub(super) fn is_cell(&self) -> bool {
        matches!(self.kind, Kind::Cell(_) | Kind::Physical(_))
    }

    pub(super) fn is_unknown(&self) -> bool {
        matches!(self.kind, Kind::Other)
    }

    /// Punctuation, an emoji or a time: nothing that a sentence says.
    pub(super) fn is_silent(&self) -> bool {
        matches!(
            self.kind,
            Kind::Mark(_) | Kind::Symbol | Kind::Clock | Kind::Date
        )
    }

    pub(super) fn plain_answer(&self) -> Option<Answer> {
        self.term()?.plain_answer()
    }

    pub(super) fn possible_answer(&self) -> Option<Answer> {
        self.term()?.possible_answer()
    }

    /// What may stand between a name or a key and its value.
    pub(super) fn is_separator(&self) -> bool {
        use Mark::*;
        matches!(
            self.mark(),
            Some(Colon | Dash | Bar | Semicolon | Comma | Arrow)
        )
    }

    pub(super) fn ends_sentence(&self) -> bool {
        matches!(self.mark(), Some(Mark::Stop | Mark::Question))
    }

    pub(super) fn ends_clause(&self) -> bool {
        match self.kind {
            Kind::Mark(mark) => !matches!(mark, Mark::Plus | Mark::Number),
            kind => matches!(kind, Kind::Symbol),
        }
    }

    pub(super) fn is_capitalised(&self, text: &str) -> bool {
        self.span.of(text).starts_with(char::is_uppercase)
    }

    pub(super) fn is_one_letter(&self, text: &str) -> bool {
        let mut chars = self.span.of(text).chars();
        let first = chars.next();
        chars.all(words::is_accent) && first.is_some_and(words::is_letter)
    }
}

/// From the first word to the last.
pub(super) fn span_of(words: &[Word]) -> Option<Span> {
    Some(words.first()?.span.to(words.last()?.span))
}

/// The words without the punctuation at either end.
pub(super) fn trim_marks(mut words: &[Word]) -> &[Word] {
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

pub(super) fn has_term(words: &[Word], wanted: impl Fn(Term) -> bool) -> bool {
    words.iter().filter_map(Word::term).any(wanted)
}

pub(super) fn has_trait(words: &[Word], wanted: Trait) -> bool {
    words.iter().any(|word| word.has(wanted))
}

pub(super) fn has_unknown(words: &[Word]) -> bool {
    words.iter().any(Word::is_unknown)
}

pub(super) fn has_answer(words: &[Word]) -> bool {
    words.iter().any(|word| word.plain_answer().is_some())
}

pub(super) fn count_cells(words: &[Word]) -> usize {
    words.iter().filter(|word| word.is_cell()).count()
}

/// Whether the words are wished, supposed, or about another game.
pub(super) fn is_hedged(words: &[Word]) -> bool {
    let hedges =
        |word: &Word| word.is(Term::Unreal) || word.has(Trait::Hedge) || word.has(Trait::Elsewhen);
    words.iter().any(hedges)
}

/// The words after the last one that `ends`. A bounded look keeps a long line linear.
pub(super) fn since(words: &[Word], ends: impl Fn(&Word) -> bool) -> &[Word] {
    &words[words.len()
        - words
            .iter()
            .rev()
            .take(REACH)
            .take_while(|word| !ends(word))
            .count()..]
}

/// The words before the first one that `ends`.
pub(super) fn until(words: &[Word], ends: impl Fn(&Word) -> bool) -> &[Word] {
    &words[..words
        .iter()
        .take(REACH)
        .take_while(|word| !ends(word))
        .count()]
}

/// More words than a real clause has.
const REACH: usize = 40;
