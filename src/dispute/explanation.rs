//! Single changes to a fleet that would make all of its owner's answers true.

use serde::Serialize;

use super::moved_ship;
use super::trial::Trial;
use crate::game::{Cell, Player, Ship};
use crate::record::Record;
use crate::referee::Verdict;

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub(crate) player: Player,
    pub(crate) change: Change,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Change {
    FleetsSwapped,
    Transposed,
    Shifted { direction: Direction },
    ShipMoved { from: Ship, to: Vec<Ship> },
}

/// Where the fleet that fits the answers lies, from the one written.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// Every explanation for both players, slips of the pen before moved ships.
pub(crate) fn explanations(record: &Record, verdict: &Verdict) -> Vec<Explanation> {
    let trials = Player::BOTH.map(|player| Trial::new(record, verdict, player));
    let mut all = Vec::new();
    for kind in KINDS {
        for trial @ &Trial { player, .. } in trials.iter().flatten() {
            all.extend(
                kind(trial)
                    .into_iter()
                    .map(|change| Explanation { player, change }),
            );
        }
    }
    all
}

const KINDS: [fn(&Trial<'_>) -> Vec<Change>; 4] = [swapped, transposed, shifted, moved];

fn swapped(trial: &Trial<'_>) -> Vec<Change> {
    Vec::from_iter(trial.fits_swapped().then_some(Change::FleetsSwapped))
}

fn transposed(trial: &Trial<'_>) -> Vec<Change> {
    let fits = trial.fits_with_each_deck(|deck| Cell::new(deck.row, deck.column));
    Vec::from_iter(fits.then_some(Change::Transposed))
}

fn shifted(trial: &Trial<'_>) -> Vec<Change> {
    use Direction::*;
    let steps = [(Up, 0, -1), (Down, 0, 1), (Left, -1, 0), (Right, 1, 0)];
    let fitting = |(direction, across, down)| {
        let fits = trial.fits_with_each_deck(|deck| deck.shifted(across, down));
        fits.then_some(Change::Shifted { direction })
    };
    steps.into_iter().filter_map(fitting).collect()
}

fn moved(trial: &Trial<'_>) -> Vec<Change> {
    let moves = moved_ship::moves(trial);
    Vec::from_iter(moves.map(|(from, to)| Change::ShipMoved { from, to }))
}
