//! Collects the lists and grids of a game, and makes one fleet of each player's.

use super::grid::Grid;
use super::ship_list::ShipList;
use super::version::Version;
use crate::game::{Alphabet, ByPlayer, Cell, Heading, Lengths, Player, Rules, Size};
use crate::record::resolve::play::log::Log;
use crate::record::{Fleet, Limit, Marks, Note, Span, Spanned, Unreadable, WrittenCell};

/// More lists than a real game gives for one player; the bound keeps a hostile one linear.
const MOST_LISTS: usize = 40;

#[derive(Default)]
pub(crate) struct Fleets {
    pub(crate) lists: Vec<ShipList>,
    pub(crate) fleet_grids: Vec<Grid>,
    pub(crate) shot_grids: Vec<Grid>,
    /// Some ships had an unreadable owner, so a player without a fleet may not lack one.
    pub(crate) has_stray_list: bool,
    /// The last list may take more lines; true if even a lone cell would belong to it.
    open: Option<bool>,
}

impl Fleets {
    pub(crate) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(crate) fn goes_on(&self) -> bool {
        self.open == Some(true)
    }

    pub(crate) fn open_owner(&self) -> Option<Option<Player>> {
        self.open.and(self.lists.last()).map(|list| list.owner)
    }

    pub(crate) fn close_list(&mut self) {
        self.open = None;
    }

    pub(crate) fn add_list(&mut self, mut list: ShipList, continues: bool, goes_on: bool) {
        let repeats = |last: &ShipList| {
            let first = |list: &ShipList| list.items.first().map(|item| item.cells[0].value);
            list.items.len() > 1 && first(last) == first(&list)
        };
        match self.lists.last_mut() {
            Some(last) if continues && !repeats(last) => {
                last.is_talk &= list.is_talk;
                last.items.append(&mut list.items);
                last.odd_words.append(&mut list.odd_words);
                self.open = Some(goes_on || self.open == Some(true));
            }
            _ => {
                self.lists.push(list);
                self.open = Some(goes_on);
            }
        }
    }

    pub(crate) fn cells_mut(&mut self) -> impl Iterator<Item = &mut Spanned<WrittenCell>> {
        self.lists
            .iter_mut()
            .flat_map(|list| &mut list.items)
            .flat_map(|item| &mut item.cells)
    }

    pub(crate) fn cells_of(&self, player: Player) -> impl Iterator<Item = &Spanned<WrittenCell>> {
        let own = self
            .lists
            .iter()
            .filter(move |list| list.owner == Some(player));
        own.flat_map(|list| &list.items)
            .flat_map(|item| &item.cells)
    }

    /// Gives a fleet with no name to the only player that it can belong to.
    pub(crate) fn assign_owners(&mut self, is_named: ByPlayer<bool>, log: &mut Log) {
        let lists = self
            .lists
            .iter_mut()
            .map(|list| (&mut list.owner, list.span));
        let mut owners: Vec<_> = lists
            .chain(
                self.fleet_grids
                    .iter_mut()
                    .map(|grid| (&mut grid.owner, grid.span)),
            )
            .collect();
        let mut has_fleet =
            ByPlayer::from_fn(|player| owners.iter().any(|(owner, _)| **owner == Some(player)));
        let other_is_named = has_fleet;
        for (owner, span) in owners.iter_mut().filter(|(owner, _)| owner.is_none()) {
            let fits = |&player: &Player| {
                !has_fleet[player] && (!is_named[player] || other_is_named[player.other()])
            };
            **owner = Player::BOTH.into_iter().find(fits);
            match **owner {
                Some(player) => has_fleet[player] = true,
                None => {
                    self.has_stray_list = true;
                    log.note(Note::unreadable(Unreadable::NoOwner), *span);
                }
            }
        }
        for grid in self.shot_grids.iter().filter(|grid| grid.owner.is_none()) {
            log.note(Note::unreadable(Unreadable::NoOwner), grid.span);
        }
    }

    /// Skips the cells in talk that are too few to show a hidden fleet. True if there were any.
    pub(crate) fn skip_talk(&mut self, rules: &Rules, alphabet: Alphabet, log: &mut Log) -> bool {
        let lists = self.lists.len();
        for player in Player::BOTH {
            let is_own = |list: &ShipList| list.owner == Some(player);
            if self.lists.iter().any(|list| is_own(list) && !list.is_talk) {
                continue;
            }
            let heading = Heading::standard(alphabet, rules.board.columns);
            let fleet = self.lay_out(player, &heading, rules, &mut Log::default());
            if fleet.is_some_and(|fleet| {
                !(fleet.is_drawn || fleet.is_partial)
                    && fleet.vague.is_empty()
                    && fleet.decks().len() < rules.ships.decks()
            }) {
                for list in self.lists.extract_if(.., |list| is_own(list)) {
                    log.note(Note::SkippedText, list.span);
                }
            }
        }
        self.lists.len() < lists
    }

