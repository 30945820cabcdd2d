//! `Флот Лена: А1–Б1, Д4`, the line over a grid, and the lists under `Выстрелы`.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of};
use nom::combinator::{map_opt, not, opt, value, verify};
use nom::multi::{many0, many1, separated_list1};
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::header::{key, owner};
use super::shot::answer;
use super::tokens::{
    Origin, Parsed, Rule, cell, dash, label, loose_cell, name, padded, space, spaces, spanned,
    term, word_with,
};
use super::{Statement, at_end};
use crate::game::Answer;
use crate::record::claim::{Cue, Item, Join, Ships, Subject, What, Who};
use crate::record::words::{Label, Term, Trait};
use crate::record::{Key, Spanned, WrittenCell};

/// A fleet, or the line that heads a grid of ships or of shots.
pub(super) fn fleet_line(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let opening = move |wanted: fn(&Key) -> bool| preceded(verify(key, wanted), owner(at));
    let of_fleet = move || opening(|key| matches!(key, Key::Fleet | Key::Ships));
    let keyed = (of_fleet(), ship_list(at, true)).map(|(owner, items)| (owner, items, Cue::Key));
    // A name with one bare cell is a call.
    let several = verify(ship_list(at, false), |items: &Vec<Item>| {
        items.len() > 1 || items[0].cells.len() > 1
    });
    let bare = (label(at), several).map(|(owner, items)| (Some(owner), items, Cue::Bare));
    let listed = spanned(at, alt((keyed, bare))).map(
        |Spanned {
             value: (owner, items, cue),
             span,
         }| {
            let ships = Ships {
                owner: owner.map(Who::Label),
                items,
                odd_words: Vec::new(),
                cue,
            };
            let least = if cue == Cue::Key {
                Label::Word
            } else {
                Label::Name
            };
            Statement::of(What::Ships(Box::new(ships)), span).naming(owner, least)
        },
    );
    let headings = alt((
        of_fleet().map(|owner| (owner, Subject::Fleet)),
        opening(|&key| key == Key::Shots).map(|owner| (owner, Subject::Shots)),
    ));
    let heading = spanned(at, terminated(headings, at_end)).map(
        |Spanned {
             value: (owner, subject),
             span,
         }| {
            Statement::of(What::Heading(owner.map(Who::Label), subject), span)
                .naming(owner, Label::Word)
        },
    );
    alt((listed, heading, sheet_heading(at)))
}

/// «Имя: Лена», «Мой флот», «Мои выстрелы»: a paper sheet as it is printed.
fn sheet_heading(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let named = preceded((term(Term::Named), padded(char(':'))), name(at));
    let named = spanned(at, named).map(|Spanned { value: name, span }| {
        Statement::of(What::Heading(Some(Who::Label(name)), Subject::Either), span)
            .naming(Some(name), Label::Word)
    });
    let subject = map_opt(key, |key| match key {
        Key::Fleet | Key::Ships => Some(Subject::Fleet),
        _ => (key == Key::Shots).then_some(Subject::Shots),
    });
    let own = spanned(
        at,
        (
            spanned(at, term(Term::My)),
            delimited(spaces, subject, opt(char(':'))),
        ),
    );
    alt((
        named,
        own.map(
            |Spanned {
                 value: (my, subject),
                 span,
             }| Statement::of(What::Heading(Some(Who::Me(my.span)), subject), span),
        ),
    ))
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
    let and = terminated(term(Term::And), not(loose_row));
    let marks = alt((one_of(",;").map(|mark| mark == ';'), value(false, and)));
    padded(opt(marks))
        .map(Option::unwrap_or_default)
        .parse(input)
}

/// What makes a cell of «и»: `И1`, `И 1`, `И-1`.
fn loose_row(input: &str) -> Parsed<'_, ()> {
    (opt(alt((space, dash))), one_of("0123456789"))
        .map(drop)
        .parse(input)
}

fn ship<'a>(at: Origin<'a>, is_keyed: bool) -> impl Rule<'a, Item> {
    let deck = move || spanned(at, alt((cell, verify(loose_cell, move |_| is_keyed))));
    let joiner = || alt((padded(dash), char('+').map(drop)));
    let range = terminated(separated_pair(deck(), padded(dash), deck()), not(joiner()));
    let item = |cells: &[Spanned<WrittenCell>], join| Item {
        cells: cells.into(),
        join,
        ..Item::of_cell(cells[0])
    };
    let range = range.map(move |(first, last)| item(&[first, last], Join::Range));
    let tight_joiner = alt((dash, char('+').map(drop)));
    let listed = (deck(), many1(preceded(tight_joiner, deck())))
        .map(move |(first, others)| item(&[&[first], &others[..]].concat(), Join::Listed));
    // A range is a ship of its own, even where only a space comes before it.
    let spaced = (
        deck(),
        many0(preceded(space, terminated(deck(), not(joiner())))),
    )
        .map(move |(first, others)| item(&[&[first], &others[..]].concat(), Join::Spaced));
    // «а1б1» is left to the prose, which knows that no space parts it.
    terminated(alt((range, listed, spaced)), not(cell))
}

/// `попадания: А1, Б1`
pub(super) fn mark_list(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let kind = map_opt(answer, |answer| {
        (answer != Answer::Repeat).then_some(answer.strikes())
    });
    let kind = alt((
        kind,
        value(true, word_with(Trait::Hits)),
        value(false, word_with(Trait::Misses)),
    ));
    let is_a_word = not((super::tokens::letter, char(':')));
    let cells = separated_list1(parting, spanned(at, cell));
    spanned(
        at,
        preceded(is_a_word, separated_pair(kind, (char(':'), spaces), cells)),
    )
    .map(
        |Spanned {
             value: (are_hits, cells),
             span,
         }| Statement::of(What::Marks { are_hits, cells }, span),
    )
}
