//! What makes a layout legal.

use super::{Cell, CellSet, Lengths, Rules, Ship, Touching};

/// The most ships that a fleet may have.
pub(crate) const MAX_SHIPS: usize = 100;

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
