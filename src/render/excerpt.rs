//! The few lines that one diagnostic shows, as a source for miette.
//!
//! miette's own sources rescan the file for each span, count columns in bytes, pass control
//! characters through and never clip a line. This one holds only the lines needed, made safe.

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::escape::escape;
use super::wording::Wording;
use crate::record::{Span, Spanned};
use crate::ruling::Case;

/// The most characters of a line that are shown in one piece.
const WIDEST: usize = 110;
/// How much of a clipped line is kept before its first label.
const LEAD: usize = 30;

#[derive(Clone, Debug, Default)]
pub(crate) struct Excerpt {
    text: String,
    lines: Vec<ShownLine>,
    labels: Vec<ShownLabel>,
}

#[derive(Clone, Debug)]
struct ShownLine {
    file: String,
    /// In the file, from 0.
    number: usize,
    /// In the excerpt's text, with its line end.
    span: Span,
}

#[derive(Clone, Debug)]
struct ShownLabel {
    label: LabeledSpan,
    /// In the file as saved, from 0.
    column: usize,
}

impl Excerpt {
    pub(crate) fn of_wording(case: &Case, span: Span, wording: &Wording) -> Self {
        let primary = Spanned::new(wording.label.clone(), span);
        Self::new(case, &primary, &wording.evidence)
    }

    pub(crate) fn new(
        case: &Case,
        primary: &Spanned<String>,
        evidence: &[Spanned<String>],
    ) -> Self {
        let mut excerpt = Self::default();
        let others = evidence.iter().filter(|label| label.span != primary.span);
        let mut labels = Vec::from_iter(others.chain([primary]));
        labels.sort_by_key(|label| label.span);
        let mut rest = labels.as_slice();
        while let Some(first) = rest.first() {
            let line = case.line_at(first.span.start());
            let window = window(case.text(), line.span, first.span);
            let within = |label: &&&Spanned<String>| {
                label.span.start() < window.end()
                    || window.end() == line.span.end() && label.span.start() <= window.end()
            };
            let (shown, later) = rest.split_at(rest.iter().take_while(within).count().max(1));
            excerpt.add_line(case, line, window, shown, primary);
            rest = later;
        }
        excerpt
    }

    fn add_line(
        &mut self,
        case: &Case,
        line: Spanned<usize>,
        window: Span,
        labels: &[&Spanned<String>],
        primary: &Spanned<String>,
    ) {
        let start = self.text.len();
        if window.start() > line.span.start() {
            self.text.push('…');
        }
        let shown = self.text.len();
        self.text += &escape(window.of(case.text()));
        let end = self.text.len();
        let shown_at = |offset: usize| {
            let offset =
                (case.text()).ceil_char_boundary(offset.clamp(window.start(), window.end()));
            shown + escape(Span::new(window.start(), offset).of(case.text())).len()
        };
        // An empty label needs a character to point at.
        let needs_room = (labels.iter()).any(|label| shown_at(label.span.start()) == end);
        self.text.push_str(if window.end() < line.span.end() {
            "…\n"
        } else if needs_room {
            " \n"
        } else {
            "\n"
        });
        for &label in labels {
            let from = shown_at(label.span.start());
            let one_character = self.text[from..].chars().next().map_or(0, char::len_utf8);
            let span =
                SourceSpan::from((from, (shown_at(label.span.end()) - from).max(one_character)));
            let text = Some(label.value.clone()).filter(|text| !text.is_empty());
            self.labels.push(ShownLabel {
                label: if std::ptr::eq(label, primary) {
                    LabeledSpan::new_primary_with_span(text, span)
                } else {
                    LabeledSpan::new_with_span(text, span)
                },
                column: case.position(label.span.start()).column - 1,
            });
        }
        let file = case.file_at(line.span.start());
        self.lines.push(ShownLine {
            file: escape(file.unwrap_or(case.language.pick("запись", "record"))).into_owned(),
            number: line.value - 1,
            span: Span::new(start, self.text.len()),
        });
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = LabeledSpan> {
        self.labels.iter().map(|shown| shown.label.clone())
    }
}

/// The part of a line to show: all of it, unless it is long.
fn window(text: &str, line: Span, label: Span) -> Span {
    if line.of(text).chars().nth(WIDEST).is_none() {
        return line;
    }
    let before = Span::new(line.start(), label.start().max(line.start())).of(text);
    let start = line.start() + before.char_indices().nth_back(LEAD).map_or(0, |(at, _)| at);
    let rest = Span::new(start, line.end()).of(text);
    let cut = rest.char_indices().nth(WIDEST);
    Span::new(start, cut.map_or(line.end(), |(at, _)| start + at))
}

impl SourceCode for Excerpt {
    /// Whole lines, and no context: the excerpt holds none.
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _before: usize,
        _after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let line_at = |offset: usize| {
            let index = self.lines.iter().position(|line| offset < line.span.end());
            index.ok_or(MietteError::OutOfBounds)
        };
        let lines = &self.lines
            [line_at(span.offset())?..=line_at(span.offset() + span.len().saturating_sub(1))?];
        let (first, last) = (&lines[0], &lines[lines.len() - 1]);
        // Two pieces of one long line, or lines of two files, cannot be shown as lines in a row.
        if last.file != first.file || last.number + 1 != first.number + lines.len() {
            return Err(MietteError::OutOfBounds);
        }
        let whole = first.span.to(last.span);
        let label = self.labels.iter().find(|own| own.label.inner() == span);
        Ok(Box::new(MietteSpanContents::new_named(
            first.file.clone(),
            whole.of(&self.text).as_bytes(),
            (whole.start()..whole.end()).into(),
            first.number,
            label.map_or(0, |own| own.column),
            lines.len(),
        )))
    }
}
