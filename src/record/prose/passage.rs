//! What a pattern is given to read.

use super::aims::Spot;
use super::word::Word;
use crate::record::Spanned;
use crate::record::cast::Cast;
use crate::record::claim::{Voice, Who};
use crate::record::style::Style;

/// A line's words, with all that a pattern may know of the rest of the game.
#[derive(Clone, Copy)]
pub(super) struct Passage<'a> {
    pub(super) text: &'a str,
    pub(super) words: &'a [Word],
    pub(super) number: Option<Spanned<u32>>,
    pub(super) voice: Option<Voice>,
    pub(super) style: Style,
    pub(super) cast: &'a Cast<'a>,
}

impl<'a> Passage<'a> {
    pub(super) fn with(self, words: &'a [Word]) -> Self {
        Self { words, ..self }
    }

    /// Somebody's own words in a dialogue.
    pub(super) fn is_message(self) -> bool {
        self.style.is_dialogue && self.voice.is_some()
    }

    /// A number or a speaker comes before the words.
    pub(super) fn is_headed(self) -> bool {
        self.number.is_some() || self.voice.is_some()
    }
}

/// One cell, with its shooter and the words that lead to it and follow it.
#[derive(Clone, Copy)]
pub(super) struct Clause<'a> {
    pub(super) spot: &'a Spot,
    pub(super) who: Option<Who>,
    pub(super) lead: &'a [Word],
    pub(super) tail: &'a [Word],
}
