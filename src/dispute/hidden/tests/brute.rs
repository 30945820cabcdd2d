//! The meaning of "fits", with no cleverness.

use super::super::{Clue, Target};
use crate::game::{Answer, Answers, Cell, CellSet, Rules, Ship};

pub(super) fn all_fleets(rules: &Rules) -> Vec<Vec<Ship>> {
    let mut fleets = vec![Vec::<Ship>::new()];
    for &length in rules.ships.as_slice() {
        let places: Vec<_> = Ship::placements(length, rules.board).collect();
        let grow = |fleet: &Vec<Ship>| -> Vec<Vec<Ship>> {
            let taken = decks(fleet).with_margin(rules.touching);
            let places = places.iter().filter(|&ship| {
                fleet
                    .last()
                    .is_none_or(|last| last.len() > ship.len() || last < ship)
                    && !ship.cells().iter().any(|&cell| taken.contains(cell))
            });
            places
                .map(|ship| [fleet.as_slice(), std::slice::from_ref(ship)].concat())
                .collect()
        };
        fleets = fleets.iter().flat_map(grow).collect();
    }
    fleets
}

pub(super) fn decks(fleet: &[Ship]) -> CellSet {
    fleet.iter().flat_map(Ship::cells).copied().collect()
}

pub(super) fn answer(fleet: &[Ship], struck: &[Cell], cell: Cell) -> Answer {
    match fleet.iter().find(|ship| ship.cells().contains(&cell)) {
        None => Answer::Miss,
        Some(_) if struck.contains(&cell) => Answer::Repeat,
        Some(ship)
            if ship
                .cells()
                .iter()
                .all(|c| *c == cell || struck.contains(c)) =>
        {
            Answer::Sunk
        }
        Some(_) => Answer::Hit,
    }
}

/// Follows every reading at once, as the sets of decks that may have been struck so far.
pub(super) fn fits(rules: &Rules, fleet: &[Ship], clues: &[Clue]) -> bool {
    let mut states = vec![Vec::new()];
    for clue in clues {
        let readings: Vec<_> = match &clue.target {
            Target::OneOf(readings) => readings.to_vec(),
            Target::Anywhere => {
                let no_shot = (clue.answers == Answers::SHOT).then_some(None);
                rules.board.cells().map(Some).chain(no_shot).collect()
            }
        };
        let mut next = Vec::new();
        for struck in &states {
            for &reading in &readings {
                let said = reading.map_or(Answer::Miss, |cell| answer(fleet, struck, cell));
                if clue.answers.has(said) {
                    let mut struck = struck.clone();
                    struck.extend(reading.filter(|_| said.strikes()));
                    struck.sort_unstable();
                    next.push(struck);
                }
            }
        }
        next.sort_unstable();
        next.dedup();
        if next.is_empty() {
            return false;
        }
        states = next;
    }
    true
}
