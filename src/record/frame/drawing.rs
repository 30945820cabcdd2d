//! Tells the lines of a drawn grid from text.

use crate::game::{Letter, MAX_SIDE};
use crate::record::words::{is_accent, is_invisible, is_letter, is_wordlike, meaning};

/// How the glued letter rows in common use begin.
const GLUED_HEADINGS: [&str; 4] = ["АБВГ", "ABCD", "РЕСПУБЛИКА", "СНЕГУРОЧКА"];

/// What a line could be in a grid. Only the lines round it can tell whether it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Drawing {
    /// `---`, `+---+`: a border, or a row of water.
    Rule,
    Letters,
    Row,
}

/// The part of a line before its comment, where `#` may be a deck.
pub(crate) fn drawn_part(line: &str) -> &str {
    // `-//-` is a ditto mark.
    let slashes = line.find("//").filter(|&at| !line[..at].ends_with('-'));
    let line = &line[..slashes.unwrap_or(line.len())];
    let opens_comment = |&(at, _): &(usize, &str)| {
        let next = line[at + 1..].trim_start().chars().take(2);
        next.filter(|&c| is_text_letter(c)).count() == 2
    };
    let comment = line.match_indices('#').find(opens_comment);
    comment.map_or(line, |(at, _)| &line[..at])
}

pub(crate) fn is_cell_border(c: char) -> bool {
    matches!(c, '|' | '\t' | ';' | ',' | '│' | '┃' | '║')
}

fn is_mark_letter(c: char) -> bool {
    "XxХхSsOoОо".contains(c)
}

fn is_text_letter(c: char) -> bool {
    is_letter(c) && !is_mark_letter(c)
}

pub(super) fn classify(line: &str) -> Option<Drawing> {
    let drawn = drawn_part(line);
    // No grid has a known word of several letters, and most lines do.
    let is_known = |word: &str| word.chars().nth(1).is_some() && meaning(word).is_some();
    if drawn.split(|c| !is_letter(c)).any(is_known) {
        return None;
    }
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || is_accent(c) || c == '"';
    let signs = || drawn.chars().filter(|&c| !is_padding(c));
    let is_stroke = |c| "-=_*~–—".contains(c) || matches!(c, '\u{2500}'..='\u{257f}');
    if signs().all(|c| is_stroke(c) && !is_cell_border(c) || matches!(c, '+' | ':' | '|'))
        && signs().filter(|&c| is_stroke(c)).count() >= 3
    {
        return Some(Drawing::Rule);
    }
    if is_letter_row(drawn) {
        return Some(Drawing::Letters);
    }
    // The first sign may be the row's label.
    let label = usize::from(signs().next().is_some_and(is_letter));
    let body = || signs().skip_while(char::is_ascii_digit).skip(label);
    let mut odd_letters = body().filter(|&c| is_text_letter(c));
    let fits = match odd_letters.next() {
        Some(deck) => {
            let water = body().filter(|&c| !is_letter(c)).count();
            odd_letters.all(|c| c == deck)
                && water > 1
                && !body().any(|c| matches!(c, '1'..='9' | ':'))
        }
        // «12. ?» is a forgotten call.
        None => !body().any(|c| c == ':' || c == '`' || c == '?' && body().nth(2).is_none()),
    };
    let width = signs().count() + drawn.matches('\t').count();
    // Where water is left blank, a row may be little more than its number.
    let first = drawn.split_whitespace().next().unwrap_or_default();
    let has_number = first.parse().is_ok_and(|row: u8| row <= MAX_SIDE);
    (fits && (width >= 3 || has_number && !body().any(is_text_letter))).then_some(Drawing::Row)
}

fn is_letter_row(drawn: &str) -> bool {
    let parted = drawn.split(|c: char| !is_wordlike(c) && !is_accent(c));
    let tokens = || parted.clone().filter(|token| !token.is_empty());
    let is_one_letter = |token: &str| {
        token.chars().filter(|&c| !is_accent(c)).count() == 1 && token.starts_with(is_letter)
    };
    let mut firsts = tokens().filter_map(|token| token.chars().next().map(Letter::new));
    let differ = matches!([(); 3].map(|()| firsts.next()), [Some(a), Some(b), Some(c)] if a != b && b != c && a != c);
    let glued =
        |own: &str| (GLUED_HEADINGS.iter()).any(|start| own.to_uppercase().starts_with(start));
    differ && tokens().all(is_one_letter) && !tokens().all(|own| own.starts_with(is_mark_letter))
        || tokens().next().is_some() && tokens().all(glued)
}

/// `---` across the page, rather than a grid's border.
pub(crate) fn is_rule(line: &str) -> bool {
    classify(line) == Some(Drawing::Rule) && !line.contains(['|', '+', '┌', '└', '╔', '╚'])
}
