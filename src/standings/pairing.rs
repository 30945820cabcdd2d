//! The next round, from all the games so far.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::matching::{self, History, MOST_PLAYERS};
use super::roster::{System, is_writable};
use super::set_aside::{Reason, Stranger, Uncounted};
use super::tournament::Tournament;
use crate::Language;

/// The pairs of one round. It serializes as the JSON of `morboy pair` does.
#[derive(Clone, Debug)]
pub struct Round {
    pub(crate) number: u32,
    /// The first of each shoots first.
    pub(crate) pairs: Vec<[String; 2]>,
    pub(crate) bye: Option<String>,
    /// In a round robin, those who have already met all the others who are free.
    pub(crate) resting: Vec<String>,
    /// The pairs that have met before.
    pub(crate) rematches: Vec<[String; 2]>,
    pub(crate) is_bye_repeated: bool,
    /// Those who have played, and are not in the roster.
    pub(crate) withdrawn: Vec<String>,
    /// The language of the roster's names.
    pub(crate) language: Language,
}

/// Why no round was paired.
#[derive(Debug)]
pub struct PairError(pub(crate) Hindrance);

#[derive(Debug)]
pub(crate) enum Hindrance {
    NoRoster,
    /// The games whose results would change the pairs.
    Open(Vec<Uncounted>),
    Absentee(Stranger),
    TooFew,
    TooMany {
        players: usize,
        most: usize,
    },
    /// A result line with this name would be read as something else.
    Unwritable(String),
}

impl Tournament {
    pub(crate) fn next_round(
        mut self,
        system: Option<System>,
        absent: &[&str],
    ) -> Result<Round, Hindrance> {
        self.close();
        let open = self.set_aside.iter().filter(|game| game.is_open);
        if let open @ [_, ..] = &open.cloned().collect::<Vec<_>>()[..] {
            return Err(Hindrance::Open(open.to_vec()));
        }
        let roster = self.players.roster.clone().ok_or(Hindrance::NoRoster)?;
        let names: Vec<_> = roster.names().collect();
        if names.len() > MOST_PLAYERS {
            return Err(Hindrance::TooMany {
                players: names.len(),
                most: MOST_PLAYERS,
            });
        }
        if let Some(&name) = names.iter().find(|name| !is_writable(name)) {
            return Err(Hindrance::Unwritable(name.to_owned()));
        }
        let absent = absent
            .iter()
            .copied()
            .chain(roster.absent.iter().map(String::as_str));
        let absent: Result<Vec<_>, _> = absent.map(|name| self.players.find(name)).collect();
        let absent = absent.map_err(Hindrance::Absentee)?;
        let present: Vec<_> = (0..names.len())
            .filter(|own| !absent.contains(own))
            .collect();
        if present.len() < 2 {
            return Err(Hindrance::TooFew);
        }
        let players = self.histories();
        let mut pairs = match system.unwrap_or(roster.system) {
            System::Swiss => matching::swiss(&players, &present),
            System::RoundRobin => matching::round_robin(&players, &present),
        };
        let byes: Vec<_> = players.iter().map(|own| own.byes).collect();
        let bye = matching::bye(&byes, &present, &pairs);
        let rounds_seen = players
            .iter()
            .map(|own| own.byes + own.met.iter().sum::<usize>())
            .max();
        let number = (self.last_round.unwrap_or(rounds_seen.unwrap_or(0) as u32)).saturating_add(1);
        pairs.sort_by_key(|pair| Reverse(players[pair[0]].halves + players[pair[1]].halves));
        for pair in &mut pairs {
            // Of two who have begun as often, the earlier in the roster begins in odd rounds.
            pair.sort_by_key(|&own| (players[own].lead, if number % 2 == 1 { own } else { !own }));
        }
        let name = |own: usize| names[own].to_owned();
        let is_resting = |own: &usize| bye != Some(*own) && !pairs.as_flattened().contains(own);
        let is_russian = names
            .iter()
            .any(|name| name.contains(|c| matches!(c, 'А'..='я')));
        Ok(Round {
            number,
            pairs: pairs.iter().map(|pair| pair.map(name)).collect(),
            bye: bye.map(name),
            resting: present.into_iter().filter(is_resting).map(name).collect(),
            rematches: pairs
                .iter()
                .filter(|[a, b]| players[*a].met[*b] > 0)
                .map(|pair| pair.map(name))
                .collect(),
            is_bye_repeated: bye.is_some_and(|own| byes[own] > 0),
            withdrawn: self.strangers().into_iter().collect(),
            language: if is_russian {
                Language::Russian
            } else {
                Language::English
            },
        })
    }

    fn histories(&self) -> Vec<History> {
        let rows = &self.players.rows;
        let history = |id: usize| History {
            halves: rows[id].score.halves() as usize,
            byes: rows[id].score.byes as usize,
            lead: 0,
            met: vec![0; rows.len()],
        };
        let mut players: Vec<_> = (0..rows.len()).map(history).collect();
        for &(row, halves) in &self.off_roster {
            players[row].halves += halves as usize;
        }
        for meeting in &self.meetings {
            for ((own, other, _), lead) in meeting.sides().into_iter().zip([1, -1]) {
                players[own].met[other] += 1;
                players[own].lead += lead;
            }
        }
        players
    }

    fn strangers(&self) -> BTreeSet<String> {
        let each = self.set_aside.iter().flat_map(|game| match &game.reason {
            Reason::UnknownPlayers(strangers) => strangers.as_slice(),
            _ => &[],
        });
        each.map(|stranger| stranger.name.clone()).collect()
    }
}
