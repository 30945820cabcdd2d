//! The text that is kept though no ruling needs it: comments, prose, notes and unknown headers.

use std::collections::BTreeMap;

use super::survey::Survey;
use super::{header, keyed};
use crate::record::lines::{Lexer, Line, is_invisible, tidy};
use crate::record::{Aside, Key, Note, Span, line_spans};
use crate::render::escape::{escape, is_unsafe};
use crate::ruling::Case;

/// All that is kept of one line.
pub(super) struct Remark {
    pub(super) line: usize,
    pub(super) text: String,
    /// It was a comment already, so it may stay at the end of its line.
    pub(super) is_comment: bool,
}

/// What the reader set aside on one line.
#[derive(Default)]
struct Kept {
    /// A line that stays a line of the record.
    header: Option<String>,
    is_prose: bool,
    comment: Option<Span>,
}

/// In the order of the text.
pub(super) fn gather(case: &Case, survey: &Survey<'_>) -> Vec<Remark> {
    let (record, text) = (&case.record, case.text());
    let mut lines: BTreeMap<usize, Kept> = BTreeMap::new();
    for aside in &record.asides {
        let kept = lines.entry(survey.line_of(aside.span)).or_default();
        match aside.value {
            Aside::Header(Key::Note) => {
                let value = header::free_text(aside.span, survey);
                kept.header = Some(keyed(Key::Note, &value, record.language));
            }
            Aside::Header(_) => {}
            Aside::UnknownHeader => kept.header = Some(tidy(aside.span.of(text))),
            Aside::Comment => kept.comment = Some(aside.span),
            Aside::Title => kept.is_prose |= !header::is_whole_title(case, aside.span),
            Aside::Prose => kept.is_prose = true,
        }
    }
    let skipped = record
        .notes
        .iter()
        .filter(|note| note.value == Note::SkippedText);
    let players = survey
        .keyed(Key::Players)
        .filter(|line| !header::only_names_players(record, line.of(text)));
    for span in skipped.map(|note| note.span).chain(players) {
        lines.entry(survey.line_of(span)).or_default().is_prose = true;
    }
    let remark = |(line, kept): (usize, Kept)| {
        let own = kept.comment.map(|span| comment(span.of(text)));
        let is_comment = kept.header.is_none() && !kept.is_prose;
        let text = match (kept.header, own) {
            (Some(header), Some(own)) => format!("{header} {own}"),
            (Some(header), None) => header,
            // The whole line, so its own comment goes with it.
            (None, _) if kept.is_prose => comment(survey.whole_line(line)),
            (None, own) => own?,
        };
        Some(Remark {
            line,
            text,
            is_comment,
        })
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
    let marked = |marker: &str| format!("{marker} {body}").trim_end().to_owned();
    let line = marked(marker);
    // In a row of a grid `#` is a deck, but `//` is a comment everywhere.
    match Line::read(&line, Span::new(0, line.len()), &mut Lexer::default()).drawing {
        Some(_) => marked("//"),
        None => line,
    }
}
