//! Divides touching decks into the ships of a fleet.

use crate::game::{CellSet, Lengths, Ship};

/// Steps of search, far above what a real fleet needs.
const BUDGET: usize = 20_000;

/// Every way to cut the decks into straight ships of these lengths.
/// If there are too many to list, the last is empty: no ship is then certain.
pub(crate) fn divide(decks: CellSet, lengths: &Lengths) -> Vec<Vec<Ship>> {
    let mut search = Search {
        found: Vec::new(),
        ships: Vec::new(),
        steps_left: BUDGET,
    };
    search.cover(decks, lengths);
    if search.steps_left == 0 {
        search.found.push(Vec::new());
    }
    search.found
}

struct Search {
    found: Vec<Vec<Ship>>,
    ships: Vec<Ship>,
    steps_left: usize,
}

impl Search {
    /// The first deck in reading order must be the first of some ship.
    fn cover(&mut self, decks: CellSet, lengths: &Lengths) {
        let Some(first) = decks.iter().next() else {
            self.steps_left = self.steps_left.saturating_sub(self.ships.len());
            return self.found.push(self.ships.clone());
        };
        let mut distinct = lengths.as_slice().to_vec();
        distinct.dedup();
        for length in distinct {
            let reach = length as i8 - 1;
            let ends = [first.shifted(reach, 0), first.shifted(0, reach)];
            for &last in &ends[..if reach == 0 { 1 } else { 2 }] {
                let ship = Ship::between(first, last);
                if self.steps_left > 0 && ship.cells().iter().all(|&cell| decks.contains(cell)) {
                    self.steps_left -= 1;
                    let left = decks - ship.cell_set();
                    self.ships.push(ship);
                    self.cover(left, &lengths.without(&Lengths::from_iter([length])));
                    self.ships.pop();
                }
            }
        }
    }
}
