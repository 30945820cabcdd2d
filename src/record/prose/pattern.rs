//! The language that prose patterns are written in.
//!
//! A class takes one word: a mark, a meaning, a trait or a sort, joined by `|`, `&` and `!`.
//! A tuple of classes takes words in a row, so `(AnyCell, Dash & Glued, AnyCell & Glued)` is «А1–Б1».

pub(super) use super::word::Kind::{Clock, Garbage, Symbol, Unknown};
pub(super) use super::word::Mark::*;
pub(super) use super::word::{Kind, Mark, Word};
pub(super) use crate::record::Key;
pub(super) use crate::record::words::Term::{
    And, Answering, Filler, Game, Me, My, Named, Not, Opponent, Or, Ordinal, OrdinalFirst, Placed,
    Preposition, ShipKind, Shoot, Then, They, To, Versus, You,
};
pub(super) use crate::record::words::{Term, Trait};
pub(super) use Sort::*;

use crate::game::Answer;
use crate::record::Span;

/// More words than a real clause has. A bounded look keeps a long line linear.
const REACH: usize = 40;
/// In words. With no stops in a text, «если» still governs only what is near it.
pub(super) const HEDGE_REACH: usize = 7;

#[derive(Clone, Copy)]
pub(super) enum Sort {
    Anything,
    AnyCell,
    SureCell,
    LooseCell,
    Figure,
    Numeral,
    LoneLetter,
    BoardSize,
    Name,
    /// A name or a pronoun.
    Person,
    /// One in the nominative, which may be a sentence's subject.
    Actor,
    /// An unknown word with a capital.
    Proper,
    Known,
    AnyKey,
    /// «флот», «корабли»
    FleetKey,
    /// It tells that the cells near it are ships.
    OfShips,
    /// It changes nothing in what a clause says.
    Small,
    /// It makes its clause wished, supposed, or about another game.
    Hedging,
    PlainAnswer,
    /// «м», «р», «у»
    ShortAnswer,
    /// «нет», «было»
    FaintAnswer,
    AnyAnswer,
    Punctuation,
    /// It may stand between a name or a key and its value.
    Separator,
    SentenceEnd,
    ClauseEnd,
    /// Punctuation, an emoji or a time: nothing that a sentence says.
    Silent,
    Glued,
    Quoted,
    Capital,
    OneLetter,
}

impl Sort {
    #[inline(always)]
    fn has(self, word: &Word) -> bool {
        let kind = word.kind;
        match self {
            Anything => true,
            AnyCell => matches!(kind, Kind::Cell(_) | Kind::Loose(_) | Kind::Physical(_)),
            SureCell => matches!(kind, Kind::Cell(_)),
            LooseCell => matches!(kind, Kind::Loose(_)),
            Figure => matches!(kind, Kind::Number(_)),
            Numeral => matches!(kind, Kind::Term(Term::Numeral(_))),
            LoneLetter => matches!(kind, Kind::Letter(_)),
            BoardSize => matches!(kind, Kind::Size(..)),
            Name => word.player().is_some(),
            Person => word.who().is_some(),
            Actor => matches!(kind, Kind::Name(_)) || word.is(Trait::Subject),
            Proper => word.is(Unknown) && word.capital,
            Known => word.term().is_some(),
            AnyKey => matches!(kind, Kind::Term(Term::Key(_))),
            FleetKey => word.is(Key::Fleet | Key::Ships),
            OfShips => word.is(Key::Fleet | Key::Ships | Placed | ShipKind),
            Small => word.is(Filler | Then | Term::Likewise),
            Hedging => word.is(Term::Unreal | Trait::Hedge | Trait::Elsewhen),
            PlainAnswer => word.plain_answer().is_some(),
            ShortAnswer => matches!(kind, Kind::Term(Term::Short(_))),
            FaintAnswer => matches!(kind, Kind::Term(Term::Faint(_))),
            AnyAnswer => word.possible_answer().is_some(),
            Punctuation => matches!(kind, Kind::Mark(_)),
            Separator => word.is(Colon | Dash | Bar | Semicolon | Comma | Arrow),
            SentenceEnd => word.is(Stop | Question),
            ClauseEnd => matches!(kind, Kind::Mark(_) | Symbol) && !word.is(Plus | NumberSign),
            Silent => matches!(kind, Kind::Mark(_) | Symbol | Clock | Kind::Date),
            Glued => word.glued,
            Quoted => word.quoted,
            Capital => word.capital,
            OneLetter => word.one_letter,
        }
    }
}

/// «нет»
pub(super) const NO: Term = Term::Faint(Answer::Miss);
/// «было»
pub(super) const WAS: Term = Term::Faint(Answer::Repeat);

pub(super) trait Class: Copy {
    fn takes(self, word: &Word) -> bool;
}

#[derive(Clone, Copy)]
pub(crate) struct Either<A, B>(A, B);
#[derive(Clone, Copy)]
pub(crate) struct Both<A, B>(A, B);
#[derive(Clone, Copy)]
pub(crate) struct Unlike<A>(A);

macro_rules! classes {
    ($($class:ident $(<$($part:ident),*>)?: |$own:pat_param, $word:ident| $takes:expr;)*) => {$(
        impl<$($($part: Class),*)?> Class for $class<$($($part),*)?> {
            #[inline(always)]
            fn takes(self, $word: &Word) -> bool { let $own = self; $takes }
        }
        impl<$($($part,)*)? T> std::ops::BitOr<T> for $class<$($($part),*)?> {
            type Output = Either<Self, T>;
            fn bitor(self, other: T) -> Self::Output { Either(self, other) }
        }
        impl<$($($part,)*)? T> std::ops::BitAnd<T> for $class<$($($part),*)?> {
            type Output = Both<Self, T>;
            fn bitand(self, other: T) -> Self::Output { Both(self, other) }
        }
        impl<$($($part),*)?> std::ops::Not for $class<$($($part),*)?> {
            type Output = Unlike<Self>;
            fn not(self) -> Self::Output { Unlike(self) }
        }
    )*};
}

