//! What the referee makes of a whole game.

use serde::Serialize;

use super::{AnswerError, Candidate, Code, Doubt, Fault, Script, Slip, WrongAnswer};
use crate::game::{Answers, Cell, Player, Ship, Target, Touching};
use crate::record::{Fleet, Record, Spanned};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// Somebody has won.
    Finished,
    /// Nobody has won yet.
    Unfinished,
    /// Shots were fired with an illegal layout, or a fleet was seen, so the game does not count.
    Void,
    /// Who won, or whether anyone did, depends on something unknown.
    Undecided,
    /// The person in charge has called it a draw.
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Won {
        winner: Player,
        by_resignation: bool,
    },
    /// `next` is none where it could be either.
    Unfinished {
        next: Option<Player>,
    },
    Drawn,
    Void,
    Undecided,
}

/// What a call turned out to be. There is one for each of the record's calls.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) shooter: Player,
    /// False where the record does not tell who called, and `shooter` is only the likelier.
    pub(crate) is_shooter_sure: bool,
    /// Every reading of the call as written.
    pub(crate) target: Target,
    /// The cell, if it is certain, or is the only reading that agrees with the answer.
    pub(crate) cell: Option<Cell>,
    pub(crate) outcome: Outcome,
    /// The true answer, or all that it may have been.
    pub(crate) truth: Answers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// It was, or may have been, a shot.
    Shot,
    /// A repeat, a call off the board, or a line written twice.
    NoShot,
    /// It came after the end.
    NotJudged,
}

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) standing: Standing,
    pub(crate) moves: Vec<Move>,
    /// In the order of the text.
    pub(crate) faults: Vec<Spanned<Fault>>,
}

impl Move {
    pub(crate) fn is_shot(&self) -> bool {
        self.outcome == Outcome::Shot
    }

    #[inline]
    pub(super) fn unjudged(shooter: Player, target: Target) -> Self {
        Self {
            shooter,
            is_shooter_sure: true,
            target,
            cell: None,
            outcome: Outcome::NotJudged,
            truth: Answers::NONE,
        }
    }
}

impl Standing {
    pub(super) fn won(winner: Player) -> Self {
        Self::Won {
            winner,
            by_resignation: false,
        }
    }

    /// What can be said of a game that stands one way or the other.
    pub(crate) fn or(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            (Self::Unfinished { .. }, Self::Unfinished { .. }) => Self::Unfinished { next: None },
            _ if self.winner().is_some() && self.winner() == other.winner() => self,
            _ => Self::Undecided,
        }
    }

    pub(crate) fn status(self) -> Status {
        match self {
            Self::Won { .. } => Status::Finished,
            Self::Unfinished { .. } => Status::Unfinished,
            Self::Drawn => Status::Drawn,
            Self::Void => Status::Void,
            Self::Undecided => Status::Undecided,
        }
    }

    pub(crate) fn winner(self) -> Option<Player> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            _ => None,
        }
    }

    pub(crate) fn next(self) -> Option<Player> {
        match self {
            Self::Unfinished { next } => next,
            _ => None,
        }
    }
}

impl Verdict {
    pub(crate) fn add(&mut self, fault: Spanned<Fault>) {
        let at = self
            .faults
            .partition_point(|own| own.span.start() <= fault.span.start());
        self.faults.insert(at, fault);
    }

    pub(crate) fn charges(&self) -> impl Iterator<Item = &Fault> {
        self.all().filter(|fault| fault.is_charge())
    }

