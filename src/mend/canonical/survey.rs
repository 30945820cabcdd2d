//! What the layout needs to know of a game's lines, and a record does not keep.

use crate::record::lines::{Kind, Line, Lines, Stamp, Word, leading_key};
use crate::record::{Key, Span};

pub(super) struct Survey<'a> {
    pub(super) text: &'a str,
    lines: Lines,
    /// For each line, how many empty ones come before it.
    gaps_before: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let lines = Lines::read(text);
        let mut gaps = 0;
        let count = |line: &Line| {
            let before = gaps;
            gaps += usize::from(line.span.of(text).trim().is_empty());
            before
        };
        Self {
            text,
            gaps_before: lines.lines.iter().map(count).collect(),
            lines,
        }
    }

    /// The index of the line where the span starts.
    pub(super) fn line_of(&self, span: Span) -> usize {
        let starts_by = |line: &Line| line.span.start() <= span.start();
        self.lines
            .lines
            .partition_point(starts_by)
            .saturating_sub(1)
    }

    pub(super) fn whole_line(&self, index: usize) -> &'a str {
        let line = self.lines.lines.get(index);
        line.map_or("", |line| line.span.of(self.text))
    }

    pub(super) fn has_gap_between(&self, earlier: usize, later: usize) -> bool {
        self.gaps_before.get(earlier) != self.gaps_before.get(later)
    }

    /// The first line that gives a value after this key, even the value that it would have had anyway.
    pub(super) fn keyed(&self, key: Key) -> Option<Span> {
        let gives_it = |line: &&Line| {
            let words = self.lines.words_of(line);
            line.stamp != Stamp::Sure
                && line.holds.sure_cells == 0
                && leading_key(words) == Some(key)
                && match key {
                    Key::Board | Key::Ships => words.iter().skip(1).take(3).any(is_figure),
                    _ => words.iter().skip(1).any(|word| word.mark().is_none()),
                }
        };
        self.lines.lines.iter().find(gives_it).map(Line::text_span)
    }

    pub(super) fn mentions_a_size(&self) -> bool {
        let mut words = self.lines.words.iter();
        words.any(|word| matches!(word.kind, Kind::Size(..)))
    }
}

fn is_figure(word: &Word) -> bool {
    matches!(word.kind, Kind::Number(_) | Kind::Size(..))
}
