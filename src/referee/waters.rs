//! One player's fleet under fire: what is certain, and what only may be.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::chart::Chart;
use crate::game::{Answer, Answers, Cell, CellSet, MAX_SIDE, Rules, Ship, Sinking};
use crate::record::{Fleet, Key, Record};

#[derive(Clone)]
pub(super) struct Waters<'r> {
    rules: &'r Rules,
    /// Whether «попал» may be said of a last deck.
    is_silent: bool,
    fleet: Option<&'r Fleet>,
    chart: Rc<Chart>,
    decks: CellSet,
    strength: Strength,
    /// Cells that a ship with an ambiguous letter may lie on, and those drawn as `?`.
    maybe_decks: CellSet,
    tried: CellSet,
    /// For each tried cell, the call that first reached it.
    first_calls: Vec<(Cell, usize)>,
    /// Cells that an ambiguous call may have meant.
    perhaps_tried: CellSet,
    /// Decks that were answered «мимо».
    denied: CellSet,
    said_struck: CellSet,
    said_sunk: CellSet,
    forgotten: Forgotten,
    tally: Tally,
}

/// Calls at unknown cells, by what they may have been, less those since accounted for.
#[derive(Clone, Copy, Default)]
struct Forgotten {
    misses: usize,
    hits: usize,
    sinkings: usize,
}

/// How much there is to hit.
#[derive(Clone, Copy)]
struct Strength {
    ships: usize,
    decks: usize,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    strikes: usize,
    possible_strikes: usize,
    sinkings: usize,
    possible_sinkings: usize,
    /// Wrong answers, after which the owner may count the ships afloat differently.
    wrong_answers: usize,
}

impl<'r> Waters<'r> {
    pub(super) fn new(record: &'r Record, fleet: Option<&'r Fleet>) -> Self {
        let (rules, none) = (&record.rules, CellSet::default());
        let decks = fleet.map_or(none, |fleet| fleet.decks() & CellSet::of_board(rules.board));
        let strength = match fleet.filter(|fleet| fleet.is_known()) {
            Some(fleet) => Strength {
                ships: fleet.ships.len(),
                decks: decks.len(),
            },
            None => Strength {
                ships: rules.ships.ships(),
                decks: rules.ships.decks(),
            },
        };
        let vague = fleet.iter().flat_map(|fleet| &fleet.vague);
        let unknown = fleet.map_or(none, |fleet| fleet.unknown);
        Self {
            rules,
            is_silent: rules.sinking == Sinking::Silent || record.doubts(Key::Sinking),
            fleet,
            chart: Rc::new(Chart::of(fleet.map_or(&[], |fleet| &fleet.ships))),
            decks,
            strength,
            maybe_decks: vague.fold(unknown, |all, ship| all | ship.reach),
            tried: none,
            first_calls: Vec::with_capacity(100),
            perhaps_tried: none,
            denied: none,
            said_struck: none,
            said_sunk: none,
            forgotten: Forgotten::default(),
            tally: Tally::default(),
        }
    }

    /// The true answers that this word is right for.
    pub(super) fn meanings(&self, said: Answer) -> Answers {
        match said {
            Answer::Hit if self.is_silent => Answers::STRIKE,
            _ => Answers::of(said),
        }
    }

    /// The fewest and the most ships that the owner may take to be afloat.
    pub(super) fn ships_afloat(&self) -> RangeInclusive<usize> {
        let (ships, tally) = (self.strength.ships, self.tally);
        let fewest =
            ships.saturating_sub(tally.possible_sinkings.saturating_add(tally.wrong_answers));
        fewest..=ships.saturating_sub(tally.sinkings.saturating_sub(tally.wrong_answers))
    }

    /// Whether any cell not known to be a deck may still be one.
    fn is_open(&self) -> bool {
        self.fleet.is_none_or(|fleet| fleet.is_partial)
    }

    fn ships(&self) -> impl Iterator<Item = &'r Ship> + use<'r> {
        self.fleet
            .into_iter()
            .flat_map(|fleet| &fleet.ships)
            .map(|written| &written.ship)
    }

    /// The ship on a cell, with its index in the fleet.
    pub(super) fn ship_at(&self, cell: Cell) -> Option<(usize, &'r Ship)> {
        let index = self.chart.ships_at(cell).next()?;
        Some((index, &self.fleet?.ships[index].ship))
    }

    pub(super) fn untried_decks<'s>(&'s self, ship: &'s Ship) -> impl Iterator<Item = Cell> + 's {
        ship.cells()
            .iter()
            .copied()
            .filter(|&deck| self.decks.contains(deck) && !self.tried.contains(deck))
    }

