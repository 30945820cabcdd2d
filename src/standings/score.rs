//! One player's results, in one game or in many.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::Severity;
use crate::game::{Answer, Player};
use crate::referee::{Code, Outcome, Verdict};

#[derive(Clone, Debug, Default)]
pub(crate) struct Score {
    pub(crate) wins: u64,
    pub(crate) losses: u64,
    /// Only shots of which it is known who fired them and whether they struck.
    pub(crate) shots: u64,
    pub(crate) hits: u64,
    /// The errors that were the player's own act.
    pub(crate) faults: BTreeMap<Code, u64>,
}

impl Score {
    /// The player's results in a finished game.
    pub(super) fn of(verdict: &Verdict, player: Player) -> Self {
        let has_won = verdict.standing.winner() == Some(player);
        let mut score = Self {
            wins: has_won.into(),
            losses: (!has_won).into(),
            ..Self::default()
        };
        for played in &verdict.moves {
            let is_own = played.is_shooter_sure && played.shooter == player;
            let may_be_hit = played.truth.iter().any(Answer::strikes);
            let may_be_miss = played.truth.has(Answer::Miss);
            if is_own && played.outcome == Outcome::Shot && may_be_hit != may_be_miss {
                score.shots += 1;
                score.hits += u64::from(may_be_hit);
            }
        }
        for fault in verdict.faults.iter().map(|fault| &fault.value) {
            if fault.severity() == Severity::Error && verdict.player_at_fault(fault) == Some(player)
            {
                *score.faults.entry(fault.code()).or_default() += 1;
            }
        }
        score
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.wins += other.wins;
        self.losses += other.losses;
        self.shots += other.shots;
        self.hits += other.hits;
        for (&code, count) in &other.faults {
            *self.faults.entry(code).or_default() += count;
        }
    }

    pub(crate) fn games(&self) -> u64 {
        self.wins + self.losses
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

    /// The better is the lesser: more wins, then fewer losses, better accuracy, fewer faults.
    /// Whoever has not played comes last.
    pub(super) fn rank_against(&self, other: &Self) -> Ordering {
        let accuracy = |score: &Self| score.accuracy().unwrap_or_default();
        (other.wins.cmp(&self.wins))
            .then((self.games() == 0).cmp(&(other.games() == 0)))
            .then(self.losses.cmp(&other.losses))
            .then(accuracy(other).total_cmp(&accuracy(self)))
            .then_with(|| self.fault_count().cmp(&other.fault_count()))
    }
}