    pub(crate) fn first_span(&self) -> Option<Span> {
        self.lists
            .iter()
            .map(|list| list.span)
            .chain(self.fleet_grids.iter().map(|grid| grid.span))
            .min()
    }

    /// The board that every grid shows, if they are square and agree.
    pub(crate) fn drawn_size(&self) -> Option<Spanned<Size>> {
        let mut grids = self.fleet_grids.iter().chain(&self.shot_grids);
        let first = grids
            .next()
            .filter(|grid| grid.size.columns == grid.size.rows)?;
        grids
            .all(|grid| grid.size == first.size)
            .then_some(Spanned::new(first.size, first.span))
    }

    pub(crate) fn lie_within(&self, board: Size, heading: &Heading) -> bool {
        let is_within = |cell: &Spanned<WrittenCell>| {
            let column = |letter| {
                heading
                    .column(letter)
                    .filter(|&column| board.contains(Cell::new(column, cell.value.row)))
            };
            cell.value
                .letters()
                .into_iter()
                .all(|letter| column(letter).is_some())
        };
        let items = self.lists.iter().flat_map(|list| &list.items);
        items.flat_map(|item| &item.cells).all(is_within)
            && self
                .fleet_grids
                .iter()
                .all(|grid| grid.size.columns <= board.columns && grid.size.rows <= board.rows)
    }

    pub(crate) fn all_have_the_ships_of(&self, rules: &Rules, alphabet: Alphabet) -> bool {
        let heading = Heading::standard(alphabet, rules.board.columns);
        let may_fit = |player| {
            self.lists
                .iter()
                .all(|list| list.owner != Some(player) || list.items.len() != 10)
        };
        let fits = |player| {
            self.lay_out(player, &heading, rules, &mut Log::default())
                .is_none_or(|fleet| {
                    !fleet.clump.is_empty()
                        || Lengths::of(fleet.ships.iter().map(|written| &written.ship))
                            == rules.ships
                })
        };
        Player::BOTH
            .into_iter()
            .all(|player| may_fit(player) && fits(player))
    }

    pub(crate) fn lay_out(
        &self,
        player: Player,
        heading: &Heading,
        rules: &Rules,
        log: &mut Log,
    ) -> Option<Fleet> {
        if let Some(cell) = self.cells_of(player).nth(Limit::FleetCells.most()) {
            log.note(Note::Limit(Limit::FleetCells), cell.span);
            return None;
        }
        let lists = self.lists.iter().filter(|list| list.owner == Some(player));
        let grids = self
            .fleet_grids
            .iter()
            .filter(|grid| grid.owner == Some(player));
        let mut versions: Vec<Version> = grids
            .take(MOST_LISTS)
            .map(|grid| Version::drawn(grid, rules, log))
            .collect();
        versions.extend(
            lists
                .take(MOST_LISTS)
                .map(|list| Version::listed(list, heading, rules, log)),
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
            chosen.reconcile(other, rules, log);
        }
        let mut fleet = chosen.fleet;
        if let Some(second) = self.second_fleet(player, &fleet, rules) {
            log.note(Note::unreadable(Unreadable::NoOwner), second);
            return Some(Fleet {
                span: fleet.span,
                is_partial: true,
                ..Fleet::default()
            });
        }
        // The ships with an unreadable owner may be the rest of this fleet.
        fleet.is_partial |= self.has_stray_list && fleet.decks().len() < rules.ships.decks();
        if let Some(ship) = fleet.ships.get(Limit::Ships.most()) {
            log.note(Note::Limit(Limit::Ships), ship.span);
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

    pub(crate) fn marks(&self, player: Player, rules: &Rules, log: &mut Log) -> Option<Marks> {
        let mut grids = self
            .shot_grids
            .iter()
            .filter(|grid| grid.owner == Some(player));
        let grid = grids.next()?;
        for again in grids {
            log.note(
                Note::unreadable(Unreadable::Contradiction(grid.span)),
                again.span,
            );
        }
        Some(grid.marks(rules.board, log))
    }
}
