//! Checks a player's dots and crosses against the fleet and the log.

use super::replay::Replay;
use super::{Fault, MarkError};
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
    let calls = replay.moves.iter().zip(&record.calls).enumerate();
    let own = calls.filter(|(_, (played, _))| played.shooter == shooter);
    // A mark that copies a wrong answer only follows from it.
    let [mut called, mut told_struck, mut told_miss] = [CellSet::default(); 3];
    let [mut shot_water, mut shot_decks] = [CellSet::default(); 2];
    for (_, (played, call)) in own.clone() {
        let cells: CellSet = played.target.cells().collect();
        called |= cells;
        match call.reply.answer() {
            Some(Answer::Miss) => told_miss |= cells,
            Some(Answer::Hit | Answer::Sunk) => told_struck |= cells,
            Some(Answer::Repeat) | None => {}
        }
        match played.cell.filter(|_| played.is_shot()) {
            Some(cell) if played.truth.only() == Some(Answer::Miss) => shot_water.insert(cell),
            Some(cell) if played.truth.iter().all(Answer::strikes) => shot_decks.insert(cell),
            _ => {}
        }
    }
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
    let crosses = (marks.crosses.iter()).filter_map(|mark| Some((mark, cross_error(mark.value)?)));
    let dots = (marks.dots.iter()).filter_map(|mark| Some((mark, dot_error(mark.value)?)));
    for (&Spanned { value: cell, span }, error) in crosses.chain(dots) {
        let fault = Fault::WrongMark {
            shooter,
            cell,
            error,
        };
        faults.push(Spanned::new(fault, span));
    }
    let marked = marks.crossed() | marks.dotted() | marks.unknown;
    for (call, (played, written)) in own.filter(|_| !marks.is_partial) {
        if let Some(cell) = played
            .cell
            .filter(|_| played.is_shot() && played.is_shooter_sure)
            && !played.target.cells().any(|cell| marked.contains(cell))
        {
            let fault = Fault::UnmarkedShot {
                call,
                shooter,
                cell,
            };
            faults.push(Spanned::new(fault, written.aim.span));
        }
    }
}
