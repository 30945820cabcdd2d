//! What makes a layout legal.

use serde::Serialize;

use super::{Cell, CellSet, Rules, Ship, Touching};

/// The most ships that a fleet may have.
pub(crate) const MAX_SHIPS: usize = 100;

/// Ship lengths, longest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Lengths(Vec<u8>);

impl Lengths {
    pub(crate) fn of<'a>(ships: impl IntoIterator<Item = &'a Ship>) -> Self {
        let length = |ship: &Ship| u8::try_from(ship.len()).unwrap_or(u8::MAX);
        ships.into_iter().map(length).collect()
    }

    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn ships(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn decks(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    /// What is left after taking away one ship for each of `other`'s.
    pub(crate) fn without(&self, other: &Self) -> Self {
        let mut left = self.0.clone();
        for length in &other.0 {
            if let Some(index) = left.iter().position(|own| own == length) {
                left.remove(index);
            }
        }
        Self(left)
    }
}

impl FromIterator<u8> for Lengths {
    fn from_iter<I: IntoIterator<Item = u8>>(lengths: I) -> Self {
        let mut lengths: Vec<u8> = lengths.into_iter().collect();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        Self(lengths)
    }
}

/// One thing wrong with a layout. Ships are named by their index in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LayoutFault {
    Bent(usize),
    OffBoard(usize),
    Touch {
        earlier: usize,
        later: usize,
        /// A deck of each ship, where they meet. The same cell twice is an overlap.
        at: [Cell; 2],
    },
    WrongShips {
        missing: Lengths,
        extra: Lengths,
    },
}

/// Every fault of a layout; none means that it is legal.
pub(crate) fn layout_faults(ships: &[Ship], rules: &Rules) -> Vec<LayoutFault> {
    let mut faults = Vec::new();
    let mut taken = CellSet::default();
    for (later, ship) in ships.iter().enumerate() {
        if !(ship.is_straight() || rules.bends && ship.is_joined()) {
            faults.push(LayoutFault::Bent(later));
        }
        if !ship.fits(rules.board) {
            faults.push(LayoutFault::OffBoard(later));
        }
        if ship.cells().iter().any(|&cell| taken.contains(cell)) {
            faults.extend(
                ships[..later]
                    .iter()
                    .enumerate()
                    .filter_map(|(earlier, other)| {
                        let at = contact(other, ship, rules.touching)?;
                        Some(LayoutFault::Touch { earlier, later, at })
                    }),
            );
        }
        for &deck in ship.cells() {
            taken.insert_with_margin(deck, rules.touching);
        }
    }
    let lengths = Lengths::of(ships);
    if lengths != rules.ships {
        faults.push(LayoutFault::WrongShips {
            missing: rules.ships.without(&lengths),
            extra: lengths.without(&rules.ships),
        });
    }
    faults
}

/// The closest forbidden contact: an overlap, else a side, else a corner.
fn contact(one: &Ship, other: &Ship, touching: Touching) -> Option<[Cell; 2]> {
    let find = |meet: fn(Cell, Cell) -> bool| {
        one.cells().iter().find_map(|&a| {
            let b = other.cells().iter().find(|&&b| meet(a, b))?;
            Some([a, *b])
        })
    };
    find(|a, b| a == b)
        .or_else(|| find(Cell::shares_side_with).filter(|_| touching != Touching::Allowed))
        .or_else(|| find(Cell::shares_corner_with).filter(|_| touching == Touching::Never))
}
