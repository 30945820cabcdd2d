//! The clues, sorted into what is certain about a cell and what is in doubt.

use super::Clue;
use super::bits::Bits;
use super::grid::{Grid, Starts};
use crate::game::{Answer, Answers, Target};

/// A clue on a bitboard.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shot<const N: usize> {
    /// Its index among the clues.
    pub(super) time: usize,
    pub(super) answers: Answers,
    /// Its readings.
    pub(super) cells: Bits<N>,
    pub(super) forgotten: bool,
    /// Some reading is water wherever the ships are.
    has_water: bool,
}

impl<const N: usize> Shot<N> {
    pub(super) fn all(grid: &Grid<N>, clues: &[Clue]) -> Vec<Self> {
        let board_has_water = grid.cells.len() > grid.fleet.decks();
        let shot = |(time, clue): (usize, &Clue)| {
            let (cells, has_water) = match &clue.target {
                Target::Anywhere => (grid.cells, board_has_water),
                Target::OneOf(readings) => {
                    let positions = readings.iter().map(|&cell| grid.position(cell?));
                    let off_board = positions.clone().any(|position| position.is_none());
                    (positions.flatten().collect(), off_board)
                }
            };
            Self {
                time,
                answers: clue.answers & Answers::SHOT,
                cells,
                forgotten: clue.target == Target::Anywhere,
                has_water,
            }
        };
        clues.iter().enumerate().map(shot).collect()
    }

    /// Leaves open what was said, and whether the call was made at all.
    pub(super) fn set_aside(&mut self) {
        (self.answers, self.has_water) = (Answers::SHOT, true);
    }

    pub(super) fn may(&self, answer: Answer) -> bool {
        self.answers.has(answer)
    }

    pub(super) fn may_strike(&self) -> bool {
        !(self.answers & Answers::STRIKE).is_empty()
    }

    /// Whether it can be accounted for without a deck, wherever the ships are.
    pub(super) fn is_optional(&self) -> bool {
        self.may(Answer::Miss) && self.has_water || self.forgotten && self.answers == Answers::SHOT
    }

    /// Whether it has to be read as a deck, once these are known.
    pub(super) fn must_strike(&self, decks: Bits<N>) -> bool {
        !self.may(Answer::Miss) || !self.is_optional() && self.cells.is_within(decks)
    }
}

/// What the clear calls make of one place for a ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hull<const N: usize> {
    /// The decks that no clear call names.
    pub(super) holes: Bits<N>,
    /// The last clear call at it.
    last: Option<Call>,
}

#[derive(Clone, Copy, Debug)]
struct Call {
    time: usize,
    answers: Answers,
}

/// How a ship ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Afloat,
    SunkByClearCall { time: usize },
    SunkByDoubt { index: usize },
}

#[derive(Debug)]
pub(super) struct Evidence<'a, const N: usize> {
    pub(super) grid: &'a Grid<N>,
    shots: &'a [Shot<N>],
    /// The cells not known to be water.
    pub(super) open: Bits<N>,
    /// The cells known to be decks.
    pub(super) decks: Bits<N>,
    /// The cells that a clear call names.
    pub(super) called: Bits<N>,
    /// Called cells that cannot have been a ship's last deck.
    pub(super) never_last: Bits<N>,
    /// Called cells that, if decks, were their ship's last.
    pub(super) always_last: Bits<N>,
    /// When each called cell was called.
    times: Vec<usize>,
    /// When each call that may have wounded a ship was made.
    wounds: Vec<usize>,
    /// The calls with several readings that matter, in order.
    pub(super) doubts: Vec<Shot<N>>,
}

impl<'a, const N: usize> Evidence<'a, N> {
    /// `None` when the shots contradict each other outright.
    pub(super) fn new(grid: &'a Grid<N>, shots: &'a [Shot<N>]) -> Option<Self> {
        let mut evidence = Self {
            grid,
            shots,
            open: grid.cells,
            decks: Bits::EMPTY,
            called: Bits::EMPTY,
            never_last: Bits::EMPTY,
            always_last: Bits::EMPTY,
            times: vec![0; Bits::<N>::CAPACITY],
            wounds: (shots.iter().filter(|shot| shot.may(Answer::Hit)))
                .map(|shot| shot.time)
                .collect(),
            doubts: Vec::new(),
        };
        for shot in shots {
            match shot.cells.only() {
                Some(position) if !shot.is_optional() => evidence.note_clear(shot, position),
                _ => evidence.doubts.push(*shot),
            }
        }
        let open = evidence.open;
        evidence.doubts.retain_mut(|doubt| {
            doubt.has_water |= !doubt.cells.is_within(open);
            doubt.cells = doubt.cells & open;
            !doubt.is_optional() || doubt.may_strike() && !doubt.cells.is_empty()
        });
        let unanswerable = |doubt: &Shot<N>| doubt.answers.is_empty() || doubt.cells.is_empty();
        (evidence.decks.is_within(open) && !evidence.doubts.iter().any(unanswerable))
            .then_some(evidence)
    }

