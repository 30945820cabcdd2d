//! The ways to place the next ship, when some calls are in doubt.

use super::bits::Bits;
use super::budget::{Budget, OutOfBudget};
use super::evidence::{Evidence, Fate};
use super::grid::{Grid, Starts, Stock};
use super::packing::Demand;
use super::sharing::Debts;
use super::task::Task;

/// Places of which one must hold a ship.
pub(super) struct Choice<const N: usize> {
    /// The cells, one of which the ship is wanted for. Empty if it is wanted for its length.
    pub(super) cells: Bits<N>,
    pub(super) starts: Starts<N>,
    /// The fate that the ship must have, if just one will do.
    pub(super) fate: Option<Fate>,
}

impl<const N: usize> Choice<N> {
    pub(super) fn of_length(grid: &Grid<N>, starts: &[Bits<N>], length: usize) -> Self {
        let lanes = grid.lanes.iter().zip(starts);
        let demand = Demand::HaveLength(length);
        Self {
            cells: Bits::EMPTY,
            starts: lanes
                .map(|(lane, &starts)| demand.met_by(lane, starts))
                .collect(),
            fate: None,
        }
    }

    fn covering(grid: &Grid<N>, starts: &[Bits<N>], cells: Bits<N>, min_length: usize) -> Self {
        let lanes = grid.lanes.iter().zip(starts);
        let starts = lanes.map(|(lane, &starts)| {
            if lane.length < min_length || starts.is_empty() {
                Bits::EMPTY
            } else {
                starts & lane.starts_meeting(cells)
            }
        });
        Self {
            cells,
            starts: starts.collect(),
            fate: None,
        }
    }

    /// One choice for each known deck and each call that has no ship yet.
    pub(super) fn owed(
        evidence: &Evidence<N>,
        task: &Task<N>,
        starts: &[Bits<N>],
        debts: &Debts<N>,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, OutOfBudget> {
        let grid = evidence.grid;
        budget.spend(N * grid.lanes.len() * (task.uncovered.len() + debts.strikes.len()))?;
        let known = task.uncovered.iter().map(Bits::single);
        let mut owed: Vec<_> = known
            .map(|cell| Self::covering(grid, starts, cell, 1))
            .collect();
        for strike in &debts.strikes {
            let min_length = if strike.may_sink { 1 } else { 2 };
            owed.push(Self::covering(grid, starts, strike.cells, min_length));
        }
        for &index in &debts.sinkings {
            let mut choice = Self::covering(grid, starts, evidence.doubts[index].cells, 1);
            choice.fate = Some(Fate::SunkByDoubt { index });
            budget.spend(N * choice.len())?;
            for (lane, starts) in grid.lanes.iter().zip(&mut choice.starts) {
                let sinks = |&start: &usize| {
                    let hull = evidence.hull(lane.at(start));
                    hull.is_some_and(|hull| evidence.may_sink(index, &hull))
                };
                *starts = starts.iter().filter(sinks).collect();
            }
            owed.push(choice);
        }
        Ok(owed)
    }

    pub(super) fn len(&self) -> usize {
        self.starts.iter().map(|starts| starts.len()).sum()
    }
}

/// What a choice asks of the stock.
struct Need<const N: usize> {
    cells: Bits<N>,
    /// Every cell of every ship that would do.
    reach: Bits<N>,
    /// The length of the shortest such ship.
    shortest: usize,
}

/// False if more choices need a ship of their own, of some length or longer, than there are ships.
pub(super) fn enough_ships<const N: usize>(
    grid: &Grid<N>,
    stock: &Stock,
    owed: &[Choice<N>],
) -> bool {
    let need = |choice: &Choice<N>| {
        let mut need = Need {
            cells: choice.cells,
            reach: Bits::EMPTY,
            shortest: 0,
        };
        for (lane, &starts) in grid.lanes.iter().zip(&choice.starts) {
            if !starts.is_empty() {
                need.reach |= lane.covered_from(starts);
                need.shortest = lane.length;
            }
        }
        need
    };
    let mut needs: Vec<_> = owed.iter().map(need).collect();
    let wanted = needs.iter().fold(Bits::EMPTY, |all, need| all | need.cells);
    needs.sort_by_cached_key(|need| (need.reach & wanted).len());
    let mut ships = 0;
    grid.lanes
        .chunk_by(|a, b| a.length == b.length)
        .all(|lanes| {
            let length = lanes[0].length;
            ships += stock.of(length);
            let (mut loners, mut accompanied) = (0, Bits::EMPTY);
            for need in needs.iter().filter(|need| need.shortest >= length) {
                if !need.cells.meets(accompanied) {
                    accompanied |= need.reach;
                    loners += 1;
                }
            }
            loners <= ships
        })
}
