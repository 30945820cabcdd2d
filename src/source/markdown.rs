//! The fenced blocks tagged `morboy` in a Markdown text.

use std::ops::Range;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::record::{Span, line_spans, line_start};

const TAG: &str = "morboy";
/// More than there are codes.
pub(super) const MOST_EXPECTED: usize = 100;
const CONTINUE: &str = "continue";

pub(super) fn is_named_so(file: &str) -> bool {
    let extension = Path::new(file).extension();
    extension.is_some_and(|own| {
        ["md", "markdown"]
            .iter()
            .any(|md| own.eq_ignore_ascii_case(md))
    })
}

/// A quick look, which spares most texts the parser.
pub(super) fn may_have_blocks(text: &str) -> bool {
    memchr::memmem::find_iter(text.as_bytes(), TAG).any(|at| {
        let before = text[..at].trim_end_matches([' ', '\t']);
        before.ends_with("```") || before.ends_with("~~~")
    })
}

/// Each tagged block in whole lines, from its opening fence up to its closing one.
pub(super) fn blocks(text: &str) -> Vec<Range<usize>> {
    if !may_have_blocks(text) {
        return Vec::new();
    }
    // The parser knows neither a byte-order mark nor a lone CR.
    let body = text.trim_start_matches('\u{feff}');
    let mut plain = "\n".repeat(text.len() - body.len());
    for piece in body.split_inclusive('\n') {
        let line = piece.strip_suffix("\r\n").unwrap_or(piece);
        plain += &line.replace('\r', "\n");
        plain += &piece[line.len()..];
    }
    let next_line = |at: usize| {
        plain[at..]
            .find('\n')
            .map_or(text.len(), |end| at + end + 1)
    };
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, range) in Parser::new(&plain).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                if info.split_whitespace().next() == Some(TAG) =>
            {
                open = Some(line_start(text, range.start)..next_line(range.start));
            }
            Event::Text(_) => open.iter_mut().for_each(|block| block.end = range.end),
            Event::End(TagEnd::CodeBlock) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// The line that opens a tagged block.
#[derive(Clone, Copy)]
pub(crate) struct Fence<'a>(&'a str);

impl<'a> Fence<'a> {
    pub(super) fn of(block: &'a str) -> Self {
        Self(line_spans(block).next().unwrap_or_default().of(block))
    }

    pub(crate) fn line(self) -> &'a str {
        self.0
    }

    /// Whether the block goes on with the game of the one before.
    pub(crate) fn continues(self) -> bool {
        self.0.split_whitespace().any(|word| word == CONTINUE)
    }

    /// Where it names the codes of the findings that the example is meant to have.
    pub(super) fn expected(self) -> impl Iterator<Item = Span> {
        let list = self.0.split_once("expect=").map_or("", |(_, list)| list);
        let mut start = self.0.len() - list.len();
        let words = list.split([',', ' ', '\t', '"']).map(move |word| {
            let span = Span::new(start, start + word.len());
            start = span.end() + 1;
            span
        });
        // Other attributes, such as a title, may follow the list.
        words
            .take_while(move |word| !word.of(self.0).contains('='))
            .filter(move |word| !word.is_empty() && word.of(self.0) != CONTINUE)
    }

    /// What each line of the block begins with, inside a quotation or an item of a list.
    pub(crate) fn margin(self) -> String {
        let lead = self.0.split(['`', '~']).next().unwrap_or_default();
        let lead = lead.trim_start_matches('\u{feff}').chars();
        lead.map(|c| if matches!(c, '>' | '\t') { c } else { ' ' })
            .collect()
    }

    /// The block with the fence and the marks of a quotation turned to spaces, so that no offset moves.
    pub(super) fn blank_out(self, block: &str) -> String {
        let depth = self.margin().matches('>').count();
        let mut record = " ".repeat(self.0.len());
        for line in block[self.0.len()..].split_inclusive(['\n', '\r']) {
            let rest = line.trim_start_matches(['>', ' ', '\t']);
            record += &line[..line.len() - rest.len()].replacen('>', " ", depth);
            record += rest;
        }
        record
    }
}
