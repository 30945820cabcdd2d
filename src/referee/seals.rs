//! Checks each seal against the fleet and the key shown.

use rustc_hash::FxHashSet;

use super::{Fault, SealGap, Verdict, layout};
use crate::game::{Seal, Ship};
use crate::record::{Key, Note, Owned, Record, Spanned, Unreadable};

/// The most seals, and the most keys, of a game that are looked at, since each pair costs a hash.
const MOST_SEALS: usize = 20;

/// Each seal once, however often it is written.
fn distinct(record: &Record) -> impl Iterator<Item = &Owned<Seal>> {
    let mut seen = FxHashSet::default();
    (record.seals.iter()).filter(move |seal| seen.insert((seal.owner, seal.value)))
}

fn is_late(record: &Record, seal: &Owned<Seal>) -> bool {
    let is_after = (record.calls.first()).is_some_and(|first| first.aim.span < seal.span);
    is_after
        && !record
            .other_preamble
            .is_some_and(|span| span.covers(seal.span))
}

/// Whether the layout, which is none unless it is sure, gives the seal with a key of its owner.
fn holds(record: &Record, seal: &Owned<Seal>, layout: Option<Vec<Ship>>) -> Result<bool, SealGap> {
    let keys = || (record.seal_keys.iter()).filter(|key| key.owner == seal.owner);
    let replaces = |later: &Owned<Seal>| {
        later.owner == seal.owner
            && later.value != seal.value
            && later.span > seal.span
            && !is_late(record, later)
    };
    match layout {
        _ if is_late(record, seal) => Err(SealGap::Late),
        _ if record.seals.len().max(record.seal_keys.len()) > MOST_SEALS => Err(SealGap::TooMany),
        _ if record.seals.iter().any(replaces) => Err(SealGap::Replaced),
        None => Err(SealGap::NoFleet),
        Some(_) if keys().next().is_none() => Err(SealGap::NoKey),
        Some(layout) => Ok(keys().any(|key| Seal::of(&layout, key.value) == seal.value)),
    }
}

fn has_miscopied_key(record: &Record) -> bool {
    let mut notes = record.notes.iter().map(|note| &note.value);
    notes.any(|note| matches!(note, Note::Unreadable(Unreadable::Value(Key::Unsealing), _)))
}

pub(super) fn check(record: &Record, faults: &mut Vec<Spanned<Fault>>) {
    for seal in distinct(record) {
        let owner = seal.owner;
        let fleet = layout::fleet_of(record, owner).filter(|fleet| fleet.is_known());
        let fault = match holds(record, seal, fleet.map(|fleet| fleet.layout())) {
            Ok(true) => continue,
            // A miscopied key has its own finding.
            Ok(false) | Err(SealGap::NoKey) if has_miscopied_key(record) => continue,
            Ok(false) => Fault::BrokenSeal { owner },
            Err(gap) => Fault::SealUnchecked { owner, gap },
        };
        faults.push(Spanned::new(fault, seal.span));
    }
}

/// Each seal, and whether it holds; none where that is not known, or the charge is held back.
pub(crate) fn seals<'a>(
    record: &'a Record,
    verdict: &'a Verdict,
) -> impl Iterator<Item = (&'a Owned<Seal>, Option<bool>)> {
    distinct(record).map(|seal| {
        let is_charged = |fault: &Spanned<Fault>| {
            fault.span == seal.span && matches!(fault.value, Fault::BrokenSeal { .. })
        };
        let fleet = layout::fleet_of(record, seal.owner).filter(|fleet| fleet.is_known());
        let layout = fleet.map(|fleet| verdict.layout(seal.owner, fleet));
        let holds = holds(record, seal, layout).ok();
        (
            seal,
            holds.filter(|&holds| holds || verdict.faults.iter().any(is_charged)),
        )
    })
}
