//! From a file's bytes to the text of each game in it.

mod contents;
mod decoder;
mod encoding;
mod splitter;

use std::io::Read;

pub(crate) use decoder::SourceError;
use decoder::{LineDecoder, SourceLine};
pub use encoding::Encoding;
pub(crate) use encoding::Foreign;
use splitter::Splitter;

use super::Limit;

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
}

/// The games of a file, one at a time.
pub(crate) struct GameTexts<R> {
    decoder: LineDecoder<R>,
    splitter: Splitter,
    ended: bool,
}

impl<R: Read> GameTexts<R> {
    pub(crate) fn new(reader: R, encoding: Option<Encoding>) -> Self {
        Self {
            decoder: LineDecoder::new(reader, encoding),
            splitter: Splitter::default(),
            ended: false,
        }
    }

    /// The encoding that the text so far was read in.
    pub(crate) fn encoding(&self) -> Encoding {
        self.decoder.encoding()
    }
}

impl<R: Read> Iterator for GameTexts<R> {
    type Item = Result<GameText, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.ended {
            match self.decoder.next_line() {
                Ok(Some(SourceLine::Text(line))) => {
                    if let Some(game) = self.splitter.take(line) {
                        return Some(Ok(game));
                    }
                }
                Ok(Some(SourceLine::TooLong)) => self.splitter.take_too_long(),
                Ok(None) => {
                    self.ended = true;
                    return Some(Ok(self.splitter.finish_game()));
                }
                Err(error) => {
                    self.ended = true;
                    return Some(Err(error));
                }
            }
        }
        None
    }
}
