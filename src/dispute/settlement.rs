//! The one fault that a dispute turns on, whom it cost what, and what is to be done.

use serde::Serialize;

use crate::Severity;
use crate::game::{Player, Turns};
use crate::record::Record;
use crate::referee::{AnswerError, Fault, Outcome, Standing, Verdict};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    /// Put right what is written; play stands.
    Mend,
    /// Go back to this call.
    Resume(usize),
    /// Show the hidden fleet, or else go back to this call.
    ShowFleet(Option<usize>),
    PlayAnew,
}

impl Settlement {
    /// None for a game with no error.
    pub(crate) fn of(record: &Record, verdict: &Verdict) -> Option<Self> {
        let weight = |fault: &Fault| match fault {
            _ if fault.is_of_layout() => Some(0),
            Fault::FleetSeen { .. } => Some(0),
            Fault::ImpossibleAnswers { .. } | Fault::BrokenSeal { .. } => Some(1),
            _ if verdict.affects_play(fault) => Some(1),
            _ if fault.code().is_unreadable() => Some(3),
            _ => (fault.severity() == Severity::Error).then_some(2),
        };
        // Order of play, which is not the order of the text when two records are pooled.
        let ranked = verdict
            .faults
            .iter()
            .enumerate()
            .filter_map(|(index, fault)| {
                Some((
                    weight(&fault.value)?,
                    fault.value.call().unwrap_or(usize::MAX),
                    index,
                ))
            });
        let (.., index) = ranked.min()?;
        let fault = &verdict.faults[index].value;
        let (injured, loss) = loss(record, verdict, fault);
        Some(Self {
            fault: index,
            injured,
            loss,
            remedy: remedy(record, verdict, fault),
        })
    }
}

fn loss(record: &Record, verdict: &Verdict, fault: &Fault) -> (Option<Player>, Loss) {
    let at_fault = verdict.player_at_fault(fault);
    let opponent = at_fault.map(Player::other);
    let (injured, loss) = match fault {
        _ if fault.is_of_layout() && verdict.standing == Standing::Void => {
            (opponent, Loss::FairGame)
        }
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

fn remedy(record: &Record, verdict: &Verdict, fault: &Fault) -> Remedy {
    let is_played_on = |call: usize| {
        verdict
            .moves
            .get(call + 1)
            .is_some_and(|next| next.outcome != Outcome::NotJudged)
    };
    match fault {
        _ if verdict.standing == Standing::Void => Remedy::PlayAnew,
        // Any of the conflicting answers may be the wrong one, so play is sound only before the first.
        Fault::ImpossibleAnswers { call, others, .. } => {
            let earliest = record
                .calls
                .iter()
                .position(|call| others.contains(&call.answer_span()));
            Remedy::ShowFleet(earliest.or(*call))
        }
        Fault::OutOfTurn { call, .. } => Remedy::Resume(*call),
        // A player who has won in spite of the wrong answers gains nothing by a replay.
        Fault::WrongAnswer(_) if has_the_wronged_player_won(verdict) => Remedy::Mend,
        _ => match fault.call() {
            Some(call) if verdict.affects_play(fault) && is_played_on(call) => Remedy::Resume(call),
            _ => Remedy::Mend,
        },
    }
}

fn has_the_wronged_player_won(verdict: &Verdict) -> bool {
    let mut weighty = verdict
        .faults
        .iter()
        .filter(|fault| verdict.affects_play(&fault.value));
    let loser = verdict.standing.winner().map(Player::other);
    loser.is_some() && weighty.all(|fault| verdict.player_at_fault(&fault.value) == loser)
}
