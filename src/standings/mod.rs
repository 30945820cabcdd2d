//! Many games' results, added up for each player.

mod contribution;
mod score;

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};

pub(crate) use contribution::{Contribution, Entrant, GamePlace, Reason, SetAside};
pub(crate) use score::Score;

use crate::referee::Code;

/// The running count. It grows with the players and the games set aside, not with those counted.
#[derive(Default)]
pub(crate) struct Ledger {
    rows: Vec<Row>,
    row_of_person: HashMap<String, usize>,
    games: usize,
    set_aside: Vec<SetAside>,
}

/// One player's line of the table.
pub(crate) struct Row {
    /// Counted from 1; players with equal results share it.
    pub(crate) place: usize,
    pub(crate) entrant: Entrant,
    pub(crate) score: Score,
}

pub(crate) struct Standings {
    /// Best first.
    pub(crate) rows: Vec<Row>,
    /// How many games were counted.
    pub(crate) games: usize,
    /// In the order read.
    pub(crate) set_aside: Vec<SetAside>,
}

impl Ledger {
    pub(crate) fn add(&mut self, contribution: Contribution) {
        match contribution {
            Contribution::SetAside(game) => self.set_aside.push(game),
            Contribution::Counted(sides) => {
                self.games += 1;
                for (entrant, score) in sides.0 {
                    self.row_of(entrant).score.add(&score);
                }
            }
        }
    }

    fn row_of(&mut self, entrant: Entrant) -> &mut Row {
        let next = self.rows.len();
        let index = match entrant.person() {
            Some(person) => *self.row_of_person.entry(person).or_insert(next),
            None => next,
        };
        if index == next {
            self.rows.push(Row {
                place: 0,
                entrant,
                score: Score::default(),
            });
        }
        &mut self.rows[index]
    }

    pub(crate) fn rank(self) -> Standings {
        let mut rows = self.rows;
        rows.sort_by_cached_key(|row| row.entrant.person());
        rows.sort_by(|a, b| a.score.rank_against(&b.score));
        let mut place = 1;
        for equals in rows.chunk_by_mut(|a, b| a.score.rank_against(&b.score) == Ordering::Equal) {
            equals.iter_mut().for_each(|row| row.place = place);
            place += equals.len();
        }
        Standings {
            rows,
            games: self.games,
            set_aside: self.set_aside,
        }
    }
}

impl Standings {
    /// The kinds of fault that anyone has.
    pub(crate) fn codes(&self) -> BTreeSet<Code> {
        let of_rows = self.rows.iter().flat_map(|row| row.score.faults.keys());
        of_rows.copied().collect()
    }
}
