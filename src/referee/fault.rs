//! What the referee finds, as data. A call is named by its index in the record.

use super::particulars::{AnswerError, Candidate, MarkError, Proof, SealGap, WrongAnswer};
use super::{Code, Question, Severity, Slip};
use crate::game::{Cell, Lengths, Player, Preset, Ship};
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
    /// The game is judged with `meant` in place of that ship.
    LikelyTypo {
        owner: Player,
        ship: usize,
        meant: Ship,
    },
    BrokenSeal {
        owner: Player,
    },
    SealUnchecked {
        owner: Player,
        gap: SealGap,
    },
    FleetSeen {
        by: Player,
    },
    WrongAnswer(WrongAnswer),
    WrongShipNamed {
        call: usize,
        ship: usize,
    },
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
    OneSidedLog {
        shooter: Player,
    },
    ShotAfterEnd {
        call: usize,
        last: usize,
    },
    ShotNumber {
        written: u32,
        expected: u32,
        previous: Option<Span>,
        /// The slip in copying that it shows, if the game is judged with that undone.
        slip: Option<Slip>,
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
        shooter: Player,
        cell: Cell,
    },
    /// `is_claimed` if the cross is on the shooter's sheet, and not on the owner's.
    SheetsDiffer {
        shooter: Player,
        cell: Cell,
        is_claimed: bool,
    },
    AmbiguousCall {
        call: usize,
        readings: Vec<Candidate>,
    },
    /// `ship` is an index among the fleet's vague ships.
    AmbiguousShip {
        owner: Player,
        ship: usize,
    },
    HeadingsDiffer,
    HeadingAssumed,
}

impl Fault {
    pub(crate) fn code(&self) -> Code {
        match self {
            Self::Reading(Note::Unreadable(..)) => Code::Syntax,
            Self::Reading(Note::UnknownHeader(_)) => Code::UnknownHeader,
            Self::Reading(Note::Lookalike(_)) => Code::LookalikeLetter,
            Self::Reading(Note::SkippedText) => Code::SkippedText,
            Self::Reading(Note::UnknownCells(_)) => Code::ForgottenCell,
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
            Self::LikelyTypo { .. } => Code::LikelyTypo,
            Self::BrokenSeal { .. } => Code::BrokenSeal,
            Self::SealUnchecked { .. } => Code::SealUnchecked,
            Self::FleetSeen { .. } => Code::FleetSeen,
            Self::WrongShipNamed { .. } => Code::WrongShipNamed,
            Self::OneSidedLog { .. } => Code::OneSidedLog,
            Self::SheetsDiffer { .. } => Code::SheetsDiffer,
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
        let code = self.code();
        let is_of_text = code.is_question() || matches!(code, Code::Limit | Code::UnmetExpectation);
        self.severity() == Severity::Error && !is_of_text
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
            | Self::UnmarkedShot { call, .. }
            | Self::WrongShipNamed { call, .. }
            | Self::AmbiguousCall { call, .. } => Some(call),
            Self::ImpossibleAnswers { call, .. } => call,
            _ => None,
        }
    }

    /// Whether it says that a player did something wrong at a call.
    pub(super) fn is_accusation(&self) -> bool {
        matches!(
            self,
            Self::WrongAnswer(_)
                | Self::WrongShipNamed { .. }
                | Self::RepeatedShot { .. }
                | Self::OutOfTurn { .. }
        )
    }
}
