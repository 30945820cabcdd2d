//! A player's ships as one or more lines in a row list them.

use crate::game::{MAX_SIDE, Player};
use crate::record::claim::{Claim, Item, Join, Odd, Party, Ships};
use crate::record::style::Style;
use crate::record::{Basis, Span, Spanned, WrittenCell};

#[derive(Clone, Debug)]
pub(super) struct ShipList {
    pub(super) owner: Option<Player>,
    pub(super) span: Span,
    pub(super) items: Vec<Item>,
    pub(super) odd_words: Vec<Odd>,
    pub(super) basis: Basis,
    /// Its owner is only the one who is left.
    pub(super) is_by_elimination: bool,
    /// The surest sign that any of its lines is of ships.
    pub(super) cue: Basis,
    /// It comes among the calls of a dialogue, or among unknown words, and may be talk.
    pub(super) is_in_passing: bool,
    /// It is bare cells on a line of the log, and may be calls in unknown signs.
    pub(super) is_in_log: bool,
    /// An item had to be dropped as unreadable.
    pub(super) is_partial: bool,
}

impl ShipList {
    pub(super) fn new(claim: &Claim, ships: &Ships, has_call: bool, style: Style) -> Self {
        let is_among_calls = has_call && (style.is_dialogue || claim.basis > Basis::Exact);
        let heading = match claim.party {
            Party::Carried(owner) if owner.span != claim.span => Some(owner.span),
            _ => None,
        };
        let cue = heading.map_or(ships.cue, |_| ships.cue.min(Basis::Read));
        Self {
            owner: claim.player(),
            span: heading.unwrap_or(claim.span),
            items: ships.items.clone(),
            odd_words: ships.odd_words.clone(),
            basis: claim.basis,
            is_by_elimination: false,
            cue,
            is_in_passing: claim.basis == Basis::Guessed && heading.is_none()
                || is_among_calls && cue >= Basis::Loose,
            is_in_log: is_among_calls
                && !style.is_dialogue
                && cue == Basis::Loose
                && claim.basis < Basis::Guessed,
            is_partial: false,
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &Spanned<WrittenCell>> {
        self.items.iter().flat_map(|item| &item.cells)
    }

    /// Whether the next lines' ships are more of this list, rather than another telling of it.
    pub(super) fn goes_on_in(&self, next: &Self) -> bool {
        let first = |list: &Self| list.items.first().map(|item| item.cells[0].value);
        let repeats = next.items.len() > 1 && first(self) == first(next);
        let is_whole = |list: &Self| looks_complete(&list.items);
        let is_apart = is_whole(self) && (next.is_in_passing || next.owner.is_none())
            || is_whole(next) && self.is_in_passing
            || is_whole(self) && is_whole(next);
        let is_keyed = next.basis == Basis::Exact && next.cue == Basis::Marked;
        self.owner == next.owner && !(repeats || is_apart || is_keyed)
    }

    pub(super) fn append(&mut self, mut next: Self) {
        // Prose may speak of a whole plain list, and hardly adds to it.
        if self.basis == Basis::Exact && next.basis > Basis::Exact && looks_complete(&self.items) {
            next.basis = Basis::Guessed;
        }
        self.items.append(&mut next.items);
        self.odd_words.append(&mut next.odd_words);
        self.basis = self.basis.max(next.basis).max(Basis::Read);
        self.cue = self.cue.min(next.cue);
        self.is_in_passing &= next.is_in_passing;
    }
}

pub(super) fn looks_complete(items: &[Item]) -> bool {
    Count::default().with(items).looks_complete()
}

/// How much some items come to. The rules are not yet known.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    items: usize,
    decks: usize,
    /// Some cell is beyond the training board.
    is_large: bool,
}

impl Count {
    /// Whether it has about as many decks as a preset's fleet.
    pub(super) fn looks_complete(self) -> bool {
        match self.decks {
            3 => self.items > 1 && !self.is_large,
            17 => self.items == 5,
            decks => decks >= 20,
        }
    }

    pub(super) fn with(self, items: &[Item]) -> Self {
        // No fleet has more, and the bound keeps a hostile one linear.
        let items = &items[..items.len().min(40)];
        let place = |item: &Item, at: usize| {
            let cell = item.cells[at].value;
            (cell.typed.usual_column().unwrap_or(MAX_SIDE), cell.row)
        };
        let decks = |item: &Item| match item.extent {
            Some(extent) => usize::from((extent.reach.0 + extent.reach.1).unsigned_abs()) + 1,
            None if item.join == Join::Range => {
                let (first, last) = (place(item, 0), place(item, item.cells.len() - 1));
                usize::from(first.0.abs_diff(last.0).max(first.1.abs_diff(last.1))) + 1
            }
            None => item.cells.len(),
        };
        let is_small =
            |item: &Item| (0..item.cells.len()).all(|at| matches!(place(item, at), (..=5, ..=5)));
        Self {
            items: self.items + items.len(),
            decks: self.decks + items.iter().map(decks).sum::<usize>(),
            is_large: self.is_large || !items.iter().all(is_small),
        }
    }
}
