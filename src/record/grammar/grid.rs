//! A row of a grid: an optional label, and a sign for each cell, with or without spaces.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while_m_n};
use nom::character::complete::{one_of, satisfy};
use nom::combinator::{all_consuming, eof, opt, peek, verify};
use nom::multi::{many0, many1};
use nom::sequence::{preceded, terminated};

use super::tokens::{Origin, Rule, spanned};
use crate::record::Span;
use crate::record::words::{is_accent, is_invisible};

/// The row's labels and signs. `is_gap` tells what may part them, besides spaces.
pub(in crate::record) fn grid_row(
    text: &str,
    row: Span,
    is_gap: fn(char) -> bool,
) -> Option<Vec<Span>> {
    let at = Origin(text);
    let is_gap = move |c: char| c.is_whitespace() || is_invisible(c) || is_gap(c);
    let gap = || take_while(is_gap);
    let ends = || peek(alt((satisfy(is_gap).map(drop), eof.map(drop))));
    // Among spaced signs «01» is a label, but in a row of noughts and ones it is two signs.
    let pieces = row.of(text).split(is_gap).filter(|own| !own.is_empty());
    let is_spaced = pieces.count() > 4;
    let first = terminated(row_label(at, is_spaced), (opt(one_of(".):")), ends()));
    let piece = alt((
        terminated(row_label(at, is_spaced), ends()).map(|label| vec![label]),
        many1(sign(at, is_gap)),
    ));
    let pieces = (gap(), opt(first), many0(preceded(gap(), piece)), gap());
    let (_, (_, first, others, _)) = all_consuming(pieces).parse(row.of(text)).ok()?;
    let others = others.into_iter().flatten();
    Some(first.into_iter().chain(others).collect())
}

fn row_label(at: Origin<'_>, may_open_with_nought: bool) -> impl Rule<'_, Span> {
    let figures = take_while_m_n(1, 2, |c: char| c.is_ascii_digit());
    let counts = move |label: &str| {
        label.contains(|c| c != '0') && (may_open_with_nought || !label.starts_with('0'))
    };
    spanned(at, verify(figures, counts)).map(|label| label.span)
}

fn sign(at: Origin<'_>, is_gap: impl Fn(char) -> bool) -> impl Rule<'_, Span> {
    let attached = take_while(|c| is_accent(c) || is_invisible(c));
    let sign = satisfy(move |c| !is_gap(c) && !c.is_control());
    spanned(at, (sign, attached)).map(|sign| sign.span)
}
