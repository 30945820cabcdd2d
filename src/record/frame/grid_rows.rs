//! Cuts one drawn line into its labels and signs.

use super::drawing::{drawn_part, is_cell_border};
use crate::game::Letter;
use crate::record::Span;
use crate::record::grammar::grid_row;
use crate::record::words::{is_invisible, tidy};

/// Cuts a line at its table borders, else at its spaces, else between its characters.
pub(super) fn pieces(line: Span, text: &str) -> Vec<Span> {
    let drawn = drawn_part(line.of(text));
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || c == '"';
    let trimmed = |part| without_emphasis(str::trim_matches(part, is_padding));
    let span = |part| Span::within(text, trimmed(part));
    if let Some((label, boxes)) = drawn.split_once('[').filter(|_| drawn.contains("][")) {
        let label = Some(label).filter(|label| !trimmed(label).is_empty());
        let signs = boxes
            .split('[')
            .filter_map(|inside| Some(inside.split_once(']')?.0));
        return label.into_iter().chain(signs).map(span).collect();
    }
    let is_rule = |c: char| is_cell_border(c) && !matches!(c, '\t' | ';' | ',');
    let is_framed = drawn.contains(is_rule);
    let mut parts: Vec<&str> = drawn
        .split(|c| is_rule(c) || !is_framed && is_cell_border(c))
        .collect();
    if parts.len() > 3 && parts.iter().all(|part| !trimmed(part).contains(' ')) {
        parts.pop_if(|last| is_framed && trimmed(last).is_empty());
        let outside = is_framed && trimmed(parts[0]).is_empty();
        return parts.into_iter().skip(outside.into()).map(span).collect();
    }
    let is_border = |c| is_cell_border(c) || matches!(c, '[' | ']' | '"');
    grid_row(text, Span::within(text, drawn), is_border).unwrap_or_default()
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
    let only: char = tidied.parse().ok()?;
    only.is_alphabetic().then(|| Letter::new(only))
}

/// `1 2 3 4 5` over a grid whose letters run down the side.
pub(crate) fn is_number_row(row: &[Span], text: &str) -> bool {
    let numbers = Vec::from_iter(row.iter().filter_map(|&piece| number(piece, text)));
    numbers.len() + 2 >= row.iter().filter(|piece| !piece.is_empty()).count()
        && numbers.starts_with(&[1, 2, 3])
}
