//! Cuts a file's lines into games.

use super::GameText;
use super::contents::{Contents, Glance};
use crate::record::Limit;
use crate::record::lines::{Lexer, may_be_title_or_rule};

#[derive(Default)]
pub(super) struct Splitter {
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
    pub(super) fn take(&mut self, line: &str) -> Option<GameText> {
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

    pub(super) fn take_too_long(&mut self) {
        if self.game.refused.is_none() {
            self.refuse(Limit::LineBytes);
        }
        self.lines_read += 1;
    }

    /// Whether the game so far has passed a limit.
    pub(super) fn is_refused(&self) -> bool {
        self.game.refused.is_some()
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

    pub(super) fn finish_game(&mut self) -> GameText {
        let next = GameText {
            // The next game is likely to be about as long.
            text: String::with_capacity(self.game.text.len().min(16 << 10) * 5 / 4),
            lines_before: self.lines_read,
            games_before: self.game.games_before + 1,
            ..GameText::default()
        };
        self.contents = Contents::default();
        std::mem::replace(&mut self.game, next)
    }
}
