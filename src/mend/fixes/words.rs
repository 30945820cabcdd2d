//! Look-alike letters, the wrong keyboard layout, and typos with one candidate.

use rustc_hash::FxHashSet;

use super::edit::{Edit, count, edited};
use crate::Options;
use crate::record::{Note, Span, Unreadable, is_common_name};
use crate::referee::{Code, Fault};
use crate::render::wording;
use crate::ruling::Case;

pub(super) fn edits(case: &Case, is_free: &dyn Fn(&Edit) -> bool, options: &Options) -> Vec<Edit> {
    let (mut names, mut others) = (Vec::new(), Vec::new());
    for fault in &case.verdict.faults {
        let Fault::Reading(note) = &fault.value else {
            continue;
        };
        let fix = wording::of_fault(case, fault).fix;
        let edit = fix
            .filter(|fix| fix != fault.span.of(case.text()))
            .map(|fix| Edit::new(fix, fault.span))
            .filter(is_free);
        match note {
            // «Маша» is one letter from «Миша», and someone else.
            Note::Unreadable(Unreadable::Name, _) if is_common_name(fault.span.of(case.text())) => {
            }
            Note::Unreadable(Unreadable::Name, _) => names.extend(edit),
            _ => others.extend(edit),
        }
    }
    // A name is held against the turns, which are known only once the answers are read.
    if !others.is_empty() || names.is_empty() {
        return others;
    }
    let before = lines_at_odds(case);
    let after = edited(case, &names, options);
    // In one player's own list no turn is judged.
    if count(&after, Code::OneSidedLog) > count(case, Code::OneSidedLog) {
        return Vec::new();
    }
    let after = lines_at_odds(&after);
    names.retain(|name| {
        let line = case.line_at(name.span.start()).value;
        before.contains(&line) || !after.contains(&line)
    });
    names
}

/// The lines that disagree on whose turn it was: each call out of turn, and what gave the turn.
fn lines_at_odds(case: &Case) -> FxHashSet<usize> {
    let record = &case.record;
    let caller = |call: usize| Some(record.calls.get(call)?.shooter?.span);
    let sides = |fault: &Fault| match *fault {
        Fault::OutOfTurn { call, after } => {
            let first = record.first.map(|first| first.span);
            [caller(call), after.map_or(first, caller)]
        }
        _ => [None; 2],
    };
    let faults = case.verdict.faults.iter();
    faults
        .flat_map(|fault| sides(&fault.value))
        .flatten()
        .map(|span: Span| case.line_at(span.start()).value)
        .collect()
}
