//! Random games.

use fastrand::Rng;

use super::super::{Clue, Target};
use super::brute;
use crate::game::{Answer, Answers, Cell, CellSet, Preset, Rules, Ship, Size, Touching};

pub(super) const TOUCHINGS: [Touching; 3] = [Touching::Never, Touching::Corners, Touching::Allowed];

pub(super) fn rules(columns: u8, rows: u8, ships: &[u8], touching: Touching) -> Rules {
    Rules {
        board: Size { columns, rows },
        ships: ships.iter().copied().collect(),
        touching,
        ..Preset::Classic.rules()
    }
}

pub(super) fn clear(cell: Cell, answer: Answer) -> Clue {
    Clue {
        target: Target::cell(Some(cell)),
        answers: Answers::of(answer),
    }
}

pub(super) fn fleet(rules: &Rules, rng: &mut Rng) -> Vec<Ship> {
    let mut fleet = Vec::new();
    while let Some(&length) = rules.ships.as_slice().get(fleet.len()) {
        let taken = brute::decks(&fleet).with_margin(rules.touching);
        let places = Ship::placements(length, rules.board)
            .filter(|ship| !ship.cells().iter().any(|&cell| taken.contains(cell)));
        match rng.choice(places.collect::<Vec<_>>()) {
            Some(ship) => fleet.push(ship),
            None => fleet.clear(),
        }
    }
    fleet
}

/// An honest game to its end. A `careful` shooter finishes a wounded ship and keeps off a sunk one.
pub(super) fn play(rules: &Rules, fleet: &[Ship], careful: bool, rng: &mut Rng) -> Vec<Clue> {
    let mut untried: Vec<_> = rules.board.cells().collect();
    rng.shuffle(&mut untried);
    let (mut struck, mut clues) = (Vec::new(), Vec::new());
    let mut wounded = CellSet::default();
    while struck.len() < rules.ships.decks() {
        let near = wounded.with_margin(Touching::Corners);
        let next = untried
            .iter()
            .position(|&cell| careful && near.contains(cell));
        let cell = untried.remove(next.unwrap_or(0));
        let answer = brute::answer(fleet, &struck, cell);
        clues.push(clear(cell, answer));
        if let Some(ship) = fleet.iter().find(|ship| ship.cells().contains(&cell)) {
            struck.push(cell);
            wounded.insert(cell);
            if answer == Answer::Sunk {
                wounded = wounded - ship.cell_set();
                let dotted = ship.cell_set().with_margin(rules.touching);
                untried.retain(|&cell| !(careful && dotted.contains(cell)));
            }
        }
    }
    clues
}

pub(super) fn falsify(clues: &mut [Clue], rng: &mut Rng) {
    if let Some(clue) = rng.choice(clues) {
        let lies: Vec<_> = Answers::SHOT
            .iter()
            .filter(|&a| !clue.answers.has(a))
            .collect();
        clue.answers = rng.choice(lies).map_or(clue.answers, Answers::of);
    }
}

/// Makes some calls ambiguous and some forgotten, always keeping the true reading.
pub(super) fn blur(clues: &mut [Clue], ambiguous: usize, forgotten: usize, rng: &mut Rng) {
    let mut clues: Vec<_> = clues.iter_mut().collect();
    rng.shuffle(&mut clues);
    for (index, clue) in clues.into_iter().take(ambiguous + forgotten).enumerate() {
        if index < forgotten {
            clue.target = Target::Anywhere;
        } else if let Target::OneOf(readings) = &mut clue.target {
            let across = if rng.bool() { 1 } else { -1 };
            readings.push(readings[0].map(|cell| cell.shifted(across, 0)));
        }
    }
}
