//! Finding one fleet that fits. It chooses ships and their fates, never the calls' readings.

use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::budget::{Budget, OutOfBudget};
use super::choice::{self, Choice};
use super::evidence::{Evidence, Fate, Shot};
use super::grid::Grid;
use super::packing::Packer;
use super::sharing::{Placed, Sharing};
use super::task::Task;

/// Each ship's decks, or `None` when it is proved that no fleet fits.
pub(super) fn find_fleet<const N: usize>(
    grid: &Grid<N>,
    shots: &[Shot<N>],
    budget: &mut Budget,
) -> Result<Option<Vec<Bits<N>>>, OutOfBudget> {
    budget.spend(N * shots.len())?;
    let Some(evidence) = Evidence::new(grid, shots) else {
        return Ok(None);
    };
    budget.spend(N * grid.lanes.len() * evidence.doubts.len())?;
    let starts = evidence.starts();
    let task = Task {
        free: evidence.open,
        uncovered: evidence.decks,
        stock: grid.fleet,
    };
    let mut packer = Packer::new(grid);
    if evidence.doubts.is_empty() {
        return Ok(packer.pack(task, &starts, budget)?.then_some(packer.ships));
    }
    let mut search = Search {
        evidence: &evidence,
        all_starts: &starts,
        packer,
        placed: Vec::new(),
        failures: FxHashMap::default(),
        budget,
    };
    let found = search.extend(task, &starts)?;
    Ok(found.then(|| search.placed.iter().map(|ship| ship.decks).collect()))
}

struct Search<'a, const N: usize> {
    evidence: &'a Evidence<'a, N>,
    all_starts: &'a [Bits<N>],
    packer: Packer<'a, N>,
    placed: Vec<Placed<N>>,
    /// How often each set of cells could not be given a ship.
    failures: FxHashMap<Bits<N>, u64>,
    budget: &'a mut Budget,
}

impl<const N: usize> Search<'_, N> {
    fn extend(&mut self, mut task: Task<N>, starts: &[Bits<N>]) -> Result<bool, OutOfBudget> {
        let evidence = self.evidence;
        let grid = evidence.grid;
        let effort = (evidence.doubts.len() + grid.lanes.len()) * (self.placed.len() + 4);
        self.budget.spend(N * effort / 2)?;
        if !self.keep_water_for_misses(&mut task) {
            return Ok(false);
        }
        let mut starts = grid.narrow(starts, task.free, &task.stock);
        let sharing = Sharing {
            evidence,
            placed: &self.placed,
            task: &task,
            starts: &starts,
        };
        let Some(debts) = sharing.debts() else {
            return Ok(false);
        };
        // What cannot be done even if every doubt went its way need not be tried in each way.
        if !self.packer.pack(task, self.all_starts, self.budget)? {
            return Ok(false);
        }
        let Some(longest) = task.stock.lengths().last() else {
            return Ok(true);
        };
        let owed = Choice::owed(evidence, &task, &starts, &debts, self.budget)?;
        if !choice::enough_ships(grid, &task.stock, &owed) {
            return Ok(false);
        }
        // A choice that keeps failing is made earlier, not anew under each unrelated one.
        let mut choice = Choice::of_length(grid, &starts, longest);
        let weight = |choice: &Choice<N>| 1 + self.failures.get(&choice.cells).unwrap_or(&0);
        for other in owed {
            if other.len() as u64 * weight(&choice) <= choice.len() as u64 * weight(&other) {
                choice = other;
            }
        }
        for (index, lane) in grid.lanes.iter().enumerate() {
            for start in choice.starts[index].iter() {
                let decks = lane.at(start);
                let rest = task.after(grid, decks, lane.length);
                self.budget.spend(N * evidence.doubts.len())?;
                for fate in evidence
                    .hull(decks)
                    .into_iter()
                    .flat_map(|hull| evidence.fates(hull))
                {
                    if choice.fate.is_some_and(|wanted| wanted != fate) || self.is_used(fate) {
                        continue;
                    }
                    self.placed.push(Placed { decks, fate });
                    if self.extend(rest, &starts)? {
                        return Ok(true);
                    }
                    self.placed.pop();
                }
                if choice.fate.is_none() {
                    starts[index] -= Bits::single(start);
                }
            }
        }
        if !choice.cells.is_empty() {
            *self.failures.entry(choice.cells).or_default() += 1;
        }
        Ok(false)
    }

    fn is_used(&self, fate: Fate) -> bool {
        fate != Fate::Afloat && self.placed.iter().any(|ship| ship.fate == fate)
    }

    /// Closes the last reading of each doubtful miss to ships. False if a miss has none left.
    fn keep_water_for_misses(&self, task: &mut Task<N>) -> bool {
        let placed = self.placed.iter();
        let decks = placed.fold(self.evidence.decks, |decks, ship| decks | ship.decks);
        let mut misses = self.evidence.doubts.iter().filter(|d| !d.may_strike());
        misses.all(|miss| {
            let readings = miss.cells - decks;
            if readings.only().is_some() {
                task.free -= readings;
            }
            !readings.is_empty()
        })
    }
}
