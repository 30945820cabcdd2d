//! Collects the lists and grids of a game, and tells whose each is.

mod laying;

use super::ledger::Ledger;
use super::lists::ShipList;
use crate::game::{Alphabet, ByPlayer, Cell, Heading, Lengths, Player, Rules, Size};
use crate::record::claim::{Claim, Cue, Grid, Manner, Party, Shot, What, Who};
use crate::record::prose::Habit;
use crate::record::{Basis, Span, Spanned, Unreadable, WrittenCell};

/// More lists than a real game gives for one player; the bound keeps a hostile one linear.
const MOST_LISTS: usize = 40;

type Cells = Vec<Spanned<WrittenCell>>;

/// A grid with what its heading says of it.
pub(super) struct Drawn {
    pub(super) grid: Grid,
    owner: Option<Player>,
    /// The line that opens it.
    pub(super) span: Span,
    /// It stands under «Мой флот», where the opponent's shots are marked too.
    pub(super) is_own: bool,
    pub(super) basis: Basis,
}

#[derive(Default)]
pub(super) struct Fleets {
    pub(super) lists: Vec<ShipList>,
    fleet_grids: Vec<Drawn>,
    shot_grids: Vec<Drawn>,
    /// Each player's marks that are given as lists: where they begin, their crosses and their dots.
    listed_marks: ByPlayer<Option<(Span, [Cells; 2])>>,
    /// Some ships had an unreadable owner, so a player without a fleet may not lack one.
    has_stray_list: bool,
}

impl Fleets {
    pub(super) fn of(claims: &[Claim], habit: Habit, ledger: &mut Ledger) -> Self {
        let mut own = Self::default();
        // The lists from this one on may take more lines.
        let (mut open, mut has_call, mut heading) = (0, false, None);
        for claim in claims {
            let owner = claim.party.player();
            match &claim.what {
                What::Call(Shot {
                    manner: Manner::Bare | Manner::Told,
                    ..
                }) => (open, has_call) = (own.lists.len(), true),
                What::Heading(who, _) => heading = *who,
                What::Ships(_) if matches!(claim.party, Party::Stranger(_)) => {
                    own.has_stray_list = true
                }
                What::Ships(ships)
                    if owner.is_none()
                        && claim.basis == Basis::Guessed
                        && ships.owner.is_none()
                        && ships.cue == Cue::Wordy =>
                {
                    ledger.talk(claim.span)
                }
                What::Ships(ships) => {
                    let list = ShipList::new(claim, ships, has_call, habit);
                    let last = own.lists[open..]
                        .iter_mut()
                        .rev()
                        .take(2)
                        .find(|last| last.owner == list.owner);
                    match last.filter(|last| last.goes_on_in(&list)) {
                        Some(last) => last.append(list),
                        None => own.lists.push(list),
                    }
                }
                What::Grid(grid) => {
                    let is_own = matches!(heading, Some(Who::Me(_)));
                    let (span, owner) = (
                        owner.map_or(claim.span, |owner| owner.span),
                        owner.map(|owner| owner.value),
                    );
                    let grids = if grid.shows_shots {
                        &mut own.shot_grids
                    } else {
                        &mut own.fleet_grids
                    };
                    grids.push(Drawn {
                        grid: (**grid).clone(),
                        owner,
                        span,
                        is_own,
                        basis: Basis::Exact,
                    });
                }
                What::Marks { are_hits, cells } if let Some(owner) = owner => {
                    let (_, lists) = own.listed_marks[owner.value]
                        .get_or_insert((owner.span, Default::default()));
                    lists[usize::from(!are_hits)].extend(cells);
                }
                _ => {}
            }
        }
        own
    }

    pub(super) fn cells_mut(&mut self) -> impl Iterator<Item = &mut Spanned<WrittenCell>> {
        self.lists
            .iter_mut()
            .flat_map(|list| &mut list.items)
            .flat_map(|item| &mut item.cells)
    }

    pub(super) fn cells_of(
        &self,
        player: Player,
    ) -> impl Iterator<Item = &Spanned<WrittenCell>> + Clone {
        let own = self
            .lists
            .iter()
            .filter(move |list| list.owner == Some(player));
        own.flat_map(|list| &list.items)
            .flat_map(|item| &item.cells)
    }

