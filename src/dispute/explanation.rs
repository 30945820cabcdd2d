//! Single changes to a fleet that would make all of its owner's answers true.

use serde::Serialize;

use super::moved_ship;
use crate::game::{Answer, Cell, Player, Ship};
use crate::record::{Fleet, Record};
use crate::referee::{self, Code, Fault, Outcome, Verdict};

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub(crate) player: Player,
    pub(crate) change: Change,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Change {
    FleetsSwapped,
    Transposed,
    Shifted { direction: Direction },
    ShipMoved { from: Ship, to: Vec<Ship> },
}

/// Where the fleet that fits the answers lies, from the one written.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    fn step(self, cell: Cell) -> Cell {
        match self {
            Self::Up => cell.shifted(0, -1),
            Self::Down => cell.shifted(0, 1),
            Self::Left => cell.shifted(-1, 0),
            Self::Right => cell.shifted(1, 0),
        }
    }
}

/// Every explanation for both players, slips of the pen before moved ships.
pub(crate) fn explanations(record: &Record, verdict: &Verdict) -> Vec<Explanation> {
    let mut all = Vec::new();
    let trials = Player::BOTH.map(|player| Trial::new(record, verdict, player));
    for trial in trials.iter().flatten() {
        let changes = trial.slips().chain(moved_ship::moves(trial));
        all.extend(changes.map(|change| Explanation {
            player: trial.player,
            change,
        }));
    }
    all.sort_by_key(|explanation| match explanation.change {
        Change::FleetsSwapped => 0,
        Change::Transposed => 1,
        Change::Shifted { .. } => 2,
        Change::ShipMoved { .. } => 3,
    });
    all
}

/// Tries changes to the fleet of a player who has wrong answers.
pub(super) struct Trial<'a> {
    pub(super) record: &'a Record,
    pub(super) verdict: &'a Verdict,
    pub(super) player: Player,
    pub(super) fleet: &'a Fleet,
    pub(super) wrong: Vec<&'a Fault>,
}

impl<'a> Trial<'a> {
    /// None if there is nothing to explain, or too little of the fleet is known to prove a change legal.
    fn new(record: &'a Record, verdict: &'a Verdict, player: Player) -> Option<Self> {
        let is_whole = |fleet: &&Fleet| !fleet.is_partial && fleet.vague.is_empty();
        let fleet = record.fleets[player].as_ref().filter(is_whole)?;
        let wrong: Vec<_> = wrong_answers(record, verdict, player).collect();
        (!wrong.is_empty()).then_some(Self {
            record,
            verdict,
            player,
            fleet,
            wrong,
        })
    }

    /// The mistakes in copying a fleet down that fit.
    fn slips(&self) -> impl Iterator<Item = Change> {
        let swapped = self.fits_swapped().then_some(Change::FleetsSwapped);
        let transposed = self
            .fits_with_each_deck(|deck| Cell::new(deck.row, deck.column))
            .then_some(Change::Transposed);
        let shifted = Direction::ALL
            .into_iter()
            .filter(|direction| self.fits_with_each_deck(|deck| direction.step(deck)))
            .map(|direction| Change::Shifted { direction });
        swapped.into_iter().chain(transposed).chain(shifted)
    }

    fn fits_swapped(&self) -> bool {
        let mut changed = self.record.clone();
        changed.fleets.0.swap(0, 1);
        changed.fleets[self.player]
            .as_ref()
            .is_some_and(|fleet| !fleet.is_partial)
            && self.is_cleared_in(&changed)
    }

    fn fits_with_each_deck(&self, moved: impl Fn(Cell) -> Cell) -> bool {
        let mut fleet = self.fleet.clone();
        for written in &mut fleet.ships {
            written.ship = written.ship.cells().iter().copied().map(&moved).collect();
        }
        for deck in &mut fleet.clump {
            deck.value = moved(deck.value);
        }
        let board = self.record.rules.board;
        fleet.clump.iter().all(|deck| board.contains(deck.value)) && self.fits(fleet)
    }

    /// Whether this fleet is legal, and makes all of the player's answers true.
    pub(super) fn fits(&self, fleet: Fleet) -> bool {
        let mut changed = self.record.clone();
        changed.fleets[self.player] = Some(fleet);
        self.is_cleared_in(&changed)
    }

    fn is_cleared_in(&self, changed: &Record) -> bool {
        let after = referee::judge(changed, false);
        let is_illegal = after.faults.iter().any(|fault| match fault.value {
            // A second change, or a rule that both would then seem to share, is no single explanation.
            Fault::LikelyTypo { owner, .. } => owner == self.player,
            Fault::Question(_) => self
                .verdict
                .faults
                .iter()
                .all(|own| own.span != fault.span || own.value.code() != Code::DoubtfulReading),
            ref fault => fault.is_of_layout() && after.player_at_fault(fault) == Some(self.player),
        });
        !is_illegal
            && wrong_answers(changed, &after, self.player).next().is_none()
            && !self.hides_an_answer(&after)
            && !self.shifts_the_blame(changed, &after)
    }

    /// An answer is not made true by the game ending before it.
    fn hides_an_answer(&self, after: &Verdict) -> bool {
        let is_hidden = |call: usize| after.moves[call].outcome == Outcome::NotJudged;
        let strikes = self
            .verdict
            .moves
            .iter()
            .zip(&self.record.calls)
            .enumerate()
            .filter(|(_, (played, call))| {
                played.shooter != self.player
                    && played.outcome == Outcome::Shot
                    && call.reply.answer().is_some_and(Answer::strikes)
            });
        let wrong = self.wrong.iter().filter_map(|fault| fault.call());
        wrong.chain(strikes.map(|(call, _)| call)).any(is_hidden)
    }

    /// Nor by becoming the other player's, as it can where calls have no names.
    fn shifts_the_blame(&self, changed: &Record, after: &Verdict) -> bool {
        let other = self.player.other();
        let was_judged = |fault: &&Fault| {
            fault
                .call()
                .is_none_or(|call| self.verdict.moves[call].outcome != Outcome::NotJudged)
        };
        wrong_answers(changed, after, other)
            .filter(was_judged)
            .count()
            > wrong_answers(self.record, self.verdict, other).count()
    }
}

/// With no log, the other player's marks are all that is left of the answers.
fn wrong_answers<'a>(
    record: &'a Record,
    verdict: &'a Verdict,
    player: Player,
) -> impl Iterator<Item = &'a Fault> {
    let faults = verdict.faults.iter().map(|fault| &fault.value);
    faults.filter(move |fault| match fault {
        Fault::WrongAnswer(wrong) => verdict.moves[wrong.call].shooter != player,
        Fault::WrongMark { shooter, .. } => record.calls.is_empty() && *shooter != player,
        _ => false,
    })
}
