//! From "no fleet fits" to the answers that are to blame.

use std::cmp::Reverse;

use super::budget::{Budget, OutOfBudget};
use super::evidence::Shot;
use super::grid::Grid;
use super::search::find_fleet;
use super::{Clue, Fit};
use crate::game::Answers;

/// What one try at sparing answers may take on the usual board. A longer one nearly always
/// ends by finding a fleet, and so keeps them just as giving up does.
const TRIAL_STEPS: usize = 250_000;

pub(super) fn judge<const N: usize>(
    grid: &Grid<N>,
    clues: &[Clue],
    mut budget: Budget,
) -> Result<Fit, OutOfBudget> {
    let mut shots = Shot::all(grid, clues);
    if let Some(fleet) = find_fleet(grid, &shots, &mut budget)? {
        let mut ships: Vec<_> = fleet.into_iter().map(|decks| grid.ship(decks)).collect();
        ships.sort_unstable_by(|a, b| b.len().cmp(&a.len()).then_with(|| a.cmp(b)));
        return Ok(Fit::Possible(ships));
    }
    let length = shortest_impossible_run(grid, &shots, &mut budget)?;
    let Some(first) = length.checked_sub(1) else {
        return Ok(Fit::NotKnown);
    };
    let conflict = minimise(grid, &mut shots[..length], first, &mut budget);
    Ok(Fit::Impossible { first, conflict })
}

/// Bisects, which is sound because a further clue never makes room for a fleet.
fn shortest_impossible_run<const N: usize>(
    grid: &Grid<N>,
    shots: &[Shot<N>],
    budget: &mut Budget,
) -> Result<usize, OutOfBudget> {
    let (mut at_least, mut at_most) = (0, shots.len());
    while at_least < at_most {
        let length = at_least.midpoint(at_most);
        match find_fleet(grid, &shots[..length], budget)? {
            Some(_) => at_least = length + 1,
            None => at_most = length,
        }
    }
    Ok(at_most)
}

/// Sets calls aside for as long as the rest stay impossible, many at a time while that works.
/// What is left conflicts by itself, and not thanks to some other cell having been called.
fn minimise<const N: usize>(
    grid: &Grid<N>,
    shots: &mut [Shot<N>],
    first: usize,
    budget: &mut Budget,
) -> Vec<usize> {
    let mut suspects = shots[..first].to_vec();
    suspects.retain(|shot| shot.answers != Answers::SHOT || !shot.is_optional());
    // Strikes pin the ships down and keep each search short, so they go last;
    // and the nearer one is to the last call, the likelier it is to be needed.
    let last = shots[first];
    suspects.sort_by_cached_key(|shot| (shot.may_strike(), Reverse(distance(grid, shot, &last))));
    let mut conflict = vec![first];
    let mut suspects = suspects.as_slice();
    let mut at_once = suspects.len().div_ceil(2);
    while !suspects.is_empty() {
        let (batch, rest) = suspects.split_at(at_once.min(suspects.len()));
        for shot in batch {
            shots[shot.time].set_aside();
        }
        if let Ok(None) = budget.lend(TRIAL_STEPS * N * N, |budget| {
            find_fleet(grid, shots, budget)
        }) {
            suspects = rest;
            at_once = (batch.len() + 1).min(rest.len().div_ceil(2));
            continue;
        }
        for shot in batch {
            shots[shot.time] = *shot;
        }
        if let [needed] = batch {
            conflict.push(needed.time);
            suspects = rest;
        }
        at_once = batch.len().div_ceil(2);
    }
    conflict.sort_unstable();
    conflict
}

fn distance<const N: usize>(grid: &Grid<N>, one: &Shot<N>, other: &Shot<N>) -> usize {
    match (one.cells.first(), other.cells.first()) {
        (Some(a), Some(b)) if !one.forgotten => {
            let stride = grid.stride;
            (a % stride).abs_diff(b % stride) + (a / stride).abs_diff(b / stride)
        }
        _ => 0,
    }
}
