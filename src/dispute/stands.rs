//! Whether a win counts.

use crate::game::{Answer, Player};
use crate::record::Record;
use crate::referee::{Code, Fault, MarkError, Verdict};

/// None without a winner, or while a charge that could take the win away is held back.
pub(crate) fn stands(record: &Record, verdict: &Verdict) -> Option<bool> {
    verdict.standing.winner()?;
    if !record.decisions.is_empty() {
        return Some(true);
    }
    if upset(record, verdict).is_some() {
        return Some(false);
    }
    let is_open = |fault: &Fault| match fault {
        Fault::Question(question) => question.would_be.iter().copied().any(may_upset),
        // Either player may have given it.
        Fault::WrongAnswer(_) => {
            verdict.affects_play(fault) && verdict.player_at_fault(fault).is_none()
        }
        _ => false,
    };
    (!verdict.all().any(is_open)).then_some(true)
}

/// The first fault that takes the win away, as an index among the verdict's.
pub(crate) fn upset(record: &Record, verdict: &Verdict) -> Option<usize> {
    (verdict.all()).position(|fault| upsets(record, verdict, fault))
}

pub(super) fn upsets(record: &Record, verdict: &Verdict, fault: &Fault) -> bool {
    let Some(winner) = (verdict.standing.winner()).filter(|_| record.decisions.is_empty()) else {
        return false;
    };
    match fault {
        Fault::WrongMark { .. } => unexplained_dot(record, verdict, fault) == Some(winner.other()),
        _ if verdict.player_at_fault(fault) != Some(winner) => false,
        Fault::WrongAnswer(_) | Fault::OutOfTurn { .. } => verdict.affects_play(fault),
        _ => matches!(fault.code(), Code::ImpossibleAnswers | Code::BrokenSeal),
    }
}

/// Whose dot it is, if the fault is a dot on a deck where no log shows a true answer.
pub(super) fn unexplained_dot(record: &Record, verdict: &Verdict, fault: &Fault) -> Option<Player> {
    let &Fault::WrongMark {
        shooter,
        cell,
        error: MarkError::DotOnDeck,
    } = fault
    else {
        return None;
    };
    let was_told = (verdict.moves.iter().zip(&record.calls)).any(|(played, call)| {
        played.shooter == shooter
            && played.cell == Some(cell)
            && call.reply.answer().is_some_and(Answer::strikes)
    });
    (!was_told).then_some(shooter)
}

fn may_upset(code: Code) -> bool {
    use Code::*;
    let of_answers = [HitCalledSunk, FalseMiss, FalseHit, FalseRepeat];
    let of_layouts = [BentShip, ShipOffBoard, ShipsTouch, WrongFleet];
    of_answers.contains(&code)
        || of_layouts.contains(&code)
        || matches!(code, OutOfTurn | ImpossibleAnswers | BrokenSeal | WrongMark)
}
