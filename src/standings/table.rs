//! The finished count.

use std::collections::{BTreeSet, HashMap};

use super::{GamePlace, Likenesses, Score, Uncounted};
use crate::Language;
use crate::referee::Code;

/// A tournament's players in order, with the games that were not counted.
///
/// It serializes as the JSON of `morboy standings` does.
#[derive(Clone, Debug)]
pub struct Standings {
    pub(crate) language: Language,
    /// What the records call the tournament, if they agree.
    pub(crate) event: Option<String>,
    /// Best first.
    pub(crate) rows: Vec<StandingsRow>,
    /// How often the first row beat the second, by their ids.
    pub(super) wins: HashMap<[usize; 2], u64>,
    /// How many games were counted.
    pub(crate) games: usize,
    /// In the order read.
    pub(crate) set_aside: Vec<Uncounted>,
    pub(crate) likenesses: Likenesses,
}

/// One player's line of the [`Standings`].
#[derive(Clone, Debug)]
pub struct StandingsRow {
    pub(super) id: usize,
    pub(crate) place: usize,
    pub(crate) name: String,
    /// Set where the name tells who is meant only within this game: a stand-in, or «я».
    pub(crate) only_in: Option<GamePlace>,
    pub(crate) score: Score,
}

impl StandingsRow {
    pub(super) fn new(id: usize, name: &str, only_in: Option<GamePlace>) -> Self {
        Self {
            id,
            place: 0,
            name: name.to_owned(),
            only_in,
            score: Score::default(),
        }
    }
}

impl Standings {
    /// The kinds of fault that anyone has.
    pub(crate) fn codes(&self) -> BTreeSet<Code> {
        let of_rows = self.rows.iter().flat_map(|row| row.score.faults.keys());
        of_rows.copied().collect()
    }

    /// How often one player beat another.
    pub(crate) fn wins_over(&self, winner: &StandingsRow, loser: &StandingsRow) -> u64 {
        self.wins.get(&[winner.id, loser.id]).copied().unwrap_or(0)
    }
}
