//! A result line: two names and a score, in any order and with any separator.

use super::score::{self, DASHES, Found, Score, Side};
use crate::game::Player;
use crate::record::key::Key;
use crate::record::name::{Name, is_common_name};
use crate::record::span::Span;
use crate::record::words::{
    Label, Term, Trait, is_accent, is_blank, is_wordlike, label_kind, lone_letter, meaning, sense,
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
    pub(crate) shape: Shape,
    /// The second name follows a verb, and so is in another case.
    pub(super) is_declined: bool,
}

impl<'a> ResultLine<'a> {
    /// None for a line that is nothing like a result.
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let found = score::find(line);
        let plain = found.filter(|_| line.contains(':')).and_then(plain);
        plain.or_else(|| loose(line, found).or_else(|| unread(line, found)))
    }

    fn new(names: Option<[&'a str; 2]>, score: Score, shape: Shape) -> Self {
        Self {
            names,
            score,
            shape,
            is_declined: false,
        }
    }
}

/// Here whatever stands in a name's place is one.
fn plain<'a>((before, sides, after): Found<'a>) -> Option<ResultLine<'a>> {
    let is_odd = |side: &Side| matches!(side, Side::Figure(2..) | Side::Minutes(_));
    let is_bare = !before.contains(COLUMNS) && before.ends_with(is_blank) && after.is_empty();
    let pair = before.trim_end_matches(|c| is_blank(c) || c == ',' || c == ':');
    let names = at_spaced_dash(pair)?.map(|name| name.trim_matches(is_blank));
    let is_name = |name: &&str| {
        !name.is_empty() && !name.contains(':') && !name.ends_with(|c| DASHES.contains(c))
    };
    let score = Some(Score::of(sides)).filter(|&own| own != Score::Unread)?;
    (is_bare && !sides.iter().any(is_odd) && names.iter().all(is_name)).then_some(ResultLine::new(
        Some(names),
        score,
        Shape::Plain,
    ))
}

/// The figures, the verb and the separators are taken out. Two names must be left, and perhaps one of them again.
fn loose<'a>(line: &'a str, found: Option<Found<'a>>) -> Option<ResultLine<'a>> {
    let (before, after) = found.map_or((line, ""), |own| (own.0, without_note(own.2)));
    let mut all = words(before).chain(words(after));
    let verb = all.find(|word| is_outcome(word) || sense(word).traits.has(Trait::Draw));
    let pieces = [before, after].into_iter().flat_map(|piece| {
        match words(piece).find(|&word| Some(word) == verb) {
            Some(verb) => beside(piece, verb),
            None => [piece, ""],
        }
    });
    let is_side = |cell: &&str| found.is_none() && score::lone_side(cell).is_some();
    let (sides, cells): (Vec<_>, Vec<_>) = pieces.flat_map(columns).partition(is_side);
    // The numbers that open a row count the rows, the desks or the rounds.
    let opening = columns(line).take_while(|cell| !cell.contains(char::is_alphabetic));
    let sides = match sides.get(opening.filter(is_side).count()..) {
        Some(&[one, two]) => Some([score::lone_side(one)?, score::lone_side(two)?]),
        _ => found.map(|own| own.1),
    };
    let (figures, fields) = (sides.map(Score::of), fields(cells.into_iter()));
    let is_time = figures == Some(Score::Unread) || matches!(sides, Some([_, Side::Minutes(_)]));
    let spaced = at_space(&fields).filter(|_| !is_time);
    let (names, rest) = pair(&fields).or(spaced.map(|names| (names, &[][..])))?;

    let outcome = verb.filter(|verb| is_outcome(verb));
    let won = |named: Player| match outcome.and_then(meaning) {
        Some(Term::Loser) => Score::Won(named.other()),
        _ => Score::Won(named),
    };
    let is_between = |verb| around(line, verb).1.contains(names[1]) && fields.len() == 2;
    let told = match (rest, outcome) {
        ([], None) => verb.map(|_| Score::Drawn),
        ([], Some(verb)) if is_between(verb) && names.into_iter().all(is_proper_name) => {
            Some(won(Player::One))
        }
        ([winner], _) if verb == outcome => Some(won(one_of(names, winner)?)),
        _ => return None,
    };
    let score = match told.zip(figures) {
        Some((told, figures)) if told != figures => Score::Unread,
        _ => told.or(figures)?,
    };
    let shape = match score {
        Score::Unread => Shape::Faint,
        _ if outcome.is_some() || spaced == Some(names) => Shape::Worded,
        _ => Shape::Scored,
    };
    Some(ResultLine {
        is_declined: outcome.is_some() && rest.is_empty(),
        ..ResultLine::new(Some(names), score, shape)
    })
}

