//! Counts each spelling that stands in a name's place.

use rustc_hash::FxHashMap;

use crate::record::claim::{Claim, Outcome, Subject, What, Who};
use crate::record::name::{Fit, Name, is_common_name};
use crate::record::{Reply, Span};

/// More spellings than a real game has; the bound keeps a hostile one linear.
const MOST_SPELLINGS: usize = 2000;

/// Where a spelling stands.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    /// In the `Игроки` line.
    Listed,
    /// Before ships.
    Owner,
    /// Before a call or an answer. It `is_plain` if it stands alone, and so in the nominative, and
    /// `is_sure` if nothing but a name stands so.
    Acts { is_plain: bool, is_sure: bool },
    /// «Лена против Миши», «Начинает: Лена»
    Introduced,
    /// In a result, which does not tell what side the player took.
    Result,
}

/// One spelling, and all the places where it stands.
#[derive(Clone, Debug, Default)]
pub(super) struct Alias<'a> {
    pub(super) spelling: &'a str,
    pub(super) name: Name,
    pub(super) first: Span,
    pub(super) is_listed: bool,
    pub(super) first_fleet: Option<Span>,
    pub(super) first_introduced: Option<Span>,
    pub(super) fleets: u32,
    pub(super) calls: u32,
    pub(super) plain: u32,
    pub(super) results: u32,
    pub(super) is_sure: bool,
    pub(super) is_nickname: bool,
    /// What the record says that the same player is also called: «я (Костя)», «Игрок 1: Лена».
    pub(super) also: Option<&'a str>,
}

pub(crate) struct Mentions<'a> {
    text: &'a str,
    pub(super) aliases: Vec<Alias<'a>>,
    index: FxHashMap<&'a str, usize>,
}

impl<'a> Alias<'a> {
    pub(super) fn new(spelling: &'a str, first: Span) -> Self {
        Self {
            spelling,
            name: Name::new(spelling),
            first,
            ..Self::default()
        }
    }

    /// How much it looks like a player's name. Two calls outweigh a fleet, so that a typo in a fleet's name loses.
    pub(super) fn weight(&self) -> u32 {
        let introduced = u32::from(self.first_introduced.is_some()) + u32::from(self.is_listed);
        self.calls * 3 + self.fleets.min(2) * 4 + introduced * 2 + self.results
    }

    /// It stands once, where any word might.
    pub(super) fn is_slight(&self) -> bool {
        !self.is_sure
            && self.calls + self.fleets < 2
            && self.first_introduced.is_none()
            && !is_common_name(self.spelling)
    }
}

impl<'a> Mentions<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            text,
            aliases: Vec::new(),
            index: FxHashMap::default(),
        }
    }

    #[inline]
    fn alias(&mut self, span: Span) -> Option<&mut Alias<'a>> {
        let (spelling, fresh) = (span.of(self.text), self.aliases.len());
        let at = match self.index.get(spelling) {
            Some(&at) => at,
            None if fresh == MOST_SPELLINGS => return None,
            None => {
                self.index.insert(spelling, fresh);
                self.aliases.push(Alias::new(spelling, span));
                fresh
            }
        };
        self.aliases.get_mut(at)
    }

    #[inline]
    pub(crate) fn add(&mut self, span: Span, role: Role) {
        let Some(alias) = self.alias(span) else {
            return;
        };
        alias.first = alias.first.min(span);
        match role {
            Role::Listed => (alias.is_listed, alias.is_sure) = (true, true),
            Role::Owner => {
                alias.fleets += 1;
                alias.first_fleet = Some(alias.first_fleet.map_or(span, |first| first.min(span)));
                alias.is_sure |=
                    !alias.spelling.starts_with(char::is_lowercase) || alias.name.is_pronoun();
            }
            Role::Acts { is_plain, is_sure } => {
                alias.calls += 1;
                alias.plain += u32::from(is_plain);
                alias.is_sure |= is_sure;
            }
            Role::Introduced => drop(alias.first_introduced.get_or_insert(span)),
            Role::Result => (alias.results, alias.is_sure) = (1, true),
        }
    }

    /// One name, at each place where it heads a whole shot.
    fn add_shooter(&mut self, mut places: impl Iterator<Item = Span>) {
        if let Some(alias) = places.next().and_then(|first| self.alias(first)) {
            let count = 1 + places.count() as u32;
            (alias.calls, alias.plain, alias.is_sure) =
                (alias.calls + count, alias.plain + count, true);
        }
    }

    pub(crate) fn link(&mut self, name: Span, also: &'a str) {
        if let Some(alias) = self.alias(name) {
            alias.also = Some(also);
        }
    }

    /// The first few labels that stand before several calls.
    pub(crate) fn callers(&self) -> Vec<Span> {
        let own = self
            .aliases
            .iter()
            .filter(|own| own.calls > 1 && !own.name.is_pronoun());
        own.take(4).map(|own| own.first).collect()
    }

    /// Whether this name, in any case or as an initial, stands before a call.
    pub(crate) fn calls(&self, name: Span) -> bool {
        let name = Name::new(name.of(self.text));
        let mut callers = self.aliases.iter().filter(|own| own.calls > 0);
        callers.any(|own| own.name.fit(&name).is_some_and(|fit| fit < Fit::Nickname))
    }

    /// The record says that a label or a sign stands for this player.
    pub(crate) fn add_nickname(&mut self, nickname: Span, name: Span) {
        self.add(name, Role::Introduced);
        let name = name.of(self.text);
        if let Some(alias) = self.alias(nickname) {
            (alias.also, alias.is_nickname) = (Some(name), true);
        }
    }

    /// The names in what the grammar has read.
    pub(in crate::record) fn add_plain<'c>(&mut self, claims: impl Iterator<Item = &'c Claim>) {
        // The name over «Мой флот», whose sheet this is.
        let mut sheet = None;
        for claim in claims {
            let role = match &claim.what {
                What::Players(names) => {
                    names.iter().for_each(|&name| self.add(name, Role::Listed));
                    continue;
                }
                // «Кабинет: Б2»
                What::Call(shot) => Role::Acts {
                    is_plain: true,
                    is_sure: shot.reply != Reply::Missing || self.aliases.len() < 2,
                },
                What::Heading(Some(Who::Label(name)), Subject::Either) => {
                    sheet = Some(*name);
                    Role::Introduced
                }
                What::Ships(_) | What::Heading(_, Subject::Fleet) => Role::Owner,
                What::Heading(..) => Role::Acts {
                    is_plain: false,
                    is_sure: true,
                },
                What::Outcome {
                    outcome: Outcome::Wins | Outcome::Resigns,
                    ..
                } => Role::Result,
                What::Log(log) => {
                    (0..2).for_each(|which| self.add_shooter(log.names(which)));
                    continue;
                }
                // A decision is between players who are known already.
                What::Number(..) | What::Decision(_) => continue,
                _ => Role::Introduced,
            };
            let name = match claim.who() {
                Some(Who::Me(_)) => sheet,
                who => who.map(Who::span),
            };
            if let Some(name) = name {
                self.add(name, role);
                if let (Role::Owner, Some(alias)) = (role, self.alias(name)) {
                    alias.is_sure = true;
                }
            }
        }
    }
}
