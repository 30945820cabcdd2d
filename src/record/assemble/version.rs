//! A fleet as one list or grid gives it, and what two of them come to.

use std::collections::BTreeSet;

use super::fleets::Drawn;
use super::layout::{lay_out_cells, lay_out_list};
use super::ledger::Ledger;
use super::lists::ShipList;
use super::painted::unpaint_fleet;
use crate::game::{Cell, CellSet, Heading, Rules, Touching, layout_faults};
use crate::record::claim::Odd;
use crate::record::{Basis, Fleet, Guess, Span, Unreadable};

/// One of the times that a record gives a player's fleet.
pub(super) struct Version {
    pub(super) fleet: Fleet,
    pub(super) is_prose: bool,
}

/// The decks whose ships depend on what the unknown cells hold.
fn beside_unknown(decks: CellSet, unknown: CellSet, rules: &Rules) -> CellSet {
    if rules.touching == Touching::Allowed && !unknown.is_empty() {
        return decks;
    }
    let islands = (decks | unknown).islands();
    let open = islands.filter(|&island| !(island & unknown).is_empty());
    open.fold(CellSet::default(), |all, island| all | island) & decks
}

impl Version {
    pub(super) fn drawn(drawn: &Drawn, rules: &Rules, ledger: &mut Ledger) -> Self {
        let mut drawn = drawn.clone();
        let is_painted = unpaint_fleet(&mut drawn.grid, rules.ships.decks());
        if let Some(owner) = drawn.owner.filter(|_| is_painted) {
            ledger.guess(Guess::Painted(owner), drawn.span);
        }
        let read = drawn.decks(rules.board, ledger);
        let (is_partial, (decks, marks)) = (read.is_none(), read.unwrap_or_default());
        let unknown = drawn.unknown();
        let vague = beside_unknown(
            decks.iter().map(|deck| deck.value).collect(),
            unknown,
            rules,
        );
        let (clump, decks): (Vec<_>, Vec<_>) =
            (decks.into_iter()).partition(|deck| vague.contains(deck.value));
        let mut fleet = Fleet {
            unknown,
            span: drawn.span,
            is_drawn: true,
            is_partial,
            marks,
            basis: drawn.basis,
            ..lay_out_cells(&decks, rules)
        };
        fleet.clump.extend(clump);
        Self {
            fleet,
            is_prose: false,
        }
    }

    pub(super) fn listed(
        list: &ShipList,
        heading: &Heading,
        rules: &Rules,
        ledger: &mut Ledger,
    ) -> Self {
        let (mut fleet, is_prose) = (lay_out_list(list, heading, rules), list.is_in_passing);
        // Directions are easy to misread, so they count only if they give the right ships.
        if let Some(extent) = list.items.iter().find_map(|item| item.extent)
            && (!fleet.vague.is_empty() || fleet.lengths() != rules.ships)
        {
            ledger.unreadable(Unreadable::Ship, extent.span);
            let fleet = Fleet::unknown(fleet.span);
            return Self { fleet, is_prose };
        }
        let is_short = fleet.decks().len() < rules.ships.decks() && fleet.vague.is_empty();
        let is_ship = |odd: &&Odd| odd.is_cell_like && (is_short || list.basis < Basis::Guessed);
        let any_odd = list.odd_words.first().filter(|_| is_short);
        if !is_prose && let Some(odd) = list.odd_words.iter().find(is_ship).or(any_odd) {
            ledger.unreadable(Unreadable::Ship, odd.span);
            fleet.is_partial = true;
        }
        // The ship next to an unreadable word may be only half of one.
        let is_near = |one: Span, next: Span| one.end().abs_diff(next.start()) <= 6;
        let is_cut = |span| {
            list.odd_words
                .iter()
                .any(|odd| is_near(span, odd.span) || is_near(odd.span, span))
        };
        if fleet.is_partial {
            fleet.ships.retain(|written| !is_cut(written.span));
        }
        // Words round a list may hide a ship or add one, but hardly so that a legal fleet comes of it.
        if fleet.basis > Basis::Exact && layout_faults(&fleet.layout(), rules).is_empty() {
            fleet.basis = Basis::Read;
        }
        if list.is_by_elimination {
            fleet.basis = Basis::Guessed;
        }
        Self { fleet, is_prose }
    }

    /// Every deck as written, even one far off the board.
    fn cells(&self) -> BTreeSet<Cell> {
        let of_ships = self.fleet.ships.iter().flat_map(|own| own.ship.cells());
        of_ships.copied().chain(self.fleet.decks().iter()).collect()
    }

    /// A second list may repeat the first, complete it, or contradict it.
    pub(super) fn reconcile(&mut self, mut other: Self, rules: &Rules, ledger: &mut Ledger) {
        let (own, others) = (self.cells(), other.cells());
        if others.is_subset(&own) && other.fleet.vague.is_empty() {
            return;
        }
        if own.is_subset(&others) && (own.len() < rules.ships.decks() || self.fleet.is_partial) {
            *self = other;
        } else if own.is_disjoint(&others) && own.len() + others.len() <= rules.ships.decks() {
            self.fleet.ships.append(&mut other.fleet.ships);
            self.fleet.vague.append(&mut other.fleet.vague);
            self.fleet.clump.append(&mut other.fleet.clump);
            self.fleet.is_partial |= other.fleet.is_partial;
            self.fleet.basis = self.fleet.basis.max(other.fleet.basis).max(Basis::Read);
        } else if other.is_prose {
            ledger.talk(other.fleet.span);
            // Two whole fleets cannot both be this player's.
            if others.len() >= rules.ships.decks() && self.fleet.basis > Basis::Exact {
                self.fleet.basis = Basis::Guessed;
            }
        } else {
            let (one, next) = (self.fleet.span, other.fleet.span);
            ledger.unreadable(Unreadable::Contradiction(one.min(next)), one.max(next));
            self.fleet = Fleet::unknown(one.min(next));
        }
    }
}
