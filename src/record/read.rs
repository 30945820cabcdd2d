//! The reader's steps, in order: text → units → claims → record.

use super::cast::{Cast, Mentions};
use super::claim::Claim;
use super::frame::{Content, Page};
use super::grammar::Grammar;
use super::prose::{self, Habit, Prose};
use super::results::Listed;
use super::{Leftover, Record, Segment, assemble, struck};
use crate::Language;
use crate::game::{ByPlayer, Preset, Rules};

/// How a game is to be read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading<'a> {
    /// For a record that names none.
    pub(crate) preset: Option<Preset>,
    /// In place of the record's own.
    pub(crate) language: Option<Language>,
    /// Only the plain record is read.
    pub(crate) is_exact: bool,
    pub(crate) before: Option<&'a Inherited>,
}

/// What a chat's game keeps of the one before.
#[derive(Clone, Debug)]
pub(crate) struct Inherited {
    pub(crate) names: ByPlayer<Option<String>>,
    /// None if nothing told them.
    pub(crate) rules: Option<Rules>,
    /// Whose message the game begins inside.
    pub(crate) sender: Option<String>,
}

/// All that a text says, before any of it is put together.
pub(super) struct Said<'a> {
    pub(super) claims: Vec<Claim>,
    pub(super) cast: Cast<'a>,
    pub(super) habit: Habit,
    pub(super) segments: Vec<Segment>,
    /// Every word that is left over unless a fact takes it.
    pub(super) weighty: Vec<Leftover>,
}

impl<'a> Said<'a> {
    /// Of a text that needs no frame and no prose.
    fn plain(claims: Vec<Claim>, mentions: Mentions<'a>, before: &[&'a str]) -> Self {
        Self {
            cast: Cast::of(mentions, before),
            claims,
            habit: Habit::default(),
            segments: Vec::new(),
            weighty: Vec::new(),
        }
    }
}

pub(crate) fn read(text: &str, reading: Reading<'_>) -> Record {
    let read = |text: &str| assemble::record(text, said(text, reading), reading);
    let in_full = || match reading.is_exact {
        true => read(text),
        false => struck::read_without(text, read),
    };
    let Some(listed) = Listed::of(text) else {
        return in_full();
    };
    let tells_more = |record: &Record| {
        record.calls.len() + record.winners.len() > 0 || record.fleets.0.iter().any(Option::is_some)
    };
    if let Some(record) = listed.may_be_prose().then(in_full).filter(tells_more) {
        return record;
    }
    let (claims, mut mentions) = (listed.claims(reading.is_exact), Mentions::new(text));
    mentions.add_plain(claims.iter());
    let mut record = assemble::record(text, Said::plain(claims, mentions, &[]), reading);
    listed.complete(&mut record);
    record
}

/// What a line says by itself.
pub(super) fn claims(line: &str) -> Vec<Claim> {
    let plain = Grammar::new(line, false).record();
    plain.unwrap_or_else(|| said(line, Reading::default()).claims)
}

fn said<'a>(text: &'a str, reading: Reading<'a>) -> Said<'a> {
    let mut mentions = Mentions::new(text);
    let before = reading.before.iter().flat_map(|own| &own.names.0);
    let names: Vec<&str> = before.flatten().map(String::as_str).collect();
    let plain = |claims, mentions| Said::plain(claims, mentions, &names);
    if let Some(claims) = Grammar::new(text, reading.is_exact).record() {
        mentions.add_plain(claims.iter());
        return plain(claims, mentions);
    }
    let page = Page::of(text, reading.is_exact);
    mentions.add_plain(page.units.iter().flat_map(|unit| page.claims_of(unit)));
    if reading.is_exact {
        let claims = page.units.iter().flat_map(|unit| match unit.content {
            Content::Prose => prose::decline(text, unit.text),
            Content::Claimed(_) => page.claims_of(unit).to_vec(),
        });
        return plain(claims.collect(), mentions);
    }
    let prose = Prose::survey(&page, &mut mentions);
    prose.read(page, Cast::of(mentions, &names))
}
