//! The readings that a charge itself puts in doubt, though the reader was sure of them.

use super::sceptic;
use crate::game::Player;
use crate::record::{Aside, Basis, Guess, Record, Span, Spanned, Spare};
use crate::referee::{Code, Fault, Verdict};

/// How many pieces of talk are tried one by one as calls.
const MOST_TRIED: usize = 16;

fn charges(verdict: &Verdict) -> impl Iterator<Item = &Spanned<Fault>> {
    let faults = verdict.faults.iter();
    faults.filter(|fault| fault.value.is_charge())
}

pub(super) fn of(
    record: &Record,
    verdict: &Verdict,
    judge: impl Fn(&Record) -> Verdict,
) -> Vec<Spanned<Guess>> {
    let Some(first) = charges(verdict).map(|charge| charge.span).min() else {
        return Vec::new();
    };
    let fleets = Player::BOTH.map(|owner| torn_fleet(record, verdict, owner));
    let mut suspects = lost_calls(record, verdict, first, judge);
    suspects.extend(fleets.into_iter().flatten());
    suspects
}

/// Talk that leaves fewer charges if it was a call, as when its answer is in unknown words.
fn lost_calls(
    record: &Record,
    verdict: &Verdict,
    first: Span,
    judge: impl Fn(&Record) -> Verdict,
) -> Vec<Spanned<Guess>> {
    let explains = |spares: &&[Spanned<Spare>]| {
        // Any cell would pass the turn, so a remark has to explain more than that.
        let are_remarks = spares.iter().all(|spare| spare.value.is_remark);
        let count = |verdict: &Verdict| {
            let counts =
                |own: &&Spanned<Fault>| !are_remarks || own.value.code() != Code::OutOfTurn;
            charges(verdict).filter(counts).count()
        };
        count(&judge(&sceptic::with_calls(record, spares))) < count(verdict)
    };
    let before = record.spares.partition_point(|spare| spare.span < first);
    let near = &record.spares[before.saturating_sub(MOST_TRIED * 3 / 4)..];
    let near = &near[..near.len().min(MOST_TRIED)];
    let mut found: Vec<Spanned<Spare>> =
        near.chunks(1).filter(explains).flatten().copied().collect();
    let mut all = near.to_vec();
    all.retain(|spare| spare.value.cell.is_some() && !spare.value.is_remark);
    if all.len() > 1 && explains(&&all[..]) && found.is_empty() {
        found = all;
    }
    let unplaced = |spare: Spanned<Spare>| {
        let Spare { cell, answer, .. } = spare.value;
        Spanned::new(Guess::Unplaced { cell, answer }, spare.span)
    };
    found.into_iter().map(unplaced).collect()
}

/// An illegal fleet, if what it lacks may be among the words that were passed over.
fn torn_fleet(record: &Record, verdict: &Verdict, owner: Player) -> Option<Spanned<Guess>> {
    let fleet = record.fleets[owner].as_ref()?;
    let is_charged = |is_of_kind: fn(&Fault) -> bool| {
        let mut faults = charges(verdict).map(|charge| &charge.value);
        faults.any(|fault| is_of_kind(fault) && verdict.player_at_fault(fault) == Some(owner))
    };
    if fleet.basis == Basis::Guessed || !is_charged(Fault::is_of_layout) {
        return None;
    }
    let others = record.fleets.0.iter().flatten().map(|other| other.span);
    let facts = others.chain(record.calls.iter().map(|call| call.aim.span));
    let next = facts.filter(|&span| span > fleet.span).min();
    let is_under =
        |span: Span| span.end() > fleet.span.start() && next.is_none_or(|next| span < next);
    let is_prose = fleet.basis == Basis::Read;
    let has_unplaced = (record.guesses.iter()).any(|guess| {
        matches!(guess.value, Guess::Unplaced { .. }) && (is_prose || is_under(guess.span))
    });
    let has_spare = (record.spares.iter())
        .any(|spare| is_under(spare.span) && (is_prose || !spare.value.is_remark));
    let has_words =
        (record.asides.iter()).any(|aside| aside.value == Aside::Prose && is_under(aside.span));
    // One who breaks the rules of the layout still answers by it.
    let fits_no_answers = is_charged(|fault| matches!(fault, Fault::WrongAnswer(_)));
    (has_unplaced || has_spare || fits_no_answers && (is_prose || has_words))
        .then_some(Spanned::new(Guess::Fleet, fleet.span))
}
