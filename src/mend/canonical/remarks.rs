//! The text that is kept though no ruling needs it: comments, prose and notes.

use std::collections::BTreeMap;

use super::header;
use super::survey::Survey;
use crate::record::words::is_invisible;
use crate::record::{Aside, Key, Note, Span};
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
    /// How far a header's line has the original, any comment in it too.
    copied_to: usize,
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
            // The copy has plain answers, which a legend must not redefine.
            Aside::Header(Key::Legend) => kept.is_prose = true,
            Aside::Header(key) => {
                let line = header::free_text(key, aside.span, record.language, survey);
                kept.copied_to = line.span.end();
                kept.header = Some(line.value).filter(|_| !header::FREE_TEXT.contains(&key));
            }
            Aside::Comment => kept.comment = Some(aside.span),
            Aside::Title => kept.is_prose |= !header::is_whole_title(case, aside.span),
            Aside::Prose | Aside::UnknownHeader => kept.is_prose = true,
        }
    }
    for (index, line) in survey.lines() {
        if survey.key_of_line(line) == Some(Key::Bye) {
            let kept = lines.entry(index).or_default();
            (kept.header, kept.copied_to) = (Some(line.of(text).to_owned()), line.end());
        } else if let Some(comment) = comment_after_a_border(line.of(text)) {
            let kept = lines.entry(index).or_default();
            kept.comment.get_or_insert(Span::within(text, comment));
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
        let own = kept.comment.filter(|span| span.start() >= kept.copied_to);
        let own = own.map(|span| comment(span.of(text)));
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
            (None, _) if kept.is_prose => comment(survey.line(line).of(text)),
            (None, own) => own?,
        };
        let line = kept.doubtful.unwrap_or(line);
        Some(Remark { line, text, kind })
    };
    lines.into_iter().filter_map(remark).collect()
}

/// What follows a game without being one.
pub(super) fn of_trailing_text(text: &str) -> Vec<String> {
    let survey = Survey::of(text);
    let kept = |(_, line): (usize, Span)| match line.of(text) {
        "" => None,
        words if survey.key_of_line(line) == Some(Key::Bye) => Some(words.to_owned()),
        words => Some(comment(words)),
    };
    survey.lines().filter_map(kept).collect()
}

/// The reader drops a border or a fence whole.
fn comment_after_a_border(line: &str) -> Option<&str> {
    let (border, comment) = line.split_at(line.find(['#', '/'])?);
    let is_comment = comment.starts_with("//") || comment.starts_with('#') && has_a_word(comment);
    let is_border = !border.is_empty() && !border.contains(char::is_alphanumeric);
    (is_border && is_comment).then_some(comment)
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
