//! What the referee asks in place of an accusation that may not stand.

use super::Code;
use crate::game::Rule;
use crate::record::{Guess, Span};

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) cause: Doubt,
    /// The charges held back, each code once.
    pub(crate) would_be: Vec<Code>,
    /// The line that would settle it. A house rule's line is worded from its cause.
    pub(crate) suggestion: Option<PlainLine>,
}

/// Why a question is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Both players follow this rule, which the record does not state.
    HouseRule(Rule),
    /// The reader guessed, and a charge or the result hangs on it.
    Reading(Guess),
    /// So many charges rest on prose that the game is more likely misread than played so.
    Misread,
}

/// A line of the plain record, and where to write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlainLine {
    pub(crate) text: String,
    pub(crate) place: Place,
}

/// A place among a record's lines, each told by any span that starts on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Before(Span),
    After(Span),
    Instead(Span),
}
