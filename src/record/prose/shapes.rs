//! Pieces of a fixed shape: times, dates, sizes, `(10,5)`, smileys and markup.

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, take_while, take_while_m_n};
use nom::character::complete::{char, one_of, satisfy, u8 as byte, u16 as side};
use nom::combinator::{not, opt, recognize, value, verify};
use nom::sequence::{delimited, separated_pair};
use nom::{IResult, Parser};

use super::word::Kind;
use crate::game::Cell;
use crate::record::words::{clock, figures, no_digit};

type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// The rest of a forum's `[b]` or `[spoiler=Ходы]`, or of a page's `<br>`.
pub(super) fn markup(after_bracket: &str) -> Parsed<'_, ()> {
    // A spoiler's title tells what is in it.
    if let Some(title) = after_bracket.strip_prefix("spoiler=") {
        return Ok((title, ()));
    }
    const TAGS: [&str; 14] = [
        "b", "i", "u", "p", "br", "em", "li", "strong", "code", "pre", "size", "color", "quote",
        "spoiler",
    ];
    let name = verify(
        take_while_m_n(1, 8, |c: char| c.is_ascii_lowercase()),
        |name: &str| TAGS.contains(&name),
    );
    let setting = (
        char('='),
        take_while_m_n(1, 40, |c: char| c != ']' && !c.is_ascii_digit()),
    );
    let size = (char('='), figures(1, 3));
    let setting = alt((value((), size), value((), setting)));
    value((), (opt(char('/')), name, opt(setting), one_of("]>"))).parse(after_bracket)
}

/// The rest of `:)`, `:-(`, `:D` or `:skull:`.
pub(super) fn smile(after_eyes: &str) -> Parsed<'_, ()> {
    let mouth = alt((is_a(")"), is_a("("), is_a("D")));
    let face = (opt(char('-')), mouth, not(satisfy(char::is_alphanumeric)));
    let named = (
        take_while_m_n(3, 40, |c: char| c.is_ascii_lowercase() || c == '_'),
        char(':'),
    );
    alt((value((), face), value((), named))).parse(after_eyes)
}

/// A link, whose letters and figures are no cells.
pub(super) fn address(input: &str) -> Parsed<'_, ()> {
    value(
        (),
        (
            alt((tag("http"), tag("www."))),
            take_while(|c: char| !c.is_whitespace()),
        ),
    )
    .parse(input)
}

/// The rest of `-//-`, `--"--` or `— » —`.
pub(super) fn ditto(after_dashes: &str) -> Parsed<'_, ()> {
    const QUOTES: &str = "\"«»„“”〃";
    let sign = || alt((tag("//"), tag("''"), recognize(one_of(QUOTES))));
    let middle = alt((sign(), delimited(char(' '), sign(), char(' '))));
    let ends = not(satisfy(|c| c.is_alphanumeric() || QUOTES.contains(c)));
    value((), (middle, is_a("-–—"), ends)).parse(after_dashes)
}

fn is_times(c: char) -> bool {
    matches!(c, 'x' | 'X' | 'х' | 'Х' | '×' | '*')
}

fn is_space(c: char) -> bool {
    c == ' ' || c == '\u{a0}'
}

fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(is_space).parse(input)
}

pub(super) fn time(input: &str) -> Parsed<'_, Kind> {
    value(Kind::Clock, clock).parse(input)
}

pub(super) fn date(input: &str) -> Parsed<'_, Kind> {
    let middle = || (one_of("./-"), figures(1, 2), one_of("./-"));
    let day_first = (figures(1, 2), middle(), figures(2, 4));
    let year_first = (figures(4, 4), middle(), figures(1, 2));
    value(Kind::Date, (alt((day_first, year_first)), no_digit)).parse(input)
}

pub(super) fn size(input: &str) -> Parsed<'_, Kind> {
    let times = delimited(spaces, satisfy(is_times), spaces);
    separated_pair(side, times, side)
        .map(|(columns, rows)| Kind::Size(columns, rows))
        .parse(input)
}

pub(super) fn physical(input: &str) -> Parsed<'_, Kind> {
    let number = || delimited(spaces, byte, spaces);
    delimited(
        tag("("),
        separated_pair(number(), one_of(",;"), number()),
        tag(")"),
    )
    .map(|(column, row)| Kind::Physical(Cell::new(column, row)))
    .parse(input)
}
