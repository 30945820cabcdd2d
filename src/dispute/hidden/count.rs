//! Counting the fleets that fit, cell by cell in reading order.
//!
//! Partial fleets that leave the same cells free ahead, and have the same tally, have the same
//! completions. So only their number is kept.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Clue;
use super::bits::Bits;
use super::budget::{Budget, OutOfBudget};
use super::evidence::{Evidence, Shot};
use super::grid::Grid;
use super::tally::{Launch, Tallies, TallyId};
use crate::game::Rules;

const MAX_SIDE: u8 = 10;
const MAX_SHIPS: usize = 15;
const MAX_FORGOTTEN_STRIKES: usize = 8;
const MAX_DOUBTFUL_STRIKES: usize = 64;
/// What the partial fleets may take up. With the tallies and the allocator's slack, under 2 GiB.
const MAX_BYTES: usize = 1 << 30;
/// An outline's share of a hash table that may be half empty and growing.
const OUTLINE_BYTES: usize = 160;
const COUNT_BUDGET: u64 = 4_000_000_000;

/// Why there is no count. It is never approximated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountRefusal {
    /// More columns or rows than `limit`.
    BoardTooLarge { limit: u8 },
    /// More ships than `limit`.
    FleetTooLarge { limit: usize },
    /// More than `limit` forgotten calls that may have struck a deck.
    TooManyForgottenCalls { limit: usize },
    /// More than `limit` calls, ambiguous or forgotten, that may have struck a deck.
    TooManyDoubtfulCalls { limit: usize },
    /// Ships may bend, and only straight ones are counted.
    Bends,
    /// The count outgrew its fixed allowance of memory or steps. Only this is not known at once.
    TooComplex,
}

impl From<OutOfBudget> for CountRefusal {
    fn from(_: OutOfBudget) -> Self {
        Self::TooComplex
    }
}

/// How many fleets fit the clues. Ships of equal length are not told apart.
/// `progress` is told how many cells are done, and of how many.
pub(crate) fn count(
    rules: &Rules,
    clues: &[Clue],
    progress: &mut dyn FnMut(usize, usize),
) -> Result<u128, CountRefusal> {
    if rules.bends {
        return Err(CountRefusal::Bends);
    }
    if rules.board.columns.max(rules.board.rows) > MAX_SIDE {
        return Err(CountRefusal::BoardTooLarge { limit: MAX_SIDE });
    }
    if rules.ships.ships() > MAX_SHIPS {
        return Err(CountRefusal::FleetTooLarge { limit: MAX_SHIPS });
    }
    // Within those limits, only a ship that no board can hold is left to refuse.
    let Some(grid) = Grid::new(rules) else {
        return Ok(0);
    };
    let shots = Shot::all(&grid, clues);
    let Some(evidence) = Evidence::new(&grid, &shots) else {
        return Ok(0);
    };
    let strikes = evidence.doubts.iter().filter(|doubt| doubt.may_strike());
    if strikes.clone().filter(|doubt| doubt.forgotten).count() > MAX_FORGOTTEN_STRIKES {
        let limit = MAX_FORGOTTEN_STRIKES;
        return Err(CountRefusal::TooManyForgottenCalls { limit });
    }
    if strikes.count() > MAX_DOUBTFUL_STRIKES {
        let limit = MAX_DOUBTFUL_STRIKES;
        return Err(CountRefusal::TooManyDoubtfulCalls { limit });
    }
    Sweep::new(&evidence).run(progress)
}

/// A number of partial fleets with one tally. Packed, since memory is what limits a count.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Share {
    tally: TallyId,
    fleets: u128,
}

type Shares = SmallVec<[Share; 2]>;

/// One thing to do with the first free cell: leave it water, or start a ship there.
struct Move {
    launch: Option<Launch>,
    /// The cells that it takes from later ships.
    closes: Bits<1>,
    /// Where each tally leads, once that has been worked out.
    outcomes: Vec<Option<Option<TallyId>>>,
}

struct Sweep<'a> {
    evidence: &'a Evidence<'a, 1>,
    tallies: Tallies,
    /// Partial fleets by their first free cell, then by all their free cells.
    /// The last holds those with none.
    waiting: Vec<FxHashMap<Bits<1>, Shares>>,
    /// Scratch space for adding up shares, by tally; all zero between uses.
    sums: Vec<u128>,
    bytes: usize,
    budget: Budget,
}

impl<'a> Sweep<'a> {
    const END: usize = Bits::<1>::CAPACITY;

    fn new(evidence: &'a Evidence<'a, 1>) -> Self {
        Self {
            evidence,
            tallies: Tallies::new(evidence),
            waiting: vec![FxHashMap::default(); Self::END + 1],
            sums: Vec::new(),
            bytes: 0,
            budget: Budget::new(COUNT_BUDGET),
        }
    }

