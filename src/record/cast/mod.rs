//! Who the two players are, and whose name a spelling is.

mod mentions;
mod naming;
mod seating;

use std::cell::RefCell;

use mentions::Alias;
pub(super) use mentions::{Mentions, Role};
use rustc_hash::FxHashMap;

use super::name::{Fit, Name};
use super::{Limit, Span};
use crate::game::{ByPlayer, Player};

#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) player: Player,
    pub(super) fit: Fit,
    pub(super) inflected: bool,
}

#[derive(Default)]
pub(super) struct Cast<'a> {
    /// Every spelling of each player, the weightiest first.
    seats: ByPlayer<Vec<Alias<'a>>>,
    /// «Флот Александра» is Александр's, though Александра's shots are headed by the same word.
    moved_owner: Option<(Span, Player)>,
    known: RefCell<FxHashMap<String, Option<Found>>>,
}

impl<'a> Cast<'a> {
    fn aliases(&self) -> impl Iterator<Item = (Player, &Alias<'a>)> {
        Player::BOTH
            .into_iter()
            .flat_map(|player| self.seats[player].iter().map(move |alias| (player, alias)))
    }

    #[inline]
    pub(super) fn player(&self, spelling: &str) -> Option<Player> {
        let is_chief = |&own: &Player| {
            self.seats[own]
                .first()
                .is_some_and(|own| own.spelling == spelling)
        };
        let chief = Player::BOTH.into_iter().find(is_chief);
        chief.or_else(|| Some(self.find(spelling)?.player))
    }

    /// The unnamed player whom a ruling calls so: «Игрок 1».
    pub(super) fn stand_in(&self, spelling: &str) -> Option<Player> {
        let player = match spelling {
            "Игрок 1" | "Player 1" => Player::One,
            "Игрок 2" | "Player 2" => Player::Two,
            _ => return None,
        };
        self.seats[player].is_empty().then_some(player)
    }

    /// Whether a label has words besides the player's name, as «Лена переспрашивает» has.
    pub(super) fn says_more(&self, label: &str) -> bool {
        let is_known = self.aliases().any(|(_, own)| own.spelling == label);
        !is_known
            && label
                .split(' ')
                .any(|word| word.starts_with(char::is_lowercase) && self.find(word).is_none())
    }

    /// The player whose fleet this name heads, if it is not the one that it spells.
    pub(super) fn moved_owner(&self, name: Span) -> Option<Player> {
        Some(self.moved_owner.filter(|&(own, _)| own == name)?.1)
    }

    pub(super) fn find(&self, spelling: &str) -> Option<Found> {
        if let Some(&found) = self.known.borrow().get(spelling) {
            return found;
        }
        let name = Name::new(spelling);
        let fits = ByPlayer::from_fn(|player| self.fit(player, &name));
        let found = best(fits).and_then(|own| Some(self.found(own, &name, fits[own]?)));
        self.known.borrow_mut().insert(spelling.to_owned(), found);
        found
    }

    fn found(&self, player: Player, name: &Name, fit: Fit) -> Found {
        let seat = &self.seats[player];
        let is_plain = seat.iter().any(|own| own.name == *name && own.plain > 0);
        let inflected = !is_plain && seat.iter().any(|own| name.is_inflection_of(&own.name));
        Found {
            player,
            fit,
            inflected,
        }
    }

    /// Each known spelling that the text begins with, longest first, and its length in bytes.
    pub(super) fn spelled_at(&self, text: &str) -> impl Iterator<Item = (Found, usize)> {
        let is_same = |(a, b): (char, char)| a == b || a.to_lowercase().eq(b.to_lowercase());
        let begins = |spelling: &str| {
            text.split_at_checked(spelling.len())
                .is_some_and(|(own, rest)| {
                    own.chars().zip(spelling.chars()).all(is_same)
                        && !rest.starts_with(char::is_alphanumeric)
                })
        };
        let own = self
            .aliases()
            .filter(|(_, own)| begins(own.spelling) && !own.name.is_pronoun());
        let mut spellings: Vec<_> = own.collect();
        spellings.sort_by_key(|(_, own)| std::cmp::Reverse(own.spelling.len()));
        (spellings.into_iter()).map(|(player, own)| {
            (
                self.found(player, &own.name, Fit::Exact),
                own.spelling.len(),
            )
        })
    }

    fn fit(&self, player: Player, name: &Name) -> Option<Fit> {
        let seat = &self.seats[player];
        // Once Лена is known, «Л» is no reason to take Люба for her too.
        let has_word = seat.iter().any(|own| !own.name.is_initial());
        let fit = |(at, own): (usize, &Alias<'_>)| match own.name.fit(name)? {
            Fit::Initial if has_word && own.name.is_initial() => None,
            // Nor is one «Следом Лена» a reason to take «следом» for her.
            Fit::Part
                if at > 0 && own.is_slight() && name.words().count() < own.name.words().count() =>
            {
                None
            }
            fit => Some(fit),
        };
        seat.iter().enumerate().filter_map(fit).min()
    }

    /// The writer, where the record speaks in the first person.
    pub(super) fn me(&self) -> Option<Player> {
        Some(self.aliases().find(|(_, own)| own.name.is_me())?.0)
    }

    /// Whether only the result names anybody, so that the seats say nothing of who took which side.
    pub(super) fn is_from_result(&self) -> bool {
        self.aliases().all(|(_, own)| own.weight() == own.results)
    }

    /// Whether the players' line names both.
    pub(super) fn is_listed(&self) -> bool {
        (self.seats.0.iter()).all(|seat| seat.iter().any(|own| own.is_listed))
    }

    pub(super) fn too_long_name(&self) -> Option<Span> {
        let is_too_long = |(_, own): &(Player, &Alias<'_>)| {
            own.spelling.chars().nth(Limit::Name.most()).is_some()
        };
        self.aliases().find(is_too_long).map(|(_, own)| own.first)
    }
}

/// The player whom a spelling fits better than the other.
fn best(fits: ByPlayer<Option<Fit>>) -> Option<Player> {
    let is_best = |&player: &Player| {
        fits[player].is_some_and(|fit| fits[player.other()].is_none_or(|other| fit < other))
    };
    Player::BOTH.into_iter().find(is_best)
}
