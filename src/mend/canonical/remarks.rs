//! The text that is kept though no ruling needs it: comments, prose and notes.

use std::collections::BTreeMap;

use super::survey::Survey;
use super::{header, keyed};
use crate::record::words::is_invisible;
use crate::record::{Aside, Key, Note, Span, line_spans};
use crate::referee::Code;
use crate::render::escape::{escape, is_unsafe};
use crate::ruling::Case;

/// All that is kept of one line.
pub(super) struct Remark {
    pub(super) line: usize,
    pub(super) text: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// It was a comment already, so it may stay at the end of its line.
    Comment,
    /// The original of a doubtful line, to stand over the best reading of it.
    Doubt,
    Other,
}

/// What the reader set aside on one line.
#[derive(Default)]
struct Kept {
    /// A line that stays a line of the record.
    header: Option<String>,
    is_prose: bool,
    /// If it is doubtful, the line whose entry has its best reading.
    doubtful: Option<usize>,
    comment: Option<Span>,
}

/// In the order of the text.
pub(super) fn gather(case: &Case, survey: &Survey<'_>) -> Vec<Remark> {
    let (record, text) = (&case.record, survey.text);
    let mut lines: BTreeMap<usize, Kept> = BTreeMap::new();
    for aside in &record.asides {
        let kept = lines.entry(survey.line_of(aside.span)).or_default();
        match aside.value {
            Aside::Header(Key::Note) => {
                let value = header::free_text(aside.span, survey);
                kept.header = Some(keyed(Key::Note, &value, record.language));
            }
            Aside::Header(_) => {}
            Aside::Comment => kept.comment = Some(aside.span),
            Aside::Title => kept.is_prose |= !header::is_whole_title(case, aside.span),
            Aside::Prose | Aside::UnknownHeader => kept.is_prose = true,
        }
    }
    let skipped = record
        .notes
        .iter()
        .filter(|note| note.value == Note::SkippedText);
    let players = header::stated(record, Key::Players)
        .filter(|&names| !header::only_names_players(record, names.of(text)));
    for span in skipped.map(|note| note.span).chain(players) {
        lines.entry(survey.line_of(span)).or_default().is_prose = true;
    }
    let faults = case.verdict.faults.iter();
    for question in faults.filter(|fault| fault.value.code() == Code::DoubtfulReading) {
        let kept = lines.entry(survey.line_of(question.span)).or_default();
        let mut calls = record.calls.iter();
        let call = calls.find(|call| {
            call.reply
                .span()
                .is_some_and(|said| question.span.covers(said))
        });
        let read_at = call.map_or(question.span, |call| call.aim.span);
        (kept.is_prose, kept.doubtful) = (true, Some(survey.line_of(read_at)));
    }
    let remark = |(line, kept): (usize, Kept)| {
        let own = kept.comment.map(|span| comment(span.of(text)));
        let kind = match kept {
            Kept {
                doubtful: Some(_), ..
            } => Kind::Doubt,
            Kept {
                header: None,
                is_prose: false,
                ..
            } => Kind::Comment,
            _ => Kind::Other,
        };
        let text = match (kept.header, own) {
            (Some(header), Some(own)) => format!("{header} {own}"),
            (Some(header), None) => header,
            // The whole line, so its own comment goes with it.
            (None, _) if kept.is_prose => comment(survey.whole_line(line)),
            (None, own) => own?,
        };
        let line = kept.doubtful.unwrap_or(line);
        Some(Remark { line, text, kind })
    };
    lines.into_iter().filter_map(remark).collect()
}

/// What follows a game without being one.
pub(super) fn of_trailing_text(text: &str) -> Vec<String> {
    let lines = line_spans(text).map(|line| line.of(text));
    let said = lines.filter(|line| !line.trim().is_empty());
    said.map(comment).collect()
}

/// A comment or a line of prose, as a comment that can stand on a line of its own.
fn comment(written: &str) -> String {
    let shows = |&c: &char| !(is_invisible(c) && is_unsafe(c) || c == '\u{feff}');
    let shown: String = written.chars().filter(shows).collect();
    let shown = escape(shown.trim());
    let (marker, body) = match shown.strip_prefix("//") {
        Some(body) => ("//", body),
        None => ("#", shown.trim_start_matches('#')),
    };
    let body = body.strip_prefix(' ').unwrap_or(body);
    // In a row of a grid `#` is a deck, but `//` is a comment everywhere.
    let marker = if body.is_empty() || has_a_word(body) {
        marker
    } else {
        "//"
    };
    format!("{marker} {body}").trim_end().to_owned()
}

/// Two different letters in a row, which are not both signs of a grid.
fn has_a_word(text: &str) -> bool {
    let is_sign = |c: &char| "XxХхSsOoОо".contains(*c);
    let mut pairs = text
        .chars()
        .zip(text.chars().skip(1))
        .map(<[char; 2]>::from);
    pairs.any(|pair| {
        pair[0] != pair[1] && pair.iter().all(|c| c.is_alphabetic()) && !pair.iter().all(is_sign)
    })
}