    /// Gives a fleet with no name to the only player that it can belong to.
    pub(super) fn assign_owners(&mut self, is_named: ByPlayer<bool>, ledger: &mut Ledger) {
        let is_given = |player| {
            let mut lists = self
                .lists
                .iter()
                .filter(|list| list.cue < Cue::Wordy)
                .map(|list| list.owner);
            lists.any(|owner| owner == Some(player))
                || self
                    .fleet_grids
                    .iter()
                    .any(|grid| grid.owner == Some(player))
        };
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
        self.lists.retain_mut(|list| {
            let is_talk = list.is_in_passing && list.items.len() < 2;
            match list
                .owner
                .is_none()
                .then(|| if is_talk { None } else { left() })
            {
                Some(Some((player, is_guess))) => {
                    (list.owner, list.is_by_elimination) = (Some(player), is_guess)
                }
                Some(None) if list.is_in_passing => {
                    ledger.unplaced(Some(list.items[0].cells[0].value), None, list.span)
                }
                Some(None) => strays.push(list.span),
                None => {}
            }
            list.owner.is_some()
        });
        for grid in self
            .fleet_grids
            .iter_mut()
            .filter(|grid| grid.owner.is_none())
        {
            match left() {
                Some((player, is_guess)) => {
                    (grid.owner, grid.basis) = (
                        Some(player),
                        if is_guess {
                            Basis::Guessed
                        } else {
                            Basis::Exact
                        },
                    )
                }
                None => strays.push(grid.span),
            }
        }
        self.has_stray_list |= !strays.is_empty();
        strays.extend(
            self.shot_grids
                .iter()
                .filter(|grid| grid.owner.is_none())
                .map(|grid| grid.span),
        );
        strays
            .into_iter()
            .for_each(|span| ledger.unreadable(Unreadable::NoOwner, span));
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
                list.owner == Some(player)
                    && list.is_in_passing
                    && !super::lists::looks_complete(&list.items)
            };
            if !self.lists.iter().any(is_talk) {
                continue;
            }
            let own = || self.lists.iter().filter(|list| list.owner == Some(player));
            let has_whole = own().any(|list| super::lists::looks_complete(&list.items))
                || self
                    .fleet_grids
                    .iter()
                    .any(|grid| grid.owner == Some(player));
            let heading = Heading::standard(alphabet, rules.board.columns);
            let decks = self
                .lay_out(player, &heading, rules, &mut Ledger::default())
                .map_or(0, |fleet| fleet.decks().len());
            let is_few = decks * 2 < rules.ships.decks()
                || decks < rules.ships.decks() && own().all(|list| list.cue >= Cue::Bare);
            if has_whole || is_few && own().all(is_talk) {
                self.lists
                    .extract_if(.., |list| is_talk(list))
                    .for_each(|list| match list.is_in_log {
                        true => ledger.unplaced(None, None, list.span),
                        false => ledger.talk(list.span),
                    });
            }
        }
        self.lists.len() < lists
    }

    pub(super) fn first_span(&self) -> Option<Span> {
        self.lists
            .iter()
            .map(|list| list.span)
            .chain(self.fleet_grids.iter().map(|grid| grid.span))
            .min()
    }

    /// The board that every grid shows, if they are square and agree.
    pub(super) fn drawn_size(&self) -> Option<Spanned<Size>> {
        let mut grids = self.fleet_grids.iter().chain(&self.shot_grids);
        let first = grids
            .next()
            .filter(|grid| grid.grid.size.columns == grid.grid.size.rows)?;
        grids
            .all(|grid| grid.grid.size == first.grid.size)
            .then_some(Spanned::new(first.grid.size, first.span))
    }

    pub(super) fn lie_within(&self, board: Size, heading: &Heading) -> bool {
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
            && self.fleet_grids.iter().all(|grid| {
                grid.grid.size.columns <= board.columns && grid.grid.size.rows <= board.rows
            })
    }

    pub(super) fn all_have_the_ships_of(&self, rules: &Rules, alphabet: Alphabet) -> bool {
        let heading = Heading::standard(alphabet, rules.board.columns);
        let may_fit = |player| {
            self.lists
                .iter()
                .all(|list| list.owner != Some(player) || list.items.len() != 10)
        };
        let fits = |player| {
            self.lay_out(player, &heading, rules, &mut Ledger::default())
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
}
