//! What the referee finds, as data. A call is named by its index in the record.

use super::{Code, Question, Severity};
use crate::game::{Answer, Answers, Cell, Lengths, Player, Preset};
use crate::record::{Note, Span};

#[derive(Clone, Debug)]
pub(crate) enum Fault {
    Reading(Note),
    Question(Question),
    /// An example in a book lacks the finding whose code stands here.
    UnmetExpectation,
    EmptyExample,
    RulesAssumed,
    /// Ships are named by their index in the owner's fleet.
    BentShip {
        owner: Player,
        ship: usize,
    },
    ShipOffBoard {
        owner: Player,
        ship: usize,
    },
    ShipsTouch {
        owner: Player,
        earlier: usize,
        later: usize,
        at: [Cell; 2],
    },
    WrongFleet {
        owner: Player,
        missing: Lengths,
        extra: Lengths,
        is_of: Option<Preset>,
    },
    MissingFleet {
        owner: Player,
    },
    WrongAnswer(WrongAnswer),
    /// `others` are the earlier answers that this one cannot be true with.
    ImpossibleAnswers {
        owner: Player,
        call: Option<usize>,
        others: Vec<Span>,
    },
    MissingAnswer {
        call: usize,
    },
    CorrectedAnswer {
        call: usize,
    },
    RepeatedShot {
        call: usize,
        first: usize,
        is_answered_as_new: bool,
    },
    ShotOffBoard {
        call: usize,
    },
    /// `after` gave the turn to the other player; none at the start of the game.
    OutOfTurn {
        call: usize,
        after: Option<usize>,
    },
    ShotAfterEnd {
        call: usize,
        last: usize,
    },
    ShotNumber {
        calls_before: usize,
        written: u32,
        expected: u32,
        previous: Option<Span>,
    },
    WrongResult {
        named: Player,
    },
    ForgottenCell {
        call: usize,
    },
    WastedShot {
        call: usize,
        proof: Proof,
        proved_by: usize,
    },
    WrongMark {
        shooter: Player,
        cell: Cell,
        error: MarkError,
    },
    UnmarkedShot {
        call: usize,
    },
    AmbiguousCall {
        call: usize,
        readings: Vec<Reading>,
    },
    /// `ship` is an index among the fleet's vague ships.
    AmbiguousShip {
        owner: Player,
        ship: usize,
    },
    HeadingsDiffer,
    HeadingAssumed,
}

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
pub(crate) struct Reading {
    pub(crate) cell: Option<Cell>,
    pub(crate) answers: Answers,
}

/// Why a cell was already known to be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    BesideSunk,
    DiagonalToHit,
    OffTheLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkError {
    CrossOnWater,
    DotOnDeck,
    NeverShot,
}

impl Reading {
    /// Whether the readings would certainly not all have had the same answer.
    pub(crate) fn choice_matters(readings: &[Self]) -> bool {
        let all = Answers::SHOT.with(Answer::Repeat);
        readings
            .iter()
            .fold(all, |shared, reading| shared & reading.answers)
            .is_empty()
    }
}