classes! {
    Kind: |kind, word| word.kind == kind;
    Mark: |mark, word| matches!(word.kind, Kind::Mark(own) if own == mark);
    Term: |term, word| word.term() == Some(term);
    Key: |key, word| word.term() == Some(Term::Key(key));
    Trait: |wanted, word| word.traits.has(wanted);
    Sort: |sort, word| sort.has(word);
    Either<A, B>: |Either(one, other), word| one.takes(word) || other.takes(word);
    Both<A, B>: |Both(one, other), word| one.takes(word) && other.takes(word);
    Unlike<A>: |Unlike(class), word| !class.takes(word);
}

/// A class, or a tuple of classes for words in a row.
pub(super) trait Run: Copy {
    const LENGTH: usize;
    fn opens(self, words: &[Word]) -> bool;
}

impl<C: Class> Run for C {
    const LENGTH: usize = 1;
    fn opens(self, words: &[Word]) -> bool {
        words.first().is(self)
    }
}

macro_rules! runs {
    ($($length:literal: $($class:ident $at:tt)*;)*) => {$(
        impl<$($class: Class),*> Run for ($($class,)*) {
            const LENGTH: usize = $length;
            fn opens(self, words: &[Word]) -> bool { $(words.get($at).is(self.$at))&&* }
        }
    )*};
}

runs! { 2: A 0 B 1; 3: A 0 B 1 C 2; 4: A 0 B 1 C 2 D 3; 5: A 0 B 1 C 2 D 3 E 4; }

/// A word, or the place where one may be.
pub(super) trait Is {
    fn is(&self, class: impl Class) -> bool;
}

impl Is for Word {
    #[inline(always)]
    fn is(&self, class: impl Class) -> bool {
        class.takes(self)
    }
}

impl Is for Option<&Word> {
    fn is(&self, class: impl Class) -> bool {
        self.is_some_and(|word| class.takes(word))
    }
}

pub(super) trait Words: AsRef<[Word]> {
    fn opens(&self, run: impl Run) -> bool {
        run.opens(self.as_ref())
    }

    fn closes<R: Run>(&self, run: R) -> bool {
        run.opens(self.back(R::LENGTH))
    }

    /// Whether the words are the run and nothing more.
    fn are<R: Run>(&self, run: R) -> bool {
        self.as_ref().len() == R::LENGTH && self.opens(run)
    }

    fn has(&self, run: impl Run) -> bool {
        self.position(run).is_some()
    }

    fn all(&self, class: impl Class) -> bool {
        !self.has(Unlike(class))
    }

    fn position(&self, run: impl Run) -> Option<usize> {
        let words = self.as_ref();
        (0..words.len()).find(|&at| run.opens(&words[at..]))
    }

    fn rposition(&self, class: impl Class) -> Option<usize> {
        self.as_ref().iter().rposition(|word| word.is(class))
    }

    fn each(&self, class: impl Class) -> impl DoubleEndedIterator<Item = &Word> {
        self.as_ref().iter().filter(move |word| word.is(class))
    }

    fn find(&self, class: impl Class) -> Option<&Word> {
        self.each(class).next()
    }

    fn rfind(&self, class: impl Class) -> Option<&Word> {
        self.each(class).next_back()
    }

    fn count(&self, class: impl Class) -> usize {
        self.each(class).count()
    }

    /// How many words of the class the words open with.
    fn leading(&self, class: impl Class) -> usize {
        self.position(Unlike(class)).unwrap_or(self.as_ref().len())
    }

    /// The first words, so many at most.
    fn front(&self, most: usize) -> &[Word] {
        &self.as_ref()[..most.min(self.as_ref().len())]
    }

    fn back(&self, most: usize) -> &[Word] {
        self.skip(self.as_ref().len().saturating_sub(most))
    }

    fn skip(&self, count: usize) -> &[Word] {
        self.as_ref().get(count..).unwrap_or_default()
    }

    /// The words before the first that `ends`, within reach.
    fn until(&self, ends: impl Class) -> &[Word] {
        self.front(self.front(REACH).leading(Unlike(ends)))
    }

    /// The words after the last that `ends`, within reach.
    fn since(&self, ends: impl Class) -> &[Word] {
        let near = self.recent();
        near.skip(near.rposition(ends).map_or(0, |at| at + 1))
    }

    fn recent(&self) -> &[Word] {
        self.back(REACH)
    }

    /// How many of the words start before this byte of the text.
    fn before(&self, offset: usize) -> usize {
        self.as_ref()
            .partition_point(|word| word.span.start() < offset)
    }

    fn parted(&self, border: impl Class) -> impl DoubleEndedIterator<Item = &[Word]> {
        self.as_ref().split(move |word| word.is(border))
    }

    /// Each with its stop.
    fn sentences(&self) -> impl Iterator<Item = &[Word]> {
        self.as_ref().split_inclusive(|word| word.is(SentenceEnd))
    }

    /// Without the punctuation at either end.
    fn trimmed(&self) -> &[Word] {
        let words = self.skip(self.leading(Punctuation));
        words.front(words.rposition(!Punctuation).map_or(0, |last| last + 1))
    }

    fn span(&self) -> Option<Span> {
        Some(self.as_ref().first()?.span.to(self.as_ref().last()?.span))
    }
}

impl Words for [Word] {}
