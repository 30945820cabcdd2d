//! Counting arguments that show a task to be hopeless without trying its every arrangement.

use smallvec::SmallVec;

use super::bits::Bits;
use super::budget::{Budget, OutOfBudget};
use super::grid::{Grid, Lane};
use super::task::Task;
use crate::game::Touching;

/// The remaining ships of one length.
struct Kind<'a, const N: usize> {
    length: usize,
    ships: usize,
    lanes: &'a [Lane<N>],
    starts: &'a [Bits<N>],
    /// The cells that they can cover.
    reach: Bits<N>,
}

/// A known deck that belongs to no ship yet.
struct Stray<const N: usize> {
    cell: Bits<N>,
    /// One bit for each kind of ship that can cover it.
    kinds: u32,
    /// The strays that can share a ship with it, itself among them.
    shipmates: Bits<N>,
    /// The most strays that a ship covering it can cover.
    best_haul: usize,
}

pub(super) struct Bounds<'a, const N: usize> {
    grid: &'a Grid<N>,
    uncovered: Bits<N>,
    /// Longest first.
    kinds: SmallVec<[Kind<'a, N>; 5]>,
}

impl<'a, const N: usize> Bounds<'a, N> {
    pub(super) fn new(grid: &'a Grid<N>, task: &Task<N>, mut starts: &'a [Bits<N>]) -> Self {
        let kinds = grid.lanes.chunk_by(|a, b| a.length == b.length);
        let kinds = kinds.filter_map(|lanes| {
            let starts = starts.split_off(..lanes.len())?;
            let length = lanes[0].length;
            let ships = task.stock.of(length);
            let covered = lanes.iter().zip(starts).map(|(l, &s)| l.covered_from(s));
            (ships > 0).then(|| Kind {
                length,
                ships,
                lanes,
                starts,
                reach: covered.fold(Bits::EMPTY, |all, cells| all | cells),
            })
        });
        Self {
            grid,
            uncovered: task.uncovered,
            kinds: kinds.collect(),
        }
    }

    /// False only if the task cannot be done.
    pub(super) fn hold(&self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let ships: usize = self.kinds.iter().map(|kind| kind.ships).sum();
        budget.spend(N * self.kinds.len() * (ships + self.uncovered.len()) / 2)?;
        Ok(self.enough_ships() && self.enough_room())
    }

    /// Whether the ships can go round the known decks.
    fn enough_ships(&self) -> bool {
        if self.uncovered.len() < 2 {
            return true;
        }
        let mut strays: SmallVec<[Stray<N>; 20]> = SmallVec::new();
        strays.extend(self.uncovered.iter().map(|position| Stray {
            cell: Bits::single(position),
            kinds: 0,
            shipmates: Bits::single(position),
            best_haul: 1,
        }));
        let mut capacity = 0;
        for (index, kind) in self.kinds.iter().enumerate() {
            let mut best_haul = usize::from(kind.reach.meets(self.uncovered));
            for (lane, &starts) in kind.lanes.iter().zip(kind.starts) {
                for start in (starts & lane.starts_meeting_twice(self.uncovered)).iter() {
                    let haul = lane.at(start) & self.uncovered;
                    let size = haul.len();
                    best_haul = best_haul.max(size);
                    for stray in strays.iter_mut().filter(|stray| stray.cell.meets(haul)) {
                        stray.shipmates |= haul;
                        stray.best_haul = stray.best_haul.max(size);
                    }
                }
            }
            capacity += best_haul * kind.ships;
            for stray in &mut strays {
                stray.kinds |= u32::from(stray.cell.meets(kind.reach)) << index;
            }
        }
        strays.sort_by_key(|stray| stray.shipmates.len());
        capacity >= strays.len()
            && (0..self.kinds.len()).all(|longest| {
                let (mut kinds, mut ships) = (0, 0);
                self.kinds
                    .iter()
                    .enumerate()
                    .skip(longest)
                    .all(|(index, kind)| {
                        kinds |= 1 << index;
                        ships += kind.ships;
                        fewest_ships(&strays, kinds) <= ships
                    })
            })
    }

    /// Whether the ships can all fit. A long ship counts as several short ones.
    fn enough_room(&self) -> bool {
        let gap = usize::from(self.grid.touching != Touching::Allowed);
        let mut area = Bits::EMPTY;
        self.kinds.iter().all(|kind| {
            area |= kind.reach;
            let pieces = |own: &Kind<N>| own.ships * ((own.length + gap) / (kind.length + gap));
            self.may_hold(area, kind.lanes, self.kinds.iter().map(pieces).sum())
        })
    }

    /// Strikes out patches that two ships cannot share. If fewer patches
    /// than `ships` leave no place for one, that many cannot fit.
    fn may_hold(&self, mut area: Bits<N>, lanes: &[Lane<N>], ships: usize) -> bool {
        (0..ships).all(|_| {
            let places = lanes
                .iter()
                .filter_map(|lane| Some((lane.starts_within(area).first()?, lane)));
            let Some((start, lane)) = places.min_by_key(|&(start, _)| start) else {
                return false;
            };
            let stern = Bits::single(start + (lane.length - 1) * lane.step);
            let column = stern | stern << self.grid.stride;
            let (one, other) = match self.grid.touching {
                Touching::Never => (column | column << 1, column | column >> 1),
                Touching::Corners => (stern | stern << 1, column),
                Touching::Allowed => (stern, stern),
            };
            let is_fuller = (other & area).len() > (one & area).len();
            area -= if is_fuller { other } else { one };
            true
        })
    }
}

/// At least how many ships it takes to cover the strays that only these kinds can cover.
fn fewest_ships<const N: usize>(strays: &[Stray<N>], kinds: u32) -> usize {
    /// A ship, in parts that divide evenly among any usual number of decks.
    const WHOLE: usize = 840;
    let mut accompanied = Bits::EMPTY;
    let (mut loners, mut parts) = (0, 0);
    for stray in strays.iter().filter(|stray| stray.kinds & !kinds == 0) {
        parts += WHOLE / stray.best_haul;
        if !stray.cell.meets(accompanied) {
            accompanied |= stray.shipmates;
            loners += 1;
        }
    }
    parts.div_ceil(WHOLE).max(loners)
}
