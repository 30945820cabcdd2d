//! «ранил» said for «потоплен», corrected only where nobody acted on it.

use super::edit::{Edit, count, edited};
use crate::Options;
use crate::game::Answer;
use crate::record::Spanned;
use crate::referee::{AnswerError, Code, Fault, WrongAnswer};
use crate::render::wording::terms;
use crate::ruling::Case;

pub(super) fn slips(case: &Case) -> impl Iterator<Item = Spanned<WrongAnswer>> {
    use AnswerError::{HitOnSingleDeck, SunkCalledHit};
    let faults = case.verdict.faults.iter();
    faults.filter_map(|fault| match fault.value {
        Fault::WrongAnswer(wrong) if matches!(wrong.error, HitOnSingleDeck | SunkCalledHit) => {
            Some(Spanned::new(wrong, fault.span))
        }
        _ => None,
    })
}

pub(super) fn edits(case: &Case, options: &Options) -> Vec<Edit> {
    let has_arrow = options.encoding.is_none_or(|own| own.encode("→").is_some());
    let arrow = if has_arrow { "→" } else { "->" };
    let sunk = terms::answer(Answer::Sunk, case.record.language);
    let edit = |slip: &Spanned<WrongAnswer>| {
        let said = slip.span.of(case.text());
        Edit::new(format!("{said} {arrow} {sunk}"), slip.span)
    };
    let mut harmless: Vec<_> = slips(case)
        .filter(|slip| case.verdict.misled_nobody(&case.record, slip.value))
        .collect();
    if harmless.is_empty() {
        return Vec::new();
    }
    // In free wording the answer may be said twice, and then a correction to one is not heard.
    let after = edited(case, &Vec::from_iter(harmless.iter().map(edit)), options);
    let is_heard = |slip: &Spanned<WrongAnswer>| {
        let call = after.record.calls.get(slip.value.call);
        call.is_some_and(|call| call.reply.answer() == Some(Answer::Sunk))
    };
    harmless.retain(is_heard);
    let edits: Vec<Edit> = harmless.iter().map(edit).collect();
    let after = edited(case, &edits, options);
    let reads_as_before = after.record.calls.len() == case.record.calls.len()
        && count(&after, Code::Syntax) == count(case, Code::Syntax);
    if reads_as_before { edits } else { Vec::new() }
}