    /// The faults without their places.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Fault> {
        self.faults.iter().map(|fault| &fault.value)
    }

    pub(crate) fn has(&self, code: Code) -> bool {
        self.all().any(|fault| fault.code() == code)
    }

    /// Why each question is asked.
    pub(crate) fn doubts(&self) -> impl Iterator<Item = &Doubt> {
        self.all().filter_map(|fault| match fault {
            Fault::Question(question) => Some(&question.cause),
            _ => None,
        })
    }

    pub(crate) fn placed_charges(&self) -> impl Iterator<Item = &Spanned<Fault>> {
        self.faults.iter().filter(|fault| fault.value.is_charge())
    }

    /// The slips in copying that the game is judged with undone.
    pub(crate) fn slips(&self) -> impl Iterator<Item = &Slip> {
        self.all().filter_map(|fault| match fault {
            Fault::ShotNumber { slip, .. } => slip.as_ref(),
            _ => None,
        })
    }

    /// The order that the calls were played in.
    pub(crate) fn script(&self) -> Script {
        Script::undoing(self.slips(), self.moves.len())
    }

    /// A fleet's ships as they were played: as written, but for a likely typo.
    pub(crate) fn layout(&self, player: Player, fleet: &Fleet) -> Vec<Ship> {
        let mut layout = fleet.layout();
        for fault in &self.faults {
            if let Fault::LikelyTypo { owner, ship, meant } = &fault.value
                && let Some(place) = layout.get_mut(*ship).filter(|_| *owner == player)
            {
                place.clone_from(meant);
            }
        }
        layout
    }

    pub(crate) fn shots(&self) -> usize {
        self.moves.iter().filter(|own| own.is_shot()).count()
    }

    pub(crate) fn last_shot(&self) -> Option<usize> {
        self.moves.iter().rposition(Move::is_shot)
    }

    pub(crate) fn play_affected(&self) -> bool {
        self.all().any(|fault| self.affects_play(fault))
    }

    /// Whether the fault misled a player or moved a turn.
    pub(crate) fn affects_play(&self, fault: &Fault) -> bool {
        match fault {
            Fault::WrongAnswer(wrong) => wrong.error >= AnswerError::HitCalledSunk,
            Fault::OutOfTurn { .. } => true,
            Fault::RepeatedShot { call, .. } | Fault::ShotOffBoard { call } => self
                .moves
                .get(call + 1)
                .is_some_and(|next| next.shooter != self.moves[*call].shooter),
            Fault::AmbiguousCall { readings, .. } => Candidate::choice_matters(readings),
            _ => false,
        }
    }

    /// Whether nobody acted on a «ранил» said for «потоплен».
    /// False also where the record cannot show that the shooter left the ship alone.
    pub(crate) fn misled_nobody(&self, record: &Record, slip: WrongAnswer) -> bool {
        let moves = &self.moves;
        let shooter = moves[slip.call].shooter;
        let fleet = record.fleets[shooter.other()].as_ref();
        let Some(written) = fleet.and_then(|fleet| fleet.ships.get(slip.ship?)) else {
            return false;
        };
        // One more deck could only lie along a side.
        let round_it = written.ship.cell_set().with_margin(Touching::Corners);
        let later = || {
            let later = moves[slip.call + 1..].iter();
            later.filter(|played| played.shooter == shooter || !played.is_shooter_sure)
        };
        let kept_firing = later().any(|own| own.target.cells().any(|at| round_it.contains(at)));
        let next_is_unknown = (later().next()).is_some_and(|own| own.target == Target::Anywhere);
        let hid_the_end = self.all().any(|fault| match *fault {
            Fault::ShotAfterEnd { last, .. } => moves[last].shooter == shooter,
            _ => false,
        });
        !(kept_firing || next_is_unknown || hid_the_end)
    }

    /// A slip that moved no turn, but after which the shooter may have acted on the wrong word.
    pub(crate) fn may_have_misled(&self, record: &Record, fault: &Fault) -> bool {
        matches!(*fault, Fault::WrongAnswer(slip) if !self.affects_play(fault) && !self.misled_nobody(record, slip))
    }

    /// The player whose act the fault is; none for a fault of the record, or of both.
    pub(crate) fn player_at_fault(&self, fault: &Fault) -> Option<Player> {
        let shooter = || {
            let played = self.moves.get(fault.call()?)?;
            played.is_shooter_sure.then_some(played.shooter)
        };
        match *fault {
            Fault::BentShip { owner, .. }
            | Fault::ShipOffBoard { owner, .. }
            | Fault::ShipsTouch { owner, .. }
            | Fault::WrongFleet { owner, .. }
            | Fault::MissingFleet { owner }
            | Fault::BrokenSeal { owner }
            | Fault::ImpossibleAnswers { owner, .. }
            | Fault::WrongMark { shooter: owner, .. } => Some(owner),
            Fault::WrongAnswer(_)
            | Fault::WrongShipNamed { .. }
            | Fault::CorrectedAnswer { .. } => shooter().map(Player::other),
            Fault::RepeatedShot { .. }
            | Fault::ShotOffBoard { .. }
            | Fault::OutOfTurn { .. }
            | Fault::WastedShot { .. }
            | Fault::UnmarkedShot { .. } => shooter(),
            _ => None,
        }
    }
}
