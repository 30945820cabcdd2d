//! Makes one fleet, and one sheet of marks, of all that a record gives for a player.

use super::{Drawn, Fleets, ListedMarks, MOST_LISTS};
use crate::game::{Heading, Player, Rules};
use crate::record::assemble::layout::cell_of;
use crate::record::assemble::ledger::Ledger;
use crate::record::assemble::painted::unpaint;
use crate::record::assemble::version::Version;
use crate::record::{Basis, Fleet, Limit, Marks, Note, Span, Spanned, Unreadable, WrittenCell};

impl Fleets {
    pub(in crate::record::assemble) fn lay_out(
        &self,
        player: Player,
        heading: &Heading,
        rules: &Rules,
        ledger: &mut Ledger,
    ) -> Option<Fleet> {
        let fleet = self.ships(player, heading, rules, ledger);
        let Some(lists) = &self.marks_on_fleets[player] else {
            return fleet;
        };
        let marks = listed(lists, heading, rules, ledger);
        let mut fleet = fleet.unwrap_or_else(|| Fleet::unknown(marks.span));
        fleet.unknown |= marks.unknown;
        match &fleet.marks {
            Some(drawn) => ledger.unreadable(Unreadable::Contradiction(drawn.span), marks.span),
            None if marks.crosses.is_empty() && marks.dots.is_empty() => {}
            None => fleet.marks = Some(marks),
        }
        Some(fleet)
    }

    fn ships(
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
        let grids = Drawn::owned_by(player, &self.fleet_grids).take(MOST_LISTS);
        let mut versions = Vec::from_iter(grids.map(|grid| Version::drawn(grid, rules, ledger)));
        let lists = self.lists_of(player).take(MOST_LISTS);
        versions.extend(lists.map(|list| Version::listed(list, heading, rules, ledger)));
        versions.sort_by_key(|version| version.is_prose);
        let mut versions = versions.into_iter();
        let Some(mut chosen) = versions.next() else {
            return self.has_stray_list.then(|| Fleet::unknown(Span::default()));
        };
        for other in versions {
            chosen.reconcile(other, rules, ledger);
        }
        let mut fleet = chosen.fleet;
        if let Some(second) = self.second_fleet(player, &fleet, rules) {
            ledger.unreadable(Unreadable::NoOwner, second);
            return Some(Fleet::unknown(fleet.span));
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
        // One plain list that goes from the longest ship to the shortest is no two lists.
        let is_one_list = fleet.basis == Basis::Exact
            && (fleet.ships).is_sorted_by_key(|own| std::cmp::Reverse(own.ship.len()));
        let is_double = fleet.ships.len() == rules.ships.ships() * 2
            && !(fleet.is_drawn || is_one_list)
            && fleet.lengths().without(&rules.ships) == rules.ships
            && self.lists_of(player.other()).next().is_none()
            && !self.has_grid(player.other());
        is_double.then(|| fleet.ships[rules.ships.ships()].span)
    }

    pub(in crate::record::assemble) fn marks(
        &self,
        player: Player,
        heading: &Heading,
        rules: &Rules,
        ledger: &mut Ledger,
    ) -> Option<Marks> {
        let grids = Drawn::owned_by(player, &self.shot_grids).take(MOST_LISTS);
        let mut versions = Vec::from_iter(grids.cloned().map(|mut drawn| {
            // Paint alone may be a hit, a miss or the water round a sunk ship.
            let has_bare_paint = unpaint(&mut drawn.grid);
            let mut marks = drawn.marks(rules.board, ledger);
            marks.is_partial |= has_bare_paint;
            marks
        }));
        let lists = self.listed_marks[player].as_ref();
        versions.extend(lists.map(|lists| listed(lists, heading, rules, ledger)));
        for again in versions.iter().skip(1) {
            ledger.unreadable(Unreadable::Contradiction(versions[0].span), again.span);
        }
        versions.into_iter().next()
    }
}

fn listed(marks: &ListedMarks, heading: &Heading, rules: &Rules, ledger: &mut Ledger) -> Marks {
    let (span, lists) = marks;
    let is_clear = |cell: &&Spanned<WrittenCell>| {
        cell.value.columns(&[heading]).len() == 1 && rules.board.contains(cell_of(**cell, heading))
    };
    let place = |cell: &Spanned<WrittenCell>| Spanned::new(cell_of(*cell, heading), cell.span);
    let odd = lists.iter().flatten().find(|cell| !is_clear(cell));
    if let Some(odd) = odd {
        ledger.unreadable(Unreadable::Cell, odd.span);
    }
    let [crosses, dots, unknown]: [Vec<_>; 3] = lists
        .each_ref()
        .map(|cells| cells.iter().filter(is_clear).map(place).collect());
    if let Some(first) = unknown.first() {
        ledger.note(Note::UnknownCells(unknown.len()), first.span);
    }
    Marks {
        span: *span,
        crosses,
        dots,
        unknown: unknown.iter().map(|cell| cell.value).collect(),
        is_partial: odd.is_some(),
        ..Marks::default()
    }
}
