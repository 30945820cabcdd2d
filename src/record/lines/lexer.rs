//! Cuts one line into words.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while_m_n};
use nom::character::complete::{char, one_of, satisfy, u8 as byte, u16 as side};
use nom::combinator::{not, opt, value};
use nom::sequence::{delimited, separated_pair};
use nom::{IResult, Parser};
use unicode_normalization::UnicodeNormalization;

use super::spelling::{Spelling, is_accent, is_invisible, is_letter};
use super::term::{Key, Term};
use super::vocabulary::look_up;
use super::word::{Kind, Mark, TypedCell, Word};
use crate::game::{Cell, Letter};
use crate::record::Span;

type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// What the start of the remaining text is.
enum Piece {
    Word(Kind),
    Space,
    /// Emphasis and the like, which neither says nor parts anything.
    Nothing,
    OpeningQuote,
    ClosingQuote,
    EitherQuote,
    Comment,
}

/// Appends the words of `line` and returns its comment, if it has one.
pub(super) fn lex(text: &str, line: Span, words: &mut Vec<Word>) -> Option<Span> {
    let whole = line.of(text);
    let mut rest = whole.trim_start_matches(|c: char| c == ' ' || is_invisible(c));
    if rest.starts_with("##") {
        rest = rest.trim_start_matches('#');
    }
    let (mut glued, mut quoted) = (false, false);
    // Offsets come from lengths, since nom's own are wrong at the end of input.
    while let Some((after, piece)) = piece(rest) {
        let span = Span::new(line.end() - rest.len(), line.end() - after.len());
        match piece {
            Piece::Word(kind) => {
                words.push(Word {
                    kind,
                    span,
                    glued,
                    quoted,
                });
                // Most words are followed by one space, which need not be a piece of its own.
                glued = !after.starts_with(' ');
                rest = if glued { after } else { &after[1..] };
                continue;
            }
            Piece::Space => glued = false,
            Piece::Nothing => {}
            Piece::OpeningQuote => quoted = true,
            Piece::ClosingQuote => quoted = false,
            Piece::EitherQuote => quoted = !quoted,
            Piece::Comment => return Some(Span::new(span.start(), line.end())),
        }
        rest = after;
    }
    None
}

#[inline]
fn piece(input: &str) -> Option<(&str, Piece)> {
    let mut chars = input.chars();
    let first = chars.next()?;
    let rest = chars.as_str();
    let mark = |mark| Piece::Word(Kind::Mark(mark));
    let word = |(rest, kind)| Some((rest, Piece::Word(kind)));
    let piece = match first {
        ' ' => Piece::Space,
        'А'..='я' | 'a'..='z' | 'A'..='Z' => return word(letters(input)),
        '0'..='9' => return word(digits(input)),
        '.' if rest.starts_with('.') => {
            return word((rest.trim_start_matches('.'), Kind::Mark(Mark::Ellipsis)));
        }
        '.' | '!' => mark(Mark::Stop),
        ':' => mark(Mark::Colon),
        ',' => mark(Mark::Comma),
        ';' => mark(Mark::Semicolon),
        '?' => mark(Mark::Question),
        '+' | '&' => mark(Mark::Plus),
        '…' => mark(Mark::Ellipsis),
        '№' => mark(Mark::Number),
        '#' => Piece::Comment,
        '/' if rest.starts_with('/') => Piece::Comment,
        '\t' | '|' | '/' | '\\' | '│' | '┃' | '║' => mark(Mark::Bar),
        '-' | '=' | '\u{2010}'..='\u{2015}' | '\u{2212}' => return word(dash(rest)),
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '>' => mark(Mark::Arrow),
        '(' => return word(physical(input).unwrap_or((rest, Kind::Mark(Mark::Open)))),
        '[' | '{' | '<' => mark(Mark::Open),
        '🏆' | '🥇' => Piece::Word(Kind::Term(Term::Key(Key::Winner))),
        ')' | ']' | '}' => mark(Mark::Close),
        '~' if rest.starts_with('~') => return word((&rest[1..], Kind::Mark(Mark::StruckOut))),
        '«' | '„' | '‹' | '‚' => Piece::OpeningQuote,
        '»' | '”' | '›' => Piece::ClosingQuote,
        '"' | '“' | '\'' | '‘' | '’' => Piece::EitherQuote,
        '*' | '`' | '~' => Piece::Nothing,
        // DOS ends a file with this.
        '\u{1a}' if rest.is_empty() => Piece::Nothing,
        '_' | '•' | '·' | '@' | '\u{2500}'..='\u{257f}' => Piece::Space,
        _ if first.is_alphabetic() => return word(letters(input)),
        _ if first.is_whitespace() => Piece::Space,
        _ if is_invisible(first) || is_accent(first) => Piece::Nothing,
        _ if first.is_control() || first == '\u{fffd}' => Piece::Word(Kind::Garbage),
        _ => Piece::Word(Kind::Symbol),
    };
    Some((rest, piece))
}

