//! Settles who the two players are, and whose name a spelling is.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::mentions::{Mention, Role};
use super::name::{Fit, Name, is_oblique_pronoun};
use crate::game::{ByPlayer, Player};
use crate::record::lines::{Label, Labelling};
use crate::record::{Memo, Span};

/// More spellings than a real game has; the bound keeps a hostile one linear.
const MOST_MENTIONS: usize = 64;

/// The weight at which a name in a story is surer than one in its title or its last line.
const OFTEN: u32 = 8;

/// Stands for every word that the writer may use for the other player.
const IMPLIED_OPPONENT: &str = "его";

pub(super) struct Alias<'a> {
    pub(super) mention: Mention<'a>,
    pub(super) name: Name,
}

impl Alias<'_> {
    pub(super) fn is_implied(&self) -> bool {
        self.mention.spelling == IMPLIED_OPPONENT && self.mention.role == Role::Prose
    }
}

/// Every spelling of one player, the one that seated them first.
type Seat<'a> = Vec<Alias<'a>>;

#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) player: Player,
    pub(super) fit: Fit,
    pub(super) inflected: bool,
}

#[derive(Default)]
pub(crate) struct Cast<'a> {
    seats: ByPlayer<Seat<'a>>,
    left_out: Vec<Mention<'a>>,
    known: FxHashMap<&'a str, Option<Found>>,
    recent: Memo<Option<Found>>,
}

