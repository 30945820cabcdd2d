//! The lines that may be mended: those that are plain records' lines afterwards.

use rustc_hash::FxHashSet;

use crate::Options;
use crate::mend::games;
use crate::record::{Aside, Span};
use crate::referee::Code;
use crate::ruling::Case;

/// The numbers of the lines that the grammar does not take, or takes as free text.
pub(super) fn off_limits(case: &Case, options: &Options) -> FxHashSet<usize> {
    let exact = games::rewritten(case, case.text().to_owned(), &options.clone().exact(true));
    let faults = exact.verdict.faults.iter();
    let unread = faults.filter(|fault| fault.value.code() == Code::Syntax);
    let asides = exact.record.asides.iter();
    let free_text = asides.filter(|aside| matches!(aside.value, Aside::Header(_)));
    let spans = unread
        .map(|fault| fault.span)
        .chain(free_text.map(|aside| aside.span));
    spans
        .map(|span: Span| exact.line_at(span.start()).value)
        .collect()
}
