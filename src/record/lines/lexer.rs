//! Cuts one line into words.

use nom::Parser;
use nom::branch::alt;
use unicode_normalization::UnicodeNormalization;

use super::patterns::{clock, date, ditto, is_space, is_times, markup, physical, size, smile};
use super::spelling::{Spelling, is_accent, is_invisible, is_letter, russian_letter};
use super::term::{Key, Term};
use super::vocabulary::look_up;
use super::word::{Kind, Mark, TypedCell, Word};
use crate::game::Letter;
use crate::record::{Memo, Snippet, Span};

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

/// Cuts lines into words, and gathers them.
#[derive(Default)]
pub(crate) struct Lexer {
    pub(crate) words: Vec<Word>,
    meanings: Memo<Option<Term>>,
}

impl Lexer {
    /// Appends the words of `line` and returns its comment, if it has one.
    /// A line end, or the end of the text, must follow the line.
    pub(super) fn lex(&mut self, text: &str, line: Span) -> Option<Span> {
        let bytes = text.as_bytes().get(..line.end())?;
        let mut at = line.start();
        if matches!(bytes.get(at), Some(b' ' | b'#' | 0xC2 | 0xE2 | 0xEF)) {
            at = line.end() - without_heading_mark(line.of(text)).len();
        }
        let (mut glued, mut quoted) = (false, false);
        // Most of a record is these few kinds of byte, so they are told without decoding.
        while let Some(&byte) = bytes.get(at) {
            let words = &mut self.words;
            let mut push = |kind, end| {
                let span = Span::new(at, end);
                words.push(Word {
                    kind,
                    span,
                    glued,
                    quoted,
                });
                end
            };
            at = match byte {
                0xD0 | 0xD1 if let Some(letter) = letter_of_cell(&bytes[at..]) => {
                    let (kind, end) = with_row(letter, text, at + 2);
                    push(kind, end)
                }
                // Every character that these begin is a letter.
                0xD0 | 0xD1 | b'a'..=b'z' | b'A'..=b'Z' => {
                    let rest = &text.as_bytes()[at..];
                    let length = word_length(rest);
                    let key = length.and_then(|length| Snippet::of(rest, length));
                    if let (Some(length), Some(term)) = (length, self.meanings.get(key)) {
                        push(term.map_or(Kind::Other, Kind::Term), at + length)
                    } else {
                        let (kind, read) = word_or_cell(&text[at..line.end()]);
                        match kind {
                            _ if length != Some(read) => {}
                            Kind::Term(term) => self.meanings.keep(key, Some(term)),
                            Kind::Other => self.meanings.keep(key, None),
                            _ => {}
                        }
                        push(kind, at + read)
                    }
                }
                b'0'..=b'9' => match digits(text, at) {
                    (end, Some(value)) => push(Kind::Number(value), end),
                    (end, None) => {
                        let (rest, kind) = compound_number(&text[at..line.end()], end - at);
                        push(kind, line.end() - rest.len())
                    }
                },
                b':' if !matches!(bytes.get(at + 1), Some(b')' | b'(' | b'-' | b'D')) => {
                    push(Kind::Mark(Mark::Colon), at + 1)
                }
                b',' => push(Kind::Mark(Mark::Comma), at + 1),
                b'.' if bytes.get(at + 1) != Some(&b'.') => push(Kind::Mark(Mark::Stop), at + 1),
                _ => {
                    let (after, piece) = sign(text.get(at..line.end())?)?;
                    // Offsets come from lengths, since nom's own are wrong at the end of input.
                    let end = line.end() - after.len();
                    if let Piece::Word(kind) = piece {
                        push(kind, end)
                    } else {
                        match piece {
                            Piece::Word(_) | Piece::Nothing => {}
                            Piece::Space => glued = false,
                            Piece::OpeningQuote => quoted = true,
                            Piece::ClosingQuote => quoted = false,
                            Piece::EitherQuote => quoted = !quoted,
                            Piece::Comment => return Some(Span::new(at, line.end())),
                        }
                        at = end;
                        continue;
                    }
                }
            };
            // Most words are followed by one space, which need not be a piece of its own.
            glued = bytes.get(at) != Some(&b' ');
            at += usize::from(!glued);
        }
        None
    }
}

/// The line without the `##` of a Markdown heading.
fn without_heading_mark(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c == ' ' || is_invisible(c));
    match rest.starts_with("##") {
        true => rest.trim_start_matches('#'),
        false => rest,
    }
}

