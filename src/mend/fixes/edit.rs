//! Trying changes on a game.

use crate::Options;
use crate::mend::games;
use crate::record::Spanned;
use crate::referee::Code;
use crate::ruling::Case;

/// New text for a place in a game.
pub(super) type Edit = Spanned<String>;

pub(super) fn count(case: &Case, code: Code) -> usize {
    let faults = case.verdict.faults.iter();
    faults.filter(|fault| fault.value.code() == code).count()
}

/// The game with these edits, which are in the order of the text. One that overlaps another waits.
pub(super) fn edited(case: &Case, edits: &[Edit], options: &Options) -> Case {
    let (old, mut new, mut copied) = (case.text(), String::new(), 0);
    for edit in edits {
        if let Some(between) = old.get(copied..edit.span.start()) {
            new += between;
            new += &edit.value;
            copied = edit.span.end();
        }
    }
    new += old.get(copied..).unwrap_or_default();
    games::rewritten(case, new, options)
}