impl<'a> Cast<'a> {
    pub(crate) fn new(mentions: Vec<Mention<'a>>) -> Self {
        let mut aliases: Vec<Alias<'a>> = mentions
            .into_iter()
            .filter(|mention| mention.role != Role::Prose || mention.calls > 1)
            .map(|mention| Alias {
                name: Name::new(mention.spelling),
                mention,
            })
            .collect();
        let is_busy = |own: &&Alias<'_>| own.mention.role == Role::Speaker && own.mention.plain > 1;
        let shooters: Vec<Name> = aliases
            .iter()
            .filter(is_busy)
            .take(3)
            .map(|own| own.name.clone())
            .collect();
        // «Мой флот» waits to see which of the named players has no fleet.
        aliases.sort_by_key(|Alias { mention, name }| {
            let waits = name.is_pronoun() && mention.role != Role::Listed && mention.calls == 0;
            let weight = if mention.role >= Role::Speaker {
                mention.calls * 2 + mention.fleets * 3
            } else {
                0
            };
            // One phrase is too little to tell a name from any other word before a cell.
            let is_slight = mention.role == Role::Speaker
                && mention.plain + mention.fleets == 0
                && mention.calls < 2;
            // So does the last word of «Расстановка для сверки», where two others shoot.
            let is_stray = mention.role == Role::Owner
                && shooters.len() == 2
                && mention.spelling.starts_with(char::is_lowercase)
                && shooters.iter().all(|shooter| shooter.fit(name).is_none());
            let role = if waits || is_stray {
                Role::Value
            } else if mention.role == Role::Prose
                && mention.calls >= OFTEN
                && mention.spelling.contains(char::is_lowercase)
            {
                Role::Speaker
            } else if is_slight {
                Role::Prose
            } else {
                mention.role
            };
            (role, Reverse(weight))
        });
        let mut cast = Self::default();
        // A spelling that could be either player's waits until the others have shown which is left.
        let mut waiting = Vec::new();
        // Once it is clear which ships are the writer's, «он» is the other, whatever else they are called.
        let knows_me = aliases.iter().any(|Alias { mention, name }| {
            mention.role == Role::Author || name.is_me() && mention.fleets > 0
        });
        let them: Vec<_> = aliases
            .extract_if(.., |alias| {
                knows_me && alias.name.is_pronoun() && !alias.name.is_me()
            })
            .take(MOST_MENTIONS)
            .collect();
        for alias in aliases.into_iter().take(MOST_MENTIONS) {
            match Player::BOTH
                .into_iter()
                .all(|player| cast.fit(player, &alias.name).is_some())
            {
                true => waiting.push(alias),
                false => cast.seat(alias),
            }
        }
        waiting.into_iter().for_each(|alias| cast.seat(alias));
        cast.seat_opponent(them);
        let introduced = |seat: &Seat<'_>| {
            let rank = |Alias { mention, .. }: &Alias<'_>| match mention.role {
                Role::Listed => (0, mention.first),
                Role::Author | Role::Rival => (1, mention.first),
                _ if let Some(fleet) = mention.first_fleet => (2, fleet),
                Role::Value | Role::Result => (4, mention.first),
                _ => (3, mention.first),
            };
            let written = seat.iter().filter(|own| !own.is_implied()).map(rank).min();
            (written.is_none(), written)
        };
        cast.seats.0.sort_by_key(introduced);
        cast
    }

    pub(super) fn aliases_of(&self, player: Player) -> &[Alias<'a>] {
        &self.seats[player]
    }

    fn aliases(&self) -> impl Iterator<Item = &Alias<'a>> {
        self.seats.0.iter().flatten()
    }

    /// Gives «он», and any spellings of it, to the player who is not the writer.
    fn seat_opponent(&mut self, them: Vec<Alias<'a>>) {
        let is_me = |&player: &Player| self.seats[player].iter().any(|own| own.name.is_me());
        let Some(me) = Player::BOTH.into_iter().find(is_me) else {
            return;
        };
        let mention = self.seats[me][0].mention.otherwise(IMPLIED_OPPONENT);
        let seat = &mut self.seats[me.other()];
        seat.extend(them);
        if seat.iter().all(|own| !own.name.is_pronoun()) {
            let name = Name::new(IMPLIED_OPPONENT);
            seat.push(Alias {
                name,
                mention: Mention {
                    calls: 0,
                    ..mention
                },
            });
        }
    }

    fn seat(&mut self, alias: Alias<'a>) {
        let Some(player) = self.seat_for(&alias) else {
            return self.left_out.push(alias.mention);
        };
        let also = alias.mention.also.map(|spelling| Alias {
            mention: alias.mention.otherwise(spelling),
            name: Name::new(spelling),
        });
        self.seats[player].extend([alias].into_iter().chain(also));
    }

    fn seat_for(&self, alias: &Alias<'_>) -> Option<Player> {
        let Alias { mention, name } = alias;
        let free = Player::BOTH
            .into_iter()
            .find(|&player| self.seats[player].is_empty());
        // Two names in one role are two people, as Александр and Александра are.
        let has_rival = |player: Player| {
            self.seats[player].iter().any(|own| {
                let in_same_role = match mention.role {
                    Role::Listed | Role::Owner => own.mention.role == mention.role,
                    _ => {
                        own.mention.role == Role::Speaker
                            && own.mention.calls > 0
                            && mention.calls > 0
                    }
                };
                let fit = own.name.fit(name);
                in_same_role
                    && fit != Some(Fit::Exact)
                    && (mention.role < Role::Speaker
                        || fit == Some(Fit::Nickname)
                        || fit.is_none()
                        || differ_by_gender(own, alias))
            })
        };
        let fits = ByPlayer::from_fn(|player| self.fit(player, name));
        match best(fits) {
            Some(player)
                if has_rival(player)
                    && fits[player.other()].is_some()
                    && !has_rival(player.other()) =>
            {
                Some(player.other())
            }
            Some(player) if has_rival(player) && mention.role <= Role::Speaker => {
                free.or(Some(player))
            }
            Some(player) => Some(player),
            None if fits.0.iter().any(Option::is_some) => None,
            None => free.or_else(|| self.seat_by_elimination(alias)),
        }
    }

    /// «Я» is whichever player does not shoot, or has no fleet, under a name of their own.
    fn seat_by_elimination(&self, alias: &Alias<'_>) -> Option<Player> {
        let does_the_same = |player: Player| {
            self.seats[player].iter().any(|own| {
                own.mention.role <= Role::Speaker
                    && (own.mention.calls.min(alias.mention.calls) > 0
                        || own.mention.fleets.min(alias.mention.fleets) > 0)
            })
        };
        let is_a_side = |player: Player| {
            alias.name.is_pronoun() || self.seats[player].iter().all(|own| own.name.is_pronoun())
        };
        Player::BOTH.into_iter().find(|&player| {
            alias.mention.role <= Role::Speaker
                && is_a_side(player)
                && !does_the_same(player)
                && does_the_same(player.other())
        })
    }

    fn fit(&self, player: Player, name: &Name) -> Option<Fit> {
        let seat = &self.seats[player];
        // Once Лена is known, «Л» is no reason to take Люба for her too.
        let has_word = seat.iter().any(|own| !own.name.is_initial());
        let fit = |(at, own): (usize, &Alias<'_>)| match own.name.fit(name)? {
            Fit::Initial if has_word && own.name.is_initial() => None,
            Fit::Part
                if at > 0
                    && own.mention.role > Role::Owner
                    && name.words().count() < own.name.words().count()
                    && own.mention.calls < 2 =>
            {
                None
            }
            fit => Some(fit),
        };
        seat.iter().enumerate().filter_map(fit).min()
    }

    #[inline]
    pub(super) fn find(&mut self, span: Span, text: &'a str) -> Option<Found> {
        let key = span.snippet(text);
        self.recent.get(key).unwrap_or_else(|| {
            let found = self.recall(span.of(text));
            self.recent.keep(key, found);
            found
        })
    }

    #[inline(never)]
    fn recall(&mut self, spelling: &'a str) -> Option<Found> {
        if let Some(&found) = self.known.get(spelling) {
            return found;
        }
        let found = self.work_out(spelling);
        self.known.insert(spelling, found);
        found
    }

    /// «Флот Александра» is Александр's, though Александра's shots are headed by the same word.
    #[inline]
    pub(super) fn find_label(&mut self, label: &Label, text: &'a str) -> Option<Found> {
        let found = self.find(label.span, text)?;
        let opens_fleet = |player: &Player| {
            self.seats[*player]
                .iter()
                .any(|own| own.mention.role == Role::Owner && own.mention.first == label.span)
        };
        let owner =
            (label.how == Labelling::InPhrase).then(|| Player::BOTH.into_iter().find(opens_fleet));
        Some(Found {
            player: owner.flatten().unwrap_or(found.player),
            ..found
        })
    }

    fn work_out(&self, spelling: &str) -> Option<Found> {
        let name = Name::new(spelling);
        let fits = ByPlayer::from_fn(|player| self.fit(player, &name));
        let speaks_so = |player: &Player| {
            self.seats[*player]
                .iter()
                .any(|own| own.mention.role == Role::Speaker && own.name == name)
        };
        let player = best(fits).or_else(|| Player::BOTH.into_iter().find(speaks_so))?;
        Some(Found {
            player,
            fit: fits[player]?,
            inflected: self.seats[player]
                .iter()
                .any(|own| name.is_inflection_of(&own.name))
                || is_oblique_pronoun(spelling),
        })
    }

    /// The player that a whole value, such as the one after `Начинает:`, names.
    pub(crate) fn player_named(&self, spelling: &str) -> Option<Player> {
        self.work_out(spelling).map(|found| found.player)
    }

    /// Whether only the result names anybody, so that the seats say nothing of who took which side.
    pub(crate) fn is_from_result(&self) -> bool {
        self.aliases().all(|own| own.mention.role == Role::Result)
    }

    /// Whether the spelling heads several calls, though it is neither player's.
    pub(crate) fn is_left_out(&self, spelling: &str) -> bool {
        let is_it = |own: &Mention<'_>| {
            own.spelling == spelling && own.role == Role::Speaker && own.calls > 1
        };
        self.left_out.iter().any(is_it)
    }

    /// Whether either player goes by such a name.
    pub(super) fn has_name(&self, is_such: impl Fn(&Name) -> bool) -> bool {
        self.aliases().any(|own| is_such(&own.name))
    }
}

/// The player whom a spelling fits better than the other.
fn best(fits: ByPlayer<Option<Fit>>) -> Option<Player> {
    Player::BOTH.into_iter().find(|&player| {
        fits[player].is_some_and(|fit| fits[player.other()].is_none_or(|other| fit < other))
    })
}

/// Валентин and Валентина, where both stand alone before calls and so neither is a case of the other.
fn differ_by_gender(one: &Alias<'_>, other: &Alias<'_>) -> bool {
    one.name.fit(&other.name) == Some(Fit::Inflected)
        && one.mention.plain.min(other.mention.plain) > 0
}
