//! The readings that a charge itself puts in doubt, though the reader was sure of them.

use super::{misread, sceptic};
use crate::game::{Answer, Player, layout_faults};
use crate::record::{Aside, Basis, Call, Guess, Likeness, Record, Reply, Span, Spanned, Spare};
use crate::referee::{Code, Fault, Move, Standing, Verdict};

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
    let mut suspects = lost_calls(record, verdict, first, &judge);
    suspects.extend(misread_call(record, verdict, &judge));
    suspects.extend(mended_answers(record, verdict));
    suspects.extend(stray_calls(record, verdict));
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
        let are_remarks = spares
            .iter()
            .all(|spare| spare.value.likeness == Likeness::Remark);
        let count = |verdict: &Verdict| {
            let counts =
                |own: &&Spanned<Fault>| !are_remarks || own.value.code() != Code::OutOfTurn;
            charges(verdict).filter(counts).count()
        };
        count(&judge(&sceptic::with_calls(record, spares))) < count(verdict)
    };
    let mut spares = record.spares.clone();
    spares.retain(|spare| !matches!(spare.value.likeness, Likeness::Rider | Likeness::Erratum));
    let before = spares.partition_point(|spare| spare.span < first);
    let near = &spares[before.saturating_sub(MOST_TRIED * 3 / 4)..];
    let near = &near[..near.len().min(MOST_TRIED)];
    let mut found: Vec<Spanned<Spare>> =
        near.chunks(1).filter(explains).flatten().copied().collect();
    let mut all = near.to_vec();
    all.retain(|spare| spare.value.cell.is_some() && spare.value.likeness != Likeness::Remark);
    if all.len() > 1 && explains(&&all[..]) && found.is_empty() {
        found = all;
    }
    found.iter().map(unplaced).collect()
}

fn unplaced(spare: &Spanned<Spare>) -> Spanned<Guess> {
    let Spare { cell, answer, .. } = spare.value;
    Spanned::new(Guess::Unplaced { cell, answer }, spare.span)
}

/// Talk that is too like play to pass over, though no charge hangs on it.
pub(super) fn missed_play(
    record: &Record,
    verdict: &Verdict,
    judge: impl Fn(&Record) -> Verdict,
) -> Option<Spanned<Guess>> {
    let as_calls = |spares: &[Spanned<Spare>]| {
        let heard = judge(&sceptic::with_calls(record, spares));
        Some(heard).filter(|heard| heard.charges().count() <= verdict.charges().count())
    };
    // In a game that is not over, it would sink the last ship, or it reads as a call and would hit.
    let moves_on = |spare: &&Spanned<Spare>| {
        let at = record
            .calls
            .partition_point(|call| call.aim.span < spare.span);
        let hits = |played: &Move| played.truth.only().is_some_and(Answer::strikes);
        matches!(verdict.standing, Standing::Unfinished { .. })
            && as_calls(&[**spare]).is_some_and(|heard| {
                matches!(heard.standing, Standing::Won { .. })
                    || spare.value.likeness == Likeness::Call
                        && heard.moves.get(at).is_some_and(hits)
            })
    };
    let cells = record.spares.iter().filter(|own| own.value.cell.is_some());
    let is_new = |spare: &&Spanned<Spare>| {
        let mut calls = record.calls.iter().take(400);
        spare.value.likeness == Likeness::Call
            && calls.all(|call| call.aim.value.written() != spare.value.cell)
    };
    let new: Vec<_> = cells.clone().take(400).filter(is_new).copied().collect();
    let many = new
        .first()
        .filter(|_| new.len() > 2 && as_calls(&new).is_some());
    many.or_else(|| cells.rev().take(MOST_TRIED).find(moves_on))
        .map(unplaced)
}

/// A call in prose that several charges hang on. One true fault draws one charge, so it was likelier misread.
fn misread_call(
    record: &Record,
    verdict: &Verdict,
    judge: impl Fn(&Record) -> Verdict,
) -> Option<Spanned<Guess>> {
    let count = misread::faults(verdict);
    let first = charges(verdict).find_map(|charge| charge.value.call());
    let first = first.filter(|_| misread::is_suspect(record, verdict))?;
    let near = record.calls.get(first.saturating_sub(1)..=first)?;
    // Some words beside it were passed over.
    let [from, to] = [first.saturating_sub(2), first + 1]
        .map(|at| record.calls.get(at).map(|call| call.aim.span));
    let is_beside = |span: Span| Some(span) > from && to.is_none_or(|to| span < to);
    record.notes.iter().find(|note| is_beside(note.span))?;
    let mut guesses = near
        .iter()
        .rev()
        .map(|call| Spanned::new(Guess::Call, call.aim.span));
    guesses.find(|&guess| misread::faults(&judge(&sceptic::without(record, &[guess]))) + 1 < count)
}

