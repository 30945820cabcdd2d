//! `Флот Лена: А1–Б1, Д4`, the line over a grid, and the lists under `Выстрелы`.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of};
use nom::combinator::{map_opt, not, opt, value, verify};
use nom::multi::{many0, many1, separated_list1};
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::header::{colon, key, owner};
use super::shot::answer;
use super::statement::{Statement, at_end, claim};
use super::tokens::{
    Origin, Parsed, Rule, cell, dash, label, letter, loose_cell, name, padded, space, spaces,
    spanned, term, word_with,
};
use crate::game::Answer;
use crate::record::claim::{Item, Join, Subject, What, Who};
use crate::record::words::{Term, Trait};
use crate::record::{Basis, Key, Spanned, WrittenCell};

/// `Флот Лена: А1–Б1, Д4`
pub(super) fn fleet(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let key = verify(key, |key| matches!(key, Key::Fleet | Key::Ships));
    let line = (preceded(key, owner(at)), ship_list(at, true));
    claim(
        at,
        line.map(|(who, own)| What::ships(who, own, Basis::Marked)),
    )
}

/// `Лена: А1–Б1, Д4`. A name with one bare cell is a call.
pub(super) fn bare_fleet(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let are_several = |items: &Vec<Item>| items.len() > 1 || items[0].cells.len() > 1;
    let owner = label(at).map(|name| Some(Who::Label(name)));
    let line = (owner, verify(ship_list(at, false), are_several));
    claim(
        at,
        line.map(|(who, own)| What::ships(who, own, Basis::Loose)),
    )
}

/// `Флот Лена:` or `Выстрелы Лена:`, over a grid or lists of marks.
pub(super) fn heading(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let line = terminated((map_opt(key, subject), owner(at)), at_end);
    claim(at, line.map(|(subject, who)| What::Heading(who, subject)))
}

fn subject(key: Key) -> Option<Subject> {
    match key {
        Key::Fleet | Key::Ships => Some(Subject::Fleet),
        _ => (key == Key::Shots).then_some(Subject::Shots),
    }
}

/// «Имя: Лена», «Мой флот», «Мои выстрелы»: a paper sheet as it is printed.
pub(super) fn sheet_heading(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let named = preceded((term(Term::Named), colon), name(at));
    let named = named.map(|name| (Who::Label(name), Subject::Either));
    let my = spanned(at, term(Term::My)).map(|my| Who::Me(my.span));
    let own = (my, delimited(spaces, map_opt(key, subject), opt(char(':'))));
    claim(
        at,
        alt((named, own)).map(|(who, own)| What::Heading(Some(who), own)),
    )
}

/// After a key, a cell may have any spelling.
fn ship_list<'a>(at: Origin<'a>, is_keyed: bool) -> impl Rule<'a, Vec<Item>> {
    let ship = move || ship(at, is_keyed);
    (ship(), many0((parting, ship()))).map(|(first, others)| {
        let others = others.into_iter().map(|(opens_section, item)| Item {
            opens_section,
            ..item
        });
        [first].into_iter().chain(others).collect()
    })
}

/// True for a semicolon, which may part ships whose cells commas part.
fn parting(input: &str) -> Parsed<'_, bool> {
    // `И1`, `И 1` and `И-1` are cells.
    let row = (opt(alt((space, dash))), one_of("0123456789"));
    let and = terminated(term(Term::And), not(row));
    let marks = alt((
        value(false, char(',')),
        value(true, char(';')),
        value(false, and),
    ));
    padded(opt(marks))
        .map(Option::unwrap_or_default)
        .parse(input)
}

fn deck(at: Origin<'_>, is_keyed: bool) -> impl Rule<'_, Spanned<WrittenCell>> {
    spanned(at, alt((cell, verify(loose_cell, move |_| is_keyed))))
}

fn ship<'a>(at: Origin<'a>, is_keyed: bool) -> impl Rule<'a, Item> {
    let deck = move || deck(at, is_keyed);
    let joiner = || alt((padded(dash), char('+').map(drop)));
    let range = terminated(preceded(padded(dash), deck()), not(joiner()));
    let listed = many1(preceded(alt((dash, char('+').map(drop))), deck()));
    // A range is a ship of its own, even where only a space comes before it.
    let spaced = opt(many1(preceded(space, terminated(deck(), not(joiner())))));
    let others = alt((
        range.map(|last| (Join::Range, vec![last])),
        listed.map(|others| (Join::Listed, others)),
        spaced.map(|others| (Join::Spaced, others.unwrap_or_default())),
    ));
    // «а1б1» is left to the prose, which knows that no space parts it.
    terminated((deck(), others), not(cell)).map(|(first, (join, others))| {
        let mut item = Item {
            join,
            ..Item::of_cell(first)
        };
        item.cells.extend(others);
        item
    })
}

/// True for hits.
fn mark_kind(input: &str) -> Parsed<'_, bool> {
    let answer = verify(answer, |&own| own != Answer::Repeat).map(Answer::strikes);
    let hits = value(true, word_with(Trait::Hits));
    alt((answer, hits, value(false, word_with(Trait::Misses)))).parse(input)
}

/// `попадания: А1, Б1`
pub(super) fn mark_list(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let is_a_word = not((letter, char(':')));
    let cells = separated_list1(parting, spanned(at, cell));
    let line = preceded(
        is_a_word,
        separated_pair(mark_kind, (char(':'), spaces), cells),
    );
    claim(
        at,
        line.map(|(are_hits, cells)| What::Marks { are_hits, cells }),
    )
}

/// `Попадания по флоту Лена: А1, Б1`
pub(super) fn fleet_marks(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let kind = alt((mark_kind.map(Some), value(None, char('?'))));
    let on = padded(alt((term(Term::To), term(Term::Preposition))));
    let whose = delimited((on, term(Term::Key(Key::Fleet)), space), label(at), spaces);
    let line = (kind, whose, separated_list1(parting, spanned(at, cell)));
    let marks = |(are_hits, name, cells)| What::FleetMarks {
        owner: Who::Label(name),
        are_hits,
        cells,
    };
    claim(at, line.map(marks))
}
