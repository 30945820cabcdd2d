//! The smallest rules: spaces, dashes, words, numbers, names and cells.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{char, satisfy, u8 as byte};
use nom::combinator::{map_opt, not, opt, verify};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::game::{Letter, MAX_SIDE};
use crate::record::words::{
    Sense, Spelling, Term, Trait, is_blank, is_wordlike, lone_letter, look_up,
};
use crate::record::{Span, Spanned, WrittenCell};

pub(super) type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// A parser of one rule of the grammar.
pub(super) trait Rule<'a, T>: Parser<&'a str, Output = T, Error = ()> {}

impl<'a, T, P: Parser<&'a str, Output = T, Error = ()>> Rule<'a, T> for P {}

/// The game's text, which spans are measured in.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a>(pub(super) &'a str);

pub(super) const DECLINE: nom::Err<()> = nom::Err::Error(());

impl Origin<'_> {
    /// What a rule took of `input`. Offsets come from lengths, since nom's own are wrong at the end of input.
    #[inline]
    pub(super) fn between(self, input: &str, rest: &str) -> Span {
        let start = Span::within(self.0, input).start();
        Span::new(start, start + input.len() - rest.len())
    }
}

#[inline]
pub(super) fn spanned<'a, T>(
    at: Origin<'a>,
    mut rule: impl Rule<'a, T>,
) -> impl Rule<'a, Spanned<T>> {
    move |input: &'a str| {
        let (rest, value) = rule.parse(input)?;
        Ok((rest, Spanned::new(value, at.between(input, rest))))
    }
}

/// A tab is not among them: it parts a table's columns.
fn is_space(c: char) -> bool {
    c == ' ' || c > '~' && is_blank(c)
}

#[inline(always)]
pub(super) fn spaces(input: &str) -> Parsed<'_, ()> {
    #[cold]
    fn trim(input: &str) -> &str {
        input.trim_start_matches(is_space)
    }
    let rest = input.strip_prefix(' ').unwrap_or(input);
    Ok(match rest.as_bytes().first() {
        // Nothing but these bytes can begin another space.
        Some(b' ' | 0xC2 | 0xE1..) => (trim(rest), ()),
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

#[inline(always)]
pub(super) fn dash(input: &str) -> Parsed<'_, ()> {
    let rest = input.strip_prefix(is_dash).ok_or(DECLINE)?;
    not(char('>')).parse(rest.trim_start_matches(is_dash))
}

pub(super) fn arrow(input: &str) -> Parsed<'_, ()> {
    alt((tag("→"), tag("->"), tag("=>"))).map(drop).parse(input)
}

#[inline(always)]
pub(super) fn word(input: &str) -> Parsed<'_, Sense> {
    match Spelling::leading(input) {
        (_, 0, _) => Err(DECLINE),
        (spelling, _, length) => Ok((&input[length..], look_up(spelling))),
    }
}

/// What follows the number that the text begins with, and that number. nom's own decodes each character.
#[inline(always)]
pub(super) fn figures(input: &str) -> Option<(&str, u32)> {
    let (mut value, mut length) = (0u32, 0);
    while let Some(figure @ b'0'..=b'9') = input.as_bytes().get(length) {
        value = value
            .checked_mul(10)?
            .checked_add(u32::from(figure - b'0'))?;
        length += 1;
    }
    (length > 0).then(|| (&input[length..], value))
}

/// A word with this meaning.
pub(super) fn term<'a>(wanted: Term) -> impl Rule<'a, ()> {
    verify(word, move |sense| sense.term == Some(wanted)).map(drop)
}

/// A word with this trait.
pub(super) fn word_with<'a>(wanted: Trait) -> impl Rule<'a, ()> {
    verify(word, move |sense| sense.traits.has(wanted)).map(drop)
}

#[inline]
fn opens_comment(bytes: &[u8]) -> bool {
    matches!(bytes, [b'#', ..] | [b'/', b'/', ..])
}

/// All before a comment, without the spaces at its end.
pub(super) fn text(input: &str) -> Parsed<'_, &str> {
    let end = (0..input.len()).find(|&at| opens_comment(&input.as_bytes()[at..]));
    let text = input[..end.unwrap_or(input.len())].trim_end_matches(is_space);
    Ok((&input[text.len()..], text))
}

/// A name before a colon. It is opaque: it may hold a cell or a known word.
pub(super) fn label(at: Origin<'_>) -> impl Rule<'_, Span> {
    move |input| {
        let bytes = str::as_bytes(input);
        let ends = |&at: &usize| matches!(bytes[at], b':' | ..b' ') || opens_comment(&bytes[at..]);
        let end = (0..bytes.len()).find(ends).ok_or(DECLINE)?;
        let name = match bytes.split_at(end) {
            // A clock.
            ([.., b'0'..=b'9'], [b':', b'0'..=b'9', ..]) => return Err(DECLINE),
            ([_, ..], [b':', ..]) => input[..end].trim_end_matches(is_space),
            _ => return Err(DECLINE),
        };
        Ok((spaces(&input[end + 1..])?.0, Span::within(at.0, name)))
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

#[inline(always)]
pub(super) fn letter(input: &str) -> Parsed<'_, Letter> {
    let (letter, rest) = lone_letter(input).ok_or(DECLINE)?;
    Ok((rest, Letter::new(letter)))
}

/// `А1`
#[inline(always)]
pub(super) fn cell(input: &str) -> Parsed<'_, WrittenCell> {
    let (input, letter) = letter(input)?;
    let (input, row @ ..100) = figures(input).ok_or(DECLINE)? else {
        return Err(DECLINE);
    };
    // «А1О» is А10 mistyped.
    match input.as_bytes() {
        [b'O' | b'o', ..] | [0xD0, 0x9E | 0xBE, ..] => Err(DECLINE),
        _ => Ok((input, WrittenCell::new(letter, row as u8))),
    }
}

/// `А-1`, `А 1`, `1А`, `Б101`, and `35` for З5: spellings that prose also produces.
pub(super) fn loose_cell(input: &str) -> Parsed<'_, WrittenCell> {
    let row = || verify(byte, |row| (1..=MAX_SIDE).contains(row));
    let parted = (letter, preceded(alt((dash, space)), row()));
    let reversed = (terminated(row(), opt(dash)), letter).map(|(row, letter)| (letter, row));
    let three = map_opt(preceded(char('3'), byte), |row| {
        (1..=10).contains(&row).then_some((Letter::new('3'), row))
    });
    let far = (letter, verify(byte, |&row| row >= 100));
    let whole = terminated(
        alt((parted, reversed, three, far)),
        not(satisfy(is_wordlike)),
    );
    whole
        .map(|(letter, row)| WrittenCell::new(letter, row))
        .parse(input)
}