    fn run(mut self, progress: &mut dyn FnMut(usize, usize)) -> Result<u128, CountRefusal> {
        let grid = self.evidence.grid;
        let starts = self.evidence.starts();
        let lanes = grid.lanes.iter().zip(&starts);
        let mut ahead = lanes.fold(self.evidence.decks, |cells, (lane, &starts)| {
            cells | lane.covered_from(starts)
        });
        let (tally, fleets) = (Tallies::START, 1);
        self.enqueue(ahead, &[Share { tally, fleets }])?;
        for (done, position) in grid.cells.iter().enumerate() {
            progress(done, grid.cells.len());
            ahead -= Bits::single(position);
            let mut moves = self.moves(position, &starts)?;
            self.cross(position, &mut moves, ahead)?;
        }
        let mut total: u128 = 0;
        for mut shares in std::mem::take(&mut self.waiting[Self::END]).into_values() {
            self.merge(&mut shares)?;
            for Share { tally, fleets } in shares {
                let end = self
                    .tallies
                    .advance(tally, None, Bits::EMPTY, &mut self.budget)?;
                if end.is_some() {
                    total = total.checked_add(fleets).ok_or(CountRefusal::TooComplex)?;
                }
            }
        }
        progress(grid.cells.len(), grid.cells.len());
        Ok(total)
    }

    fn moves(&mut self, position: usize, starts: &[Bits<1>]) -> Result<Vec<Move>, OutOfBudget> {
        let grid = self.evidence.grid;
        let here = Bits::single(position);
        let mut moves = Vec::new();
        let mut add = |launch, closes| {
            moves.push(Move {
                launch,
                closes,
                outcomes: vec![None; self.tallies.len()],
            });
        };
        if !self.evidence.decks.meets(here) {
            add(None, here);
        }
        for (lane, starts) in grid.lanes.iter().zip(starts) {
            let decks = lane.at(position);
            if starts.meets(here)
                && let Some(hull) = self.evidence.hull(decks)
            {
                let launch = self.tallies.launch(decks, &hull, &mut self.budget)?;
                add(Some(launch), grid.with_margin(decks));
            }
        }
        Ok(moves)
    }

    /// Makes every move for the partial fleets whose first free cell this is.
    fn cross(
        &mut self,
        position: usize,
        moves: &mut [Move],
        ahead: Bits<1>,
    ) -> Result<(), CountRefusal> {
        let mut moved = Vec::new();
        for (free, mut shares) in std::mem::take(&mut self.waiting[position]) {
            self.bytes -= OUTLINE_BYTES + shares.capacity() * size_of::<Share>();
            self.merge(&mut shares)?;
            self.budget.spend((shares.len() + 4) * moves.len())?;
            for step in &mut *moves {
                let launch = step.launch.as_ref();
                if launch.is_some_and(|launch| !launch.decks.is_within(free)) {
                    continue;
                }
                moved.clear();
                for &Share { tally, fleets } in &shares {
                    let known = &mut step.outcomes[tally as usize];
                    let outcome = match *known {
                        Some(outcome) => outcome,
                        None => *known.insert(self.tallies.advance(
                            tally,
                            launch,
                            ahead,
                            &mut self.budget,
                        )?),
                    };
                    moved.extend(outcome.map(|tally| Share { tally, fleets }));
                }
                self.enqueue(free - step.closes, &moved)?;
            }
        }
        Ok(())
    }

    fn enqueue(&mut self, free: Bits<1>, shares: &[Share]) -> Result<(), CountRefusal> {
        if shares.is_empty() {
            return Ok(());
        }
        let outlines = &mut self.waiting[free.first().unwrap_or(Self::END)];
        let queued = outlines.entry(free).or_insert_with(|| {
            self.bytes += OUTLINE_BYTES + Shares::new().capacity() * size_of::<Share>();
            Shares::new()
        });
        let capacity = queued.capacity();
        queued.extend_from_slice(shares);
        self.bytes += (queued.capacity() - capacity) * size_of::<Share>();
        if self.bytes > MAX_BYTES {
            return Err(CountRefusal::TooComplex);
        }
        Ok(())
    }

    /// Leaves one share for each tally.
    fn merge(&mut self, shares: &mut Shares) -> Result<(), CountRefusal> {
        self.sums.resize(self.tallies.len(), 0);
        for share in &*shares {
            let sum = &mut self.sums[share.tally as usize];
            *sum = sum
                .checked_add(share.fleets)
                .ok_or(CountRefusal::TooComplex)?;
        }
        shares.retain_mut(|share| {
            share.fleets = std::mem::take(&mut self.sums[share.tally as usize]);
            share.fleets != 0
        });
        Ok(())
    }
}