/// Wrong answers that later words may put right.
fn mended_answers(record: &Record, verdict: &Verdict) -> Vec<Spanned<Guess>> {
    let mended = |fault: &Fault| {
        let at = fault
            .call()
            .filter(|_| matches!(fault, Fault::WrongAnswer(_)))?;
        let (span, next) = (record.calls[at].reply.span()?, record.calls.get(at + 1));
        let mut later = record
            .spares
            .iter()
            .filter(|spare| spare.span.end() > span.end());
        let is_mended = later.any(|spare| {
            let is_near = next.is_none_or(|next| spare.span < next.aim.span);
            let Spare {
                answer, likeness, ..
            } = spare.value;
            (likeness == Likeness::Erratum || likeness == Likeness::Rider && is_near)
                && verdict.moves[at]
                    .truth
                    .iter()
                    .any(|truth| Some(truth) == answer)
        });
        is_mended.then_some(Spanned::new(Guess::Answer, span))
    };
    verdict
        .charges()
        .take(MOST_TRIED)
        .filter_map(mended)
        .collect()
}

/// Calls in prose that stand outside the log: an example over the fleets, or a summing-up after the end.
fn stray_calls(record: &Record, verdict: &Verdict) -> Vec<Spanned<Guess>> {
    let calls = &record.calls;
    let fleets = record.fleets.0.iter().flatten().map(|fleet| fleet.span);
    let above = fleets.min().map_or(0, |fleet| {
        calls.partition_point(|call| call.aim.span < fleet)
    });
    let examples = calls.first().filter(|_| above == 1 && calls.len() > 2);
    let summed_up = verdict.charges().find_map(|fault| match *fault {
        Fault::ShotAfterEnd { call, last } => {
            let (own, earlier) = (calls.get(call)?, calls.get(..=last)?);
            let is_retold = earlier.iter().any(|call| call.aim.value == own.aim.value);
            let is_unlike = earlier
                .iter()
                .all(|call| call.basis == Basis::Exact && !call.is_carried());
            (is_retold || is_unlike).then(|| &calls[call..])
        }
        _ => None,
    });
    let cells = |calls: &[Call]| Vec::from_iter(calls.iter().take(4).map(|call| call.aim.value));
    let is_told_twice =
        summed_up.is_some_and(|after| after.len() > 3 && cells(after) == cells(calls));
    let strays = examples.into_iter().chain(summed_up.into_iter().flatten());
    let in_prose = strays.filter(|call| {
        call.basis == Basis::Read || call.reply == Reply::Unreadable || is_told_twice
    });
    in_prose
        .map(|call| Spanned::new(Guess::Call, call.aim.span))
        .collect()
}

/// An illegal fleet, if what it lacks may be among the words that were passed over.
fn torn_fleet(record: &Record, verdict: &Verdict, owner: Player) -> Option<Spanned<Guess>> {
    let fleet = record.fleets[owner].as_ref()?;
    let is_charged = |is_of_kind: fn(&Fault) -> bool| {
        let mut faults = charges(verdict).map(|charge| &charge.value);
        faults.any(|fault| is_of_kind(fault) && verdict.player_at_fault(fault) == Some(owner))
    };
    let is_legal = || layout_faults(&fleet.layout(), &record.rules).is_empty();
    if fleet.basis == Basis::Guessed
        || fleet.is_partial && !is_charged(Fault::is_of_layout)
        || is_legal()
    {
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
    let has_spare = record
        .spares
        .iter()
        .any(|spare| match spare.value.likeness {
            Likeness::Call | Likeness::Scrap => is_under(spare.span),
            Likeness::Remark => is_prose && is_under(spare.span),
            Likeness::Rider | Likeness::Erratum => false,
        });
    // In a grid's row that is not known for one, a `#` begins a comment.
    let has_words = (record.asides.iter())
        .any(|aside| (aside.value == Aside::Prose || fleet.is_drawn) && is_under(aside.span));
    // One who breaks the rules of the layout still answers by it.
    let fits_no_answers = is_charged(|fault| matches!(fault, Fault::WrongAnswer(_)));
    (has_unplaced || has_spare || fits_no_answers && (is_prose || has_words))
        .then_some(Spanned::new(Guess::Fleet, fleet.span))
}
