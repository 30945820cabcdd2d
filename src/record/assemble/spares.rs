//! The cells and answers that were passed over as talk, kept in case a charge hangs on one.

use crate::record::claim::{Certainty, Claim, Manner, Shot, What};
use crate::record::prose::Habit;
use crate::record::{Basis, Likeness, Record, Reply, Span, Spanned, Spare};

/// All that may be left over. It is taken before attribution, which makes talk of some claims.
pub(super) fn of(text: &str, claims: &[Claim], habit: Habit) -> Vec<Spanned<Spare>> {
    let mut spares = Vec::new();
    // Who gave the last answer, until the next call.
    let mut defender = None;
    for claim in claims {
        let speaker = Some(claim.voice.map(|voice| voice.label.of(text)));
        match &claim.what {
            What::Call(shot) => {
                defender = None;
                let is_plain = shot.manner == Manner::Bare && claim.is_whole_shot();
                if claim.voice.is_some() || !is_plain {
                    let likeness = likeness(claim, shot, text, habit);
                    spares.push(Spare::of_cell(
                        shot.aim.value.written(),
                        likeness,
                        shot.aim.span,
                    ));
                }
            }
            What::Answer(heard) => {
                let (likeness, least) = match std::mem::replace(&mut defender, speaker) == speaker {
                    true => (Likeness::Rider, Certainty::Doubtful),
                    false => (Likeness::Scrap, Certainty::Firm),
                };
                let spare = Spare::of_answer(Some(heard.answer()), likeness, claim.span);
                spares.extend((heard.certainty >= least).then_some(spare));
            }
            What::Ships(ships) if ships.items.len() < 4 && claim.basis > Basis::Exact => {
                for cell in ships.items.iter().flat_map(|item| &item.cells) {
                    spares.push(Spare::of_cell(Some(cell.value), Likeness::Scrap, cell.span));
                }
            }
            _ => {}
        }
    }
    spares
}

fn likeness(claim: &Claim, shot: &Shot, text: &str, habit: Habit) -> Likeness {
    let is_unnamed = shot.who.is_none() && claim.voice.is_none();
    match shot.manner {
        Manner::Hedged if shot.reply == Reply::Missing => Likeness::Remark,
        Manner::Wordy if habit.is_dialogue => Likeness::Remark,
        Manner::Wordy if habit.is_log() && is_unnamed && !is_terse(text, claim.span) => {
            Likeness::Remark
        }
        _ => Likeness::Call,
    }
}

/// Whether the cell opens its line, and few words follow: «А4 вот досада».
fn is_terse(text: &str, cell: Span) -> bool {
    let is_in_line = |c: &char| !matches!(c, '\n' | '\r');
    let mut before = text[..cell.start()]
        .chars()
        .rev()
        .take(80)
        .take_while(is_in_line);
    let after = text[cell.end()..].chars().take(80).take_while(is_in_line);
    !before.any(char::is_alphabetic) && after.filter(|c| c.is_whitespace()).count() <= 4
}

/// Those that are part of no fact, and do not just echo the call beside them in a dialogue.
pub(super) fn unused(
    mut spares: Vec<Spanned<Spare>>,
    record: &Record,
    habit: Habit,
) -> Vec<Spanned<Spare>> {
    if spares.is_empty() {
        return spares;
    }
    let ships = record.fleets.0.iter().flatten().flat_map(|own| &own.ships);
    let mut used: Vec<Span> = ships.map(|ship| ship.span).collect();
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
        let is_echo = value.cell.is_some()
            && habit.is_dialogue
            && beside.any(|call| call.aim.value.written() == value.cell);
        !is_echo && !before.iter().rev().take(8).any(|own| own.covers(span))
    });
    spares.sort_by_key(|spare| spare.span);
    spares
}
