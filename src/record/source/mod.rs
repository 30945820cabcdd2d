//! From a file's bytes to the text of each game in it.

mod contents;
mod decoder;
mod encoding;

use std::io::Read;

use contents::{Contents, Glance};
pub(crate) use decoder::SourceError;
use decoder::{LineDecoder, SourceLine};
pub use encoding::Encoding;
pub(crate) use encoding::Foreign;

use super::Limit;
use super::lines::{Lexer, may_be_title_or_rule};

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

#[derive(Default)]
struct Splitter {
    game: GameText,
    contents: Contents,
    lines_read: usize,
    last_line_start: usize,
    after_rule: bool,
    lexer: Lexer,
}

impl Splitter {
    /// Takes the next line, and returns the game that it ends.
    #[inline]
    fn take(&mut self, line: &str) -> Option<GameText> {
        let begins_game = (self.after_rule || may_be_title_or_rule(line)) && self.begins_game(line);
        let ended = begins_game.then(|| self.finish_game());
        if self.game.refused.is_none() {
            if self.game.text.len() + line.len() > Limit::GameBytes.most() {
                self.refuse(Limit::GameBytes);
            } else if self.lines_read - self.game.lines_before >= Limit::GameLines.most() {
                self.refuse(Limit::GameLines);
            } else {
                self.last_line_start = self.game.text.len();
                self.game.text.push_str(line);
            }
        }
        self.lines_read += 1;
        ended
    }

    fn take_too_long(&mut self) {
        if self.game.refused.is_none() {
            self.refuse(Limit::LineBytes);
        }
        self.lines_read += 1;
    }

    fn refuse(&mut self, limit: Limit) {
        self.game.refused = Some(limit);
        self.game.text = String::new();
        self.game.lines_before = self.lines_read;
    }

    fn begins_game(&mut self, line: &str) -> bool {
        let glance = Glance::at(line, &mut self.lexer);
        let after_rule = self.after_rule;
        self.after_rule = glance.is_rule || after_rule && glance.is_blank;
        let (game, lexer) = (&self.game.text, &mut self.lexer);
        let refused = self.game.refused.is_some();
        if glance.is_title {
            let last_line = game.get(self.last_line_start..).unwrap_or_default();
            return refused
                || self.contents.has_play(game, lexer)
                    && !Glance::at(last_line, lexer).opens_message;
        }
        let repeats = |feature| refused || self.contents.has(&feature, game, lexer);
        after_rule && glance.feature.is_some_and(repeats)
    }

    fn finish_game(&mut self) -> GameText {
        let next = GameText {
            // The next game is likely to be about as long.
            text: String::with_capacity(self.game.text.len().min(16 << 10) * 5 / 4),
            lines_before: self.lines_read,
            games_before: self.game.games_before + 1,
            refused: None,
        };
        self.contents = Contents::default();
        std::mem::replace(&mut self.game, next)
    }
}
