//! A result line: two names and a score, in any order and with any separator.

use super::score::{self, DASHES, Score, Side};
use crate::game::Player;
use crate::record::key::Key;
use crate::record::name::{Name, is_common_name};
use crate::record::span::Span;
use crate::record::words::{
    Label, Term, Trait, is_accent, is_blank, is_wordlike, label_kind, meaning, sense,
};

const COLUMNS: [char; 3] = ['\t', ';', '|'];

/// How surely a line is a result, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// It is one only among others: «Катя – Егор отложено».
    Faint,
    /// It may also close a story: «Зоя победила Глеба».
    Worded,
    Scored,
    /// As the plain record has it: «Петя – Маша 1:0».
    Plain,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ResultLine<'a> {
    pub(crate) names: Option<[&'a str; 2]>,
    pub(crate) score: Score,
    pub(super) shape: Shape,
    /// The second name follows a verb, and so is in another case.
    pub(super) is_declined: bool,
}

impl<'a> ResultLine<'a> {
    /// None for a line that is nothing like a result.
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let found = score::find(line);
        let read = found
            .filter(|_| line.contains(':'))
            .and_then(plain)
            .or_else(|| match found {
                Some((before, sides, after)) => with_score(before, sides, after),
                None => in_words(line).or_else(|| in_columns(line)),
            });
        read.or_else(|| unread(line, found))
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.shape == Shape::Plain
    }

    fn new(names: [&'a str; 2], score: Score, shape: Shape) -> Self {
        Self {
            names: Some(names),
            score,
            shape,
            is_declined: false,
        }
    }
}

/// Here whatever stands in a name's place is one.
fn plain<'a>((before, sides, after): (&'a str, [Side; 2], &str)) -> Option<ResultLine<'a>> {
    let is_usual = sides
        .iter()
        .all(|side| !matches!(side, Side::Figure(2..) | Side::Minutes(_)));
    let is_bare = !before.contains(COLUMNS) && before.ends_with(is_blank) && after.is_empty();
    let pair = before.trim_end_matches(|c| is_blank(c) || c == ',' || c == ':');
    let names = at_spaced_dash(pair)?.map(|name| name.trim_matches(is_blank));
    let is_name = |name: &&str| {
        !name.is_empty() && !name.contains(':') && !name.ends_with(|c| DASHES.contains(c))
    };
    let score = Score::of(sides);
    (is_usual && is_bare && score != Score::Unread && names.iter().all(is_name))
        .then(|| ResultLine::new(names, score, Shape::Plain))
}

fn with_score<'a>(before: &'a str, sides: [Side; 2], after: &'a str) -> Option<ResultLine<'a>> {
    let (score, after) = (Score::of(sides), without_note(after));
    if let Some(told) = in_words(before).filter(|_| !after.contains(is_wordlike)) {
        let score = if told.score == score {
            score
        } else {
            Score::Unread
        };
        return Some(ResultLine { score, ..told });
    }
    let fields: Vec<_> = cells(before).chain(cells(after)).collect();
    if let Some(names) = pair(&fields) {
        let shape = if score == Score::Unread {
            Shape::Faint
        } else {
            Shape::Scored
        };
        return Some(ResultLine::new(names, score, shape));
    }
    // With only a space between, «Лена Иванова 1:00» is a message's heading.
    let is_surname = |word: &&str| {
        let stem = word.strip_suffix('а').unwrap_or(word);
        ["ов", "ев", "ёв", "ин"]
            .iter()
            .any(|end| stem.ends_with(end))
            && !is_common_name(word)
    };
    let [field] = fields[..] else { return None };
    let names: [&str; 2] = Vec::from_iter(field.split_whitespace()).try_into().ok()?;
    let are_two = names.iter().all(|name| is_name(name))
        && names.iter().filter(|name| is_surname(name)).count() != 1;
    let is_time = score == Score::Unread || matches!(sides[1], Side::Minutes(_));
    (are_two && !is_time).then(|| ResultLine::new(names, score, Shape::Worded))
}

/// «(неявка)» changes no score, unless it doubts it.
fn without_note(after: &str) -> &str {
    let note = after.trim_matches(|c| is_filling(c) || COLUMNS.contains(&c));
    let is_bracketed = note.starts_with('(') && note.ends_with(')') && !note.contains('?');
    let is_forfeit = words(note).any(|word| sense(word).traits.has(Trait::Forfeit));
    if is_bracketed || is_forfeit {
        ""
    } else {
        after
    }
}

