//! Draws one finding with miette, wholly in its language.

use std::{error, fmt};

use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode, ThemeStyles,
};

use super::board;
use super::excerpt::Excerpt;
use super::paint::{BOLD, HELP, Paint, paragraph, severity_style};
use super::wording;
use crate::record::Spanned;
use crate::referee::Fault;
use crate::ruling::Case;

/// Only the source lines: miette's own heading and `help:` are fixed English.
#[derive(Debug)]
struct Snippet<'a>(&'a Excerpt);

impl fmt::Display for Snippet<'_> {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

impl error::Error for Snippet<'_> {}

impl Diagnostic for Snippet<'_> {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.0)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.0.labels()))
    }
}

/// Appends an excerpt's lines with their labels.
pub(crate) fn write_excerpt(out: &mut String, excerpt: &Excerpt, paint: Paint) {
    let theme = match paint.0 {
        true => GraphicalTheme {
            styles: ThemeStyles::ansi(),
            ..GraphicalTheme::unicode_nocolor()
        },
        false => GraphicalTheme::unicode_nocolor(),
    };
    let handler = GraphicalReportHandler::new_themed(theme).with_context_lines(0);
    let mut drawn = String::new();
    if (handler.render_report(&mut drawn, &Snippet(excerpt))).is_err() {
        return;
    }
    // The first line is the empty message. A box that another follows is left open, so that they read as one.
    let mut lines = drawn.lines().skip(1).peekable();
    while let Some(line) = lines.next() {
        if lines.peek().is_none() || !line.trim_start().starts_with("╰─") {
            out.push_str(line.trim_end());
            out.push('\n');
        }
    }
}

pub(crate) fn write_finding(out: &mut String, case: &Case, fault: &Spanned<Fault>, paint: Paint) {
    let wording = wording::of_fault(case, fault);
    let (kind, code) = (
        wording::kind(&fault.value, case.language),
        fault.value.code(),
    );
    let heading = format!(
        "{kind}[{code}]{}",
        wording::expected_mark(case, &fault.value)
    );
    let lead = paint.apply(severity_style(fault.value.severity()), &heading) + ": ";
    paragraph(out, &lead, "  ", &paint.apply(BOLD, &wording.message));
    if case.game.refused.is_none() {
        write_excerpt(out, &Excerpt::of_wording(case, fault.span, &wording), paint);
    }
    if let Some(picture) = board::finding::picture(case, &fault.value) {
        out.push_str(&board::text::inset(&picture, paint));
    }
    for detail in &wording.details {
        paragraph(out, "  • ", "    ", detail);
    }
    let titles = (case.language).pick(["правило", "что делать"], ["rule", "remedy"]);
    for (title, text) in titles.into_iter().zip([wording.rule, &wording.remedy]) {
        if !text.is_empty() {
            let lead = format!("  {}: ", paint.apply(HELP, title));
            paragraph(out, &lead, "    ", text);
        }
    }
}
