//! The next round, from all the games so far.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use super::matching::{self, History, MOST_PLAYERS};
use super::roster::{System, is_writable};
use super::set_aside::{Stranger, Uncounted};
use super::tournament::Tournament;

/// The pairs of one round. It serializes as the JSON of `morboy pair` does.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Round {
    /// Counted from 1.
    #[serde(rename = "round")]
    pub number: u32,
    /// The leaders first. The first of a pair shoots first.
    pub pairs: Vec<[String; 2]>,
    /// Who has no opponent, and gets a point.
    pub bye: Option<String>,
    /// In a round robin, those who have already met all the others who are free.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resting: Vec<String>,
    /// The pairs that have met before, and whoever sits out again.
    #[serde(skip)]
    pub(crate) repeats: (Vec<String>, Option<String>),
    /// Those who have played, and are not in the roster.
    #[serde(skip)]
    pub(crate) withdrawn: Vec<String>,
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
    /// So many players are too few or too many.
    Count(usize),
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
        let open = Vec::from_iter(self.set_aside.extract_if(.., |own| own.reason.is_open()));
        if !open.is_empty() {
            return Err(Hindrance::Open(open));
        }
        let roster = self.players.roster.clone().ok_or(Hindrance::NoRoster)?;
        let names = Vec::from_iter(roster.names());
        if let Some(&name) = names.iter().find(|name| !is_writable(name)) {
            return Err(Hindrance::Unwritable(name.to_owned()));
        }
        let mut present = BTreeSet::from_iter(0..names.len());
        let listed = roster.absent.iter().map(String::as_str);
        for name in listed.chain(absent.iter().copied()) {
            present.remove(&self.players.find(name).map_err(Hindrance::Absentee)?);
        }
        let present = Vec::from_iter(present);
        match (present.len(), names.len()) {
            (2.., ..=MOST_PLAYERS) => {}
            (count @ ..2, _) | (_, count) => return Err(Hindrance::Count(count)),
        }
        let players = self.histories();
        let mut pairs = match system.unwrap_or(roster.system) {
            System::Swiss => matching::swiss(&players, &present),
            System::RoundRobin => matching::round_robin(&players, &present),
        };
        let byes = Vec::from_iter(players.iter().map(|own| own.byes));
        let bye = matching::bye(&byes, &present, &pairs);
        let rounds = |own: &History| (own.byes + own.met.iter().sum::<usize>()) as u32;
        let last_round = self.last_round.or(players.iter().map(rounds).max());
        let number = last_round.unwrap_or(0).saturating_add(1);
        pairs.sort_by_key(|pair| Reverse(players[pair[0]].halves + players[pair[1]].halves));
        for pair in &mut pairs {
            // Of two who have begun as often, the earlier in the roster begins in odd rounds.
            pair.sort_by_key(|&own| (players[own].lead, if number % 2 == 1 { own } else { !own }));
        }
        let name = |own: usize| names[own].to_owned();
        let is_resting = |own: &usize| bye != Some(*own) && !pairs.as_flattened().contains(own);
        let rematches = pairs.iter().filter(|[a, b]| players[*a].met[*b] > 0);
        let rematches = rematches.map(|pair| pair.map(name).join(" – ")).collect();
        let strangers = self.set_aside.iter().flat_map(|own| own.reason.strangers());
        Ok(Round {
            number,
            pairs: pairs.iter().map(|pair| pair.map(name)).collect(),
            bye: bye.map(name),
            resting: present.into_iter().filter(is_resting).map(name).collect(),
            repeats: (rematches, bye.filter(|&own| byes[own] > 0).map(name)),
            withdrawn: Vec::from_iter(BTreeSet::from_iter(strangers.map(|own| own.name.clone()))),
        })
    }

    fn histories(&self) -> Vec<History> {
        let rows = &self.players.rows;
        let mut players = Vec::from_iter(rows.iter().map(|row| History {
            halves: (row.score.halves() + row.score.off_roster) as usize,
            byes: row.score.byes as usize,
            lead: 0,
            met: vec![0; rows.len()],
        }));
        for meeting in &self.meetings {
            for ((own, other, _), lead) in meeting.sides().into_iter().zip([1, -1]) {
                players[own].met[other] += 1;
                players[own].lead += lead;
            }
        }
        players
    }
}
