//! The reader's steps, in order: text → units → claims → record.

use super::cast::Mentions;
use super::claim::Claim;
use super::frame::{self, Content};
use super::grammar::Grammar;
use super::prose;
use super::results::Listed;
use super::testimony::Testimony;
use super::{Reading, Record, assemble, struck};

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
    let mut record = assemble::record(text, Testimony::plain(claims, mentions, &[]), reading);
    listed.complete(&mut record);
    record
}

/// What a line says by itself.
pub(super) fn claims(line: &str) -> Vec<Claim> {
    let plain = Grammar::new(line, false).record();
    plain.unwrap_or_else(|| said(line, Reading::default()).claims)
}

fn said<'a>(text: &'a str, reading: Reading<'a>) -> Testimony<'a> {
    let mut mentions = Mentions::new(text);
    let before = reading.before.iter().flat_map(|own| &own.names.0);
    let names: Vec<&str> = before.flatten().map(String::as_str).collect();
    let plain = |claims, mentions| Testimony::plain(claims, mentions, &names);
    if let Some(claims) = Grammar::new(text, reading.is_exact).record() {
        mentions.add_plain(claims.iter());
        return plain(claims, mentions);
    }
    let page = frame::page(text, reading.is_exact);
    mentions.add_plain(page.units.iter().flat_map(|unit| page.claims_of(unit)));
    if reading.is_exact {
        let claims = page.units.iter().flat_map(|unit| match unit.content {
            Content::Prose => prose::decline(text, unit.text),
            Content::Claimed(_) => page.claims_of(unit).to_vec(),
        });
        return plain(claims.collect(), mentions);
    }
    prose::read(page, mentions, &names)
}
