//! What one line is to a list of results.

use super::line::{ResultLine, Shape, around, trimmed, words};
use super::score::{DASHES, Score};
use crate::record::frame::is_stamped_message;
use crate::record::grammar::key_of;
use crate::record::key::Key;
use crate::record::name::is_common_name;
use crate::record::words::{Term, Trait, is_blank, is_letter, meaning, sense};

/// The keys that a player's name may follow.
const OWNED: [Key; 5] = [
    Key::Fleet,
    Key::Shots,
    Key::Seal,
    Key::Unsealing,
    Key::Columns,
];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Entry<'a> {
    /// With its round, if the line opens with one.
    Result(Option<&'a str>, ResultLine<'a>),
    Round(&'a str),
    Bye(&'a str),
    /// A line of the roster that a tournament's own text holds.
    Entrant(&'a str),
    Absent(&'a str),
    System(&'a str),
    /// Any other header that says nothing of the play.
    Header(Key, &'a str),
    /// A comment, a rule, a table's heading or nothing.
    Furniture,
    Talk,
    /// A part of a game's record.
    Play,
}

impl<'a> Entry<'a> {
    pub(crate) fn of(line: &'a str) -> Self {
        let line = content(line);
        let is_ruling = |c| is_blank(c) || DASHES.contains(c) || ";,|:=_*\"".contains(c);
        if line.chars().all(is_ruling) {
            return Self::Furniture;
        }
        // «Морской бой» opens every record.
        if line.matches(' ').count() < 2
            && words(line).next().and_then(meaning) == Some(Term::Title)
        {
            return Self::Talk;
        }
        // Its time is no score.
        if is_stamped_message(line) {
            return if is_play(line) {
                Self::Play
            } else {
                Self::Talk
            };
        }
        if let Some(entry) = Self::round(line).or_else(|| Self::keyed(line)) {
            return entry;
        }
        let result = ResultLine::of(line).filter(|own| own.shape == Shape::Plain || !is_play(line));
        let names = result.and_then(|own| own.names);
        match result {
            _ if let Some([one, two]) = names.filter(|own| is_bye(own[0]) != is_bye(own[1])) => {
                Self::Bye(if is_bye(two) { one } else { two })
            }
            Some(result) if result.score != Score::Unread => Self::Result(None, result),
            _ if let Some(name) = sitting_out(line) => Self::Bye(name),
            _ if is_table_heading(line) => Self::Furniture,
            Some(result) => Self::Result(None, result),
            None if is_play(line) => Self::Play,
            None => Self::Talk,
        }
    }

    /// «Тур 3», «3-й тур», «Второй тур», “Round 3: Ann – Bob 1:0”
    fn round(line: &'a str) -> Option<Self> {
        let is_key = |word: &&str| meaning(word) == Some(Term::Key(Key::Round));
        let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
        let (at, key) = (0..3).zip(words(line)).find(|(_, word)| is_key(word))?;
        let (first, next) = (words(line).next()?, words(around(line, key).1).next());
        let number = match (at, next) {
            (0, Some(next)) if is_number(&next) || words(line).count() == 2 => next,
            (1 | 2, _) if is_number(&first) => first,
            (1, None) => first,
            _ => return None,
        };
        let rest = around(line, if at == 0 { number } else { key }).1;
        let rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        Some(match ResultLine::of(rest) {
            _ if is_play(rest) => Self::Play,
            Some(result) if result.names.is_some() => Self::Result(Some(number), result),
            _ => Self::Round(number),
        })
    }

    fn keyed(line: &'a str) -> Option<Self> {
        let (key, value) = line.split_once(':')?;
        // «Печать Анна-Мария: …», where the colon is not a score's.
        let owned = words(key).next().and_then(key_of);
        let owned = owned.filter(|own| OWNED.contains(own));
        let owned = owned.filter(|_| value.is_empty() || value.starts_with(is_blank));
        let key = key.trim_matches(|c| is_blank(c) || c == '*');
        let value = value.trim_matches(|c| is_blank(c) || ";,|".contains(c));
        let has = |wanted| sense(key).traits.has(wanted);
        Some(match key_of(key).or(owned) {
            Some(Key::Bye) => Self::Bye(value),
            Some(Key::Winner | Key::Resigns | Key::SeesFleet) => Self::Play,
            Some(key) if OWNED.contains(&key) => Self::Play,
            Some(key) => Self::Header(key, value),
            None if has(Trait::Entrant) => Self::Entrant(value),
            None if has(Trait::Absent) => Self::Absent(value),
            None if has(Trait::System) => Self::System(value),
            None => return None,
        })
    }

    pub(crate) fn result(&self) -> Option<&ResultLine<'a>> {
        match self {
            Self::Result(_, result) => Some(result),
            _ => None,
        }
    }
}

/// The line without its comment, and without what numbers or marks it in a list.
pub(super) fn content(line: &str) -> &str {
    let line = line.trim_matches(is_blank);
    let title = line.strip_prefix("##");
    let line = title.map_or(line, |title| title.trim_start_matches('#'));
    let line = line.split_once('#').map_or(line, |own| own.0);
    let line = line.split_once("//").map_or(line, |own| own.0);
    let line = line.trim_matches(is_blank);
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] = match unnumbered.len() < line.len() {
        true => &['.', ')'],
        false => &['-', '–', '—', '•', '*'],
    };
    let rest = unnumbered.strip_prefix(marks).map(str::trim_start);
    rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == ':'))
        .unwrap_or(line)
}

fn is_bye(name: &str) -> bool {
    key_of(name) == Some(Key::Bye)
}

/// «Зоя – без пары», “Zoe; bye”
fn sitting_out(line: &str) -> Option<&str> {
    let line = line.trim_matches(|c| is_blank(c) || ";,|.".contains(c));
    let mut gaps = line.match_indices([' ', '\t', ';', ',']).take(8);
    let name = gaps.find_map(|(at, _)| {
        let [one, two] = [&line[..at], &line[at + 1..]].map(trimmed);
        is_bye(two).then_some(one).or(is_bye(one).then_some(two))
    });
    name.filter(|name| name.starts_with(char::is_uppercase) || is_common_name(name))
}

/// «Игрок 1; Игрок 2; Счёт»
fn is_table_heading(line: &str) -> bool {
    let is_title = |word: &str| {
        let titles = [Term::Player, Term::Opponent, Term::Result];
        let is_title = |term| titles.contains(&term) || term == Term::Key(Key::Winner);
        sense(word).traits.has(Trait::Score) || meaning(word).is_some_and(is_title)
    };
    line.contains(['\t', ';', '|', ','])
        && words(line).any(is_title)
        && !words(line).any(is_common_name)
}

/// A fleet, a shot with its answer, or a row of a grid.
fn is_play(line: &str) -> bool {
    let is_cell = |word: &&str| {
        let row = word.strip_prefix(is_letter).map(str::parse::<u8>);
        row.is_some_and(|row| row.is_ok())
    };
    let cells = words(line).filter(is_cell).count();
    let is_telling = |term: Term| {
        term == Term::Key(Key::Fleet)
            || term.plain_answer().is_some() && line.contains(|c: char| c.is_ascii_digit())
            || term.possible_answer().is_some() && cells > 0
    };
    let has_words = words(line).any(|word| word.chars().filter(|&c| is_letter(c)).count() > 1);
    cells > 1
        || words(line).filter_map(meaning).any(is_telling)
        || !has_words && line.contains(['■', '□', '█', '×', '•', '·', '~', 'X', 'Х'])
}
