//! What the referee asks in place of an accusation that may not stand.

use super::code::Code;
use crate::game::{Answer, Player, Rule};
use crate::record::{Guess, Span, WrittenCell};

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) cause: Doubt,
    /// The charges held back, each code once.
    pub(crate) would_be: Vec<Code>,
}

impl Question {
    pub(crate) fn hold(&mut self, charges: Vec<Code>) {
        self.would_be.extend(charges);
        self.would_be.sort_unstable();
        self.would_be.dedup();
    }
}

/// Why a question is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Both players follow this rule, which the record does not state.
    HouseRule(Rule),
    Guess(Guess),
    /// These words were not understood, and a ruling rests on their line.
    Words {
        about: Topic,
        /// Every word that stands in that ruling's way.
        all: Vec<Span>,
    },
    /// These words were passed over, and may be a call.
    Scrap(Scrap),
    /// These calls are written a second time, straight after themselves.
    Doubled,
    /// A call with this answer may be lost before this one.
    Lost(Option<Answer>),
    /// The log fits with its last call first.
    Reversed,
    /// The log fits if this player begins, and the turns alone tell who goes on.
    Shooters(Player),
    /// This cell is not on the usual board, and nothing tells which cells there are.
    Coordinates,
    /// The record says that nobody has checked it.
    Unchecked,
}

/// What some words stand beside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The call with this index.
    Call(usize),
    Fleet(Player),
    /// Who may shoot at the call with this index.
    Turn(usize),
    /// The winner whom the record names.
    Result(Player),
    Nothing,
}

/// As much of a call as some words give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scrap {
    pub(crate) cell: Option<WrittenCell>,
    pub(crate) answer: Option<Answer>,
}
