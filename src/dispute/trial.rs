//! Judges a game again with one player's fleet changed.

use crate::game::{Answer, Cell, Player};
use crate::record::{Fleet, Record};
use crate::referee::{self, Fault, Outcome, Verdict, place};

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
    pub(super) fn new(record: &'a Record, verdict: &'a Verdict, player: Player) -> Option<Self> {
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

    pub(super) fn fits_swapped(&self) -> bool {
        let mut changed = self.record.clone();
        changed.fleets.0.swap(0, 1);
        matches!(&changed.fleets[self.player], Some(fleet) if !fleet.is_partial)
            && self.is_cleared_in(&changed)
    }

    pub(super) fn fits_with_each_deck(&self, moved: impl Fn(Cell) -> Cell) -> bool {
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
            Fault::Question(_) => {
                !(self.verdict.faults.iter()).any(|own| place(own) == place(fault))
            }
            ref fault => fault.is_of_layout() && after.player_at_fault(fault) == Some(self.player),
        });
        !is_illegal
            && wrong_answers(changed, &after, self.player).next().is_none()
            && !self.hides_an_answer(&after)
            && !self.shifts_the_blame(changed, &after)
    }

    /// An answer is not made true by the game ending before it.
    fn hides_an_answer(&self, after: &Verdict) -> bool {
        let is_strike = |&call: &usize| {
            let (played, said) = (self.verdict.moves[call], self.record.calls[call].reply);
            played.shooter != self.player
                && played.is_shot()
                && said.answer().is_some_and(Answer::strikes)
        };
        let wrong = self.wrong.iter().filter_map(|fault| fault.call());
        let mut answers = wrong.chain((0..after.moves.len()).filter(is_strike));
        answers.any(|call| after.moves[call].outcome == Outcome::NotJudged)
    }

    /// Nor by becoming the other player's, as it can where calls have no names.
    fn shifts_the_blame(&self, changed: &Record, after: &Verdict) -> bool {
        let other = self.player.other();
        let was_judged = |call: usize| self.verdict.moves[call].outcome != Outcome::NotJudged;
        let now =
            wrong_answers(changed, after, other).filter(|own| own.call().is_none_or(was_judged));
        now.count() > wrong_answers(self.record, self.verdict, other).count()
    }
}

/// With no log, the other player's marks are all that is left of the answers.
fn wrong_answers<'a>(
    record: &'a Record,
    verdict: &'a Verdict,
    player: Player,
) -> impl Iterator<Item = &'a Fault> {
    verdict.all().filter(move |fault| match fault {
        Fault::WrongAnswer(wrong) => verdict.moves[wrong.call].shooter != player,
        Fault::WrongMark { shooter, .. } => record.calls.is_empty() && *shooter != player,
        _ => false,
    })
}