fn dash(after_first: &str) -> (&str, Kind) {
    let rest = after_first.trim_start_matches(['-', '=', '–', '—']);
    match rest.strip_prefix('>') {
        Some(rest) => (rest, Kind::Mark(Mark::Arrow)),
        None => (rest, Kind::Mark(Mark::Dash)),
    }
}

#[inline]
fn letters(input: &str) -> (&str, Kind) {
    let mut spelling = Spelling::default();
    let mut count = spelling.push_russian(input.as_bytes());
    let mut rest = &input[count * 2..];
    let mut chars = rest.chars();
    let mut accented = false;
    while let Some(c) = chars.next().filter(|&c| c >= 'A' || c == '\'') {
        if spelling.push_letter(c) {
            count += 1;
        } else if is_accent(c) {
            spelling.push_accent(c);
            accented = true;
        } else if !((is_invisible(c) || c == '\'' || c == '’')
            && chars.as_str().starts_with(is_letter))
        {
            break;
        }
        rest = chars.as_str();
    }
    let lone_letter = match count {
        1 if accented => input[..input.len() - rest.len()].nfc().next(),
        1 => input.chars().next(),
        _ => None,
    };
    let Some(letter) = lone_letter.map(Letter::new) else {
        let term = look_up(spelling).or_else(|| look_up(spelling.unstretched(count)?));
        return (rest, term.map_or(Kind::Other, Kind::Term));
    };
    match number(rest) {
        // «А1О» is А10 mistyped, and must not pass for А1.
        (after, _)
            if after.len() < rest.len()
                && let Some(after) = after.strip_prefix(['О', 'о', 'O', 'o'])
                && !after.starts_with(char::is_alphanumeric) =>
        {
            (after, Kind::Other)
        }
        (after, row) if after.len() < rest.len() => {
            let row = u8::try_from(row).unwrap_or(u8::MAX);
            (
                after,
                Kind::Cell(TypedCell {
                    letter,
                    row,
                    loose: row > 99,
                }),
            )
        }
        _ => (rest, Kind::Letter(letter)),
    }
}

/// The digits that the input begins with, if any, as a number that never overflows.
#[inline]
fn number(input: &str) -> (&str, u32) {
    let (mut value, mut length): (u32, usize) = (0, 0);
    for digit in input.bytes().take_while(u8::is_ascii_digit) {
        value = value
            .saturating_mul(10)
            .saturating_add((digit - b'0').into());
        length += 1;
    }
    (&input[length..], value)
}

#[inline]
fn digits(input: &str) -> (&str, Kind) {
    let (rest, value) = number(input);
    // Only these can go on to be a time, a date or a size, and most numbers do not.
    let goes_on = match rest.as_bytes() {
        [b':' | b'.' | b'/' | b'-', b'0'..=b'9', ..] => true,
        [b'.' | b',' | b')' | b'\t', ..] | [] => false,
        _ => rest
            .strip_prefix(is_space)
            .unwrap_or(rest)
            .starts_with(is_times),
    };
    if goes_on && let Ok(parsed) = alt((clock, date, size)).parse(input) {
        return parsed;
    }
    (rest, Kind::Number(value))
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

fn figures<'a>(least: usize, most: usize) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    take_while_m_n(least, most, |c: char| c.is_ascii_digit())
}

fn no_digit(input: &str) -> Parsed<'_, ()> {
    not(satisfy(|c| c.is_ascii_digit())).parse(input)
}

fn clock(input: &str) -> Parsed<'_, Kind> {
    let sixtieths = || (char(':'), figures(2, 2));
    value(
        Kind::Clock,
        (figures(1, 2), sixtieths(), opt(sixtieths()), no_digit),
    )
    .parse(input)
}

fn date(input: &str) -> Parsed<'_, Kind> {
    let day_first = (
        figures(1, 2),
        one_of("./-"),
        figures(1, 2),
        one_of("./-"),
        figures(2, 4),
    );
    let year_first = (
        figures(4, 4),
        one_of("./-"),
        figures(1, 2),
        one_of("./-"),
        figures(1, 2),
    );
    value(Kind::Date, (alt((day_first, year_first)), no_digit)).parse(input)
}

fn size(input: &str) -> Parsed<'_, Kind> {
    let times = delimited(spaces, satisfy(is_times), spaces);
    separated_pair(side, times, side)
        .map(|(columns, rows)| Kind::Size(columns, rows))
        .parse(input)
}

fn physical(input: &str) -> Parsed<'_, Kind> {
    let number = || delimited(spaces, byte, spaces);
    delimited(
        tag("("),
        separated_pair(number(), one_of(",;"), number()),
        tag(")"),
    )
    .map(|(column, row)| Kind::Physical(Cell::new(column, row)))
    .parse(input)
}
