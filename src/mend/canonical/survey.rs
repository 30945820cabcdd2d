//! What the layout needs to know of a game's lines, and a record does not keep.

use crate::record::{Key, Span, key_of, line_spans};

pub(super) struct Survey<'a> {
    pub(super) text: &'a str,
    lines: Vec<Span>,
    /// For each line, how many empty ones come before it.
    gaps_before: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let lines: Vec<Span> = line_spans(text).collect();
        let mut gaps = 0;
        let count = |line: &Span| {
            let before = gaps;
            gaps += usize::from(line.of(text).trim().is_empty());
            before
        };
        Self {
            text,
            gaps_before: lines.iter().map(count).collect(),
            lines,
        }
    }

    /// The index of the line where the span starts.
    pub(super) fn line_of(&self, span: Span) -> usize {
        let starts_by = |line: &Span| line.start() <= span.start();
        self.lines.partition_point(starts_by).saturating_sub(1)
    }

    /// The line without the blanks round it.
    pub(super) fn line(&self, index: usize) -> Span {
        let line = self.lines.get(index).copied().unwrap_or_default();
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        Span::within(self.text, line.of(self.text).trim_matches(is_blank))
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, Span)> {
        (0..self.lines.len()).map(|index| (index, self.line(index)))
    }

    /// The key that the line opens with, as a plain line does.
    pub(super) fn key_of_line(&self, line: Span) -> Option<Key> {
        key_of(line.of(self.text).split_once(':')?.0.trim_end())
    }

    pub(super) fn has_gap_between(&self, earlier: usize, later: usize) -> bool {
        self.gaps_before.get(earlier) != self.gaps_before.get(later)
    }
}
