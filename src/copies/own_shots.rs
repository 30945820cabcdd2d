//! Two logs in which each player has kept only their own shots.

use super::account::Account;
use super::{BySide, align};
use crate::game::Player;
use crate::record::{Guess, Key, Record, Spanned, by_turns};
use crate::referee;

/// Makes one log of them, in the first account. Any other two are left as they are.
pub(super) fn merge(accounts: &mut BySide<Account>) {
    let [file, other] = &mut accounts.0;
    let keepers = [&file.record, &other.record].map(keeper);
    let [Some(one), Some(another)] = keepers else {
        return;
    };
    let mut merged = file.record.clone();
    let logs = [(&file.record, one), (&other.record, another)];
    merged.calls.clear();
    for (record, keeper) in logs {
        merged.calls.extend(record.calls.iter().map(|&(mut call)| {
            call.shooter
                .get_or_insert(Spanned::new(keeper, call.aim.span));
            call
        }));
    }
    merged.first = merged.first.or(other.record.first);
    let (calls, keeps_turns) = by_turns(&merged);
    // With no names, they may be two copies of the whole log.
    let are_named = file.names_every_shooter() && other.names_every_shooter();
    let are_copies = || 2 * align::shared_calls(BySide([file, other])) >= calls.len() / 2;
    if one == another || !are_named && (!keeps_turns || are_copies()) {
        return;
    }
    if !keeps_turns {
        let guess = Spanned::new(Guess::Setting(Key::Turns), calls[0].aim.span);
        merged.guesses.push(guess);
    }
    merged.calls = calls;
    merged.numbers.clear();
    file.moves = referee::judge(&merged, false).moves;
    file.record = merged;
    other.record.calls.clear();
    other.record.numbers.clear();
    other.moves.clear();
}

/// The one player whom the log names or, if it names nobody, whose fleet stands with it.
fn keeper(record: &Record) -> Option<Player> {
    let shooter = record.calls.first()?.player();
    let owner = match record.fleets.0.each_ref().map(Option::is_some) {
        [true, false] => Some(Player::One),
        [false, true] => Some(Player::Two),
        _ => None,
    };
    let keeper = shooter.or(owner)?;
    let mut shooters = record.calls.iter().filter_map(|call| call.player());
    shooters.all(|own| own == keeper).then_some(keeper)
}
