//! The text of one game, and its place in a file.

use std::borrow::Cow;

use super::Encoding;
use super::markdown::Fence;
use crate::record::{self, Inherited, Limit, Reading, Record};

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
        self.fence()
            .is_some_and(|fence| fence.expected().next().is_some())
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
        match self.fence() {
            Some(fence) => fence.blank_out(&self.text).into(),
            None => self.text.as_str().into(),
        }
    }
}
