//! Cuts one drawn line into its labels and signs.

use crate::game::Letter;
use crate::record::Span;
use crate::record::lines::{Line, drawn_part, is_accent, is_cell_border, is_invisible, tidy};

/// A row's pieces: labels, and one sign each.
pub(crate) type Row = Vec<Span>;

/// Cuts a line at its table borders, else at its spaces, else between its characters.
pub(crate) fn pieces(line: &Line, text: &str) -> Row {
    let drawn = drawn_part(line.span.of(text));
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || c == '"';
    let span = |part: &str| {
        let start = line.span.start() + (part.as_ptr() as usize - drawn.as_ptr() as usize);
        Span::new(start, start + part.len())
    };
    let trimmed = |part| without_emphasis(str::trim_matches(part, is_padding));
    if let Some((label, boxes)) = drawn.split_once('[').filter(|_| drawn.contains("][")) {
        let label = Some(trimmed(label)).filter(|label| !label.is_empty());
        let signs = boxes
            .split('[')
            .filter_map(|inside| Some(trimmed(inside.split_once(']')?.0)));
        return label.into_iter().chain(signs).map(span).collect();
    }
    let is_rule = |c: char| is_cell_border(c) && !matches!(c, '\t' | ';' | ',');
    let is_framed = drawn.matches(is_rule).count() > 0;
    let borders = drawn
        .matches(|c| {
            if is_framed {
                is_rule(c)
            } else {
                is_cell_border(c)
            }
        })
        .count();
    if borders > 2 {
        let mut parts: Vec<&str> = drawn
            .split(|c| {
                if is_framed {
                    is_rule(c)
                } else {
                    is_cell_border(c)
                }
            })
            .collect();
        if is_framed && parts.last().is_some_and(|last| trimmed(last).is_empty()) {
            parts.pop();
        }
        if is_framed && parts.first().is_some_and(|first| trimmed(first).is_empty()) {
            parts.remove(0);
        }
        if parts.iter().all(|part| !trimmed(part).contains(' ')) {
            return parts.into_iter().map(|part| span(trimmed(part))).collect();
        }
    }
    let is_gap =
        |c: char| is_padding(c) && !is_invisible(c) || is_cell_border(c) || c == '[' || c == ']';
    let words: Vec<&str> = drawn
        .split(is_gap)
        .map(trimmed)
        .filter(|word| !word.is_empty())
        .collect();
    let mut row = Row::new();
    for (at, word) in words.iter().enumerate() {
        let label = word.trim_end_matches(['.', ')', ':']);
        let is_number = label.len() <= 2
            && label.parse().is_ok_and(|number: u8| number > 0)
            && (!label.starts_with('0') || words.len() > 4);
        let is_whole = is_number && (label == *word || at == 0 && word.len() == label.len() + 1);
        if is_whole {
            row.push(span(label));
            continue;
        }
        let starts = word
            .char_indices()
            .filter(|&(_, c)| !is_accent(c) && !is_invisible(c))
            .map(|(at, _)| at);
        let ends = starts.clone().skip(1).chain([word.len()]);
        row.extend(starts.zip(ends).map(|(start, end)| span(&word[start..end])));
    }
    row
}

/// `**1**` as `1`.
fn without_emphasis(piece: &str) -> &str {
    let inner = piece
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"));
    inner
        .filter(|inner| inner.starts_with(char::is_alphanumeric))
        .unwrap_or(piece)
}

pub(crate) fn number(piece: Span, text: &str) -> Option<usize> {
    piece.of(text).trim_end_matches(['.', ')']).parse().ok()
}

pub(crate) fn letter(piece: Span, text: &str) -> Option<Letter> {
    let tidied = tidy(piece.of(text));
    let mut chars = tidied.chars();
    chars
        .next()
        .filter(|c| c.is_alphabetic() && chars.next().is_none())
        .map(Letter::new)
}

/// `1 2 3 4 5` over a grid whose letters run down the side.
pub(crate) fn is_number_row(row: &Row, text: &str) -> bool {
    let numbers: Vec<usize> = row
        .iter()
        .filter_map(|&piece| number(piece, text))
        .collect();
    numbers.len() + 2 >= row.iter().filter(|piece| !piece.is_empty()).count()
        && numbers.starts_with(&[1, 2, 3])
}
