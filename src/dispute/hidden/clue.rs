//! What the search is asked, and what it answers.

use crate::game::{Answers, Ship, Target};

/// One call at the hidden fleet, in order of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) target: Target,
    /// What may have been said; [`Answers::SHOT`] when it is unknown.
    pub(crate) answers: Answers,
}

/// Whether any legal fleet would have given the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    /// One that would, longest ship first.
    Possible(Vec<Ship>),
    Impossible {
        /// The index of the clue that ends the shortest impossible run of clues.
        first: usize,
        /// Sorted indexes, ending with `first`, of answers that cannot all be true.
        /// None can be spared, unless a try ran out of its steps.
        conflict: Vec<usize>,
    },
    /// The budget ran out; only bent ships could fit; or the rules allow no fleet at all, for which no answer is to blame.
    NotKnown,
}
