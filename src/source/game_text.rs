//! The text of one game, and its place in a file.

use std::borrow::Cow;
use std::ops::Range;

use super::Encoding;
use super::markdown::Fence;
use crate::record::{self, Inherited, Limit, Reading, Record, Span, line_spans};

/// One game's lines, decoded but otherwise as saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameText {
    pub(crate) text: String,
    /// How many of the file's lines come before the text.
    pub(crate) lines_before: usize,
    /// How many of the file's games come before this one.
    pub(crate) games_before: usize,
    /// The game went past a limit. Its text is dropped, and its place is the line where it did.
    pub(crate) refused: Option<Limit>,
    /// The legacy encoding that the file was taken to have, if nothing named one.
    pub(crate) guessed: Option<Encoding>,
    /// It is a tagged block of Markdown, and its first line is the fence.
    pub(crate) is_block: bool,
    /// The lines of the text, from 0, before each further block that continues the game. They are the book's own.
    pub(crate) gaps: Vec<Range<usize>>,
    /// Where its fences name the codes of the findings that it is meant to have.
    pub(crate) expected: Vec<Span>,
    /// In a chat, what it keeps of the game before.
    pub(crate) before: Option<Box<Inherited>>,
    /// It is a stretch of a long chat between its games, and no game itself.
    pub(crate) is_talk: bool,
    /// Its record, if it has had to be read for the sake of the next game.
    pub(crate) record: Option<Box<Record>>,
}

impl GameText {
    pub(crate) fn fence(&self) -> Option<Fence<'_>> {
        self.is_block.then(|| Fence::of(&self.text))
    }

    pub(crate) fn is_meant_to_be_faulty(&self) -> bool {
        !self.expected.is_empty()
    }

    pub(crate) fn take_record(&mut self, reading: Reading<'_>) -> Record {
        match self.record.take() {
            Some(record) => *record,
            None if self.is_talk => self.read("", reading),
            None => self.read(&self.readable(), reading),
        }
    }

    fn read(&self, text: &str, reading: Reading<'_>) -> Record {
        let before = self.before.as_deref();
        record::read(text, Reading { before, ..reading })
    }

    /// What the reader is to see. Every offset in it is the same in `text`.
    pub(crate) fn readable(&self) -> Cow<'_, str> {
        let text = self.text.as_str();
        if !self.is_block {
            return text.into();
        }
        let lines: Vec<usize> = line_spans(text).map(Span::start).collect();
        let offset = |line: usize| lines.get(line).copied().unwrap_or(text.len());
        let blank = |byte| {
            if byte == b'\n' || byte == b'\r' {
                char::from(byte)
            } else {
                ' '
            }
        };
        let mut readable = String::with_capacity(text.len());
        for gap in self.gaps.iter().chain([&(lines.len()..lines.len())]) {
            let block = &text[readable.len()..offset(gap.start)];
            readable += &Fence::of(block).blank_out(block);
            readable.extend(text[offset(gap.start)..offset(gap.end)].bytes().map(blank));
        }
        readable.into()
    }
}
