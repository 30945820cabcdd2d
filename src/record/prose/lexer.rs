//! Cuts one line into words.

use nom::Parser;
use nom::branch::alt;

use super::shapes::{address, date, ditto, markup, physical, size, smile, time};
use super::word::{Kind, Mark, Word};
use crate::game::Letter;
use crate::record::words::{
    Spelling, Term, Trait, Traits, is_accent, is_invisible, is_letter, is_wordlike, lone_letter,
    look_up,
};
use crate::record::{Key, Span};

/// What the start of the remaining text is.
enum Piece {
    Word(Kind),
    Space,
    /// Emphasis and the like, which neither says nor parts anything.
    Nothing,
    OpeningQuote,
    ClosingQuote,
    EitherQuote,
}

pub(super) fn lex(text: &str, line: Span) -> Vec<Word> {
    let mut words = Vec::new();
    let (mut input, mut glued, mut quoted) = (line.of(text), false, false);
    while let Some(first) = input.chars().next() {
        let mut traits = Traits::default();
        let (rest, piece) = match first {
            '0'..='9' => number(input),
            _ if is_letter(first) => word_or_cell(input, &mut traits),
            _ => sign(first, input),
        };
        // Offsets come from lengths, since nom's own are wrong at the end of input.
        let span = Span::new(line.end() - input.len(), line.end() - rest.len());
        match piece {
            Piece::Word(kind) => {
                let mut word = Word::new(kind, span, text);
                (word.glued, word.quoted, word.traits) = (glued, quoted, traits);
                words.push(word);
                glued = true;
            }
            Piece::Space => glued = false,
            Piece::Nothing => {}
            Piece::OpeningQuote => quoted = true,
            Piece::ClosingQuote => quoted = false,
            Piece::EitherQuote => quoted = !quoted,
        }
        input = rest;
    }
    words
}

/// Whatever is neither a number nor a word in Russian or English letters.
fn sign(first: char, input: &str) -> (&str, Piece) {
    let rest = &input[first.len_utf8()..];
    let mark = |mark| Piece::Word(Kind::Mark(mark));
    let word = |(rest, kind)| (rest, Piece::Word(kind));
    let piece = match first {
        ' ' => Piece::Space,
        '.' if rest.starts_with('.') => {
            return word((rest.trim_start_matches('.'), Kind::Mark(Mark::Ellipsis)));
        }
        '.' if rest.starts_with(')') && !rest.starts_with("))") => Piece::Nothing,
        '.' | '!' => mark(Mark::Stop),
        ',' => mark(Mark::Comma),
        ':' if let Ok((rest, ())) = smile(rest) => return word((rest, Kind::Symbol)),
        ':' => mark(Mark::Colon),
        ';' => mark(Mark::Semicolon),
        '?' => mark(Mark::Question),
        '+' | '&' => mark(Mark::Plus),
        '…' => mark(Mark::Ellipsis),
        '№' | '#' => mark(Mark::NumberSign),
        '\t' | '|' | '/' | '\\' | '│' | '┃' | '║' => mark(Mark::Bar),
        '-' | '=' | '\u{2010}'..='\u{2015}' | '\u{2212}' => return word(dash(rest)),
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '>' => mark(Mark::Arrow),
        '(' => return word(physical(input).unwrap_or((rest, Kind::Mark(Mark::Open)))),
        '[' | '<' if let Ok((rest, ())) = markup(rest) => return (rest, Piece::Space),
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
        '_' | '•' | '◦' | '·' | '@' | '\u{2500}'..='\u{257f}' => Piece::Space,
        _ if first.is_whitespace() => Piece::Space,
        _ if is_invisible(first) || is_accent(first) => Piece::Nothing,
        _ if first.is_control() || first == '\u{fffd}' => Piece::Word(Kind::Garbage),
        _ => Piece::Word(Kind::Symbol),
    };
    (rest, piece)
}

fn dash(after_first: &str) -> (&str, Kind) {
    let rest = after_first.trim_start_matches(['-', '=', '–', '—']);
    match rest.strip_prefix('>') {
        Some(rest) => (rest, Kind::Mark(Mark::Arrow)),
        None if let Ok((rest, ())) = ditto(rest) => (rest, Kind::Mark(Mark::Ditto)),
        None => (rest, Kind::Mark(Mark::Dash)),
    }
}

fn word_or_cell<'a>(input: &'a str, traits: &mut Traits) -> (&'a str, Piece) {
    if let Ok((rest, ())) = address(input) {
        return (rest, Piece::Word(Kind::Unknown));
    }
    let (spelling, count, length) = Spelling::leading(input);
    let (typed, rest) = input.split_at(length);
    let mut sense = look_up(spelling);
    // «мимооо»
    if sense.term.is_none()
        && let Some(plain) = spelling.unstretched(count).map(look_up)
        && plain.term.and_then(Term::plain_answer).is_some()
    {
        sense = plain;
    }
    let (after, row) = digits(rest);
    // «А1О» is А10 mistyped, and must not pass for А1.
    let after_nought = after.strip_prefix(['О', 'о', 'O', 'o']);
    let kind = match lone_letter(typed).map(|(letter, _)| Letter::new(letter)) {
        None => sense.term.map_or(Kind::Unknown, Kind::Term),
        Some(letter) if after.len() == rest.len() => Kind::Letter(letter),
        Some(letter) => {
            return match after_nought.filter(|rest| !rest.starts_with(is_wordlike)) {
                Some(rest) => (rest, Piece::Word(Kind::Unknown)),
                None => (after, Piece::Word(Kind::cell(letter, row, row > 99))),
            };
        }
    };
    *traits = sense.traits;
    let stop = rest
        .strip_prefix('.')
        .filter(|_| traits.has(Trait::CutShort));
    (stop.unwrap_or(rest), Piece::Word(kind))
}

/// What follows the leading digits, and their value, which never overflows.
fn digits(input: &str) -> (&str, u32) {
    let rest = input.trim_start_matches(|c: char| c.is_ascii_digit());
    let value = input[..input.len() - rest.len()].parse();
    (rest, value.unwrap_or(u32::MAX))
}

/// A time, a date or a size; failing those, a number.
fn number(input: &str) -> (&str, Piece) {
    let (rest, value) = digits(input);
    let (rest, kind) = alt((time, date, size))
        .parse(input)
        .unwrap_or((rest, Kind::Number(value)));
    (rest, Piece::Word(kind))
}
