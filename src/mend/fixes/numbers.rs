//! The numbers of a log, put right only where they are evidence of nothing.

use super::edit::{Edit, count};
use crate::dispute;
use crate::record::{Record, Span, line_spans};
use crate::referee::{Code, renumber};
use crate::ruling::Case;

pub(super) fn edits(case: &Case) -> Vec<Edit> {
    if count(case, Code::ShotNumber) == 0 || may_count_a_grid(&case.record, &case.game.readable()) {
        return Vec::new();
    }
    // A break that shows a slip in copying is the only evidence of it, also where a fleet is hidden.
    let (verdict, _) = dispute::judge(&case.record, false);
    if verdict.slips().next().is_some() {
        return Vec::new();
    }
    let changes = renumber(&case.record.numbers, &case.verdict.moves).into_iter();
    changes
        .map(|number| Edit::new(number.value.to_string(), number.span))
        .collect()
}

/// Whether a line of the log is no whole shot, and stands beside a numbered line that is not of the log.
fn may_count_a_grid(record: &Record, text: &str) -> bool {
    let in_log = |line: Span| {
        let later = (record.numbers).partition_point(|own| own.number.span.start() < line.start());
        (record.numbers.get(later)).filter(|own| line.covers(own.number.span))
    };
    let is_row = |line: Span| {
        let first = line.of(text).chars().find(|c| c.is_alphanumeric());
        first.is_some_and(|c| c.is_ascii_digit()) && in_log(line).is_none()
    };
    let is_no_shot = |line: Span| {
        in_log(line).is_some_and(|own| {
            let call = record.calls.get(own.calls_before);
            !call.is_some_and(|call| line.covers(call.aim.span) && call.reply.answer().is_some())
        })
    };
    let has_words = |line: &Span| line.of(text).contains(char::is_alphanumeric);
    let lines = Vec::from_iter(line_spans(text).filter(has_words));
    (lines.windows(2)).any(|pair| {
        is_row(pair[0]) && is_no_shot(pair[1]) || is_no_shot(pair[0]) && is_row(pair[1])
    })
}
