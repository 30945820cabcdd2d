//! A story that was not read whole accuses nobody.

use super::{Fault, Standing, Verdict};
use crate::record::{Note, Record, Spanned, Unreadable};

/// Where the reader passed over a cell or a name and the game then fails to add up, asks about that instead.
pub(super) fn excuse(record: &Record, mut verdict: Verdict) -> Verdict {
    let Some(first) = record.loose_ends.iter().map(|end| &end.span).min() else {
        return verdict;
    };
    // The call before the first loose end may have been given its answer.
    let before = record.calls.iter().filter(|call| call.aim.span < *first);
    let since = before.map(|call| call.aim.span).max().unwrap_or(*first);
    let may_follow = |fault: &Spanned<Fault>| match fault.value {
        Fault::WrongResult { .. } => true,
        Fault::ShotAfterEnd { .. } => fault.span >= since,
        _ => fault.value.is_accusation() && fault.span >= since,
    };
    let lacks_a_shot = matches!(verdict.standing, Standing::Unfinished { .. })
        && record
            .loose_ends
            .iter()
            .any(|end| end.value == Unreadable::StrayCell);
    if verdict
        .faults
        .extract_if(.., |fault| may_follow(fault))
        .count()
        == 0
        && !lacks_a_shot
    {
        return verdict;
    }
    let mut loose_ends = record.loose_ends.clone();
    loose_ends.sort_unstable_by_key(|end| end.span);
    for fault in &mut verdict.faults {
        if matches!(fault.value, Fault::Reading(Note::SkippedText))
            && let Ok(at) = loose_ends.binary_search_by_key(&fault.span, |end| end.span)
        {
            fault.value = Fault::Reading(Note::unreadable(loose_ends[at].value));
        }
    }
    if verdict.standing != Standing::Void {
        verdict.standing = Standing::Undecided;
    }
    verdict
}
