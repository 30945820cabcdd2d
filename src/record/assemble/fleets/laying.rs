//! Makes one fleet, and one sheet of marks, of all that a record gives for a player.

use super::{Fleets, MOST_LISTS};
use crate::game::{Heading, Lengths, Player, Rules};
use crate::record::assemble::layout::cell_of;
use crate::record::assemble::ledger::Ledger;
use crate::record::assemble::version::Version;
use crate::record::{Fleet, Limit, Marks, Note, Span, Spanned, Unreadable, WrittenCell};

impl Fleets {
    pub(in crate::record::assemble) fn lay_out(
        &self,
        player: Player,
        heading: &Heading,
        rules: &Rules,
        ledger: &mut Ledger,
    ) -> Option<Fleet> {
        if let Some(cell) = self.cells_of(player).nth(Limit::FleetCells.most()) {
            ledger.note(Note::Limit(Limit::FleetCells), cell.span);
            return None;
        }
        let lists = self.lists.iter().filter(|list| list.owner == Some(player));
        let grids = self
            .fleet_grids
            .iter()
            .filter(|grid| grid.owner == Some(player));
        let mut versions: Vec<Version> = grids
            .take(MOST_LISTS)
            .map(|grid| Version::drawn(grid, rules, ledger))
            .collect();
        versions.extend(
            lists
                .take(MOST_LISTS)
                .map(|list| Version::listed(list, heading, rules, ledger)),
        );
        versions.sort_by_key(|version| version.is_prose);
        let mut versions = versions.into_iter();
        let Some(mut chosen) = versions.next() else {
            return self.has_stray_list.then(|| Fleet {
                is_partial: true,
                ..Fleet::default()
            });
        };
        for other in versions {
            chosen.reconcile(other, rules, ledger);
        }
        let mut fleet = chosen.fleet;
        if let Some(second) = self.second_fleet(player, &fleet, rules) {
            ledger.unreadable(Unreadable::NoOwner, second);
            return Some(Fleet {
                span: fleet.span,
                is_partial: true,
                ..Fleet::default()
            });
        }
        // The ships with an unreadable owner may be the rest of this fleet.
        fleet.is_partial |= self.has_stray_list && fleet.decks().len() < rules.ships.decks();
        if let Some(ship) = fleet.ships.get(Limit::Ships.most()) {
            ledger.note(Note::Limit(Limit::Ships), ship.span);
            fleet.ships.clear();
        }
        Some(fleet)
    }

    /// Where the other player's ships begin, if both fleets have run together under one name.
    fn second_fleet(&self, player: Player, fleet: &Fleet, rules: &Rules) -> Option<Span> {
        let lengths = || Lengths::of(fleet.ships.iter().map(|written| &written.ship));
        let is_other = |owner| owner == Some(player.other());
        let is_double = fleet.ships.len() == rules.ships.ships() * 2
            && !fleet.is_drawn
            && lengths().without(&rules.ships) == rules.ships
            && !self.lists.iter().any(|list| is_other(list.owner))
            && !self.fleet_grids.iter().any(|grid| is_other(grid.owner));
        is_double.then(|| fleet.ships[rules.ships.ships()].span)
    }

    pub(in crate::record::assemble) fn marks(
        &self,
        player: Player,
        heading: &Heading,
        rules: &Rules,
        ledger: &mut Ledger,
    ) -> Option<Marks> {
        let grids = self
            .shot_grids
            .iter()
            .filter(|grid| grid.owner == Some(player));
        let mut versions: Vec<Marks> = grids
            .take(MOST_LISTS)
            .map(|grid| grid.marks(rules.board, ledger))
            .collect();
        if let Some((span, lists)) = &self.listed_marks[player] {
            let is_clear = |cell: &&Spanned<WrittenCell>| {
                cell.value.columns(&[heading]).len() == 1
                    && rules.board.contains(cell_of(**cell, heading))
            };
            let place =
                |cell: &Spanned<WrittenCell>| Spanned::new(cell_of(*cell, heading), cell.span);
            let odd = lists.iter().flatten().find(|cell| !is_clear(cell));
            odd.into_iter()
                .for_each(|odd| ledger.unreadable(Unreadable::Cell, odd.span));
            let [crosses, dots] = lists
                .each_ref()
                .map(|cells| cells.iter().filter(is_clear).map(place).collect());
            versions.push(Marks {
                span: *span,
                crosses,
                dots,
                is_partial: odd.is_some(),
                ..Marks::default()
            });
        }
        for again in versions.iter().skip(1) {
            ledger.unreadable(Unreadable::Contradiction(versions[0].span), again.span);
        }
        versions.into_iter().next()
    }
}
