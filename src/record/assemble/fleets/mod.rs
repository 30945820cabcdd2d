//! Collects the lists and grids of a game, and tells whose each is.

mod laying;

use super::ledger::Ledger;
use super::lists::{ShipList, looks_complete};
use crate::game::{Alphabet, ByPlayer, Cell, Heading, Player, Rules, Size};
use crate::record::claim::{Claim, Grid, Party, What, Who};
use crate::record::style::Style;
use crate::record::{Basis, Fleet, Span, Spanned, Unreadable, WrittenCell};

/// More lists than a real game gives for one player; the bound keeps a hostile one linear.
const MOST_LISTS: usize = 40;

/// Marks that are given as lists: where they begin, their crosses, their dots and their unknown cells.
type ListedMarks = (Span, [Vec<Spanned<WrittenCell>>; 3]);

/// A grid with what its heading says of it.
#[derive(Clone)]
pub(super) struct Drawn {
    pub(super) grid: Grid,
    pub(super) owner: Option<Player>,
    /// The line that opens it.
    pub(super) span: Span,
    /// It stands under «Мой флот», where the opponent's shots are marked too.
    pub(super) is_own: bool,
    pub(super) basis: Basis,
}

impl Drawn {
    fn owned_by(player: Player, grids: &[Self]) -> impl Iterator<Item = &Self> {
        grids.iter().filter(move |grid| grid.owner == Some(player))
    }
}

#[derive(Default)]
pub(super) struct Fleets {
    pub(super) lists: Vec<ShipList>,
    fleet_grids: Vec<Drawn>,
    shot_grids: Vec<Drawn>,
    listed_marks: ByPlayer<Option<ListedMarks>>,
    marks_on_fleets: ByPlayer<Option<ListedMarks>>,
    /// Some ships had an unreadable owner, so a player without a fleet may not lack one.
    has_stray_list: bool,
}

impl Fleets {
    pub(super) fn of(claims: &[Claim], style: Style, ledger: &mut Ledger) -> Self {
        let mut own = Self::default();
        // The lists from this one on may take more lines.
        let (mut open, mut has_call, mut heading) = (0, false, None);
        for claim in claims {
            let owner = claim.party.player();
            match &claim.what {
                What::Call(_) if claim.is_clear_call() => {
                    (open, has_call) = (own.lists.len(), true)
                }
                What::Heading(who, _) => heading = *who,
                What::Ships(_) if matches!(claim.party, Party::Stranger(_)) => {
                    own.has_stray_list = true
                }
                What::Ships(ships)
                    if owner.is_none()
                        && claim.basis == Basis::Guessed
                        && ships.owner.is_none()
                        && ships.cue == Basis::Wordy =>
                {
                    ledger.talk(claim.span)
                }
                What::Ships(ships) => {
                    let list = ShipList::new(claim, ships, has_call, style);
                    let mut last_two = own.lists[open..].iter_mut().rev().take(2);
                    let last = last_two.find(|last| last.owner == list.owner);
                    match last.filter(|last| last.goes_on_in(&list)) {
                        Some(last) => last.append(list),
                        None => own.lists.push(list),
                    }
                }
                What::Grid(grid) => {
                    let drawn = Drawn {
                        grid: (**grid).clone(),
                        owner: claim.player(),
                        span: owner.map_or(claim.span, |owner| owner.span),
                        is_own: matches!(heading, Some(Who::Me(_))),
                        basis: Basis::Exact,
                    };
                    match grid.shows_shots {
                        true => own.shot_grids.push(drawn),
                        false => own.fleet_grids.push(drawn),
                    }
                }
                What::Marks { are_hits, cells } if let Some(owner) = owner => {
                    let (_, lists) = own.listed_marks[owner.value]
                        .get_or_insert((owner.span, Default::default()));
                    lists[usize::from(!are_hits)].extend(cells);
                }
                What::FleetMarks {
                    are_hits, cells, ..
                } if let Some(owner) = owner => {
                    let (_, lists) = own.marks_on_fleets[owner.value]
                        .get_or_insert((claim.span, Default::default()));
                    lists[are_hits.map_or(2, |are_hits| usize::from(!are_hits))].extend(cells);
                }
                _ => {}
            }
        }
        own
    }

    fn lists_of(&self, player: Player) -> impl Iterator<Item = &ShipList> {
        self.lists
            .iter()
            .filter(move |list| list.owner == Some(player))
    }