/// «Зоя победила Глеба», «Зоя – Глеб, победила Зоя», «Зоя – Тимур ничья»
fn in_words(line: &str) -> Option<ResultLine<'_>> {
    let (word, term) = words(line).find_map(|word| match sense(word) {
        sense if sense.traits.has(Trait::Draw) => Some((word, None)),
        sense => is_outcome(word).then_some((word, sense.term)),
    })?;
    let (before, after) = around(line, word);
    // «выиграла у Глеба», “lost to Bob”, «сыграли вничью»
    let is_link = |word: &&str| {
        matches!(meaning(word), Some(Term::To | Term::Versus | Term::Played)) || *word == "у"
    };
    let before = words(before)
        .last()
        .filter(is_link)
        .map_or(before, |link| around(before, link).0);
    let after = words(after)
        .next()
        .filter(is_link)
        .map_or(after, |link| around(after, link).1);
    let (left, right): (Vec<_>, Vec<_>) = (
        cells(before).collect(),
        cells(without_note(after)).collect(),
    );
    let Some(term) = term else {
        return Some(ResultLine::new(
            pair(&[left, right].concat())?,
            Score::Drawn,
            Shape::Scored,
        ));
    };
    let won = |named: Player| {
        Score::Won(if term == Term::Loser {
            named.other()
        } else {
            named
        })
    };
    let [object] = right[..] else { return None };
    if let Some(names) = pair(&left) {
        return Some(ResultLine::new(
            names,
            won(one_of(names, object)?),
            Shape::Worded,
        ));
    }
    let names = [*left.first().filter(|_| left.len() == 1)?, object];
    names
        .iter()
        .all(|name| is_proper_name(name))
        .then(|| ResultLine {
            is_declined: true,
            ..ResultLine::new(names, won(Player::One), Shape::Worded)
        })
}

/// A row with a column for each side of the score, or for the winner.
fn in_columns(line: &str) -> Option<ResultLine<'_>> {
    let (sides, names): (Vec<_>, Vec<_>) =
        columns(line).partition(|cell| score::lone_side(cell).is_some());
    let names: Vec<_> = names.into_iter().flat_map(cells).collect();
    if let [one, two, winner] = names[..] {
        let names = pair(&[one, two])?;
        return Some(ResultLine::new(
            names,
            Score::Won(one_of(names, winner)?),
            Shape::Scored,
        ));
    }
    // A number that opens the row counts the rows or the rounds.
    let is_counted = columns(line)
        .next()
        .is_some_and(|cell| sides.first() == Some(&cell));
    let ([_, one, two] | [one, two]) = sides[..] else {
        return None;
    };
    let score = Score::of([score::lone_side(one)?, score::lone_side(two)?]);
    (is_counted == (sides.len() == 3) && score != Score::Unread).then_some(ResultLine::new(
        pair(&names)?,
        score,
        Shape::Scored,
    ))
}

