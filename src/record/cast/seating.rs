//! Picks the two players from the spellings, and gives each other spelling to one of them or to neither.

use std::cmp::Reverse;

use super::mentions::{Alias, Mentions};
use super::{Cast, best};
use crate::game::{ByPlayer, Player};
use crate::record::Span;
use crate::record::name::{Fit, Name, is_common_name};
use crate::record::words::{fold, slips};

/// The weightiest spellings, which are all that a real game has.
const MOST_ALIASES: usize = 48;

impl<'a> Cast<'a> {
    /// `before` are the players of the chat's last game.
    pub(in crate::record) fn of(mentions: Mentions<'a>, before: &[&'a str]) -> Self {
        let mut aliases = mentions.aliases;
        for &spelling in before {
            if aliases.iter().all(|own| own.spelling != spelling) {
                let mut alias = Alias::new(spelling, Span::default());
                (alias.is_sure, alias.first_introduced) = (true, Some(alias.first));
                aliases.push(alias);
            }
        }
        aliases.sort_by_key(|own| (Reverse((own.is_listed, own.weight())), own.first));
        aliases.truncate(MOST_ALIASES);
        let is_given = |own: &Alias<'_>| own.is_listed || own.fleets > 0 && own.is_sure;
        let given = Vec::from_iter(
            aliases
                .iter()
                .filter(|own| is_given(own))
                .map(|own| own.name.clone()),
        );
        // Once the header or the fleets name both players, a label that occurs once is neither a player nor a spelling.
        if given.iter().any(|own| !own.is_form_of(&given[0])) {
            let is_once =
                |own: &Alias<'_>| own.weight() <= 3 && own.calls == 1 && own.also.is_none();
            aliases.retain(|own| {
                !is_once(own)
                    || own.name.is_pronoun()
                    || own.name.is_initial()
                    || given
                        .iter()
                        .any(|name| name.fit(&own.name).is_some_and(|fit| fit != Fit::Part))
            });
        }
        let standings = Vec::from_iter(aliases.iter().map(|own| standing(own, &aliases)));
        let mut ranked = Vec::from_iter(standings.into_iter().zip(aliases));
        ranked.sort_by_key(|&(standing, _)| Reverse(standing));
        let mut cast = Self::default();
        for player in Player::BOTH {
            if let Some(at) = cast.next_player(&ranked) {
                cast.seat(player, ranked.remove(at).1);
            }
        }
        // A spelling that could be either player's waits until the others have shown which is left.
        ranked.sort_by_key(|(_, alias)| alias.name.is_pronoun());
        for (_, alias) in ranked {
            if let Some(player) = cast.seat_for(&alias) {
                cast.seat(player, alias);
            }
        }
        if !cast.seats.0.is_sorted_by_key(|seat| introduced(seat)) {
            cast.seats.0.reverse();
            cast.moved_owner = cast.moved_owner.map(|(name, own)| (name, own.other()));
        }
        cast
    }

    fn seat(&mut self, player: Player, alias: Alias<'a>) {
        let also = alias.also.map(|spelling| Alias::new(spelling, alias.first));
        self.seats[player].extend([alias].into_iter().chain(also));
    }

    /// The weightiest spelling that is nobody seated so far.
    fn next_player(&self, ranked: &[(u32, Alias<'a>)]) -> Option<usize> {
        let seated = &self.seats[Player::One];
        let may_play = |alias: &Alias<'_>| {
            !alias.is_slight()
                && (alias.is_listed || !alias.name.is_pronoun() || alias.name.is_me())
        };
        let is_taken = |alias: &Alias<'_>| {
            let also = alias.also.map(Name::new);
            (seated.iter())
                .any(|own| own.name.fit(&alias.name).is_some() || also.as_ref() == Some(&own.name))
        };
        let first = |is_wanted: &dyn Fn(&Alias<'_>) -> bool| {
            (ranked.iter()).position(|(_, alias)| may_play(alias) && is_wanted(alias))
        };
        let other = first(&|alias| !is_taken(alias) && !is_typo_of(alias, seated));
        // Саша and Саша К, or Александр and Александра, are two people if they do the same things.
        let is_rival = |alias: &Alias<'_>| {
            seated.first().is_some_and(|own| {
                own.name != alias.name
                    && (own.is_listed && alias.is_listed
                        || own.fleets.min(alias.fleets) > 0
                        || own.plain.min(alias.plain) > 0 && !alias.name.is_initial())
            })
        };
        let rival = first(&is_rival);
        match (other, rival) {
            (Some(other), Some(rival)) if ranked[rival].0 > ranked[other].0 * 2 => Some(rival),
            _ => other.or(rival),
        }
    }

    fn seat_for(&mut self, alias: &Alias<'a>) -> Option<Player> {
        let linked = alias.also.and_then(|also| self.player(also));
        self.known.get_mut().clear();
        let fits = ByPlayer::from_fn(|player| self.fit(player, &alias.name));
        let has = |player: Player, what: fn(&Alias<'_>) -> u32| {
            self.seats[player].iter().any(|own| what(own) > 0)
        };
        if let Some(player) = linked.or(best(fits)) {
            // «Флот Александры» shows that «Флот Александра» is not hers.
            let twin = self.seats[player].iter().find_map(|own| {
                own.first_fleet
                    .filter(|_| self.fit(player.other(), &own.name).is_some())
            });
            if let Some(twin) =
                twin.filter(|_| alias.fleets > 0 && !has(player.other(), |own| own.fleets))
            {
                self.moved_owner = Some((twin, player.other()));
            }
            return Some(player);
        }
        let is_side = |player: Player| self.seats[player].iter().all(|own| own.name.is_pronoun());
        let lacks = |player: Player, what: fn(&Alias<'_>) -> u32| {
            what(alias) > 0 && !has(player, what) && has(player.other(), what)
        };
        let clashes = |player: Player| {
            alias.fleets > 0 && has(player, |own| own.fleets)
                || alias.calls > 1 && has(player, |own| own.calls.saturating_sub(1))
        };
        if alias.name.is_pronoun() && !alias.name.is_me() {
            return self.me().map(Player::other);
        }
        // «Я» is whichever player does not shoot, or has no fleet, under a name of their own.
        Player::BOTH.into_iter().find(|&player| {
            let is_open = fits[player].is_some()
                || alias.name.is_me()
                || is_side(player) && !alias.is_slight() && !self.seats[player].is_empty();
            is_open
                && !clashes(player)
                && (lacks(player, |own| own.fleets) || lacks(player, |own| own.calls))
        })
    }
}