/// Whatever is neither a number nor a word in Russian or English letters.
#[inline(never)]
fn sign(input: &str) -> Option<(&str, Piece)> {
    let mut chars = input.chars();
    let first = chars.next()?;
    let rest = chars.as_str();
    let mark = |mark| Piece::Word(Kind::Mark(mark));
    let word = |(rest, kind)| Some((rest, Piece::Word(kind)));
    let piece = match first {
        ' ' => Piece::Space,
        '.' => return word((rest.trim_start_matches('.'), Kind::Mark(Mark::Ellipsis))),
        '!' => mark(Mark::Stop),
        ':' if let Ok((rest, ())) = smile(rest) => return word((rest, Kind::Symbol)),
        ':' => mark(Mark::Colon),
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
        '[' | '<' if let Ok((rest, ())) = markup(rest) => return Some((rest, Piece::Space)),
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
        _ if is_letter(first) => {
            let (kind, end) = word_or_cell(input);
            return word((&input[end..], kind));
        }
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
        None if let Ok((rest, ())) = ditto(rest) => (rest, Kind::Mark(Mark::Ditto)),
        None => (rest, Kind::Mark(Mark::Dash)),
    }
}

/// The letter that the bytes begin with, if it is a Russian one and a digit follows it.
#[inline]
fn letter_of_cell(bytes: &[u8]) -> Option<Letter> {
    let &[lead, low, b'0'..=b'9'] = bytes.first_chunk()? else {
        return None;
    };
    char::from_u32('А' as u32 + russian_letter([lead, low])?).map(Letter::new)
}

/// How many bytes come before a space, a digit or a sign that ends any word, if sixteen or fewer do.
#[inline]
fn word_length(bytes: &[u8]) -> Option<usize> {
    const EVERY_BYTE: u128 = u128::MAX / 255;
    const TOP_BITS: u128 = EVERY_BYTE * 0x80;
    let head = u128::from_le_bytes(*bytes.first_chunk()?);
    let from_a_up = ((head | TOP_BITS) - EVERY_BYTE * u128::from(b'A')) | head;
    let length = (!from_a_up & TOP_BITS).trailing_zeros() as usize / 8;
    let &next = bytes.get(length)?;
    (next < b'A' && next != b'\'').then_some(length)
}

/// What the letters that the input begins with are, and how many bytes that takes.
#[inline(never)]
fn word_or_cell(input: &str) -> (Kind, usize) {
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
    let typed = &input[..input.len() - rest.len()];
    let lone_letter = match count {
        1 if accented => typed.nfc().next(),
        1 => typed.chars().next(),
        _ => None,
    };
    if let Some(letter) = lone_letter {
        return with_row(Letter::new(letter), input, typed.len());
    }
    let term = look_up(spelling).or_else(|| look_up(spelling.unstretched(count)?));
    (term.map_or(Kind::Other, Kind::Term), typed.len())
}

/// What a lone letter that ends at `at` makes with any digits after it, and where that ends.
#[inline(always)]
fn with_row(letter: Letter, text: &str, at: usize) -> (Kind, usize) {
    let (end, row) = number(text.as_bytes(), at);
    if end == at {
        return (Kind::Letter(letter), end);
    }
    if text.as_bytes().get(end) >= Some(&b'O')
        && let Some(end) = letter_for_nought(text, end)
    {
        return (Kind::Other, end);
    }
    let row = u8::try_from(row).unwrap_or(u8::MAX);
    let loose = row > 99;
    (Kind::Cell(TypedCell { letter, row, loose }), end)
}

/// «А1О» is А10 mistyped, and must not pass for А1.
fn letter_for_nought(text: &str, at: usize) -> Option<usize> {
    let after = text.get(at..)?.strip_prefix(['О', 'о', 'O', 'o'])?;
    (!after.starts_with(char::is_alphanumeric)).then_some(text.len() - after.len())
}

/// Where the digits from `at` on end, and their value, which never overflows.
#[inline]
fn number(bytes: &[u8], mut at: usize) -> (usize, u32) {
    let mut value: u64 = 0;
    while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
        value = (value * 10 + u64::from(digit - b'0')).min(u32::MAX.into());
        at += 1;
    }
    (at, value as u32)
}

/// Where the digits end, and their value unless they may go on to be a time, a date or a size.
#[inline]
fn digits(text: &str, start: usize) -> (usize, Option<u32>) {
    let (end, value) = number(text.as_bytes(), start);
    let goes_on = match &text.as_bytes()[end..] {
        [b':' | b'.' | b'/' | b'-', b'0'..=b'9', ..] => true,
        [b'.' | b',' | b')' | b'\t', ..] | [] => false,
        _ => {
            let rest = &text[end..];
            let sign = rest.strip_prefix(is_space).unwrap_or(rest);
            sign.starts_with(is_times)
        }
    };
    (end, Some(value).filter(|_| !goes_on))
}

/// A time, a date or a size; failing those, the number in the first `digits` bytes.
#[inline(never)]
fn compound_number(input: &str, digits: usize) -> (&str, Kind) {
    let plain = |_| {
        (
            &input[digits..],
            Kind::Number(number(input.as_bytes(), 0).1),
        )
    };
    alt((clock, date, size)).parse(input).unwrap_or_else(plain)
}
