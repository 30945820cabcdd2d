//! Lines that begin with a key.

use super::settings::{Declared, Strength};
use super::values;
use crate::game::Player;
use crate::record::lines::{
    Key, Kind, Labelling, Line, Mark, Stamp, Term, Word, fold, leading_key, meaning, nearest,
    nearest_within, span_of, trim_marks,
};
use crate::record::resolve::Resolver;
use crate::record::resolve::names::introductions::listed_players;
use crate::record::resolve::play::passage::Passage;
use crate::record::resolve::play::speaker::Speaker;
use crate::record::{Aside, Limit, Note, Span, Spanned, Unreadable};

/// The keys of a letter or a post. They stay out of the vocabulary, where «тема» would hide Тёма.
const LETTERHEAD: [&str; 10] = [
    "тема",
    "автор",
    "кому",
    "название",
    "subject",
    "author",
    "title",
    "topic",
    "tags",
    "sent",
];

impl Resolver<'_> {
    /// True if the line is a header, and nothing more is to be read from it.
    pub(crate) fn read_header(&mut self, line: &Line, words: &[Word]) -> bool {
        let Some(key) = leading_key(words).filter(|_| line.stamp != Stamp::Sure) else {
            return false;
        };
        let after_key = &words[words
            .iter()
            .position(|word| word.term().is_some())
            .map_or(0, |at| at + 1)..];
        let is_keyed = after_key.first().is_some_and(Word::is_separator);
        let has_play = line.holds.sure_cells + line.holds.answers > 0;
        if key.is_free_text() {
            let holds_a_shot = line.holds.has_sure_shot() && key != Key::Note;
            let is_header = is_keyed && !holds_a_shot || !has_play;
            if is_header {
                self.keep_free_text(key, line, after_key);
            }
            return is_header;
        }
        let value = trim_marks(after_key);
        let Some(span) = span_of(value) else {
            return false;
        };
        let is_header = match key {
            Key::Players if line.holds.sure_cells == 0 => {
                match listed_players(words, self.text)[..] {
                    [_, last] => {
                        let words =
                            &words[words.partition_point(|word| word.span.start() < last.end())..];
                        if words.first().is_some_and(Word::ends_sentence) {
                            self.read_statements(Passage {
                                line,
                                words,
                                speaker: Speaker::Nobody,
                            });
                        }
                    }
                    _ if is_keyed => self.report_value(key, span, None),
                    _ => {}
                }
                true
            }
            Key::Columns => self.read_columns(line, after_key),
            Key::Rules | Key::Board | Key::Touching | Key::Turns | Key::Ships => {
                let lists_ships = line.holds.sure_cells > 0
                    && (key != Key::Board
                        || line.holds.cells == 1
                        || line.holds.answers > 0
                        || value.iter().any(|word| word.player().is_some()));
                let names_player = value.first().is_some_and(|word| word.player().is_some());
                !lists_ships && !names_player && self.read_setting(key, line, value, is_keyed)
            }
            _ => false,
        };
        // A key followed by nothing but prose makes no game.
        self.has_header |= is_header
            && self
                .log
                .notes
                .last()
                .is_none_or(|note| !line.span.covers(note.span));
        is_header
    }

    fn keep_free_text(&mut self, key: Key, line: &Line, after_key: &[Word]) {
        let rest_of_key = match after_key {
            [separator, ..] if separator.is_separator() => 1,
            // «Дата игры:», «Место проведения:».
            [word, colon, ..]
                if colon.is_mark(Mark::Colon)
                    && (word.is(Term::Game) || fold(word.span.of(self.text)) == "проведения") =>
            {
                2
            }
            _ => 0,
        };
        let key_end = self
            .lines
            .words_of(line)
            .iter()
            .rev()
            .nth(after_key.len() - rest_of_key)
            .map_or(line.span.end(), |word| word.span.end());
        let value = Span::new(key_end, line.text_span().end().max(key_end));
        self.asides.push(Spanned::new(Aside::Header(key), value));
    }

    /// None if the value is not one that the key takes.
    fn set(&mut self, key: Key, value: &[Word], span: Span) -> Option<()> {
        let (settings, log, keyed) = (&mut self.settings, &mut self.log, Strength::Keyed);
        match key {
            Key::Rules => settings
                .preset
                .set(values::preset(value)?, span, keyed, log),
            Key::Board => match values::board(value, self.text)? {
                Ok(board) => settings.board.set(board, span, keyed, log),
                Err(too_large) => log.note(Note::Limit(Limit::BoardSide), too_large),
            },
            Key::Touching => settings
                .touching
                .set(values::touching(value)?, span, keyed, log),
            Key::Turns => settings.turns.set(values::turns(value)?, span, keyed, log),
            _ => match values::lengths(value)? {
                lengths if lengths.ships() > Limit::Ships.most() => {
                    log.note(Note::Limit(Limit::Ships), span)
                }
                lengths => settings.ships.set(lengths, span, keyed, log),
            },
        }
        Some(())
    }

    fn read_setting(&mut self, key: Key, line: &Line, value: &[Word], is_keyed: bool) -> bool {
        let span = span_of(value).unwrap_or(line.span);
        // «Лист1» names a spreadsheet's page, and «Корабли; 2-палубный; 1-палубный» heads a table.
        let is_title = match key {
            Key::Board => {
                !is_keyed && matches!(value, [page] if matches!(page.kind, Kind::Number(..5)))
            }
            Key::Ships => {
                let is_row = !self
                    .lines
                    .words_of(line)
                    .iter()
                    .any(|word| word.is_mark(Mark::Colon))
                    && value.iter().any(Word::is_separator);
                value
                    .iter()
                    .all(|word| word.is(Term::ShipKind) || word.is_separator())
                    || is_row && !span.of(self.text).contains(|c: char| c.is_ascii_digit())
            }
            _ => false,
        };
        if is_title {
            return false;
        }
        let is_read = self.set(key, value, span).is_some();
        if !is_read && !is_keyed {
            return false;
        }
        let words = self.lines.words_of(line);
        let says_more = value.iter().filter(|word| word.mark().is_none()).count() > 2
            && !(key == Key::Ships && is_read);
        let passage = Passage {
            line,
            words,
            speaker: Speaker::Nobody,
        };
        let has_more = (says_more || !is_read) && self.read_statements(passage);
        if says_more {
            self.asides
                .push(Spanned::new(Aside::Prose, line.text_span()));
        }
        match (is_read || has_more, says_more) {
            (true, _) => {}
            (false, true)
                if key == Key::Rules
                    || key == Key::Ships
                        && !value.iter().all(|word| {
                            matches!(word.kind, Kind::Number(_) | Kind::Other | Kind::Mark(_))
                        }) =>
            {
                self.skip(value)
            }
            (false, _) => self.report_value(key, span, value.iter().find(|word| word.is_unknown())),
        }
        true
    }

    fn read_columns(&mut self, line: &Line, after_key: &[Word]) -> bool {
        let colon = after_key.iter().position(|word| word.is_mark(Mark::Colon));
        let owner_words = &after_key[..colon.unwrap_or_else(|| {
            after_key
                .iter()
                .take_while(|word| word.player().is_some())
                .count()
        })];
        let owner = owner_words.iter().find_map(Word::player);
        let value = trim_marks(&after_key[owner_words.len()..]);
        let Some(span) = span_of(value) else {
            return false;
        };
        if let Some(name) = span_of(owner_words)
            .filter(|_| owner.is_none() && owner_words.iter().any(Word::is_unknown))
        {
            self.report_name(name);
            return true;
        }
        match values::columns(span.of(self.text)) {
            Some(letters) => self.settings.columns.push(Declared {
                owner,
                letters,
                span,
            }),
            None if colon.is_some() && value.len() < 8 => {
                self.report_value(Key::Columns, span, None)
            }
            None => return false,
        }
        if value.len() > 3 && value.iter().any(|word| !word.is_one_letter(self.text)) {
            self.asides
                .push(Spanned::new(Aside::Prose, line.text_span()));
        }
        true
    }

    fn report_value(&mut self, key: Key, span: Span, unknown: Option<&Word>) {
        let belongs = |term| match key {
            Key::Rules => matches!(term, Term::Preset(_)),
            Key::Touching => matches!(term, Term::Forbidden | Term::Corners | Term::Allowed),
            Key::Turns => matches!(term, Term::UntilMiss | Term::Alternate),
            _ => false,
        };
        let suggestion = unknown.and_then(|word| nearest(word.span.of(self.text), belongs));
        let span = unknown
            .filter(|_| suggestion.is_some())
            .map_or(span, |word| word.span);
        self.settings.doubted.push(key);
        self.log
            .note(Note::Unreadable(Unreadable::Value(key), suggestion), span);
    }

    /// `Слово: значение` whose word is neither a key nor a player.
    pub(crate) fn read_unknown_header(&mut self, line: &Line, words: &[Word]) -> bool {
        let Some(colon) = words
            .iter()
            .take(4)
            .position(|word| word.is_mark(Mark::Colon))
        else {
            return false;
        };
        let Some(key) = words
            .first()
            .filter(|word| word.is_unknown() && line.labelled(Labelling::InPhrase).is_some())
        else {
            return false;
        };
        let is_key = |term| matches!(term, Term::Key(_) | Term::OrdinalFirst);
        let typed = key.span.of(self.text);
        let is_named = |player| {
            words[colon..]
                .iter()
                .any(|word| word.player() == Some(player))
        };
        if LETTERHEAD.contains(&fold(typed).as_str())
            || Player::BOTH.into_iter().all(is_named)
                && nearest(typed, |term| term == Term::Key(Key::Players)).is_none()
        {
            return false;
        }
        // Looking for near words is slow, and nobody reads a thousand suggestions.
        let is_worth_it = self.log.notes.len() < 1000;
        let near = is_worth_it.then(|| nearest(typed, is_key)).flatten();
        // Headers come first: below the shots, such a line is talk or a signature.
        // “Exercise 3: …” is a title.
        let is_talk = self.log.has_sure_call() || matches!(words[colon - 1].kind, Kind::Number(_));
        if trim_marks(&words[colon..]).is_empty()
            || near.is_none() && is_talk
            || line.number.is_some()
        {
            return false;
        }
        if let Some(Term::Key(meant)) = near.as_ref().and_then(|near| meaning(&near.word)) {
            self.settings.doubted.push(meant);
        }
        let suggestion = near.or_else(|| {
            is_worth_it
                .then(|| nearest_within(typed, typed.chars().count() / 2, is_key))
                .flatten()
        });
        self.log.note(Note::UnknownHeader(suggestion), key.span);
        self.asides
            .push(Spanned::new(Aside::UnknownHeader, line.text_span()));
        true
    }
}
