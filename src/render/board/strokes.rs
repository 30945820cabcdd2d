//! The marks that the referee's moves leave on a board.

use super::Mark;
use super::picture::ships_of;
use crate::game::{Answer, Answers, Cell, Ship};
use crate::referee::{Fault, Outcome};
use crate::ruling::Case;

/// What one call adds to the defender's board: the truth, whatever was answered.
pub(super) fn of_call(case: &Case, call: usize) -> Vec<(Cell, Mark)> {
    let played = &case.verdict.moves[call];
    if played.outcome != Outcome::Shot {
        return Vec::new();
    }
    let cell = settled_cell(case, call).filter(|_| played.is_shooter_sure);
    let Some(cell) = cell else {
        let doubt = |cell| (cell, Mark::Doubt);
        return cells_of_call(case, call).into_iter().map(doubt).collect();
    };
    // Whether or not the call repeats an unclear one, its cell has now been shot.
    let mark = match played.truth & Answers::SHOT {
        Answers::NONE => Mark::Doubt,
        truth if truth.only() == Some(Answer::Miss) => Mark::Miss,
        truth if truth & Answers::STRIKE == truth => Mark::Hit,
        _ => Mark::Doubt,
    };
    // A ship that has sunk was hit on every deck, even by calls whose cells are not known.
    let ship = sunk_ship(case, call, cell).unwrap_or_else(|| Ship::between(cell, cell));
    ship.cells().iter().map(|&deck| (deck, mark)).collect()
}

fn sunk_ship(case: &Case, call: usize, cell: Cell) -> Option<Ship> {
    let played = &case.verdict.moves[call];
    if played.truth.only() != Some(Answer::Sunk) {
        return None;
    }
    let ships = ships_of(case, played.shooter.other()).into_iter();
    let mut here = ships.filter(|ship| ship.cells().contains(&cell));
    here.next().filter(|_| here.next().is_none())
}

/// None for an ambiguous call answered «мимо»: the word may have been said of the wrong cell.
pub(super) fn settled_cell(case: &Case, call: usize) -> Option<Cell> {
    let played = &case.verdict.moves[call];
    let is_unsettled = played.truth.has(Answer::Miss) && is_ambiguous(case, call);
    played.cell.filter(|_| !is_unsettled)
}

/// The cell of a call, or each that it may have been; none if it is forgotten or off the board.
pub(super) fn cells_of_call(case: &Case, call: usize) -> Vec<Cell> {
    match settled_cell(case, call) {
        Some(cell) => vec![cell],
        None => case.verdict.moves[call].target.cells().collect(),
    }
}

fn is_ambiguous(case: &Case, call: usize) -> bool {
    let faults = &case.verdict.faults;
    let start = case.record.calls[call].aim.span.start();
    faults[faults.partition_point(|fault| fault.span.start() < start)..]
        .iter()
        .take_while(|fault| fault.span.start() == start)
        .any(|fault| matches!(fault.value, Fault::AmbiguousCall { .. }))
}
