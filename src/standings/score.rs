//! One player's results, in one game or in many.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::Severity;
use crate::game::{Answer, Player};
use crate::referee::{Code, Outcome, Verdict};

#[derive(Clone, Debug, Default)]
pub(crate) struct Score {
    pub(crate) wins: u64,
    pub(crate) draws: u64,
    pub(crate) losses: u64,
    pub(crate) byes: u64,
    /// Half-points from games against those who have left the roster. Only pairing counts them.
    pub(super) off_roster: u64,
    /// The games that have a record of their play.
    pub(crate) records: u64,
    /// Only shots of which it is known who fired them and whether they struck.
    pub(crate) shots: u64,
    pub(crate) hits: u64,
    /// The errors that were the player's own act.
    pub(crate) faults: BTreeMap<Code, u64>,
}

impl Score {
    /// Adds the player's shots and faults in one game.
    pub(super) fn add_play(&mut self, verdict: &Verdict, player: Player) {
        self.records += 1;
        for played in &verdict.moves {
            let is_own = played.is_shooter_sure && played.shooter == player;
            let may_be_hit = played.truth.iter().any(Answer::strikes);
            let may_be_miss = played.truth.has(Answer::Miss);
            if is_own && played.outcome == Outcome::Shot && may_be_hit != may_be_miss {
                self.shots += 1;
                self.hits += u64::from(may_be_hit);
            }
        }
        for fault in verdict.faults.iter().map(|fault| &fault.value) {
            if fault.severity() == Severity::Error && verdict.player_at_fault(fault) == Some(player)
            {
                *self.faults.entry(fault.code()).or_default() += 1;
            }
        }
    }

    pub(super) fn add_result(&mut self, halves: u64) {
        match halves {
            0 => self.losses += 1,
            1 => self.draws += 1,
            _ => self.wins += 1,
        }
    }

    pub(crate) fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub(super) fn has_played(&self) -> bool {
        self.games() + self.byes > 0
    }

    /// The points, doubled.
    pub(crate) fn halves(&self) -> u64 {
        2 * (self.wins + self.byes) + self.draws
    }

    pub(crate) fn fault_count(&self) -> u64 {
        self.faults.values().sum()
    }

    /// The share of shots that struck; none without shots.
    pub(crate) fn accuracy(&self) -> Option<f64> {
        (self.shots > 0).then(|| self.hits as f64 / self.shots as f64)
    }

    /// The accuracy to the nearest whole per cent.
    pub(crate) fn percent(&self) -> Option<u64> {
        (self.hits * 100 + self.shots / 2).checked_div(self.shots)
    }

    /// The better is the lesser: more points, then fewer losses. Whoever has not played comes last.
    pub(super) fn level(&self) -> (Reverse<u64>, bool, u64) {
        (Reverse(self.halves()), !self.has_played(), self.losses)
    }
}