    pub(super) fn is_deck(&self, cell: Cell) -> bool {
        self.decks.contains(cell)
    }

    #[inline]
    pub(super) fn is_water(&self, cell: Cell) -> bool {
        !self.decks.contains(cell) && !self.maybe_decks.contains(cell) && !self.is_open()
    }

    pub(super) fn first_call_at(&self, cell: Cell) -> Option<usize> {
        self.tried.contains(cell).then_some(())?;
        let first = self.first_calls.iter().find(|(own, _)| *own == cell);
        first.map(|&(_, call)| call)
    }

    /// Whether a «мимо» on another of this ship's decks has hidden how hurt it is.
    pub(super) fn was_denied(&self, ship: &Ship) -> bool {
        ship.cells().iter().any(|&deck| self.denied.contains(deck))
    }

    /// The true answer to a call, or all that it could be.
    #[inline]
    pub(super) fn answers_at(&self, cell: Cell) -> Answers {
        if self.tried.contains(cell) {
            Answers::of(Answer::Repeat)
        } else if self.decks.contains(cell) {
            let near = self
                .fleet
                .map(|fleet| &fleet.ships[self.chart.ships_at(cell)]);
            let ships = near.unwrap_or_default().iter().map(|written| &written.ship);
            let ships = ships.filter(|ship| ship.cells().contains(&cell));
            let answers = ships.fold(Answers::NONE, |all, ship| {
                all | self.answers_on(ship, Some(cell))
            });
            // A deck of no known ship lies in a clump.
            if answers.is_empty() {
                Answers::STRIKE
            } else {
                answers
            }
        } else if self.is_water(cell) {
            Answers::of(Answer::Miss)
        } else {
            Answers::SHOT
        }
    }

    /// The answers to a shot at one of a ship's untried decks.
    fn answers_on(&self, ship: &Ship, deck: Option<Cell>) -> Answers {
        let (mut untried, mut whole) = (0, 0);
        for other in self
            .untried_decks(ship)
            .filter(|&other| Some(other) != deck)
        {
            untried += 1;
            whole += usize::from(!self.perhaps_tried.contains(other));
        }
        let itself = usize::from(deck.is_none());
        let mut answers = Answers::NONE;
        if untried > itself || !ship.fits(self.rules.board) {
            answers = answers.with(Answer::Hit);
        }
        if untried >= itself && whole <= self.forgotten.hits + itself {
            answers = answers.with(Answer::Sunk);
        }
        answers
    }

    /// All that a shot at a forgotten cell could have been answered.
    pub(super) fn answers_anywhere(&self) -> Answers {
        if !self.fleet.is_some_and(Fleet::is_known) {
            return Answers::SHOT;
        }
        self.ships().fold(Answers::of(Answer::Miss), |all, ship| {
            all | self.answers_on(ship, None)
        })
    }

