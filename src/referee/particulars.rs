//! The parts that faults are made of.

use crate::game::{Answer, Answers, Cell};

#[derive(Clone, Copy, Debug)]
pub(crate) struct WrongAnswer {
    pub(crate) call: usize,
    pub(crate) error: AnswerError,
    /// The cell, unless it is forgotten or could be several.
    pub(crate) cell: Option<Cell>,
    /// The ship on that cell, by its index in the defender's fleet.
    pub(crate) ship: Option<usize>,
    /// A deck of that ship which had not been hit.
    pub(crate) whole_deck: Option<Cell>,
}

/// Mildest first: where several readings are all wrong, the mildest is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum AnswerError {
    HitOnSingleDeck,
    SunkCalledHit,
    HitCalledSunk,
    FalseRepeat,
    FalseMiss,
    FalseHit,
}

/// One cell that an ambiguous call could mean, and what it would have been answered.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) cell: Option<Cell>,
    pub(crate) answers: Answers,
}

/// Why a cell was already known to be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    BesideSunk,
    DiagonalToHit,
    OffTheLine,
    /// No ship still afloat fits over it.
    NoRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkError {
    CrossOnWater,
    DotOnDeck,
    NeverShot,
}

impl WrongAnswer {
    /// With no cell or ship known.
    pub(super) fn new(call: usize, error: AnswerError) -> Self {
        Self {
            call,
            error,
            cell: None,
            ship: None,
            whole_deck: None,
        }
    }
}

impl Candidate {
    /// Whether the readings would certainly not all have had the same answer.
    pub(crate) fn choice_matters(readings: &[Self]) -> bool {
        let all = Answers::SHOT.with(Answer::Repeat);
        readings
            .iter()
            .fold(all, |shared, reading| shared & reading.answers)
            .is_empty()
    }
}

/// Why a seal proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SealGap {
    /// It came after the first call.
    Late,
    NoKey,
    /// The fleet is missing, or not known deck for deck.
    NoFleet,
    /// Its owner sealed again before play.
    Replaced,
    /// The record has more seals or keys than are looked at.
    TooMany,
}
