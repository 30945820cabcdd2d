//! An edit that answers a finding.

use std::ops::Range;

use crate::record::Span;
use crate::referee::{Place, PlainLine};
use crate::ruling::Case;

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
    /// The edit that writes a whole line.
    pub(crate) fn writing(
        case: &Case,
        label: String,
        PlainLine { text, place }: &PlainLine,
    ) -> Self {
        let (Place::Before(span) | Place::After(span) | Place::Instead(span)) = *place;
        let line = case.line_at(span.start()).span;
        let (span, replacement) = match place {
            Place::Before(_) => (Span::new(line.start(), line.start()), format!("{text}\n")),
            Place::After(_) => (Span::new(line.end(), line.end()), format!("\n{text}")),
            Place::Instead(_) => (line, text.clone()),
        };
        Self::new(label, span, replacement)
    }

    pub(crate) fn new(label: String, span: Span, replacement: String) -> Self {
        Self {
            label,
            range: span.start()..span.end(),
            replacement,
        }
    }
}
