//! What a line looks like, going by its cells and a few words. It is enough to tell where a game ends.

use crate::game::Answer;
use crate::record::words::{Spelling, Term, Trait, is_letter, is_wordlike, look_up};
use crate::record::{Key, Message, messages};

#[derive(Default)]
pub(super) struct Signs<'a> {
    pub(super) start: usize,
    /// The message's sender, or else the label before a colon.
    pub(super) speaker: Option<&'a str>,
    pub(super) is_sent: bool,
    /// The line without its stamp and sender.
    pub(super) text: &'a str,
    pub(super) words: usize,
    pub(super) cells: usize,
    /// Some cell lies outside the training board.
    pub(super) is_far: bool,
    /// The answer among its first words.
    pub(super) answer: Option<Answer>,
    /// The rows of its first cell and its last, by which an answer that repeats the call is known.
    pub(super) rows: Option<[u8; 2]>,
    /// Some cell has an answer after it.
    pub(super) has_shot: bool,
    pub(super) ends_in_cell: bool,
    pub(super) is_hedged: bool,
    pub(super) speaks_of_ships: bool,
    pub(super) speaks_of_game: bool,
    pub(super) has_result: bool,
    pub(super) offers_rematch: bool,
}

/// Of each line that says anything.
pub(super) fn signs(text: &str) -> Vec<Signs<'_>> {
    let said = messages(text).into_iter();
    said.filter(|own| !own.words.is_empty())
        .map(Signs::of)
        .collect()
}

impl<'a> Signs<'a> {
    fn of(message: Message<'a>) -> Self {
        let (text, sender) = (message.words, message.sender);
        let label = text.split_once(": ").map(|(label, _)| label);
        let label = label.filter(|label| sender.is_none() && label.len() < 60);
        let mut own = Self {
            start: message.start,
            speaker: sender.or(label),
            is_sent: sender.is_some(),
            text,
            ..Self::default()
        };
        let (mut letter, mut is_glued) = (None, false);
        let (mut wants_more, mut is_counted) = (false, false);
        let mut rest = text.trim_start_matches(|c| !is_wordlike(c));
        while let Some(first) = rest.chars().next() {
            let is_said = label.is_none_or(|label| text.len() - rest.len() > label.len());
            let (spelling, letters, length) = Spelling::leading(rest);
            let sense = look_up(spelling);
            let unstretched = || spelling.unstretched(letters).map(look_up);
            let term = sense.term.or_else(|| unstretched()?.term);
            let figures = rest.bytes().take_while(u8::is_ascii_digit).count();
            let after = &rest[length.max(figures).max(first.len_utf8())..];
            let next = after.trim_start_matches(|c| !is_wordlike(c));
            let row = match term {
                Some(Term::Numeral(row)) => Some(row),
                _ => rest[..figures].parse().ok(),
            };
            // «5б» is a cell as well as «б5».
            let trailing = || {
                after
                    .chars()
                    .next()
                    .filter(|_| Spelling::leading(after).1 == 1)
            };
            let is_column = letters == 1 || matches!(term, Some(Term::LetterName(_)));
            match row.and_then(|row| Some((letter.or_else(trailing)?, row))) {
                Some((letter, row)) if is_said => own.add_cell(letter, row),
                // «б» and «м» are words only where they are no cell's letter.
                _ if is_column && (is_glued || next.starts_with(|c: char| c.is_ascii_digit())) => {}
                _ => own.add_word(term, is_said),
            }
            let has = |wanted| sense.traits.has(wanted);
            own.is_hedged |= has(Trait::Hedge) || has(Trait::Elsewhen);
            own.offers_rematch |= has(Trait::Rematch);
            wants_more |= has(Trait::Another);
            is_counted |= has(Trait::Once) || matches!(term, Some(Term::Numeral(1) | Term::Game));
            letter = (is_column && !is_glued).then_some(first);
            is_glued = figures > 0 && next.len() == after.len();
            rest = next;
        }
        own.offers_rematch |= wants_more && (is_counted || own.words <= 3);
        own.has_shot |= own.cells > 0 && text.ends_with(['+', '-', '−']);
        own
    }

    fn add_cell(&mut self, letter: char, row: u8) {
        self.is_far |= row > 5 || !"АБВГДабвгдABCDEabcde".contains(letter);
        self.rows = Some([self.rows.map_or(row, |[first, _]| first), row]);
        (self.cells, self.ends_in_cell) = (self.cells + 1, true);
    }

    fn add_word(&mut self, term: Option<Term>, is_said: bool) {
        self.words += usize::from(is_said);
        let Some(term) = term else { return };
        // «нет» and «у» are answers only where nothing else is said, or where each cell has its answer.
        let is_terse = self.words <= 1 || self.has_shot && self.words <= self.cells;
        let answer = term
            .possible_answer()
            .filter(|_| is_terse)
            .or(term.plain_answer());
        if let Some(answer) = answer.filter(|_| is_said) {
            self.has_shot |= self.cells > 0;
            self.ends_in_cell = false;
            // In «попал, убил» the last word counts.
            self.answer = Some(answer).filter(|_| self.words <= 4).or(self.answer);
        }
        match term {
            Term::Key(Key::Fleet | Key::Ships) | Term::My | Term::Placed | Term::ShipKind => {
                self.speaks_of_ships = true
            }
            Term::Key(Key::Winner | Key::Resigns) | Term::Loser | Term::Beat => {
                self.has_result = true
            }
            Term::Unreal => self.is_hedged = true,
            term => self.speaks_of_game |= term.begins_title(),
        }
    }

    pub(super) fn may_call(&self) -> bool {
        self.ends_in_cell && !self.is_hedged && (self.cells == 1 || !self.speaks_of_ships)
    }

    pub(super) fn answers(&self, call: &Self) -> bool {
        let rows = self.rows.zip(call.rows);
        let repeats = rows.is_some_and(|([own, _], called)| called.contains(&own));
        let is_other = self.speaker.is_none() || self.speaker != call.speaker;
        self.answer.is_some() && is_other && (!self.has_shot || repeats)
    }

    /// Only signs, such as an emoji or a row of a grid.
    pub(super) fn is_wordless(&self) -> bool {
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1));
        self.cells == 0
            && !pairs.any(|(one, next)| is_letter(one) && is_letter(next) && one != next)
    }
}
