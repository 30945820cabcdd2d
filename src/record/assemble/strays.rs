//! The ships that a list lacks may have been read as something else.

use crate::record::{Basis, Call, Fleet, Record, Reply};

pub(super) fn doubt(text: &str, record: &mut Record) {
    let decks = record.rules.ships.decks();
    let count =
        |fleet: &Option<Fleet>| Some(fleet.as_ref().filter(|own| own.is_known())?.decks().len());
    let counts = record.fleets.0.each_ref().map(count);
    if counts.iter().flatten().all(|&own| own >= decks) {
        return;
    }
    // As the other's: a list may go on in the next line.
    let is_plain = record.fleets.0.iter().flatten().all(Fleet::is_plain);
    let has_surplus = !is_plain && counts.iter().flatten().any(|&own| own > decks);
    // As the first call, which then has no answer beside it.
    let is_apart = |call: &&mut Call| {
        call.reply == Reply::Missing || !record.is_dialogue && call.span().of(text).contains('\n')
    };
    let mut first = record.calls.first_mut().filter(is_apart);
    for (fleet, count) in record.fleets.0.iter_mut().zip(counts) {
        let Some(fleet) = fleet else { continue };
        let lacks = |call: &&mut &mut Call| {
            fleet.span < call.aim.span && count.is_some_and(|own| own < decks)
        };
        let call = first.as_mut().filter(lacks);
        if has_surplus || call.is_some() {
            fleet.basis = Basis::Guessed;
        }
        call.into_iter()
            .for_each(|call| call.basis = Basis::Guessed);
    }
}
