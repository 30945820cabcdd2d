//! The cells and answers that were passed over as talk, kept in case a charge hangs on one.

use crate::record::claim::{Certainty, Claim, Manner, What};
use crate::record::prose::Habit;
use crate::record::{Basis, Record, Reply, Span, Spanned, Spare};

/// All that may be left over. It is taken before attribution, which makes talk of some claims.
pub(super) fn of(claims: &[Claim], habit: Habit) -> Vec<Spanned<Spare>> {
    let mut spares = Vec::new();
    for claim in claims {
        let mut add = |cell, answer, is_remark, span| {
            let spare = Spare {
                cell,
                answer,
                is_remark,
            };
            spares.push(Spanned::new(spare, span));
        };
        match &claim.what {
            What::Call(shot) if shot.manner == Manner::Hedged => {}
            What::Call(shot) if claim.voice.is_some() || shot.reply == Reply::Missing => {
                let is_unnamed = shot.who.is_none() && claim.voice.is_none();
                let is_remark = shot.manner == Manner::Wordy
                    && (habit.is_dialogue || is_unnamed && !habit.is_story);
                add(shot.aim.value.written(), None, is_remark, shot.aim.span);
            }
            What::Answer(heard) if heard.certainty >= Certainty::Firm => {
                add(None, Some(heard.answer()), false, heard.said.answer.span);
            }
            What::Ships(ships) if ships.items.len() < 4 && claim.basis > Basis::Exact => {
                for cell in ships.items.iter().flat_map(|item| &item.cells) {
                    add(Some(cell.value), None, false, cell.span);
                }
            }
            _ => {}
        }
    }
    spares
}

/// Those that are part of no fact, and do not just echo the call beside them.
pub(super) fn unused(mut spares: Vec<Spanned<Spare>>, record: &Record) -> Vec<Spanned<Spare>> {
    if spares.is_empty() {
        return spares;
    }
    let ships = record.fleets.0.iter().flatten().flat_map(|own| &own.ships);
    let mut used: Vec<Span> = ships.map(|ship| ship.span).collect();
    used.extend(record.guesses.iter().map(|guess| guess.span));
    for call in &record.calls {
        let at_first = call.reply.said().and_then(|said| said.at_first);
        used.extend([call.aim.span, call.answer_span()]);
        used.extend(at_first.map(|answer| answer.span));
    }
    used.sort_unstable();
    spares.retain(|&Spanned { value, span }| {
        let before = &used[..used.partition_point(|own| own.start() <= span.start())];
        let next = record.calls.partition_point(|call| call.aim.span < span);
        let mut beside = record.calls.iter().skip(next.saturating_sub(1)).take(2);
        !before.iter().rev().take(8).any(|own| own.covers(span))
            && !beside.any(|call| value.cell.is_some() && call.aim.value.written() == value.cell)
    });
    spares.sort_by_key(|spare| spare.span);
    spares
}
