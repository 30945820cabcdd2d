//! Whether the doubtful calls can be shared out among the ships.
//!
//! Once each ship's fate is fixed this is a matching of calls to decks. If one matching fills
//! every sunk ship and another houses every call that must strike, a third does both
//! (Mendelsohn and Dulmage), so the two are checked apart.

use super::bits::Bits;
use super::evidence::{Evidence, Fate, Shot};
use super::matching::Matching;
use super::task::Task;
use crate::game::Answer;

#[derive(Clone, Copy, Debug)]
pub(super) struct Placed<const N: usize> {
    pub(super) decks: Bits<N>,
    pub(super) fate: Fate,
}

/// A call that another ship must take, at one of these cells.
pub(super) struct Strike<const N: usize> {
    pub(super) cells: Bits<N>,
    pub(super) may_sink: bool,
}

/// What the placed ships leave for the others to account for.
#[derive(Default)]
pub(super) struct Debts<const N: usize> {
    /// Indexes of doubts that must each sink another ship.
    pub(super) sinkings: Vec<usize>,
    pub(super) strikes: Vec<Strike<N>>,
    /// When the unhoused calls that cannot have sunk anything were made.
    wounds: Vec<usize>,
}

pub(super) struct Sharing<'a, const N: usize> {
    pub(super) evidence: &'a Evidence<'a, N>,
    pub(super) placed: &'a [Placed<N>],
    pub(super) task: &'a Task<N>,
    pub(super) starts: &'a [Bits<N>],
}

