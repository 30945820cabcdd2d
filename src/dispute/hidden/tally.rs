//! What a partial fleet must remember, besides its outline, to be counted once and exactly.
//!
//! A fleet may fit under several readings. So a tally holds every set of doubtful calls that its
//! ships could have taken, and each fleet leads to one tally, however many readings suit it.

use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::budget::{Budget, OutOfBudget};
use super::evidence::{Evidence, Hull, Shot};
use super::grid::Stock;

/// Calls that may have struck a deck, one bit each.
type CallSet = u64;

/// Roughly how many bytes the tallies may hold.
const MAX_BYTES: usize = 256 << 20;
/// The most sets of calls that one step may come up with.
const MAX_SETS: usize = 1 << 20;

pub(super) type TallyId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Tally {
    stock: Stock,
    /// Readings of doubtful misses that turned out to be decks.
    decks: Bits<1>,
    /// Sorted. A call that no later ship can reach is in every set.
    taken: Vec<CallSet>,
}

/// A ship to be added to tallies.
pub(super) struct Launch {
    pub(super) decks: Bits<1>,
    /// Each set of doubtful calls that could be exactly the ones that struck it.
    takes: Vec<CallSet>,
}

pub(super) struct Tallies {
    strikes: Vec<Shot<1>>,
    misses: Vec<Shot<1>>,
    all: Vec<Tally>,
    ids: FxHashMap<Tally, TallyId>,
    bytes: usize,
}

impl Tallies {
    /// The tally of no ships.
    pub(super) const START: TallyId = 0;

    /// No more doubts may strike than a [`CallSet`] has bits.
    pub(super) fn new(evidence: &Evidence<1>) -> Self {
        let (strikes, misses) = evidence.doubts.iter().partition(|d| d.may_strike());
        let start = Tally {
            stock: evidence.grid.fleet,
            decks: Bits::EMPTY,
            taken: vec![0],
        };
        Self {
            strikes,
            misses,
            all: vec![start.clone()],
            ids: FxHashMap::from_iter([(start, Self::START)]),
            bytes: 0,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn launch(
        &self,
        decks: Bits<1>,
        hull: &Hull<1>,
        budget: &mut Budget,
    ) -> Result<Launch, OutOfBudget> {
        // Each way is the calls chosen so far, and the holes that the ambiguous ones left.
        let mut ways = vec![(0 as CallSet, hull.holes)];
        for (index, strike) in self.strikes.iter().enumerate() {
            for way in 0..ways.len() {
                let (calls, holes) = ways[way];
                let more = calls | 1 << index;
                if more.count_ones() as usize > hull.holes.len() {
                    continue;
                } else if strike.forgotten {
                    ways.push((more, holes));
                } else {
                    let readings = (strike.cells & holes).iter();
                    ways.extend(readings.map(|at| (more, holes - Bits::single(at))));
                }
            }
            budget.spend(ways.len())?;
            if ways.len() > MAX_SETS {
                return Err(OutOfBudget);
            }
        }
        let mut takes: Vec<_> = ways.into_iter().map(|(calls, _)| calls).collect();
        takes.sort_unstable();
        takes.dedup();
        takes.retain(|calls| {
            let strikes = self.strikes.iter().enumerate();
            let chosen = strikes.filter(|(index, _)| calls >> index & 1 != 0);
            hull.agrees_with(&chosen.map(|(_, &shot)| shot).collect::<Vec<_>>())
        });
        Ok(Launch { decks, takes })
    }

    /// The tally after adding a ship or none, when later ships can only lie `ahead`.
    /// `None` when no fleet that fits can come of it.
    pub(super) fn advance(
        &mut self,
        id: TallyId,
        launch: Option<&Launch>,
        ahead: Bits<1>,
        budget: &mut Budget,
    ) -> Result<Option<TallyId>, OutOfBudget> {
        let mut tally = self.all[id as usize].clone();
        let sets = tally.taken.len() * launch.map_or(1, |launch| launch.takes.len());
        budget.spend(sets + self.strikes.len() + self.misses.len() + 16)?;
        if let Some(Launch { decks, takes }) = launch {
            if tally.stock.of(decks.len()) == 0 {
                return Ok(None);
            } else if sets > MAX_SETS {
                return Err(OutOfBudget);
            }
            tally.stock = tally.stock.without(decks.len());
            tally.decks |= *decks;
            let unions = tally.taken.iter().flat_map(|&before| {
                let disjoint = takes.iter().filter(move |&&calls| calls & before == 0);
                disjoint.map(move |calls| calls | before)
            });
            tally.taken = unions.collect();
        }
        if !self.settle(&mut tally, ahead) {
            return Ok(None);
        }
        if let Some(&id) = self.ids.get(&tally) {
            return Ok(Some(id));
        }
        tally.taken.shrink_to_fit();
        self.bytes += 4 * size_of::<Tally>() + 2 * size_of_val(tally.taken.as_slice());
        if self.bytes > MAX_BYTES {
            return Err(OutOfBudget);
        }
        let id = self.all.len() as TallyId;
        self.all.push(tally.clone());
        self.ids.insert(tally, id);
        Ok(Some(id))
    }

    /// Judges the calls that no later ship can reach, and forgets what no longer matters.
    fn settle(&self, tally: &mut Tally, ahead: Bits<1>) -> bool {
        if tally.stock.decks() > ahead.len()
            || self.misses.iter().any(|miss| miss.must_strike(tally.decks))
        {
            return false;
        }
        let ahead = if tally.stock.is_empty() {
            Bits::EMPTY
        } else {
            ahead
        };
        let (mut passed, mut required): (CallSet, CallSet) = (0, 0);
        for (index, strike) in self.strikes.iter().enumerate() {
            if !strike.cells.meets(ahead) {
                passed |= 1 << index;
                required |= CallSet::from(strike.must_strike(tally.decks)) << index;
            }
        }
        tally.taken.retain(|calls| calls & required == required);
        tally.taken.iter_mut().for_each(|calls| *calls |= passed);
        tally.taken.sort_unstable();
        tally.taken.dedup();
        let doubts = self.strikes.iter().chain(&self.misses);
        let undecided = doubts.filter(|doubt| {
            doubt.cells.meets(ahead)
                && !doubt.must_strike(Bits::EMPTY)
                && doubt.must_strike(tally.decks | ahead)
        });
        tally.decks = tally.decks & undecided.fold(Bits::EMPTY, |cells, doubt| cells | doubt.cells);
        !tally.taken.is_empty()
    }
}
