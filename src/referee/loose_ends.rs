//! A story that was not read whole accuses nobody.

use super::{Fault, Standing, Verdict};
use crate::record::{Note, Record, Spanned, Unreadable};

/// Where the reader passed over a cell and the game then fails to add up, asks about that cell instead.
pub(super) fn excuse(record: &Record, verdict: &mut Verdict) {
    let Some(first) = record.loose_ends.iter().min() else {
        return;
    };
    // The call before the first loose end may have been given its answer.
    let before = record.calls.iter().filter(|call| call.aim.span < *first);
    let since = before.map(|call| call.aim.span).max().unwrap_or(*first);
    let may_follow = |fault: &Spanned<Fault>| match fault.value {
        Fault::WrongResult { .. } => true,
        Fault::ShotAfterEnd { .. } => fault.span >= since,
        _ => fault.value.is_accusation() && fault.span >= since,
    };
    let is_unfinished = matches!(verdict.standing, Standing::Unfinished { .. });
    if verdict
        .faults
        .extract_if(.., |fault| may_follow(fault))
        .count()
        == 0
        && !is_unfinished
    {
        return;
    }
    let mut loose_ends = record.loose_ends.clone();
    loose_ends.sort_unstable();
    for fault in &mut verdict.faults {
        if matches!(fault.value, Fault::Reading(Note::SkippedText))
            && loose_ends.binary_search(&fault.span).is_ok()
        {
            fault.value = Fault::Reading(Note::unreadable(Unreadable::StrayCell));
        }
    }
    if verdict.standing != Standing::Void {
        verdict.standing = Standing::Undecided;
    }
}
