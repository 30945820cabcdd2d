//! Which player of the second file is which of the first.

use super::account::Account;
use super::points::is_same_fleet;
use super::{BySide, Mismatch, Side, align};
use crate::game::{Letter, Player};
use crate::record::Name;

/// What speaks for one order of the players, weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    names: usize,
    has_no_strangers: bool,
    named_calls: usize,
    /// Fleets that are the same in both files, less those that differ.
    fleets: isize,
    same_opener: bool,
}

/// Puts the second account's players in the first's order.
pub(super) fn seat(accounts: &mut BySide<Account>) -> Result<(), Mismatch> {
    let [file, other] = &mut accounts.0;
    let reseated = other.reseated();
    let (straight, crossed) = (Likeness::of(file, other), Likeness::of(file, &reseated));
    if crossed > straight {
        *other = reseated;
    }
    let best = straight.max(crossed);
    // With one name in common, the other may be a nickname; the logs will tell.
    let can_compare_logs = Side::BOTH.into_iter().all(|side| accounts[side].has_log());
    match best.has_no_strangers || best.names > 0 && can_compare_logs {
        true => Ok(()),
        false => Err(Mismatch::Players),
    }
}

impl Likeness {
    fn of(file: &Account, other: &Account) -> Self {
        let names = || {
            Player::BOTH
                .into_iter()
                .filter_map(|player| file.name(player).zip(other.name(player)))
        };
        let fleets = file.record.fleets.0.iter().zip(&other.record.fleets.0);
        let opener = |account: &Account| account.moves.first().map(|played| played.shooter);
        Self {
            names: names().map(|(one, other)| closeness(one, other)).sum(),
            has_no_strangers: !names().any(|(one, other)| are_strangers(one, other)),
            named_calls: match file.names_every_shooter() && other.names_every_shooter() {
                true => align::shared_calls(BySide([file, other])),
                false => 0,
            },
            fleets: fleets
                .filter_map(|(one, other)| one.as_ref().zip(other.as_ref()))
                .map(|(one, other)| if is_same_fleet(one, other) { 1 } else { -1 })
                .sum(),
            same_opener: opener(file) == opener(other),
        }
    }
}

/// An exact match counts for more, since «Александр» is a form of «Александра» too.
fn closeness(one: &str, other: &str) -> usize {
    let (one, other) = (Name::new(one), Name::new(other));
    usize::from(one == other) + usize::from(one.is_form_of(&other))
}

/// Plainly two people: not an initial, a slip, or one name in two alphabets.
fn are_strangers(one: &str, other: &str) -> bool {
    let initial = |name: &str| name.chars().find(|c| c.is_alphabetic()).map(Letter::new);
    let begin_differently = initial(one)
        .zip(initial(other))
        .is_some_and(|(one, other)| one != other && one.alphabet() == other.alphabet());
    begin_differently && closeness(one, other) == 0
}
