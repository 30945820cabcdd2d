//! What two copies of one game have in common.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::game::{ByPlayer, Player};
use crate::record::Fleet;
use crate::ruling::Case;

/// A hash of the players, fleets and calls, whatever their spelling and order in the record.
/// None for a game known only by its result, which the same two may well repeat.
pub(super) fn of(case: &Case, people: &ByPlayer<String>) -> Option<u64> {
    let (record, moves) = (&case.record, &case.verdict.moves);
    let has_sheet = |player| record.fleets[player].is_some() || record.marks[player].is_some();
    if moves.is_empty() && !Player::BOTH.into_iter().any(has_sheet) {
        return None;
    }
    let side = |player: Player| {
        let mut hasher = DefaultHasher::new();
        people[player].hash(&mut hasher);
        record.fleets[player]
            .as_ref()
            .map(Fleet::decks)
            .hash(&mut hasher);
        // With a log, the marks only repeat it, and a copy may well leave them out.
        let marks = record.marks[player].as_ref().filter(|_| moves.is_empty());
        marks
            .map(|marks| (marks.crossed(), marks.dotted()))
            .hash(&mut hasher);
        for (call, played) in moves.iter().enumerate() {
            if played.shooter == player {
                (call, played.cell, played.truth).hash(&mut hasher);
            }
        }
        hasher.finish()
    };
    Some(side(Player::One).wrapping_add(side(Player::Two)))
}
