//! What the layout needs to know of a game's lines, and a record does not keep.

use crate::Language;
use crate::record::words::fold;
use crate::record::{Key, Span, line_spans};
use crate::render::wording::terms;

pub(super) struct Survey<'a> {
    pub(super) text: &'a str,
    lines: Vec<Span>,
    /// For each line, how many empty ones come before it.
    gaps_before: Vec<usize>,
    /// The lines that open with a word, with that word folded and what follows it.
    openings: Vec<(Span, String, &'a str)>,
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
        let opening = |&line: &Span| {
            let words = line
                .of(text)
                .trim_start_matches(|c: char| !c.is_alphanumeric() && !"#/".contains(c));
            let (word, rest) = words
                .split_at(words.find(|c: char| c.is_whitespace() || c.is_ascii_punctuation())?);
            word.starts_with(char::is_alphabetic)
                .then(|| (line, fold(word), rest))
        };
        Self {
            text,
            gaps_before: lines.iter().map(count).collect(),
            openings: lines.iter().filter_map(opening).collect(),
            lines,
        }
    }

    /// The index of the line where the span starts.
    pub(super) fn line_of(&self, span: Span) -> usize {
        let starts_by = |line: &Span| line.start() <= span.start();
        self.lines.partition_point(starts_by).saturating_sub(1)
    }

    pub(super) fn whole_line(&self, index: usize) -> &'a str {
        self.lines.get(index).map_or("", |line| line.of(self.text))
    }

    pub(super) fn has_gap_between(&self, earlier: usize, later: usize) -> bool {
        self.gaps_before.get(earlier) != self.gaps_before.get(later)
    }

    /// The first line that opens with this key, even to give the value that it would have had anyway.
    pub(super) fn keyed(&self, key: Key) -> Option<Span> {
        let keys = [Language::Russian, Language::English].map(|own| fold(terms::key(key, own)));
        let gives_it = |(_, word, rest): &&(Span, String, &str)| {
            let mut value = rest.chars().filter(|c| c.is_alphanumeric());
            // «Поле Лены» and «Корабли: А1–Б1» open a fleet.
            keys.contains(word)
                && value
                    .next()
                    .is_some_and(|c| c.is_ascii_digit() || !matches!(key, Key::Board | Key::Ships))
        };
        self.openings.iter().find(gives_it).map(|(line, ..)| *line)
    }
}
