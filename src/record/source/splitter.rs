//! Cuts a file's lines into games.

use std::collections::VecDeque;

use super::contents::{Contents, Glance};
use super::{GameText, series};
use crate::record::frame::{is_rule, opens_message};
use crate::record::prose::is_title;
use crate::record::words::{Spelling, Term, is_letter, look_up};
use crate::record::{Limit, line_spans};

#[derive(Default)]
pub(super) struct Splitter {
    game: GameText,
    /// The games that have ended, in order.
    pub(super) ready: VecDeque<GameText>,
    contents: Contents,
    lines_read: usize,
    /// How many of the game's lines open with a number and a stop, as a chat's do not.
    numbered_lines: usize,
    last_line_start: usize,
    /// Where the last two names ended, as the next most likely will.
    colons: [usize; 2],
    after_rule: bool,
    after_score: bool,
}

impl Splitter {
    #[inline]
    pub(super) fn take(&mut self, line: &str) {
        let figures = line.bytes().take_while(u8::is_ascii_digit).count();
        let is_numbered = figures > 0 && line.as_bytes()[figures..].starts_with(b". ");
        let may_be_score = matches!(
            line.trim_ascii_end().as_bytes(),
            [.., b'0' | b'1', b':', b'0' | b'1']
        );
        let is_shot = self.has_labelled_cell(&line.as_bytes()[figures..]);
        if (self.after_rule
            || self.after_score
            || may_be_score
            || !is_shot && may_be_title_or_rule(line))
            && self.begins_game(line, may_be_score)
        {
            self.finish_game();
        }
        if self.game.refused.is_none() && self.passed_limit(line).is_some() {
            self.make_room();
            self.passed_limit(line)
                .into_iter()
                .for_each(|limit| self.refuse(limit));
        }
        if self.game.refused.is_none() {
            self.last_line_start = self.game.text.len();
            self.game.text.push_str(line);
        }
        self.numbered_lines += usize::from(is_numbered);
        self.lines_read += 1;
    }

    /// «. Лена: А1 мимо»
    #[inline]
    fn has_labelled_cell(&mut self, words: &[u8]) -> bool {
        let is_at = |at: usize| {
            matches!(
                words.get(at..),
                Some([b':', b' ', 0xD0, _, b'0'..=b'9', ..])
            )
        };
        self.colons.into_iter().any(is_at) || {
            self.colons = [memchr::memchr(b':', words).unwrap_or(0), self.colons[0]];
            is_at(self.colons[0])
        }
    }

    #[inline]
    fn passed_limit(&self, line: &str) -> Option<Limit> {
        match self.game.text.len() + line.len() > Limit::GameBytes.most() {
            true => Some(Limit::GameBytes),
            false => (self.lines_read - self.game.lines_before >= Limit::GameLines.most())
                .then_some(Limit::GameLines),
        }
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

    fn begins_game(&mut self, line: &str, may_be_score: bool) -> bool {
        if line.trim().is_empty() {
            return false;
        }
        let (game, refused) = (&self.game.text, self.game.refused.is_some());
        let after_rule = std::mem::replace(&mut self.after_rule, is_rule(line));
        let is_score = may_be_score && Glance::at(line).is_score;
        if std::mem::replace(&mut self.after_score, is_score) {
            return true;
        }
        if is_score || is_title(line) {
            let last_line = game.get(self.last_line_start..).unwrap_or_default();
            return refused || self.contents.has_play(game) && !opens_message(last_line);
        }
        after_rule
            && Glance::at(line)
                .feature
                .is_some_and(|feature| refused || self.contents.has(&feature, game))
    }

    fn may_be_chat(&self) -> bool {
        self.game.refused.is_none()
            && self.numbered_lines * 2 < self.lines_read - self.game.lines_before
    }

    /// A chat longer than a game may be gives up the games that have ended, and the talk between them.
    fn make_room(&mut self) {
        if self.may_be_chat() {
            self.cut_series(true);
            self.numbered_lines = 0;
            self.last_line_start = 0;
            self.contents = Contents::default();
        }
    }

    /// Moves each of a chat's games but the last to `ready`.
    fn cut_series(&mut self, is_full: bool) {
        let cuts = series::cuts(&self.game.text, self.game.before.as_deref(), is_full);
        if cuts.is_empty() {
            return;
        }
        let (text, mut start) = (std::mem::take(&mut self.game.text), 0);
        for cut in cuts {
            let piece = &text[start..cut.offset];
            let next = GameText {
                lines_before: self.game.lines_before + line_spans(piece).count(),
                games_before: self.game.games_before + usize::from(cut.ends_game),
                before: cut.inherited.map(Box::new),
                ..GameText::default()
            };
            let ended = std::mem::replace(&mut self.game, next);
            self.ready.push_back(GameText {
                text: piece.to_owned(),
                is_talk: !cut.ends_game,
                ..ended
            });
            start = cut.offset;
        }
        self.game.text = text[start..].to_owned();
    }

    pub(super) fn finish_game(&mut self) {
        if self.may_be_chat() {
            self.cut_series(false);
        }
        let next = GameText {
            // The next game is likely to be about as long.
            text: String::with_capacity(self.game.text.len().min(16 << 10) * 5 / 4),
            lines_before: self.lines_read,
            games_before: self.game.games_before + 1,
            ..GameText::default()
        };
        (self.contents, self.numbered_lines) = (Contents::default(), 0);
        self.ready
            .push_back(std::mem::replace(&mut self.game, next));
    }
}

/// A quick look that spares most lines a full reading.
#[inline]
fn may_be_title_or_rule(line: &str) -> bool {
    let start = line
        .bytes()
        .position(|byte| byte >= b'A')
        .unwrap_or(line.len());
    let words = line[start..].trim_start_matches(|c| !is_letter(c));
    match Spelling::leading(words) {
        (_, 0, _) => line.len() > 3,
        // The ending of «2-я партия».
        (_, 1, length) => words[length..].starts_with(char::is_whitespace),
        (spelling, ..) => look_up(spelling).term.is_some_and(Term::begins_title),
    }
}