    fn has_grid(&self, player: Player) -> bool {
        Drawn::owned_by(player, &self.fleet_grids).next().is_some()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &Spanned<WrittenCell>> {
        self.lists.iter().flat_map(ShipList::cells)
    }

    pub(super) fn cells_of(&self, player: Player) -> impl Iterator<Item = &Spanned<WrittenCell>> {
        self.lists_of(player).flat_map(ShipList::cells)
    }

    /// The player's fleet under the usual letters, with nothing said of what cannot be read.
    fn trial(&self, player: Player, rules: &Rules, alphabet: Alphabet) -> Option<Fleet> {
        let heading = Heading::standard(alphabet, rules.board.columns);
        self.lay_out(player, &heading, rules, &mut Ledger::default())
    }

    /// Gives a fleet with no name to the only player that it can belong to.
    pub(super) fn assign_owners(&mut self, is_named: ByPlayer<bool>, ledger: &mut Ledger) {
        let is_given =
            |own| self.lists_of(own).any(|list| list.cue < Basis::Wordy) || self.has_grid(own);
        let has_named_fleet = ByPlayer::from_fn(is_given);
        let mut has_fleet = has_named_fleet;
        // With it, whether a name is guessed at: between two stand-ins nothing is.
        let mut left = || {
            let fits = |&player: &Player| {
                !has_fleet[player] && (!is_named[player] || has_named_fleet[player.other()])
            };
            let player = Player::BOTH.into_iter().find(fits)?;
            has_fleet[player] = true;
            Some((player, is_named[player]))
        };
        let mut strays = Vec::new();
        for list in self.lists.iter_mut().filter(|list| list.owner.is_none()) {
            let is_talk = list.is_in_passing && list.items.len() < 2;
            if !is_talk && let Some((player, is_guess)) = left() {
                (list.owner, list.is_by_elimination) = (Some(player), is_guess);
            } else if list.is_in_passing {
                ledger.talk(list.span);
            } else {
                strays.push(list.span);
            }
        }
        self.lists.retain(|list| list.owner.is_some());
        for grid in self
            .fleet_grids
            .iter_mut()
            .filter(|own| own.owner.is_none())
        {
            match left() {
                Some((player, true)) => (grid.owner, grid.basis) = (Some(player), Basis::Guessed),
                Some((player, false)) => grid.owner = Some(player),
                None => strays.push(grid.span),
            }
        }
        self.has_stray_list |= !strays.is_empty();
        let sheets = self.shot_grids.iter().filter(|grid| grid.owner.is_none());
        for span in strays.into_iter().chain(sheets.map(|grid| grid.span)) {
            ledger.unreadable(Unreadable::NoOwner, span);
        }
    }

    /// Skips the cells in talk that are too few to show a fleet, or stand beside a surer one. True if there were any.
    pub(super) fn skip_talk(
        &mut self,
        rules: &Rules,
        alphabet: Alphabet,
        ledger: &mut Ledger,
    ) -> bool {
        let lists = self.lists.len();
        for player in Player::BOTH {
            let is_talk = |list: &ShipList| {
                list.owner == Some(player) && list.is_in_passing && !looks_complete(&list.items)
            };
            if !self.lists.iter().any(is_talk) {
                continue;
            }
            let own = || self.lists_of(player);
            let has_whole = own().any(|list| looks_complete(&list.items)) || self.has_grid(player);
            let decks = self
                .trial(player, rules, alphabet)
                .map_or(0, |own| own.decks().len());
            let is_few = decks * 2 < rules.ships.decks()
                || decks < rules.ships.decks() && own().all(|list| list.cue >= Basis::Loose);
            if has_whole || is_few && own().all(is_talk) {
                for list in self.lists.extract_if(.., |list| is_talk(list)) {
                    match list.is_in_log {
                        true => ledger.unreadable(Unreadable::NoOwner, list.span),
                        false => ledger.talk(list.span),
                    }
                }
            }
        }
        self.lists.len() < lists
    }

    pub(super) fn first_span(&self) -> Option<Span> {
        let grids = self.fleet_grids.iter().map(|grid| grid.span);
        self.lists.iter().map(|list| list.span).chain(grids).min()
    }

    /// The board that every grid shows, if they are square and agree.
    pub(super) fn drawn_size(&self) -> Option<Spanned<Size>> {
        let mut grids = self.fleet_grids.iter().chain(&self.shot_grids);
        let (size, span) = grids.next().map(|first| (first.grid.size, first.span))?;
        let agree = size.columns == size.rows && grids.all(|own| own.grid.size == size);
        agree.then_some(Spanned::new(size, span))
    }

    pub(super) fn lie_within(&self, board: Size, heading: &Heading) -> bool {
        let is_within = |cell: &Spanned<WrittenCell>| {
            let fits = |column| board.contains(Cell::new(column, cell.value.row));
            (cell.value.letters().iter()).all(|&own| heading.column(own).is_some_and(fits))
        };
        let mut sizes = self.fleet_grids.iter().map(|own| own.grid.size);
        self.cells().all(is_within)
            && sizes.all(|own| own.columns <= board.columns && own.rows <= board.rows)
    }

    pub(super) fn all_have_the_ships_of(&self, rules: &Rules, alphabet: Alphabet) -> bool {
        let fits = |fleet: Fleet| !fleet.clump.is_empty() || fleet.lengths() == rules.ships;
        let mut fleets = Player::BOTH
            .into_iter()
            .filter_map(|own| self.trial(own, rules, alphabet));
        self.lists.iter().all(|list| list.items.len() != 10) && fleets.all(fits)
    }
}