/// A name on the players' line comes first, unless the game itself spells it otherwise.
fn standing(alias: &Alias<'_>, all: &[Alias<'_>]) -> u32 {
    let is_outvoted = alias.calls + alias.fleets == 0
        && all.iter().any(|other| {
            !other.is_listed && other.calls + other.fleets > 1 && are_near(alias, other)
        });
    let is_kin = |other: &&Alias<'_>| {
        let is_a_case = || {
            alias
                .name
                .fit(&other.name)
                .is_some_and(|fit| fit <= Fit::Inflected)
        };
        other.spelling != alias.spelling
            && other.weight() <= alias.weight()
            && (is_a_case() || alias.also == Some(other.spelling))
    };
    let kin: u32 = all.iter().filter(is_kin).map(Alias::weight).sum();
    alias.weight() + kin + 100_000 * u32::from(alias.is_listed && !is_outvoted)
}

fn are_near(one: &Alias<'_>, other: &Alias<'_>) -> bool {
    one.name.fit(&other.name).is_none() && slips(&fold(one.spelling), &fold(other.spelling)) == 1
}

/// A misspelling that stands once is no second player, where the first is seen more often and does the same.
fn is_typo_of(alias: &Alias<'_>, seated: &[Alias<'_>]) -> bool {
    let is_once =
        alias.calls + alias.fleets == 1 && !alias.is_listed && !is_common_name(alias.spelling);
    is_once
        && seated.first().is_some_and(|own| {
            own.calls > 1 && own.fleets * alias.fleets == 0 && are_near(own, alias)
        })
}

/// The players come in the order of the players' line, else of their fleets, else of their shots.
fn introduced(seat: &[Alias<'_>]) -> (bool, Option<(u8, Span)>) {
    let rank = |alias: &Alias<'_>| match alias.first_fleet {
        _ if alias.is_listed => (0, alias.first),
        Some(fleet) => (1, fleet),
        None if alias.calls > 0 || alias.first_introduced.is_some() => (2, alias.first),
        None => (3, alias.first),
    };
    let ranks = seat.iter().filter(|alias| alias.weight() > 0).map(rank);
    (seat.is_empty(), ranks.min())
}
