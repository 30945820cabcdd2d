//! Checks a player's dots and crosses against the fleet and the log.

use super::replay::Replay;
use super::{Fault, MarkError, Move, Outcome, Standing};
use crate::game::{Answer, Cell, CellSet, Player};
use crate::record::{Record, Spanned};

pub(super) fn check(
    record: &Record,
    replay: &Replay<'_>,
    shooter: Player,
    faults: &mut Vec<Spanned<Fault>>,
) {
    let Some(marks) = &record.marks[shooter] else {
        return;
    };
    let waters = &replay.table.waters[shooter.other()];
    let own = || {
        replay
            .moves
            .iter()
            .zip(&record.calls)
            .enumerate()
            .filter(|(_, (played, _))| played.shooter == shooter)
    };
    let cells_answered = |wanted: fn(Option<Answer>) -> bool| -> CellSet {
        own()
            .filter(|(_, (_, call))| wanted(call.reply.answer()))
            .flat_map(|(_, (played, _))| played.target.cells())
            .collect()
    };
    // A mark that copies a wrong answer only follows from it.
    let told_struck = cells_answered(|said| said.is_some_and(Answer::strikes));
    let told_miss = cells_answered(|said| said == Some(Answer::Miss));
    let called = cells_answered(|_| true);
    let trusted = |truth: fn(Answer) -> bool| -> CellSet {
        let is_so =
            |played: &&Move| played.outcome == Outcome::Shot && played.truth.iter().all(truth);
        own()
            .map(|(_, (played, _))| played)
            .filter(is_so)
            .filter_map(|played| played.cell)
            .collect()
    };
    let (shot_water, shot_decks) = (
        trusted(|truth| truth == Answer::Miss),
        trusted(Answer::strikes),
    );
    let cross_error = |cell: Cell| {
        if (waters.is_water(cell) || shot_water.contains(cell)) && !told_struck.contains(cell) {
            return Some(MarkError::CrossOnWater);
        }
        let is_accounted_for =
            record.calls.is_empty() || called.contains(cell) || waters.may_have_been_tried(cell);
        (!is_accounted_for).then_some(MarkError::NeverShot)
    };
    let dot_error = |cell: Cell| {
        let is_deck = shot_decks.contains(cell)
            || waters.is_deck(cell) && (called.contains(cell) || !waters.may_be_dotted(cell));
        (is_deck && !told_miss.contains(cell)).then_some(MarkError::DotOnDeck)
    };
    let crosses = marks
        .crosses
        .iter()
        .map(|mark| (mark, cross_error(mark.value)));
    for (mark, error) in crosses.chain(marks.dots.iter().map(|mark| (mark, dot_error(mark.value))))
    {
        faults.extend(error.map(|error| {
            Spanned::new(
                Fault::WrongMark {
                    shooter,
                    cell: mark.value,
                    error,
                },
                mark.span,
            )
        }));
    }
    let marked = marks.crossed() | marks.dotted();
    for (call, (played, written)) in own().filter(|_| !marks.is_partial) {
        if played.outcome == Outcome::Shot
            && played.is_shooter_sure
            && played.cell.is_some()
            && !played.target.cells().any(|cell| marked.contains(cell))
        {
            faults.push(Spanned::new(Fault::UnmarkedShot { call }, written.aim.span));
        }
    }
}

/// The standing of a game that left only its sheets: whoever has crossed every deck has won.
pub(super) fn standing(record: &Record) -> Standing {
    let has_crossed_all = |shooter: Player| {
        let crossed = record.marks[shooter]
            .as_ref()
            .map(|marks| marks.crossed())
            .unwrap_or_default();
        match record.fleets[shooter.other()]
            .as_ref()
            .filter(|fleet| !fleet.is_partial && fleet.vague.is_empty())
        {
            Some(fleet) => !crossed.is_empty() && (fleet.decks() - crossed).is_empty(),
            None => crossed.len() >= record.rules.ships.decks(),
        }
    };
    // A sheet that is unreadable, or is the named winner's and not shown, may hold the win.
    let is_unknown = |player: Player| match &record.marks[player] {
        Some(marks) => marks.is_partial,
        None => record.winners.iter().any(|named| named.value == player),
    };
    match Player::BOTH.map(has_crossed_all) {
        [true, true] => Standing::Undecided,
        [false, false] if Player::BOTH.into_iter().any(is_unknown) => Standing::Undecided,
        [false, false] => Standing::Unfinished { next: None },
        [first, _] => Standing::Won {
            winner: if first { Player::One } else { Player::Two },
            by_resignation: false,
        },
    }
}