    /// The ships that one more shot could sink.
    pub(super) fn ships_on_their_last_deck(&self) -> impl Iterator<Item = &'r Ship> {
        self.ships()
            .filter(|ship| self.untried_decks(ship).count() == 1)
    }

    /// Whether a call that is not certainly at this cell may have been.
    pub(super) fn may_have_been_tried(&self, cell: Cell) -> bool {
        let forgotten = self.forgotten;
        self.tried.contains(cell)
            || self.perhaps_tried.contains(cell)
            || forgotten.misses > 0 && !self.is_deck(cell)
            || forgotten.hits + forgotten.sinkings > 0 && !self.is_water(cell)
    }

    /// Whether the shooter may have dotted the cell, as lying beside a sunk ship.
    pub(super) fn may_be_dotted(&self, cell: Cell) -> bool {
        let near = CellSet::from_iter([cell]).with_margin(self.rules.touching);
        let is_near = |cells: CellSet| !(cells & near).is_empty();
        let is_lost_track_of = self.forgotten.sinkings > 0
            || self.is_open() && self.forgotten.hits > 0 && !self.said_sunk.is_empty();
        let may_be_sunk = |ship: &&Ship| {
            is_lost_track_of
                || self.untried_decks(ship).next().is_none()
                || !(ship.cell_set() & self.said_sunk).is_empty() && !ship.cells().contains(&cell)
        };
        let struck = self.said_struck | self.said_sunk;
        is_lost_track_of && !self.fleet.is_some_and(Fleet::is_known)
            || self
                .ships()
                .filter(may_be_sunk)
                .any(|ship| is_near(ship.cell_set()))
            || (struck & near)
                .iter()
                .any(|beside| !(struck.island(beside) & self.said_sunk).is_empty())
    }

    /// A shot at a cell that is certainly new and water; nothing at any other.
    #[inline]
    pub(super) fn take_miss(&mut self, cell: Cell, call: usize) -> Option<()> {
        (self.is_water(cell) && !self.tried.contains(cell)).then(|| self.mark_tried(cell, call))
    }

    /// A shot at a known cell. `truth` is the true answer, or all that it may have been.
    #[inline]
    pub(super) fn take_shot(
        &mut self,
        cell: Cell,
        call: usize,
        said: Option<Answer>,
        truth: Answers,
    ) {
        self.mark_tried(cell, call);
        if truth == Answers::of(Answer::Miss) && said == Some(Answer::Miss) {
            return;
        }
        self.count(truth, 1);
        let is_wrong = said.is_some_and(|said| (self.meanings(said) & truth).is_empty());
        self.tally.wrong_answers += usize::from(is_wrong);
        self.remember_answer(cell, said, truth);
        if said == Some(Answer::Miss) && self.is_deck(cell) {
            self.denied.insert(cell);
        }
        // An accepted «потоплен» tells where the doubtful calls fell.
        if truth == Answers::of(Answer::Sunk)
            && (self.forgotten.hits > 0 || !self.perhaps_tried.is_empty())
            && let Some((_, ship)) = self.ship_at(cell)
            && self.answers_on(ship, Some(cell)).has(Answer::Sunk)
        {
            for deck in self.untried_decks(ship).collect::<Vec<_>>() {
                if !self.perhaps_tried.contains(deck) {
                    self.forgotten.hits = self.forgotten.hits.saturating_sub(1);
                }
                self.mark_tried(deck, call);
            }
        }
    }

    /// A shot at one of several cells.
    pub(super) fn take_ambiguous_shot(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        said: Option<Answer>,
        truth: Answers,
    ) {
        self.count(truth, 1);
        for cell in cells {
            self.perhaps_tried.insert(cell);
            self.remember_answer(cell, said, truth);
        }
    }

    /// Shots at cells that are not known.
    pub(super) fn take_forgotten_shots(&mut self, truth: Answers, shots: usize) {
        // No more can matter than there are cells.
        let shots = shots.min(usize::from(MAX_SIDE).pow(2));
        self.count(truth, shots);
        self.forgotten.misses += shots * usize::from(truth.has(Answer::Miss));
        self.forgotten.hits += shots * usize::from(truth.has(Answer::Hit));
        self.forgotten.sinkings += shots * usize::from(truth.has(Answer::Sunk));
    }

    fn mark_tried(&mut self, cell: Cell, call: usize) {
        self.tried.insert(cell);
        self.first_calls.push((cell, call));
    }

    fn remember_answer(&mut self, cell: Cell, said: Option<Answer>, truth: Answers) {
        let heard = said.map_or(truth, |said| {
            Answers::of(said) | self.meanings(said) & truth
        });
        if heard.has(Answer::Hit) {
            self.said_struck.insert(cell);
        }
        if heard.has(Answer::Sunk) {
            self.said_sunk.insert(cell);
        }
    }

    fn count(&mut self, truth: Answers, shots: usize) {
        let tally = &mut self.tally;
        let may_strike = !(truth & Answers::STRIKE).is_empty();
        tally.possible_strikes += shots * usize::from(may_strike);
        tally.strikes += shots * usize::from(may_strike && truth & Answers::STRIKE == truth);
        tally.possible_sinkings += shots * usize::from(truth.has(Answer::Sunk));
        tally.sinkings += shots * usize::from(truth == Answers::of(Answer::Sunk));
    }

    /// Whether every deck has certainly been hit.
    pub(super) fn is_destroyed(&self) -> bool {
        let Strength { ships, decks } = self.strength;
        let has_only_known_decks =
            || !self.is_open() && self.maybe_decks.is_empty() && !self.decks.is_empty();
        self.tally.possible_strikes >= decks && self.tally.sinkings >= ships
            || self.is_silent && self.tally.strikes >= decks.max(1)
            || (self.decks - self.tried).is_empty() && has_only_known_decks()
    }

    pub(super) fn may_be_destroyed(&self) -> bool {
        let Strength { ships, decks } = self.strength;
        let whole = (self.decks - self.tried - self.perhaps_tried).len();
        whole <= self.forgotten.hits + self.forgotten.sinkings
            && self.tally.possible_strikes >= decks.max(1)
            && (self.tally.possible_sinkings >= ships || self.tally.strikes >= decks)
    }
}
