//! The smallest rules: spaces, dashes, words, numbers, names and cells.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{char, one_of, satisfy, u8 as byte};
use nom::combinator::{map_opt, not, opt, verify};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};
use unicode_normalization::UnicodeNormalization;

use crate::game::{Letter, MAX_SIDE};
use crate::record::words::{Sense, Spelling, Term, Trait, is_blank, look_up};
use crate::record::{Span, Spanned, WrittenCell};

pub(super) type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// A parser of one rule of the grammar.
pub(super) trait Rule<'a, T>: Parser<&'a str, Output = T, Error = ()> {}

impl<'a, T, P: Parser<&'a str, Output = T, Error = ()>> Rule<'a, T> for P {}

/// The game's text, which spans are measured in.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a>(pub(super) &'a str);

const DECLINE: nom::Err<()> = nom::Err::Error(());

/// Offsets come from lengths, since nom's own are wrong at the end of input.
#[inline]
pub(super) fn spanned<'a, T>(
    at: Origin<'a>,
    mut rule: impl Rule<'a, T>,
) -> impl Rule<'a, Spanned<T>> {
    move |input: &'a str| {
        let (rest, value) = rule.parse(input)?;
        let start = Span::within(at.0, input).start();
        Ok((
            rest,
            Spanned::new(value, Span::new(start, start + input.len() - rest.len())),
        ))
    }
}

/// A tab is not among them: it parts a table's columns.
fn is_space(c: char) -> bool {
    c == ' ' || c > '~' && is_blank(c)
}

#[inline]
pub(super) fn spaces(input: &str) -> Parsed<'_, ()> {
    let rest = input.strip_prefix(' ').unwrap_or(input);
    Ok(match rest.as_bytes().first() {
        // Nothing but these bytes can begin another space.
        Some(b' ' | 0xC2 | 0xE1..=0xE3 | 0xEF) => (rest.trim_start_matches(is_space), ()),
        _ => (rest, ()),
    })
}

pub(super) fn space(input: &str) -> Parsed<'_, ()> {
    take_while1(is_space).map(drop).parse(input)
}

#[inline]
pub(super) fn padded<'a, T>(rule: impl Rule<'a, T>) -> impl Rule<'a, T> {
    delimited(spaces, rule, spaces)
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(super) fn dash(input: &str) -> Parsed<'_, ()> {
    terminated(take_while1(is_dash), not(char('>')))
        .map(drop)
        .parse(input)
}

pub(super) fn arrow(input: &str) -> Parsed<'_, ()> {
    alt((tag("→"), tag("->"), tag("=>"))).map(drop).parse(input)
}

#[inline]
pub(super) fn word(input: &str) -> Parsed<'_, Sense> {
    match Spelling::leading(input) {
        (_, 0, _) => Err(DECLINE),
        (spelling, _, length) => Ok((&input[length..], look_up(spelling))),
    }
}

/// A word with this meaning.
pub(super) fn term<'a>(wanted: Term) -> impl Rule<'a, ()> {
    verify(word, move |sense| sense.term == Some(wanted)).map(drop)
}

/// A word with this trait.
pub(super) fn word_with<'a>(wanted: Trait) -> impl Rule<'a, ()> {
    verify(word, move |sense| sense.traits.has(wanted)).map(drop)
}

/// All before a comment, without the spaces at its end.
pub(super) fn text(input: &str) -> Parsed<'_, &str> {
    let end = [input.find('#'), input.find("//")]
        .into_iter()
        .flatten()
        .min();
    let text = input[..end.unwrap_or(input.len())].trim_end_matches(is_space);
    Ok((&input[text.len()..], text))
}

/// A name before a colon. It is opaque: it may hold a cell or a known word.
#[inline]
pub(super) fn label(at: Origin<'_>) -> impl Rule<'_, Span> {
    move |input| {
        let bytes = str::as_bytes(input);
        let end = bytes
            .iter()
            .position(|byte| matches!(byte, b':' | b'#' | ..b' '));
        let is_clock = |end: usize| {
            bytes[end - 1].is_ascii_digit() && bytes.get(end + 1).is_some_and(u8::is_ascii_digit)
        };
        let colon = end
            .filter(|&end| {
                end > 0
                    && bytes[end] == b':'
                    && !bytes[..end].windows(2).any(|pair| pair == b"//")
                    && !is_clock(end)
            })
            .ok_or(DECLINE)?;
        let name = input[..colon].trim_end_matches(is_space);
        let (rest, ()) = spaces(&input[colon + 1..])?;
        Ok((rest, Span::within(at.0, name)))
    }
}

/// A name before a dash with spaces round it.
pub(super) fn dashed_label(at: Origin<'_>) -> impl Rule<'_, Span> {
    move |input| {
        let (_, said) = text(input)?;
        let mut dashes = said.match_indices(is_dash).map(|(at, _)| at);
        let end = dashes
            .find(|&at| said[..at].ends_with(is_space))
            .ok_or(DECLINE)?;
        let name = said[..end].trim_end_matches(is_space);
        let is_name = !name.is_empty() && !name.contains(|c: char| c == ':' || c.is_control());
        let (rest, _) = (verify(dash, |()| is_name), take_while1(is_space)).parse(&input[end..])?;
        Ok((rest, Span::within(at.0, name)))
    }
}

/// A name that fills the rest of the line.
pub(super) fn name(at: Origin<'_>) -> impl Rule<'_, Span> {
    let is_name =
        |name: &str| !name.is_empty() && !name.contains(|c: char| c == ':' || c.is_control());
    verify(text, move |name: &str| is_name(name)).map(move |name| Span::within(at.0, name))
}

#[inline]
pub(super) fn letter(input: &str) -> Parsed<'_, Letter> {
    let (_, count, length) = Spelling::leading(input);
    let (typed, rest) = input.split_at(length);
    let letter = if length <= 2 {
        typed.chars().next()
    } else {
        typed.nfc().next()
    };
    Ok((
        rest,
        Letter::new(letter.filter(|_| count == 1).ok_or(DECLINE)?),
    ))
}

/// `А1`
#[inline]
pub(super) fn cell(input: &str) -> Parsed<'_, WrittenCell> {
    // «А1О» is А10 mistyped.
    let row = terminated(verify(byte, |&row| row < 100), not(one_of("ОоOo")));
    (letter, row)
        .map(|(letter, row)| WrittenCell::new(letter, row))
        .parse(input)
}

/// `А-1`, `А 1`, `1А`, and `35` for З5: spellings that prose also produces.
pub(super) fn loose_cell(input: &str) -> Parsed<'_, WrittenCell> {
    let row = || verify(byte, |row| (1..=MAX_SIDE).contains(row));
    let parted = (letter, preceded(alt((dash, space)), row()));
    let reversed = (terminated(row(), opt(dash)), letter).map(|(row, letter)| (letter, row));
    let three = map_opt(preceded(char('3'), byte), |row| {
        (1..=10).contains(&row).then_some((Letter::new('3'), row))
    });
    let whole = terminated(
        alt((parted, reversed, three)),
        not(satisfy(char::is_alphanumeric)),
    );
    whole
        .map(|(letter, row)| WrittenCell::new(letter, row))
        .parse(input)
}
