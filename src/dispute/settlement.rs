//! The one fault that a game turns on, whom it cost what, and what is to be done. Every output words this.

use serde::Serialize;

use super::stands::{unexplained_dot, upset, upsets};
use crate::Severity;
use crate::game::{Player, Turns};
use crate::record::{Call, Record};
use crate::referee::{AnswerError, Code, Fault, Outcome, Standing, Verdict};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Settlement {
    /// An index among the verdict's faults.
    pub(crate) fault: usize,
    /// Who bears the loss; none where nobody does, or it is not known who.
    pub(crate) injured: Option<Player>,
    pub(crate) loss: Loss,
    pub(crate) remedy: Remedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Loss {
    Nothing,
    Turn,
    /// A call that drew no real answer.
    Shot,
    Hit,
    HitAndTurn,
    /// Water taken for a deck, or a wounded ship for a sunk one.
    Misled,
    /// Answers of which some cannot be true.
    Trust,
    /// A game against an illegal layout, or against a player who sees the fleet.
    FairGame,
    Unknown,
}

/// What is fair after a fault. A call is given by its index in [`Ruling::calls`](crate::Ruling::calls).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Put right what is written, or answer the referee's question. Nothing is replayed.
    Mend,
    /// Go back to this call, and play on from it.
    Resume(usize),
    /// Show the hidden fleet. Failing that, go back to this call or, with none, play anew.
    ShowFleet(Option<usize>),
    /// Play a new game.
    PlayAnew,
}

impl Remedy {
    /// The call to go back to.
    pub(crate) fn call(self) -> Option<usize> {
        match self {
            Self::Resume(call) | Self::ShowFleet(Some(call)) => Some(call),
            _ => None,
        }
    }
}

impl Settlement {
    /// None for a game with no error and no question.
    pub(crate) fn of(record: &Record, verdict: &Verdict) -> Option<Self> {
        let is_won = verdict.standing.winner().is_some();
        // A player who was misled and won anyway gains nothing by a replay.
        let is_final =
            verdict.standing == Standing::Drawn || is_won && upset(record, verdict).is_none();
        let ranked = (verdict.faults.iter().enumerate()).filter_map(|(index, fault)| {
            let fault = &fault.value;
            let remedy = match is_final {
                true => Remedy::Mend,
                false => remedy(record, verdict, fault),
            };
            let weight = match fault {
                _ if fault.is_of_layout() || fault.code() == Code::FleetSeen => 0,
                _ if remedy == Remedy::PlayAnew && verdict.standing != Standing::Void => 1,
                _ if remedy != Remedy::Mend => 2,
                _ if fault.code().is_question() => 5,
                _ if verdict.affects_play(fault) => 3,
                _ => (fault.severity() == Severity::Error).then_some(4)?,
            };
            // Order of play, which is not the order of the text when two records are pooled.
            Some(((weight, fault.call().unwrap_or(usize::MAX)), index, remedy))
        });
        let (_, fault, remedy) = ranked.min_by_key(|&(rank, ..)| rank)?;
        let (injured, loss) = loss(record, verdict, &verdict.faults[fault].value);
        Some(Self {
            fault,
            injured,
            loss,
            remedy,
        })
    }
}

fn loss(record: &Record, verdict: &Verdict, fault: &Fault) -> (Option<Player>, Loss) {
    let at_fault = verdict.player_at_fault(fault);
    let opponent = at_fault.map(Player::other);
    let (injured, loss) = match fault {
        _ if fault.is_of_layout() && record.is_played() => (opponent, Loss::FairGame),
        Fault::ImpossibleAnswers { .. } => (opponent, Loss::Trust),
        Fault::FleetSeen { by } => (Some(by.other()), Loss::FairGame),
        Fault::BrokenSeal { .. } => (None, Loss::Unknown),
        Fault::WrongMark { .. } if record.calls.is_empty() => (None, Loss::Unknown),
        _ if fault.code().is_unreadable() => (None, Loss::Unknown),
        _ if verdict.may_have_misled(record, fault) => (None, Loss::Unknown),
        _ if !verdict.affects_play(fault) => return (None, Loss::Nothing),
        Fault::WrongAnswer(wrong) => {
            let next = verdict.moves.get(wrong.call + 1).filter(|next| {
                next.outcome != Outcome::NotJudged && record.rules.turns == Turns::UntilMiss
            });
            let went_on = next.map(|next| next.shooter == verdict.moves[wrong.call].shooter);
            let loss = match wrong.error {
                AnswerError::FalseMiss if went_on == Some(false) => Loss::HitAndTurn,
                AnswerError::FalseMiss => Loss::Hit,
                AnswerError::FalseRepeat => Loss::Shot,
                _ => Loss::Misled,
            };
            (opponent, loss)
        }
        Fault::OutOfTurn { .. } => (opponent, Loss::Turn),
        Fault::RepeatedShot { .. } | Fault::ShotOffBoard { .. } => (at_fault, Loss::Turn),
        _ => (None, Loss::Unknown),
    };
    (injured, injured.map_or(Loss::Unknown, |_| loss))
}

/// What this fault calls for in a game whose result is not final.
fn remedy(record: &Record, verdict: &Verdict, fault: &Fault) -> Remedy {
    let is_won = verdict.standing.winner().is_some();
    // The loser's seal, fleet or marks are nothing against the win.
    let may_undo = !is_won || upsets(record, verdict, fault);
    let is_played_on = |call: usize| {
        let next = verdict.moves.get(call + 1);
        is_won || next.is_some_and(|next| next.outcome != Outcome::NotJudged)
    };
    match fault {
        _ if verdict.standing == Standing::Void => Remedy::PlayAnew,
        Fault::BrokenSeal { .. } if may_undo => Remedy::PlayAnew,
        // While play goes on by a log, a stray dot is only rubbed out.
        Fault::WrongMark { .. }
            if may_undo
                && (record.calls.is_empty() || is_won)
                && unexplained_dot(record, verdict, fault).is_some() =>
        {
            Remedy::PlayAnew
        }
        // Any of the conflicting answers may be the wrong one, so play is sound only before the first.
        Fault::ImpossibleAnswers { call, others, .. } if may_undo => {
            let is_among = |call: &Call| others.contains(&call.answer_span());
            Remedy::ShowFleet(record.calls.iter().position(is_among).or(*call))
        }
        Fault::OutOfTurn { call, .. } => Remedy::Resume(*call),
        _ => match fault.call() {
            Some(call) if verdict.affects_play(fault) && is_played_on(call) => Remedy::Resume(call),
            _ => Remedy::Mend,
        },
    }
}
