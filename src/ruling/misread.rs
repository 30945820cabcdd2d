//! Tells a game that was misread as a whole from one that was played badly.

use crate::game::{Answer, Cell, Player};
use crate::record::{Basis, Guess, Record, Span, Spanned};
use crate::referee::{Code, Fault, Verdict};

/// With this many charges on prose, a game is more likely misread than played so.
const TOO_MANY: usize = 3;

/// The first charge of a game that was hardly read right.
pub(super) fn from(
    record: &Record,
    verdict: &Verdict,
    guesses: &[Spanned<Guess>],
    judge: impl Fn(&Record) -> Verdict,
) -> Option<Span> {
    let first = verdict.faults.iter().find(|own| own.value.is_charge())?;
    too_many_charges(record, verdict, guesses)
        .or_else(|| fits_another_way(record, verdict, judge).then_some(first.span))
}

/// How many faults are charged. Play past the end, and a wrong result, may only follow from another.
pub(super) fn faults(verdict: &Verdict) -> usize {
    let follows = |fault: &Fault| matches!(fault.code(), Code::ShotAfterEnd | Code::WrongResult);
    verdict.charges().filter(|fault| !follows(fault)).count()
}

/// Whether several calls are charged, not all of them on plain lines.
pub(super) fn is_suspect(record: &Record, verdict: &Verdict) -> bool {
    let mut calls = verdict
        .charges()
        .filter_map(|fault| record.calls.get(fault.call()?));
    faults(verdict) > 1 && calls.any(|call| call.basis > Basis::Exact || call.is_carried())
}

/// Whether the calls fit far better if the turns alone tell who makes them, if the last is written first,
/// or if the grids have their letters down the side.
fn fits_another_way(
    record: &Record,
    verdict: &Verdict,
    judge: impl Fn(&Record) -> Verdict,
) -> bool {
    let (count, is_suspect) = (faults(verdict), is_suspect(record, verdict));
    let mut strikes = record
        .calls
        .iter()
        .filter(|call| call.reply.answer().is_some_and(Answer::strikes));
    // Misses alone fit almost anything, so plain lines are doubted only on the evidence of hits.
    let most_left = match is_suspect {
        true => count - 2,
        false if count >= TOO_MANY && strikes.nth(1).is_some() => 0,
        false => return false,
    };
    let begun_by = |first: Player| {
        let mut copy = record.clone();
        copy.calls.iter_mut().for_each(|call| call.shooter = None);
        copy.first = Some(Spanned::new(first, record.opening));
        copy
    };
    let mut reversed = record.clone();
    reversed.calls.reverse();
    reversed.numbers.clear();
    let mut transposed = record.clone();
    let drawn = transposed
        .fleets
        .0
        .iter_mut()
        .flatten()
        .filter(|own| own.is_drawn);
    for written in drawn.flat_map(|fleet| &mut fleet.ships) {
        let cells = written.ship.cells().iter();
        written.ship = cells.map(|cell| Cell::new(cell.row, cell.column)).collect();
    }
    let mut readings = Player::BOTH
        .into_iter()
        .map(begun_by)
        .chain([reversed, transposed]);
    readings.any(|reading| faults(&judge(&reading)) <= most_left)
}

/// The first of too many charges that rest on prose, in a game where the reader guessed or failed.
fn too_many_charges(
    record: &Record,
    verdict: &Verdict,
    guesses: &[Spanned<Guess>],
) -> Option<Span> {
    let charges = || verdict.faults.iter().filter(|own| own.value.is_charge());
    let is_on_prose_fleet = |fault: &Fault| {
        let fleet = verdict
            .player_at_fault(fault)
            .and_then(|owner| record.fleets[owner].as_ref());
        (fault.is_of_layout() || matches!(fault, Fault::WrongAnswer(_)))
            && fleet.is_some_and(|fleet| fleet.basis > Basis::Exact)
    };
    // A fleet in prose that is illegal and also fits no answers was hardly read right.
    let is_misfit = |charge: &Spanned<Fault>| {
        let mut fleets = record.fleets.0.iter().flatten();
        is_on_prose_fleet(&charge.value) && fleets.any(|own| own.span == charge.span)
    };
    let has_failed = !guesses.is_empty()
        || charges().any(is_misfit)
        || record.notes.iter().any(|note| note.value.is_unreadable());
    // Where nothing was guessed, only calls told among unknown words may have been misread.
    let rests_on_prose = |charge: &&Spanned<Fault>| {
        let call = charge.value.call().and_then(|call| record.calls.get(call));
        call.is_some_and(|call| call.basis > Basis::Exact || has_failed && call.is_carried())
            || (has_failed || record.calls.is_empty()) && is_on_prose_fleet(&charge.value)
    };
    let on_prose = || charges().filter(rests_on_prose);
    let (first, count) = (on_prose().next()?, on_prose().count());
    let is_every_other = count * 2 >= record.calls.len().max(2 * TOO_MANY + 1);
    (count >= TOO_MANY && (has_failed || !record.notes.is_empty() || is_every_other))
        .then_some(first.span)
}
