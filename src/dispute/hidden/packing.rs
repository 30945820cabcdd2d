//! Placing ships so that they cover every known deck. Exact when no call is in doubt.

use rustc_hash::FxHashSet;

use super::bits::Bits;
use super::bounds::Bounds;
use super::budget::{Budget, OutOfBudget};
use super::grid::{Grid, Lane};
use super::task::Task;

/// Keeps the memory of dead ends to some tens of megabytes.
const MAX_DEAD_ENDS: usize = 200_000;

/// Something that one of the remaining ships must do.
#[derive(Clone, Copy, Debug)]
pub(super) enum Demand<const N: usize> {
    CoverOneOf(Bits<N>),
    HaveLength(usize),
}

impl<const N: usize> Demand<N> {
    pub(super) fn met_by(self, lane: &Lane<N>, starts: Bits<N>) -> Bits<N> {
        match self {
            Self::CoverOneOf(cells) => starts & lane.starts_meeting(cells),
            Self::HaveLength(length) if length == lane.length => starts,
            Self::HaveLength(_) => Bits::EMPTY,
        }
    }
}

pub(super) struct Packer<'a, const N: usize> {
    grid: &'a Grid<N>,
    dead_ends: FxHashSet<Task<N>>,
    /// The deck that last could not be covered. Trying it first keeps a local
    /// contradiction from being found anew under every choice made elsewhere.
    trouble: Bits<N>,
    /// The ships of the last packing found.
    pub(super) ships: Vec<Bits<N>>,
}

impl<'a, const N: usize> Packer<'a, N> {
    pub(super) fn new(grid: &'a Grid<N>) -> Self {
        Self {
            grid,
            dead_ends: FxHashSet::default(),
            trouble: Bits::EMPTY,
            ships: Vec::new(),
        }
    }

    /// Dead ends are remembered, so every call must pass the same `starts`.
    pub(super) fn pack(
        &mut self,
        mut task: Task<N>,
        starts: &[Bits<N>],
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        if task.stock.is_empty() {
            self.ships.clear();
            return Ok(task.uncovered.is_empty());
        }
        let grid = self.grid;
        budget.spend(N * grid.lanes.len())?;
        let mut starts = grid.narrow(starts, task.free, &task.stock);
        let Some(demand) = self.tightest_demand(&mut task, &starts) else {
            return Ok(false);
        };
        if self.dead_ends.contains(&task) {
            return Ok(false);
        }
        // Most searches never take a ship back, and need not pay for the bounds.
        let bound_at = usize::from(self.dead_ends.is_empty());
        let mut tried = 0;
        'lanes: for (index, lane) in grid.lanes.iter().enumerate() {
            if starts[index].is_empty() {
                continue;
            }
            for start in demand.met_by(lane, starts[index]).iter() {
                if tried == bound_at && !Bounds::new(grid, &task, &starts).hold(budget)? {
                    break 'lanes;
                }
                tried += 1;
                let decks = lane.at(start);
                if self.pack(task.after(grid, decks, lane.length), &starts, budget)? {
                    self.ships.push(decks);
                    return Ok(true);
                }
                // No packing has this ship, so its equals need not try the place again.
                starts[index] -= Bits::single(start);
            }
        }
        if tried > 1 && self.dead_ends.len() < MAX_DEAD_ENDS {
            self.dead_ends.insert(task);
        }
        Ok(false)
    }

    /// The demand with the fewest ways to meet it, or `None` if one has no way.
    /// Also drops from the task the cells that no ship can reach.
    fn tightest_demand(&mut self, task: &mut Task<N>, starts: &[Bits<N>]) -> Option<Demand<N>> {
        // `covered[n]` holds the cells that more than `n` places cover.
        let mut covered = [Bits::EMPTY; 4];
        let mut scarcest = (usize::MAX, 0);
        let mut places = 0;
        let lanes = &self.grid.lanes;
        for (index, (lane, &starts)) in lanes.iter().zip(starts).enumerate() {
            let ships = task.stock.of(lane.length);
            if ships == 0 {
                continue;
            }
            let mut decks = starts;
            for _ in 0..lane.length {
                for level in (1..covered.len()).rev() {
                    covered[level] |= covered[level - 1] & decks;
                }
                covered[0] |= decks;
                decks = decks << lane.step;
            }
            places += starts.len();
            if lanes
                .get(index + 1)
                .is_none_or(|next| next.length != lane.length)
            {
                if places < ships {
                    return None;
                }
                // One-deck ships fit in the gaps, so they wait until last.
                let choices = places - ships + 1;
                if choices < scarcest.0 && (lane.length > 1 || choices == 1 || scarcest.1 == 0) {
                    scarcest = (choices, lane.length);
                }
                places = 0;
            }
        }
        task.free = covered[0];
        if let Some(stranded) = (task.uncovered - task.free).first() {
            self.trouble = Bits::single(stranded);
            return None;
        }
        if task.uncovered.len() > task.stock.decks() || task.free.len() < task.stock.decks() {
            return None;
        }
        let (choices, length) = scarcest;
        let cover = |position| Demand::CoverOneOf(Bits::single(position));
        for (level, &more) in covered.iter().enumerate().skip(1) {
            if let Some(position) = (task.uncovered - more).first() {
                return Some(cover(position));
            } else if choices <= level {
                return Some(Demand::HaveLength(length));
            } else if task.uncovered.meets(self.trouble) {
                return Some(Demand::CoverOneOf(self.trouble));
            }
        }
        Some(match task.uncovered.first() {
            Some(position) => cover(position),
            // Were no ship on or beside the first free cell, one could be moved there.
            None if task.stock.of(1) == task.stock.decks() => {
                Demand::CoverOneOf(self.grid.with_margin(Bits::single(task.free.first()?)))
            }
            None => Demand::HaveLength(length),
        })
    }
}