impl<const N: usize> Sharing<'_, N> {
    /// `None` when no placing of the remaining ships can help.
    pub(super) fn debts(&self) -> Option<Debts<N>> {
        if !self.fills_sunk_ships() {
            return None;
        }
        let debts = self.house_strikes();
        let sinkings = self.owed_sinkings(&debts);
        (self.stock_can_absorb(&debts, &sinkings)
            && self.has_wounds_enough(&sinkings)
            && self.stock_can_be_sunk(&debts))
        .then_some(debts)
    }

    fn sunk_at(&self, ship: &Placed<N>) -> Option<usize> {
        match ship.fate {
            Fate::Afloat => None,
            Fate::SunkByClearCall { time } => Some(time),
            Fate::SunkByDoubt { index } => Some(self.evidence.doubts[index].time),
        }
    }

    /// The doubts that have not sunk a placed ship, with their indexes.
    fn spare_doubts(&self) -> impl DoubleEndedIterator<Item = (usize, &Shot<N>)> {
        let doubts = self.evidence.doubts.iter().enumerate();
        doubts.filter(|&(index, _)| {
            let fate = Fate::SunkByDoubt { index };
            self.placed.iter().all(|ship| ship.fate != fate)
        })
    }

    fn holes_of(&self, wanted: impl Fn(Option<usize>) -> bool) -> Bits<N> {
        let ships = self.placed.iter().filter(|ship| wanted(self.sunk_at(ship)));
        ships.fold(Bits::EMPTY, |holes, ship| holes | ship.decks) - self.evidence.called
    }

    /// The decks that the call could have wounded.
    fn woundable(&self, doubt: &Shot<N>) -> Bits<N> {
        doubt.cells & self.holes_of(|sunk_at| sunk_at.is_none_or(|time| doubt.time < time))
    }

    /// A matching that keeps a deck of each ship for its last call, or for no call if it floats.
    fn reservations(&self) -> Matching<N> {
        let mut matching = Matching::new();
        for ship in self.placed {
            let decks = match ship.fate {
                Fate::Afloat => ship.decks,
                Fate::SunkByDoubt { index } => ship.decks & self.evidence.doubts[index].cells,
                Fate::SunkByClearCall { .. } => continue,
            };
            // A fate is offered only if it has such a deck, and ships share none.
            let _ = matching.claim(decks - self.evidence.called, Bits::EMPTY);
        }
        matching
    }

    fn fills_sunk_ships(&self) -> bool {
        let holes = self.holes_of(|sunk_at| sunk_at.is_some());
        let mut matching = self.reservations();
        for (_, doubt) in self.spare_doubts() {
            if doubt.may(Answer::Hit) && doubt.cells.meets(holes) {
                // A call that is not needed here is no loss.
                let _ = matching.claim(self.woundable(doubt) & holes, Bits::EMPTY);
            }
        }
        holes.is_within(matching.taken())
    }

    fn house_strikes(&self) -> Debts<N> {
        let decks = self.evidence.decks
            | self
                .placed
                .iter()
                .fold(Bits::EMPTY, |all, ship| all | ship.decks);
        let mut debts = Debts::default();
        let mut matching = self.reservations();
        // Late plain hits are the hardest for another ship to take, so they choose first.
        for may_sink in [false, true] {
            for (index, doubt) in self.spare_doubts().rev() {
                if doubt.may(Answer::Sunk) != may_sink || !doubt.must_strike(decks) {
                    continue;
                }
                let elsewhere = (doubt.cells & self.task.free) - self.evidence.called;
                if !doubt.may(Answer::Hit) {
                    debts.sinkings.push(index);
                } else if let Err(cells) = matching.claim(self.woundable(doubt), elsewhere) {
                    debts.strikes.push(Strike { cells, may_sink });
                    debts.wounds.extend((!may_sink).then_some(doubt.time));
                }
            }
        }
        debts.sinkings.reverse();
        debts
    }

    /// When the calls at these known decks were made, for those that have no ship yet.
    fn times_of(&self, cells: Bits<N>) -> impl Iterator<Item = usize> {
        let uncovered = (cells & self.task.uncovered).iter();
        uncovered.map(|at| self.evidence.time_of(at))
    }

    /// When each ship not yet placed has to sink, in order.
    fn owed_sinkings(&self, debts: &Debts<N>) -> Vec<usize> {
        let doubtful = debts
            .sinkings
            .iter()
            .map(|&index| self.evidence.doubts[index].time);
        let mut sinkings: Vec<_> = self
            .times_of(self.evidence.always_last)
            .chain(doubtful)
            .collect();
        sinkings.sort_unstable();
        sinkings
    }

    /// Ignoring geometry, whether enough hits come before each sinking if the shortest ships sink first.
    fn has_wounds_enough(&self, sinkings: &[usize]) -> bool {
        let evidence = self.evidence;
        let placed = self.placed.iter().filter_map(|ship| self.sunk_at(ship));
        placed.chain(sinkings.iter().copied()).all(|now| {
            let due = sinkings.partition_point(|&time| time <= now);
            let owed: usize = self
                .task
                .stock
                .lengths()
                .take(due)
                .map(|length| length - 1)
                .sum();
            let taken = self.placed.iter().map(|ship| match self.sunk_at(ship) {
                Some(time) if time <= now => ship.decks.len() - 1,
                _ => (ship.decks & evidence.called)
                    .iter()
                    .filter(|&at| evidence.time_of(at) < now)
                    .count(),
            });
            owed + taken.sum::<usize>() <= evidence.wounds_before(now)
        })
    }

    /// Ignoring geometry, the most decks stay for later hits if the shortest ships sink first.
    fn stock_can_absorb(&self, debts: &Debts<N>, sinkings: &[usize]) -> bool {
        let task = self.task;
        let mut wounds: Vec<_> = self.times_of(self.evidence.never_last).collect();
        wounds.extend(&debts.wounds);
        wounds.sort_unstable();
        let mut lengths = task.stock.lengths();
        let mut absorbed = 0;
        for &sunk_at in sinkings {
            let Some(length) = lengths.next() else {
                return false;
            };
            absorbed = (absorbed + length - 1).min(wounds.partition_point(|&time| time < sunk_at));
        }
        let strikes = task.uncovered.len() + debts.sinkings.len() + debts.strikes.len();
        absorbed + lengths.map(|length| length - 1).sum::<usize>() >= wounds.len()
            && strikes <= task.stock.decks()
    }

    /// Whether enough forgotten hits come before each forgotten sinking, at the very best.
    fn stock_can_be_sunk(&self, debts: &Debts<N>) -> bool {
        let doubts = &self.evidence.doubts;
        let sinkings = debts.sinkings.iter().map(|&index| &doubts[index]);
        let mut sinkings = sinkings.filter(|doubt| doubt.forgotten).peekable();
        if sinkings.peek().is_none() {
            return true;
        }
        let ambiguous = doubts.iter().filter(|d| !d.forgotten && d.may_strike());
        let named = ambiguous.fold(self.evidence.called, |cells, doubt| cells | doubt.cells);
        let lengths = self.task.stock.lengths();
        let mut needs: Vec<_> = lengths
            .map(|length| self.fewest_unnamed(length, named))
            .collect();
        needs.sort_unstable();
        let mut needed = 0;
        let deadlines = sinkings.zip(needs).map(|(sinking, need)| {
            needed += need.saturating_sub(1);
            (sinking.time, needed)
        });
        let deadlines: Vec<_> = deadlines.collect();
        let placed = self.placed.iter().filter_map(|ship| self.sunk_at(ship));
        placed
            .chain(deadlines.iter().map(|&(time, _)| time))
            .all(|now| {
                let due = deadlines.iter().rfind(|&&(time, _)| time <= now);
                let holes =
                    self.holes_of(|sunk_at| sunk_at.is_some_and(|time| time <= now)) - named;
                let supply = doubts.iter().enumerate().filter(|&(index, doubt)| {
                    let fate = Fate::SunkByDoubt { index };
                    let sank = || self.placed.iter().any(|ship| ship.fate == fate);
                    doubt.forgotten && doubt.time <= now && (doubt.may(Answer::Hit) || sank())
                });
                holes.len() + due.map_or(0, |&(_, needed)| needed) <= supply.count()
            })
    }

    /// The fewest decks outside `named` that a ship of this length can have.
    fn fewest_unnamed(&self, length: usize, named: Bits<N>) -> usize {
        let lanes = self.evidence.grid.lanes.iter().zip(self.starts);
        lanes
            .filter(|(lane, _)| lane.length == length)
            .flat_map(|(lane, &starts)| {
                let starts = starts & lane.starts_meeting(named);
                starts.iter().map(move |start| lane.at(start))
            })
            .filter(|decks| !decks.meets(self.evidence.always_last))
            .map(|decks| (decks - named).len())
            .min()
            .unwrap_or(length)
    }
}
