//! What one line is to a list of results.

use super::line::{ResultLine, Shape, around, trimmed, words};
use super::score::{DASHES, Score};
use crate::record::grammar::key_of;
use crate::record::key::Key;
use crate::record::name::is_common_name;
use crate::record::words::{Term, Trait, is_blank, is_letter, meaning, sense};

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
        if line
            .chars()
            .all(|c| is_blank(c) || DASHES.contains(c) || ";,|:=_*\"".contains(c))
        {
            return Self::Furniture;
        }
        if let Some(entry) = Self::round(line).or_else(|| Self::keyed(line)) {
            return entry;
        }
        let bye = words(line).find(|word| sense(word).traits.has(Trait::Bye));
        let result = ResultLine::of(line).filter(|own| own.shape == Shape::Plain || !is_play(line));
        match result {
            Some(ResultLine {
                names: Some([one, two]),
                ..
            }) if is_bye(one) != is_bye(two) => Self::Bye(if is_bye(one) { two } else { one }),
            Some(result) if result.score != Score::Unread => Self::Result(None, result),
            _ if let Some(name) = sitting_out(line, bye) => Self::Bye(name),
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
        let (at, key) = words(line)
            .take(3)
            .enumerate()
            .find(|(_, word)| is_key(word))?;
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
        let (key, value) = (
            key.trim_matches(|c| is_blank(c) || c == '*'),
            value.trim_matches(is_blank),
        );
        let has = |wanted| sense(key).traits.has(wanted);
        Some(match key_of(key) {
            Some(Key::Bye) => Self::Bye(value.trim_end_matches([';', ',', '|'])),
            Some(Key::Winner | Key::Resigns | Key::SeesFleet | Key::Seal | Key::Unsealing) => {
                Self::Play
            }
            Some(Key::Fleet | Key::Shots) => Self::Play,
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

/// The number that the words of a round's heading begin with.
pub(crate) fn round_number(heading: &str) -> Option<u32> {
    let figures = words(heading)
        .next()?
        .split(|c: char| !c.is_ascii_digit())
        .next()?;
    figures.parse().ok()
}

/// The line without its comment, and without what numbers or marks it in a list.
pub(super) fn content(line: &str) -> &str {
    let line = line.trim_matches(is_blank);
    let line = line
        .strip_prefix("##")
        .map_or(line, |title| title.trim_start_matches('#'));
    let end = [line.find('#'), line.find("//")]
        .into_iter()
        .flatten()
        .min();
    let line = line[..end.unwrap_or(line.len())].trim_matches(is_blank);
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] = match unnumbered.len() < line.len() {
        true => &['.', ')'],
        false => &['-', '–', '—', '•', '*'],
    };
    let rest = unnumbered
        .strip_prefix(marks)
        .map(|rest| rest.trim_start_matches(is_blank));
    rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == ':'))
        .unwrap_or(line)
}

fn is_bye(name: &str) -> bool {
    key_of(name) == Some(Key::Bye)
}

/// «Зоя – без пары», “Zoe; bye”
fn sitting_out<'a>(line: &'a str, bye: Option<&str>) -> Option<&'a str> {
    let without = words(line).find(|word| sense(word).traits.has(Trait::Without));
    let start = around(line, bye.or(without)?).0.len();
    let last = bye.or_else(|| words(&line[start..]).nth(1))?;
    let (before, after) = (&line[..start], around(line, last).1);
    let name = |text: &'a str| trimmed(text.trim_matches(|c| is_blank(c) || ";|".contains(c)));
    let sides = [before, after]
        .map(name)
        .into_iter()
        .filter(|side| side.contains(is_letter));
    let [name] = sides.collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_named = name.starts_with(char::is_uppercase) || is_common_name(name);
    (is_bye(&line[start..line.len() - after.len()]) && is_named).then_some(name)
}

/// «Игрок 1; Игрок 2; Счёт»
fn is_table_heading(line: &str) -> bool {
    let is_title = |word: &str| {
        use Term::{Opponent, Player, Result};
        sense(word).traits.has(Trait::Score)
            || matches!(
                meaning(word),
                Some(Player | Opponent | Result | Term::Key(Key::Winner))
            )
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
