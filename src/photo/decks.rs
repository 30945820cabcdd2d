//! Tells decks from water by the shading and outlines of a whole field. The rules of the game play no part.

use std::collections::BTreeMap;

use super::network::Look;
use crate::game::Cell;

const STEPS: [(i8, i8); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
/// The longest run of cells that is turned into decks, or back, at once.
const LONGEST_RUN: i8 = 5;

struct Field<'a> {
    looks: &'a BTreeMap<Cell, Look>,
    decks: BTreeMap<Cell, bool>,
}

/// For each cell, the log-odds that it is a deck. An outlined ship's middle looks like the water between two ships.
pub(super) fn odds(looks: &BTreeMap<Cell, Look>) -> BTreeMap<Cell, f32> {
    let decks = looks.iter().map(|(&cell, look)| (cell, look.deck > 0.0));
    let mut field = Field {
        looks,
        decks: decks.collect(),
    };
    let runs = field.runs();
    // Each change is for the better, so this ends.
    loop {
        let gains = Vec::from_iter(runs.iter().map(|run| (field.gain(run), run)));
        match gains.iter().max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some(&(gain, run)) if gain > 0.01 => field.flip(run),
            _ => {
                let odds = field.decks.iter().map(|(&cell, &is_deck)| {
                    let rivals = gains.iter().filter(|(_, run)| run.contains(&cell));
                    let margin = -rivals.map(|own| own.0).fold(f32::MIN, f32::max);
                    (cell, if is_deck { margin } else { -margin })
                });
                return odds.collect();
            }
        }
    }
}

impl Field<'_> {
    fn runs(&self) -> Vec<Vec<Cell>> {
        let mut runs = Vec::new();
        for (&first, (across, down)) in
            (self.looks.keys()).flat_map(|at| [(at, (1, 0)), (at, (0, 1))])
        {
            for length in 1 + down..=LONGEST_RUN {
                let cells = (0..length).map(|at| first.shifted(across * at, down * at));
                runs.push(Vec::from_iter(cells));
            }
        }
        runs.retain(|run| run.iter().all(|cell| self.looks.contains_key(cell)));
        runs
    }

    fn flip(&mut self, run: &[Cell]) {
        for &cell in run {
            self.decks
                .entry(cell)
                .and_modify(|is_deck| *is_deck ^= true);
        }
    }

    /// How much better the looks would be explained with these cells the other way.
    fn gain(&self, run: &[Cell]) -> f32 {
        let mut gain = 0.0;
        for cell in run {
            let (look, is_deck) = (&self.looks[cell], self.decks[cell]);
            gain += if is_deck { -look.deck } else { look.deck };
            for (side, (across, down)) in STEPS.into_iter().enumerate() {
                let next = cell.shifted(across, down);
                // A field's rim is drawn whether a ship lies along it or not.
                let Some(beside) = self.looks.get(&next) else {
                    continue;
                };
                let hull = (look.hull[side] + beside.hull[(side + 2) % 4]) / 2.0;
                // Some players draw a box for each deck.
                let worth = |one: bool, other: bool| match (one, other) {
                    (true, true) => hull.max(0.0),
                    (false, false) => 0.0,
                    _ => hull,
                };
                let (was, is_flipped) = (self.decks[&next], run.contains(&next));
                let change = worth(!is_deck, was ^ is_flipped) - worth(is_deck, was);
                gain += if is_flipped { change / 2.0 } else { change };
            }
        }
        // A cell and its sides are judged from the same ink, so their odds are not independent.
        gain / 2.5
    }
}
