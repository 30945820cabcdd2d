//! Colour and line breaks for a terminal.

use anstyle::{AnsiColor, Style};

use crate::Severity;

/// Output is this wide everywhere, so that it is the same on every machine.
pub(crate) const WIDTH: usize = 80;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const HELP: Style = AnsiColor::Cyan.on_default();

/// How text for a terminal is written. The default is uncoloured Unicode, with long lists cut short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextStyle {
    is_coloured: bool,
    pub(crate) shows_all: bool,
    pub(crate) is_ascii: bool,
}

impl TextStyle {
    /// The default style.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to colour the text with ANSI codes.
    #[must_use]
    pub fn color(self, is_coloured: bool) -> Self {
        Self {
            is_coloured,
            ..self
        }
    }

    /// Whether to show every entry of a list, not only the first few.
    #[must_use]
    pub fn all(self, shows_all: bool) -> Self {
        Self { shows_all, ..self }
    }

    /// Whether to draw a whole board with ASCII signs.
    #[must_use]
    pub fn ascii(self, is_ascii: bool) -> Self {
        Self { is_ascii, ..self }
    }

    pub(crate) fn paint(self) -> Paint {
        Paint(self.is_coloured)
    }
}

/// Whether output is coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Paint(pub(crate) bool);

impl Paint {
    pub(crate) fn apply(self, style: Style, text: &str) -> String {
        if self.0 {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }
}

pub(crate) fn severity_style(severity: Severity) -> Style {
    let colour = match severity {
        Severity::Error => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        Severity::Advice => AnsiColor::Cyan,
    };
    colour.on_default().bold()
}

/// Appends a paragraph, broken into lines, with `lead` before the first and `indent` before the rest.
pub(crate) fn paragraph(out: &mut String, lead: &str, indent: &str, text: &str) {
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(lead)
        .subsequent_indent(indent)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    out.push_str(&textwrap::fill(text, options));
    out.push('\n');
}
