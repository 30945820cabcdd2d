//! Figures in a fixed shape, as a chat's stamps and its prose both have them.

use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{char, satisfy};
use nom::combinator::{not, opt};
use nom::{IResult, Parser};

pub(crate) fn figures<'a>(
    least: usize,
    most: usize,
) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    take_while_m_n(least, most, |c: char| c.is_ascii_digit())
}

pub(crate) fn no_digit(input: &str) -> IResult<&str, (), ()> {
    not(satisfy(|c| c.is_ascii_digit())).parse(input)
}

/// `18:10`, `8:10:05`
pub(crate) fn clock(input: &str) -> IResult<&str, (), ()> {
    let sixtieths = || (char(':'), figures(2, 2));
    let time = (figures(1, 2), sixtieths(), opt(sixtieths()), no_digit);
    time.map(drop).parse(input)
}
