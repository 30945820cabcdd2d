//! What every rule for a whole line shares: its claims, its comment and its end.

use nom::Parser;
use nom::combinator::{eof, opt, peek, rest, verify};
use nom::sequence::{preceded, terminated};

use super::tokens::{Origin, Parsed, Rule, spaces, spanned};
use crate::record::Span;
use crate::record::claim::{Claim, What};

/// The claims of any line but one of shots; there is at least one.
pub(super) type Statement = Vec<Claim>;

/// What the rule reads, as an exact claim at its place.
pub(super) fn claim<'a>(at: Origin<'a>, rule: impl Rule<'a, What>) -> impl Rule<'a, Statement> {
    spanned(at, rule).map(|own| vec![Claim::exact(own.value, own.span)])
}

/// `##` opens a Markdown heading instead.
fn comment(at: Origin<'_>) -> impl Rule<'_, Span> {
    let opens =
        |text: &str| text.starts_with("//") || text.starts_with('#') && !text.starts_with("##");
    spanned(at, verify(rest, move |text: &str| opens(text))).map(|comment| comment.span)
}

pub(super) fn line_end(at: Origin<'_>) -> impl Rule<'_, Option<Span>> {
    preceded(spaces, terminated(opt(comment(at)), eof))
}

/// Succeeds where only a comment is left.
#[inline]
pub(super) fn at_end(input: &str) -> Parsed<'_, ()> {
    match input.is_empty() {
        true => Ok((input, ())),
        false => peek(line_end(Origin(input))).map(drop).parse(input),
    }
}