impl Fault {
    pub(crate) fn code(&self) -> Code {
        match self {
            Self::Reading(Note::Unreadable(..)) => Code::Syntax,
            Self::Reading(Note::UnknownHeader(_)) => Code::UnknownHeader,
            Self::Reading(Note::Lookalike(_)) => Code::LookalikeLetter,
            Self::Reading(Note::SkippedText) => Code::SkippedText,
            Self::Reading(Note::Limit(_)) => Code::Limit,
            Self::Question(_) => Code::DoubtfulReading,
            Self::UnmetExpectation => Code::UnmetExpectation,
            Self::EmptyExample => Code::Syntax,
            Self::RulesAssumed => Code::RulesAssumed,
            Self::BentShip { .. } => Code::BentShip,
            Self::ShipOffBoard { .. } => Code::ShipOffBoard,
            Self::ShipsTouch { .. } => Code::ShipsTouch,
            Self::WrongFleet { .. } => Code::WrongFleet,
            Self::MissingFleet { .. } => Code::MissingFleet,
            Self::WrongAnswer(wrong) => match wrong.error {
                AnswerError::HitOnSingleDeck => Code::HitOnSingleDeck,
                AnswerError::SunkCalledHit => Code::SunkCalledHit,
                AnswerError::HitCalledSunk => Code::HitCalledSunk,
                AnswerError::FalseRepeat => Code::FalseRepeat,
                AnswerError::FalseMiss => Code::FalseMiss,
                AnswerError::FalseHit => Code::FalseHit,
            },
            Self::ImpossibleAnswers { .. } => Code::ImpossibleAnswers,
            Self::MissingAnswer { .. } => Code::MissingAnswer,
            Self::CorrectedAnswer { .. } => Code::CorrectedAnswer,
            Self::RepeatedShot { .. } => Code::RepeatedShot,
            Self::ShotOffBoard { .. } => Code::ShotOffBoard,
            Self::OutOfTurn { .. } => Code::OutOfTurn,
            Self::ShotAfterEnd { .. } => Code::ShotAfterEnd,
            Self::ShotNumber { .. } => Code::ShotNumber,
            Self::WrongResult { .. } => Code::WrongResult,
            Self::ForgottenCell { .. } => Code::ForgottenCell,
            Self::WastedShot { .. } => Code::WastedShot,
            Self::WrongMark { .. } => Code::WrongMark,
            Self::UnmarkedShot { .. } => Code::UnmarkedShot,
            Self::AmbiguousCall { .. } | Self::AmbiguousShip { .. } => Code::AmbiguousColumn,
            Self::HeadingsDiffer => Code::HeadingsDiffer,
            Self::HeadingAssumed => Code::HeadingAssumed,
        }
    }

    pub(crate) fn severity(&self) -> Severity {
        match self {
            Self::RepeatedShot {
                is_answered_as_new: false,
                ..
            } => Severity::Warning,
            _ => self.code().severity(),
        }
    }

    /// Whether it is an error that says that a player or the record broke a rule.
    pub(crate) fn is_charge(&self) -> bool {
        match self {
            Self::BentShip { .. }
            | Self::ShipOffBoard { .. }
            | Self::ShipsTouch { .. }
            | Self::WrongFleet { .. }
            | Self::WrongAnswer(_)
            | Self::ImpossibleAnswers { .. }
            | Self::ShotOffBoard { .. }
            | Self::OutOfTurn { .. }
            | Self::ShotAfterEnd { .. }
            | Self::WrongResult { .. }
            | Self::WrongMark { .. } => true,
            Self::RepeatedShot {
                is_answered_as_new, ..
            } => *is_answered_as_new,
            Self::Reading(_)
            | Self::Question(_)
            | Self::UnmetExpectation
            | Self::EmptyExample
            | Self::RulesAssumed
            | Self::MissingFleet { .. }
            | Self::MissingAnswer { .. }
            | Self::CorrectedAnswer { .. }
            | Self::ShotNumber { .. }
            | Self::ForgottenCell { .. }
            | Self::WastedShot { .. }
            | Self::UnmarkedShot { .. }
            | Self::AmbiguousCall { .. }
            | Self::AmbiguousShip { .. }
            | Self::HeadingsDiffer
            | Self::HeadingAssumed => false,
        }
    }

    /// Whether it makes a layout illegal.
    pub(crate) fn is_of_layout(&self) -> bool {
        matches!(
            self.code(),
            Code::BentShip | Code::ShipOffBoard | Code::ShipsTouch | Code::WrongFleet
        )
    }

    /// The call that it is about.
    pub(crate) fn call(&self) -> Option<usize> {
        match *self {
            Self::WrongAnswer(WrongAnswer { call, .. })
            | Self::MissingAnswer { call }
            | Self::CorrectedAnswer { call }
            | Self::RepeatedShot { call, .. }
            | Self::ShotOffBoard { call }
            | Self::OutOfTurn { call, .. }
            | Self::ShotAfterEnd { call, .. }
            | Self::ForgottenCell { call }
            | Self::WastedShot { call, .. }
            | Self::UnmarkedShot { call }
            | Self::AmbiguousCall { call, .. } => Some(call),
            Self::ImpossibleAnswers { call, .. } => call,
            _ => None,
        }
    }

    /// Whether it says that a player did something wrong at a call.
    pub(super) fn is_accusation(&self) -> bool {
        matches!(
            self,
            Self::WrongAnswer(_) | Self::RepeatedShot { .. } | Self::OutOfTurn { .. }
        )
    }
}
