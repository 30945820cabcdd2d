//! An edit that answers a finding.

use std::ops::Range;

use crate::record::Span;

/// One way to settle a finding by editing the record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What to show on a button.
    pub label: String,
    /// What to replace, in bytes of [`Ruling::text`](crate::Ruling::text). It is empty for an insertion.
    pub range: Range<usize>,
    /// What to write there.
    pub replacement: String,
}

impl Choice {
    pub(crate) fn new(label: String, span: Span, replacement: String) -> Self {
        Self {
            label,
            range: span.start()..span.end(),
            replacement,
        }
    }
}
