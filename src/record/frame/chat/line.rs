//! What a line of a chat turns out to be.

use crate::record::words::{is_letter, is_wordlike};

#[derive(Clone, Copy)]
pub(super) enum Line<'a> {
    /// More of the message above, if there is one.
    Text,
    Opening {
        sender: &'a str,
        words: &'a str,
    },
    /// The words after a time or a quote.
    Words(&'a str),
    /// The app's own words.
    Furniture,
    /// It was said before.
    Quote,
}

impl<'a> Line<'a> {
    /// Takes its words for a quote. The head of a message stays one.
    pub(super) fn quote(&mut self) {
        match self {
            Self::Opening { words, .. } => *words = &words[words.len()..],
            _ => *self = Self::Quote,
        }
    }

    /// What the sender says on it, if anything.
    pub(super) fn words(self, whole: &'a str) -> Option<&'a str> {
        let words = match self {
            Self::Text => whole,
            Self::Opening { words, .. } | Self::Words(words) => words,
            Self::Furniture | Self::Quote => "",
        };
        (!words.is_empty()).then_some(words)
    }
}

pub(super) fn has_whole_cell(words: &str) -> bool {
    let is_row = |row: &str| !row.is_empty() && row.bytes().all(|own| own.is_ascii_digit());
    let is_cell = |part: &str| part.strip_prefix(is_letter).is_some_and(is_row);
    words.split(|c: char| !is_wordlike(c)).any(is_cell)
}
