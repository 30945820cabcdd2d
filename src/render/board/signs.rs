//! What a cell can show, and what a legend calls it.

use std::collections::BTreeSet;

use super::{Mark, Picture};
use crate::Language;
use crate::game::Cell;

/// In the order of a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Deck,
    PossibleDeck,
    Mark(Mark),
}

impl Sign {
    pub(crate) fn meaning(self, language: Language) -> &'static str {
        match self {
            Self::Deck => language.pick("корабль", "ship"),
            Self::PossibleDeck => language.pick("возможно, корабль", "perhaps a ship"),
            Self::Mark(Mark::Miss) => language.pick("мимо", "miss"),
            Self::Mark(Mark::Hit) => language.pick("попадание", "hit"),
            Self::Mark(Mark::Doubt) => language.pick("неясный выстрел", "unclear shot"),
        }
    }
}

impl Picture {
    /// What lies in a cell, under any mark.
    pub(super) fn ground_at(&self, cell: Cell) -> Option<Sign> {
        if self.loose_decks.contains(cell) || self.ship_at(cell).is_some() {
            return Some(Sign::Deck);
        }
        self.possible_decks
            .contains(cell)
            .then_some(Sign::PossibleDeck)
    }

    pub(super) fn mark_at(&self, cell: Cell) -> Option<Sign> {
        self.marks.get(&cell).copied().map(Sign::Mark)
    }
}

/// The signs that are in view, which are all that a legend need explain.
pub(crate) fn used_in(pictures: &[Picture]) -> BTreeSet<Sign> {
    let mut signs = BTreeSet::new();
    for picture in pictures {
        for cell in picture.cells() {
            signs.extend(picture.ground_at(cell));
            signs.extend(picture.mark_at(cell));
        }
    }
    signs
}
