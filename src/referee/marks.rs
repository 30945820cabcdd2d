//! Checks a player's dots and crosses against the fleet and the log.

use super::replay::Replay;
use super::{Fault, MarkError, Move, Outcome};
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
    let marked = marks.crossed() | marks.dotted() | marks.unknown;
    for (call, (played, written)) in own().filter(|_| !marks.is_partial) {
        if played.outcome == Outcome::Shot
            && played.is_shooter_sure
            && let Some(cell) = played.cell
            && !played.target.cells().any(|cell| marked.contains(cell))
        {
            faults.push(Spanned::new(
                Fault::UnmarkedShot {
                    call,
                    shooter,
                    cell,
                },
                written.aim.span,
            ));
        }
    }
}