/// The two sides of the verb, less the links of «выиграла у Глеба», “lost to Bob” and «сыграли вничью».
fn beside<'a>(text: &'a str, verb: &str) -> [&'a str; 2] {
    let is_link = |word: &&str| {
        matches!(meaning(word), Some(Term::To | Term::Versus | Term::Played)) || *word == "у"
    };
    let (before, after) = around(text, verb);
    let first = words(before).last().filter(is_link).unwrap_or(verb);
    let last = words(after).next().filter(is_link).unwrap_or(verb);
    [around(text, first).0, without_note(around(text, last).1)]
}

/// «(неявка)» changes no score, unless it doubts it.
fn without_note(after: &str) -> &str {
    let note = after.trim_matches(|c| is_filling(c) || COLUMNS.contains(&c));
    let is_bracketed = note.starts_with('(') && note.ends_with(')') && !note.contains('?');
    let is_forfeit = words(note).any(|word| sense(word).traits.has(Trait::Forfeit));
    let is_note = is_bracketed || is_forfeit;
    if is_note { "" } else { after }
}

/// A line that has a result's parts, and cannot be read as one.
fn unread<'a>(line: &'a str, found: Option<Found<'a>>) -> Option<ResultLine<'a>> {
    // «Катя – Егор» of «Катя – Егор отложено».
    let without_remark = |cell: &'a str| {
        let is_named = |word: &&str| word.starts_with(char::is_uppercase) || is_common_name(word);
        let remark = words(cell).filter(is_named).last();
        let remark = remark.map_or("", |word| around(cell, word).1);
        &cell[..cell.len() - remark.len()]
    };
    let fields = fields(columns(found.map_or(line, |own| own.0)).map(without_remark));
    let names = pair(&fields).map(|own| own.0);
    let names = names.filter(|names| names.iter().all(|name| is_proper_name(name)));
    let has_score = found.is_some_and(|found| Score::of(found.1) != Score::Unread);
    let is_like = names.is_some()
        || words(line).filter(|word| is_common_name(word)).count() > 1
        || (has_score || words(line).any(is_outcome)) && words(line).any(is_proper_name);
    is_like.then_some(ResultLine::new(names, Score::Unread, Shape::Faint))
}

/// What the cells hold, after any numbers and dates that open a row.
fn fields<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let is_figures = |cell: &&str| cell.bytes().all(|byte| b"0123456789./-".contains(&byte));
    let is_filled = |cell: &&str| !matches!(*cell, "" | "(" | ")");
    let cells = cells.map(trimmed).filter(is_filled);
    cells.skip_while(is_figures).collect()
}

/// The two names that the fields begin with, and the fields after them.
fn pair<'a, 'f>(fields: &'f [&'a str]) -> Option<([&'a str; 2], &'f [&'a str])> {
    let are_names = |names: &[&str; 2]| names.iter().all(|name| is_name(name));
    if let Some((&names, rest)) = fields.split_first_chunk()
        && are_names(&names)
    {
        return Some((names, rest));
    }
    let (&both, rest) = fields.split_first()?;
    let at_word = |term| words(both).find(|word| meaning(word) == Some(term));
    let at_words = [Term::Versus, Term::And].map(|term| Some(around(both, at_word(term)?)));
    let at_sign = |sign: &str| both.split_once(sign).filter(|(_, two)| !two.contains(sign));
    let at_signs = ["–", "—", ",", ":", "/", " x ", "×", "  ", "-"].map(at_sign);
    let others = at_words.into_iter().chain(at_signs).flatten();
    let parted = at_spaced_dash(both)
        .into_iter()
        .chain(others.map(<_>::from));
    Some((parted.map(|own| own.map(trimmed)).find(are_names)?, rest))
}

/// «Вера Глеб», where «Лена Иванова» is one person.
fn at_space<'a>(fields: &[&'a str]) -> Option<[&'a str; 2]> {
    let is_surname = |word: &str| {
        let stem = word.trim_end_matches('а');
        ["ов", "ев", "ёв", "ин"].map(|end| stem.ends_with(end)) != [false; 4]
            && !is_common_name(word)
    };
    let [field] = fields else { return None };
    let (one, two) = field.split_once(' ').filter(|own| !own.1.contains(' '))?;
    (is_name(one) && is_name(two) && is_surname(one) == is_surname(two)).then_some([one, two])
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

fn is_filling(c: char) -> bool {
    is_blank(c) || DASHES.contains(c) || "\"*,:=!".contains(c)
}

/// An initial keeps its stop.
pub(super) fn trimmed(name: &str) -> &str {
    let name = name.trim_matches(is_filling).trim_start_matches(". ");
    let name = name.trim_end_matches(" (");
    let is_initial = words(name)
        .last()
        .is_some_and(|own| lone_letter(own).is_some());
    name.trim_end_matches(|c| c == '.' && !is_initial)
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
