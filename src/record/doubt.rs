//! How sure the reader is of each fact, and the ledger of what it could not place.

use super::{Key, Record, Span, Spanned, WrittenCell};
use crate::game::Answer;

/// What a fact rests on, surest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Basis {
    /// The grammar took the line, or the row or message holds nothing else.
    #[default]
    Exact,
    /// A named pattern accounts for the clause.
    Read,
    /// It is hedged, or a part of it comes from context or by elimination.
    Guessed,
}

/// A guess, or words that were not placed. No charge may rest on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    /// That these words are a call at all, and this player's.
    Call,
    /// That these words are the call's answer.
    Answer,
    /// That these are all of a player's ships, and that player's.
    Fleet,
    /// A rule or the first player, told in passing.
    Setting(Key),
    /// A winner or a resignation, told in passing.
    Result,
    /// A cell or an answer that is part of no fact, and not plainly talk.
    Unplaced {
        cell: Option<WrittenCell>,
        answer: Option<Answer>,
    },
    /// A call may be missing here. Where the answer is given, it can only have been that.
    Gap(Option<Answer>),
    /// Words on a line of rules that set no known rule.
    UnknownRule,
    /// The cells are written in a system that is not known.
    Coordinates,
}

/// Words that were taken for talk, with the cell or the answer that they may give.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spare {
    pub(crate) cell: Option<WrittenCell>,
    pub(crate) answer: Option<Answer>,
    pub(crate) likeness: Likeness,
}

/// What a spare is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Likeness {
    /// One of the game's calls.
    Call,
    /// A part of one, or a mistyped one.
    Scrap,
    /// The place where one is lost.
    Gap,
    /// A cell that is hedged, or stands among unknown words where the calls do not.
    Remark,
    /// More of the answer just before it: «попал, ему конец», «шучу, мимо».
    Rider,
    /// The right answer, for some call that was written wrongly.
    Erratum,
}

impl Spare {
    pub(crate) fn of_cell(
        cell: Option<WrittenCell>,
        likeness: Likeness,
        span: Span,
    ) -> Spanned<Self> {
        let answer = None;
        Spanned::new(
            Self {
                cell,
                answer,
                likeness,
            },
            span,
        )
    }

    pub(crate) fn of_answer(
        answer: Option<Answer>,
        likeness: Likeness,
        span: Span,
    ) -> Spanned<Self> {
        let mut spare = Self::of_cell(None, likeness, span);
        spare.value.answer = answer;
        spare
    }
}

impl Likeness {
    /// Whether it would change a call, rather than add one.
    pub(crate) fn amends(self) -> bool {
        matches!(self, Self::Rider | Self::Erratum)
    }
}

impl Record {
    /// The ledger's guesses and the facts that are guessed whole, in the order written.
    pub(crate) fn all_guesses(&self) -> Vec<Spanned<Guess>> {
        let calls = self
            .calls
            .iter()
            .filter(|call| call.basis == Basis::Guessed);
        let fleets = self
            .fleets
            .0
            .iter()
            .flatten()
            .filter(|fleet| fleet.basis == Basis::Guessed);
        let mut all = self.guesses.clone();
        all.extend(calls.map(|call| Spanned::new(Guess::Call, call.aim.span)));
        all.extend(fleets.map(|fleet| Spanned::new(Guess::Fleet, fleet.span)));
        all.sort_by_key(|guess| guess.span);
        all
    }
}