/// A line that has a result's parts, and cannot be read as one.
fn unread<'a>(line: &'a str, found: Option<(&'a str, [Side; 2], &str)>) -> Option<ResultLine<'a>> {
    let fields: Vec<_> = cells(found.map_or(line, |found| found.0))
        .map(without_remark)
        .collect();
    let named = fields
        .iter()
        .skip_while(|field| !field.contains(char::is_alphabetic));
    let named: Vec<_> = named.copied().collect();
    let names = (1..=named.len().min(2))
        .rev()
        .find_map(|count| pair(&named[..count]));
    let names = names.filter(|names| names.iter().all(|name| is_proper_name(name)));
    let has_score = found.is_some_and(|found| Score::of(found.1) != Score::Unread);
    let common = || words(line).filter(|word| is_common_name(word));
    let is_like = names.is_some()
        || common().nth(1).is_some()
        || (has_score || words(line).any(is_outcome)) && words(line).any(is_proper_name);
    is_like.then_some(ResultLine {
        names,
        score: Score::Unread,
        shape: Shape::Faint,
        is_declined: false,
    })
}

/// «Катя – Егор» of «Катя – Егор отложено».
fn without_remark(field: &str) -> &str {
    let is_named = |word: &&str| word.starts_with(char::is_uppercase) || is_common_name(word);
    let last = words(field).filter(is_named).last();
    last.map_or(field, |word| {
        &field[..field.len() - around(field, word).1.len()]
    })
}

/// The two names that these fields hold, after any numbers and dates that open a row.
fn pair<'a>(fields: &[&'a str]) -> Option<[&'a str; 2]> {
    let is_figures = |field: &&&str| {
        field
            .chars()
            .all(|c| c.is_ascii_digit() || "./-".contains(c))
    };
    let are_names = |names: &[&str; 2]| names.iter().all(|name| is_name(name));
    match fields[fields.iter().take_while(is_figures).count()..] {
        [one, two] => Some([one, two]).filter(are_names),
        [both] => {
            let at_word = |term| {
                let (one, two) =
                    around(both, words(both).find(|word| meaning(word) == Some(term))?);
                Some([one, two])
            };
            let at_sign = |sign: &str| both.split_once(sign).filter(|(_, two)| !two.contains(sign));
            let signs =
                ["–", "—", ",", ":", "/", "  ", "-"].map(|sign| at_sign(sign).map(<[_; 2]>::from));
            let partings = [
                at_spaced_dash(both),
                at_word(Term::Versus),
                at_word(Term::And),
            ];
            let parted = partings.into_iter().chain(signs).flatten();
            parted.map(|names| names.map(trimmed)).find(are_names)
        }
        _ => None,
    }
}

fn at_spaced_dash(text: &str) -> Option<[&str; 2]> {
    let is_dash = |word: &&str| !word.is_empty() && word.chars().all(|c| DASHES.contains(c));
    Some(around(text, text.split(is_blank).skip(1).find(is_dash)?).into())
}

fn one_of(names: [&str; 2], name: &str) -> Option<Player> {
    let name = Name::new(name);
    let [one, two] = names.map(|own| Name::new(own).fit(&name));
    let is_first = one.is_some() && (two.is_none() || one < two);
    (one != two).then_some(if is_first { Player::One } else { Player::Two })
}

/// Commas part the columns only where nothing else does.
fn columns(text: &str) -> impl Iterator<Item = &str> {
    let has_commas = !text.contains(COLUMNS) && at_spaced_dash(text).is_none();
    let parts = text.split(move |c| COLUMNS.contains(&c) || c == ',' && has_commas);
    parts
        .map(|cell| cell.trim_matches(|c| is_blank(c) || c == '"'))
        .filter(|cell| !cell.is_empty())
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    columns(text)
        .map(trimmed)
        .filter(|cell| !cell.is_empty() && !matches!(*cell, "(" | ")"))
}

fn is_filling(c: char) -> bool {
    is_blank(c) || DASHES.contains(c) || "\"*,:=!".contains(c)
}

/// An initial keeps its stop.
pub(super) fn trimmed(name: &str) -> &str {
    let name = name
        .trim_matches(is_filling)
        .trim_start_matches(". ")
        .trim_end_matches(" (");
    let body = name.strip_suffix('.');
    body.filter(|body| {
        words(body)
            .last()
            .is_none_or(|word| word.chars().count() > 1)
    })
    .unwrap_or(name)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_parting = |c| !is_wordlike(c) && !is_accent(c);
    text.split(is_parting).filter(|word| !word.is_empty())
}

/// What stands before and after `part`, which is a slice of `text`.
pub(super) fn around<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    let span = Span::within(text, part);
    (&text[..span.start()], &text[span.end()..])
}

fn is_outcome(word: &str) -> bool {
    matches!(
        meaning(word),
        Some(Term::Key(Key::Winner) | Term::Beat | Term::Loser)
    )
}

fn is_name(name: &str) -> bool {
    let is_telling = |word: &str| is_outcome(word) || sense(word).traits.has(Trait::Score);
    // «Егор отложено» is a name and a remark.
    let has_remark = name.starts_with(char::is_uppercase)
        && name
            .split(' ')
            .any(|word| word.starts_with(char::is_lowercase) && word.chars().count() > 3);
    label_kind(name) == Label::Name
        && !name.contains(':')
        && !has_remark
        && !Name::new(name).is_pronoun()
        && !words(name).any(is_telling)
}

fn is_proper_name(name: &str) -> bool {
    is_name(name)
        && (name.starts_with(char::is_uppercase) && meaning(name).is_none() || is_common_name(name))
}
