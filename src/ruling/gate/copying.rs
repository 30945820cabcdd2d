//! Where a log has no numbers to show them, the slips of its copyist: lines written twice, and a line lost.

use super::dossier::{Dossier, MOST_CALLS, MOST_TRIED};
use super::suspend;
use crate::game::{Answer, Player};
use crate::record::words::fold;
use crate::record::{Key, Reply, Span, Spanned};
use crate::referee::{Doubt, Fault, Rival, Scrap};

/// A cell or an answer, by its shooter if it is a cell, and its words to the end of their line.
type Written = Spanned<(Option<Player>, String)>;

fn written(dossier: Dossier<'_>) -> Vec<Written> {
    let own = |shooter, span: Span| {
        let rest = Span::new(span.start(), dossier.line_end(span)).of(dossier.text);
        Spanned::new((shooter, fold(&rest[..rest.floor_char_boundary(60)])), span)
    };
    let cells = dossier
        .plays()
        .map(|(_, call, _)| own(call.player(), call.aim.span));
    let answers = dossier.plays().filter_map(|(_, call, _)| call.reply.span());
    let mut all = Vec::from_iter(cells.chain(answers.map(|span| own(None, span))));
    all.sort_by_key(|own| own.span);
    all
}

/// For each run that follows itself word for word, the record without the copy.
pub(super) fn doubled(dossier: Dossier<'_>) -> Vec<Rival> {
    let record = dossier.record;
    let all = match record.numbers.is_empty() || record.is_dialogue {
        true => written(dossier),
        false => Vec::new(),
    };
    let runs =
        (0..all.len()).flat_map(|at| (2..=(all.len() - at) / 2).map(move |length| (at, length)));
    let values = |from: usize, length| all[from..from + length].iter().map(|own| &own.value);
    let runs = runs.filter(|&(at, length)| values(at, length).eq(values(at + length, length)));
    let without = |(at, length): (usize, usize)| {
        let copy = all[at + length].span.to(all[at + 2 * length - 1].span);
        dossier.rival(Doubt::Doubled, copy, |record| {
            record.calls.retain(|call| !copy.covers(call.aim.span));
            let calls = record.calls.iter_mut();
            let answered_there = calls.filter(|call| copy.covers(call.answer_span()));
            answered_there.for_each(|call| call.reply = Reply::Unreadable);
            record.numbers.clear();
        })
    };
    runs.take(MOST_TRIED).map(without).collect()
}

/// The record with one more call at each of the last points up to the first charge.
pub(super) fn lost<'a>(
    dossier: Dossier<'a>,
    charges: &[Spanned<Fault>],
) -> impl Iterator<Item = Rival> + use<'a> {
    let record = dossier.record;
    let unreadable = record
        .notes
        .iter()
        .filter(|note| note.value.is_unreadable());
    let is_real = record.calls.len() + unreadable.count() <= MOST_CALLS;
    let may_have_lost = is_real
        && charges.len() > 1
        && record.numbers.is_empty()
        && record.header(Key::Checked).is_none();
    let first = charges
        .iter()
        .filter_map(|charge| charge.value.call())
        .min();
    let points = first
        .filter(|_| may_have_lost)
        .into_iter()
        .flat_map(|first| first.saturating_sub(2 * MOST_TRIED)..=first);
    points.flat_map(move |at| {
        let span = record.calls[at].aim.span;
        [Answer::Miss, Answer::Hit, Answer::Sunk].map(|answer| {
            let (cell, answer) = (None, Some(answer));
            dossier.rival(Doubt::Lost(answer), span, |copy| {
                suspend::insert(copy, at, Scrap { cell, answer }, Span::default())
            })
        })
    })
}
