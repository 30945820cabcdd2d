//! Cuts a file's lines into games.

use std::collections::VecDeque;

use super::GameText;
use super::contents::Contents;
use super::results;
use super::series::{self, Parting};
use crate::game::ByPlayer;
use crate::record::words::{Spelling, Term, is_letter, look_up};
use crate::record::{
    Entry, Glance, Inherited, Limit, PresetSource, Reading, is_rule, is_title, line_spans,
    opens_message,
};

#[derive(Default)]
pub(super) struct Splitter {
    game: GameText,
    /// The games that have ended, in order.
    pub(super) ready: VecDeque<GameText>,
    pub(super) reading: Reading<'static>,
    contents: Contents,
    lines_read: usize,
    /// How many of the game's lines open with a number and a stop, as a chat's do not.
    numbered_lines: usize,
    /// How many runs they make. A numbered log that nothing interrupts is one game's.
    numbered_runs: usize,
    after_numbered: bool,
    last_line_start: usize,
    /// Where the last two names ended, as the next most likely will.
    colons: [usize; 2],
    after_rule: bool,
    /// Some line of the game may be a result.
    has_score: bool,
}

impl Splitter {
    #[inline]
    pub(super) fn take(&mut self, line: &str) {
        let figures = line.bytes().take_while(u8::is_ascii_digit).count();
        let is_numbered = figures > 0 && line.as_bytes()[figures..].starts_with(b". ");
        let is_shot = self.has_labelled_cell(&line.as_bytes()[figures..]);
        let has_score = !is_shot && results::may_have_score(line);
        let ends_refusal = has_score && self.is_refused() && Entry::of(line).result().is_some();
        if ends_refusal
            || (self.after_rule || !is_shot && may_be_title_or_rule(line)) && self.begins_game(line)
        {
            self.finish_game();
        }
        self.has_score |= has_score;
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
        self.numbered_runs += usize::from(is_numbered && !self.after_numbered);
        self.after_numbered = is_numbered;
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

    fn begins_game(&mut self, line: &str) -> bool {
        if line.trim().is_empty() {
            return false;
        }
        let (game, refused) = (&self.game.text, self.game.refused.is_some());
        let after_rule = std::mem::replace(&mut self.after_rule, is_rule(line));
        if is_title(line) && !line.starts_with("//") {
            let last_line = game.get(self.last_line_start..).unwrap_or_default();
            return refused || self.contents.has_play(game) && !opens_message(last_line);
        }
        after_rule
            && Glance::at(line)
                .feature
                .is_some_and(|feature| refused || self.contents.has(&feature, game))
    }

    fn may_be_series(&self) -> bool {
        let lines = self.lines_read - self.game.lines_before;
        self.game.refused.is_none() && (self.numbered_runs > 1 || self.numbered_lines * 2 < lines)
    }

    /// A chat longer than a game may be gives up the games that have ended, and the talk between them.
    fn make_room(&mut self) {
        let has_results = self.cut_results();
        if has_results || self.may_be_series() {
            if !has_results {
                self.cut_series(true);
            }
            (self.numbered_lines, self.numbered_runs) = (0, 1);
            self.last_line_start = 0;
            self.contents = Contents::default();
        }
    }

    /// Moves to `ready` each result line and each record between them, all but the last. False if there are none.
    fn cut_results(&mut self) -> bool {
        let cuts = results::cuts(&self.game.text, self.has_score);
        if cuts.is_empty() {
            return false;
        }
        let (text, lines_read, mut start) =
            (std::mem::take(&mut self.game.text), self.lines_read, 0);
        for cut in cuts {
            let piece = &text[std::mem::replace(&mut start, cut)..cut];
            self.game.text = piece.to_owned();
            self.lines_read = self.game.lines_before + line_spans(piece).count();
            self.close_game();
        }
        (self.game.text, self.lines_read) = (text[start..].to_owned(), lines_read);
        true
    }

    /// Moves each game but the last to `ready`.
    fn cut_series(&mut self, is_full: bool) {
        let (text, mut start) = (std::mem::take(&mut self.game.text), 0);
        for cut in series::cuts(&text, is_full) {
            let mut ended = std::mem::take(&mut self.game);
            ended.text = text[start..cut.offset].to_owned();
            ended.is_talk = cut.parting == Parting::Talk;
            let before = match cut.parting {
                Parting::Log => None,
                Parting::Talk => ended.before.clone(),
                Parting::Chat => Some(Box::new(self.bequest(&mut ended))),
            };
            let sender = cut.sender.map(str::to_owned);
            self.game = GameText {
                lines_before: ended.lines_before + line_spans(&ended.text).count(),
                games_before: ended.games_before + usize::from(!ended.is_talk),
                before: before.map(|before| Box::new(Inherited { sender, ..*before })),
                ..GameText::default()
            };
            self.ready.push_back(ended);
            start = cut.offset;
        }
        self.game.text = text;
        self.game.text.drain(..start);
    }

    /// The game keeps its record, so that it is read only once.
    fn bequest(&self, game: &mut GameText) -> Inherited {
        let record = game.take_record(self.reading);
        let record = game.record.insert(Box::new(record));
        let is_told = record.states_rules || record.preset_source != PresetSource::Default;
        Inherited {
            names: ByPlayer::from_fn(|own| record.is_named[own].then(|| record.names[own].clone())),
            rules: is_told.then(|| record.rules.clone()),
            sender: None,
        }
    }

    pub(super) fn finish_game(&mut self) {
        self.cut_results();
        self.close_game();
        self.has_score = false;
    }

    fn close_game(&mut self) {
        if self.may_be_series() {
            self.cut_series(false);
        }
        let next = GameText {
            // The next game is likely to be about as long.
            text: String::with_capacity(self.game.text.len().min(16 << 10) * 5 / 4),
            lines_before: self.lines_read,
            games_before: self.game.games_before + 1,
            ..GameText::default()
        };
        (self.contents, self.numbered_lines, self.numbered_runs) = (Contents::default(), 0, 0);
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