    fn note_clear(&mut self, shot: &Shot<N>, position: usize) {
        // Only water can be called twice.
        if !shot.may_strike() || self.called.meets(shot.cells) {
            self.open -= shot.cells;
        } else if !shot.may(Answer::Sunk) {
            self.never_last |= shot.cells;
        } else if !shot.may(Answer::Hit) {
            self.always_last |= shot.cells;
        }
        if !shot.may(Answer::Miss) {
            self.decks |= shot.cells;
        }
        self.called |= shot.cells;
        self.times[position] = shot.time;
    }

    pub(super) fn time_of(&self, position: usize) -> usize {
        self.times[position]
    }

    pub(super) fn wounds_before(&self, time: usize) -> usize {
        self.wounds.partition_point(|&own| own < time)
    }

    /// Every place where a ship, taken alone, agrees with the clear calls.
    pub(super) fn starts(&self) -> Starts<N> {
        let ordered = self.never_last | self.always_last;
        let mut all = Starts::new();
        for lane in &self.grid.lanes {
            let mut starts = self.grid.starts_clear_of(lane, self.open, self.decks);
            for start in (starts & lane.starts_meeting(ordered)).iter() {
                let hull = self.hull(lane.at(start));
                if !hull.is_some_and(|hull| hull.may_float() || self.sinking(&hull).is_some()) {
                    starts -= Bits::single(start);
                }
            }
            all.push(starts);
        }
        all
    }

    /// `None` when a ship here would have been called sunk too early.
    pub(super) fn hull(&self, decks: Bits<N>) -> Option<Hull<N>> {
        let times = (decks & self.called).iter().map(|at| self.times[at]);
        let last = times.max();
        let mut sinkings = (decks & self.always_last).iter();
        sinkings
            .all(|at| Some(self.times[at]) == last)
            .then(|| Hull {
                holes: decks - self.called,
                last: last.map(|time| Call {
                    time,
                    answers: self.shots[time].answers,
                }),
            })
    }

    /// The fates worth trying. A doubtful call that might as well have missed sinks nothing.
    pub(super) fn fates(&self, hull: Hull<N>) -> impl Iterator<Item = Fate> {
        (0..self.doubts.len())
            .filter(move |&index| self.may_sink(index, &hull))
            .map(|index| Fate::SunkByDoubt { index })
            .chain(self.sinking(&hull))
            .chain(hull.may_float().then_some(Fate::Afloat))
    }

    pub(super) fn may_sink(&self, index: usize, hull: &Hull<N>) -> bool {
        let doubt = &self.doubts[index];
        doubt.may(Answer::Sunk)
            && !doubt.is_optional()
            && doubt.cells.meets(hull.holes)
            && hull.may_float()
            && hull.last.is_none_or(|last| last.time < doubt.time)
            && self.may_fill(hull.holes, doubt.time)
    }

    fn sinking(&self, hull: &Hull<N>) -> Option<Fate> {
        let Call { time, answers } = hull.last?;
        (answers.has(Answer::Sunk) && self.may_fill(hull.holes, time))
            .then_some(Fate::SunkByClearCall { time })
    }

    /// A quick test that doubtful calls up to `deadline` could have struck all of `holes`.
    fn may_fill(&self, holes: Bits<N>, deadline: usize) -> bool {
        let mut reached = Bits::EMPTY;
        let mut calls = 0;
        for doubt in self.doubts.iter().take_while(|d| d.time <= deadline) {
            if doubt.cells.meets(holes) && (doubt.may(Answer::Hit) || doubt.time == deadline) {
                reached |= doubt.cells;
                calls += 1;
            }
        }
        holes.is_within(reached) && calls >= holes.len()
    }
}

impl<const N: usize> Hull<N> {
    fn may_float(&self) -> bool {
        !self.holes.is_empty() && self.last.is_none_or(|last| last.answers.has(Answer::Hit))
    }

    /// Whether every answer is true if just these doubtful calls, in order, struck its holes.
    pub(super) fn agrees_with(&self, strikes: &[Shot<N>]) -> bool {
        let doubtful = strikes.iter().map(|shot| Call {
            time: shot.time,
            answers: shot.answers,
        });
        let mut calls = doubtful.chain(self.last);
        let end = calls.clone().map(|call| call.time).max();
        let sunk_at = end.filter(|_| strikes.len() == self.holes.len());
        calls.all(|call| {
            let sinks = Some(call.time) == sunk_at;
            call.answers
                .has(if sinks { Answer::Sunk } else { Answer::Hit })
        })
    }
}
