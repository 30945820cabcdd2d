//! Whether words are ships or play, before it is known whose they are.

use super::pattern::*;
use crate::record::cast::Role;
use crate::record::claim::{Claim, What};

/// What a line holds, or what comes under a heading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    Ships,
    Play,
}

impl Holds {
    pub(super) fn of(words: &[Word]) -> Option<Self> {
        match words.count(AnyCell) {
            0 => (words.len() <= 8 && words.has(PlainAnswer)).then_some(Self::Play),
            1 if !words.has(OfShips) => Some(Self::Play),
            _ if words.has(PlainAnswer) || words.has((AnyCell, AnyAnswer)) => Some(Self::Play),
            _ => Some(Self::Ships),
        }
    }

    pub(super) fn of_claims(claims: &[Claim]) -> Option<Self> {
        Some(match claims.iter().find(|claim| claim.is_play())?.what {
            What::Call(_) | What::Marks { .. } => Self::Play,
            _ => Self::Ships,
        })
    }

    /// That of the name before it.
    pub(super) fn role(self, is_plain: bool, is_sure: bool) -> Role {
        match self {
            Self::Ships => Role::Owner,
            Self::Play => Role::Acts { is_plain, is_sure },
        }
    }
}
