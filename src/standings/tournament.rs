//! The running count.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::names::identity;
use super::set_aside::{self, GamePlace, Reason, Stranger, Uncounted};
use super::{Likenesses, Roster, Score, Standings, StandingsRow, fingerprint};
use crate::Language;
use crate::game::{ByPlayer, Player};
use crate::record::{Aside, Key, Name};
use crate::ruling::Case;

/// Adds up games, one at a time, keeping only a fingerprint of each.
///
/// ```
/// use morboy::{Language, Roster, Tournament};
///
/// let roster: Roster = "Ann Lee\nRobert Gray = Bob".parse()?;
/// let mut tournament = Tournament::with_roster(roster);
/// for ruling in morboy::check("Players: Lee Ann, Bob\nWinner: Bob")? {
///     tournament.add(&ruling);
/// }
/// let standings = tournament.standings(Language::English);
/// assert_eq!(standings.rows()[0].name(), "Robert Gray");
/// assert_eq!(standings.rows()[1].losses(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tournament {
    /// Its players have the first rows, in its order.
    roster: Option<Roster>,
    rows: Vec<StandingsRow>,
    /// With no roster, the row of each name's identity.
    row_of_person: HashMap<String, usize>,
    /// With a roster, what has come of each name that was looked up.
    looked_up: HashMap<String, Result<usize, Arc<[String]>>>,
    /// How often the first row beat the second.
    wins: HashMap<[usize; 2], u64>,
    first_copies: HashMap<u64, GamePlace>,
    games: usize,
    /// The first two different names that the records give the event.
    events: Vec<String>,
    pub(crate) set_aside: Vec<Uncounted>,
}

impl Tournament {
    pub(crate) fn of_roster(roster: Roster) -> Self {
        let listed = roster.players.iter();
        Self {
            rows: (0..)
                .zip(listed)
                .map(|(id, player)| StandingsRow::new(id, &player.name, None))
                .collect(),
            roster: Some(roster),
            ..Self::default()
        }
    }

    pub(crate) fn add_case(&mut self, case: &Case) {
        if let Err(reason) = self.count(case) {
            self.set_aside.push(Uncounted::of_game(case, reason));
        }
    }

    fn count(&mut self, case: &Case) -> Result<(), Reason> {
        let winner = set_aside::winner(case)?;
        let listed = self.listed_players(case)?;
        let people = ByPlayer::from_fn(|player| {
            identity(listed.map_or(case.name(player), |rows| &self.rows[rows[player]].name))
        });
        if let Some(fingerprint) = fingerprint::of(case, &people) {
            match self.first_copies.entry(fingerprint) {
                Entry::Occupied(first) => return Err(Reason::Duplicate(first.get().clone())),
                Entry::Vacant(entry) => entry.insert(GamePlace::of(case)),
            };
        }
        let rows = listed
            .unwrap_or_else(|| ByPlayer::from_fn(|player| self.row_of(case, player, &people)));
        for player in Player::BOTH {
            self.rows[rows[player]]
                .score
                .add(&Score::of(&case.verdict, player));
        }
        *self
            .wins
            .entry([rows[winner], rows[winner.other()]])
            .or_default() += 1;
        self.games += 1;
        self.note_event(case);
        Ok(())
    }

    /// The rows of a game's two players, if there is a roster.
    fn listed_players(&mut self, case: &Case) -> Result<Option<ByPlayer<usize>>, Reason> {
        let Some(roster) = &self.roster else {
            return Ok(None);
        };
        let found = Player::BOTH.map(|player| {
            let name = case.name(player);
            let found = self.looked_up.entry(name.to_owned()).or_insert_with(|| {
                let candidates = match is_personal(case, player) {
                    true => roster.candidates(name),
                    false => Vec::from_iter(roster.spelled(name)),
                };
                match candidates[..] {
                    [row] => Ok(row),
                    _ => Err(candidates
                        .iter()
                        .map(|&row| roster.players[row].name.clone())
                        .collect()),
                }
            });
            found.clone().map_err(|candidates| Stranger {
                name: name.to_owned(),
                candidates,
            })
        });
        match found {
            [Ok(one), Ok(other)] if one == other => {
                Err(Reason::OnePlayer(self.rows[one].name.clone()))
            }
            [Ok(one), Ok(other)] => Ok(Some(ByPlayer([one, other]))),
            _ => Err(Reason::UnknownPlayers(
                found.into_iter().filter_map(Result::err).collect(),
            )),
        }
    }

    /// With no roster, a name that tells who is meant only within its game has a row for that game.
    fn row_of(&mut self, case: &Case, player: Player, people: &ByPlayer<String>) -> usize {
        let next = self.rows.len();
        let is_local = !is_personal(case, player) || people[player] == people[player.other()];
        let row = match is_local {
            true => next,
            false => *self
                .row_of_person
                .entry(people[player].clone())
                .or_insert(next),
        };
        if row == next {
            let only_in = is_local.then(|| GamePlace::of(case));
            self.rows
                .push(StandingsRow::new(row, case.name(player), only_in));
        }
        row
    }

    fn note_event(&mut self, case: &Case) {
        let asides = case.record.asides.iter();
        for aside in asides.filter(|aside| aside.value == Aside::Header(Key::Event)) {
            let event = aside.span.of(case.text()).trim();
            if self.events.len() < 2
                && !event.is_empty()
                && !self.events.iter().any(|own| own == event)
            {
                self.events.push(event.to_owned());
            }
        }
    }

    pub(crate) fn rank(mut self, language: Language) -> Standings {
        let unlisted = self
            .rows
            .iter()
            .filter(|row| self.roster.is_none() && row.only_in.is_none());
        let have_met = |one, other| {
            self.wins.contains_key(&[one, other]) || self.wins.contains_key(&[other, one])
        };
        let likenesses = Likenesses::of(unlisted.map(|row| (row.id, row.name.as_str())), have_met);
        let mut rows = self.rows;
        rows.sort_by_cached_key(|row| row.only_in.is_none().then(|| alphabetical(&row.name)));
        rows.sort_by(|a, b| a.score.rank_against(&b.score));
        let mut place = 1;
        for equals in rows.chunk_by_mut(|a, b| a.score.rank_against(&b.score).is_eq()) {
            equals.iter_mut().for_each(|row| row.place = place);
            place += equals.len();
        }
        Standings {
            language,
            event: self.events.pop().filter(|_| self.events.is_empty()),
            rows,
            wins: self.wins,
            games: self.games,
            set_aside: self.set_aside,
            likenesses,
        }
    }
}

/// False of a stand-in, and of «я».
fn is_personal(case: &Case, player: Player) -> bool {
    case.record.is_named[player] && !Name::new(case.name(player)).is_pronoun()
}

fn alphabetical(name: &str) -> Vec<String> {
    Name::new(name).words().map(str::to_owned).collect()
}
