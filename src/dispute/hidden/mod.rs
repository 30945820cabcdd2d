//! What a player's answers say about a fleet that nobody else has seen.
//!
//! A fleet fits when it is legal and some choice of one reading for each clue makes every answer
//! true in order. No two clues may be read as the same deck; they may share a water cell.

mod bits;
mod bounds;
mod budget;
mod choice;
mod clue;
mod conflict;
mod count;
mod evidence;
mod grid;
mod matching;
mod packing;
mod search;
mod sharing;
mod tally;
mod task;
#[cfg(test)]
mod tests;

use crate::game::{Answers, Rules, Target};
use budget::Budget;
use grid::Grid;

pub(crate) use clue::{Clue, Fit};
pub(crate) use count::{CountRefusal, count};

/// The most steps that [`fit`] may take, the same on every machine.
pub(crate) const SEARCH_BUDGET: u64 = 50_000_000;

/// A search is paid for by its clues, so that a short record is never slow. Games on the usual boards need under a twentieth of this.
const STEPS_PER_CLUE: u64 = 25_000;

/// The ships must be placed even if there is no clue, which is allowed as much as this many.
const FREE_CLUES: usize = 20;

/// Finds a fleet that fits the clues, or the answers that rule out every fleet.
pub(crate) fn fit(rules: &Rules, clues: &[Clue]) -> Fit {
    fit_within(rules, clues, Budget::new(steps_for(clues)))
}

fn steps_for(clues: &[Clue]) -> u64 {
    // One skipped number may stand for any count of calls of which nothing is known.
    let is_written =
        |clue: &&Clue| clue.target != Target::Anywhere || clue.answers != Answers::SHOT;
    let written = clues.iter().filter(is_written).count();
    SEARCH_BUDGET.min(STEPS_PER_CLUE * (written + FREE_CLUES) as u64)
}

fn fit_within(rules: &Rules, clues: &[Clue], budget: Budget) -> Fit {
    // A board of the usual size fits one word, which is several times faster.
    let judged = if let Some(grid) = Grid::<1>::new(rules) {
        conflict::judge(&grid, clues, budget)
    } else if let Some(grid) = Grid::<6>::new(rules) {
        conflict::judge(&grid, clues, budget)
    } else {
        Ok(Fit::NotKnown)
    };
    match judged {
        // Only straight ships are tried, which prove nothing against bent ones.
        Ok(Fit::Impossible { .. }) if rules.bends => Fit::NotKnown,
        judged => judged.unwrap_or(Fit::NotKnown),
    }
}
