//! All that a text says, before any of it is put together.

use super::cast::{Cast, Mentions};
use super::claim::Claim;
use super::style::Style;
use super::{Leftover, Segment};

pub(super) struct Testimony<'a> {
    pub(super) claims: Vec<Claim>,
    pub(super) cast: Cast<'a>,
    pub(super) style: Style,
    pub(super) segments: Vec<Segment>,
    /// Every word that is left over unless a fact takes it.
    pub(super) weighty: Vec<Leftover>,
}

impl<'a> Testimony<'a> {
    /// Of a text that needs no frame and no prose.
    pub(super) fn plain(claims: Vec<Claim>, mentions: Mentions<'a>, before: &[&'a str]) -> Self {
        Self {
            cast: Cast::of(mentions, before),
            claims,
            style: Style::default(),
            segments: Vec::new(),
            weighty: Vec::new(),
        }
    }
}
