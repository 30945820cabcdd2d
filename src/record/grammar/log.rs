//! The bulk of a plain record: a run of lines, each one whole shot by a player who is already named.
//!
//! They are `shot_line`s in their commonest form, taken together so that an archive is read quickly.

use super::shot::{answer, shot_number};
use super::tokens::{DECLINE, Origin, Parsed, cell, spaces};
use crate::record::Spanned;
use crate::record::claim::{Log, LogLine};

/// In lines.
const LONG_GAME: usize = 200;

pub(super) fn log<'a>(at: Origin<'a>, names: [&str; 2], mut input: &'a str) -> Parsed<'a, Log> {
    let mut lines = Vec::new();
    while let Ok((rest, line)) = log_line(at, names, input) {
        if lines.is_empty() {
            lines.reserve(LONG_GAME.min(rest.len() / 16));
        }
        lines.push(line);
        input = rest;
    }
    // A record may have thousands of short runs.
    lines.shrink_to_fit();
    Ok((
        input,
        Log {
            lines,
            players: [None; 2],
        },
    ))
}

#[inline(always)]
fn log_line<'a>(at: Origin<'a>, names: [&str; 2], line: &'a str) -> Parsed<'a, LogLine> {
    let (named, number) =
        shot_number(at, line).map_or((line, None), |(rest, own)| (rest, Some(own)));
    let after_name = |which: usize| {
        let name = names[which];
        // Two names mostly differ in their first letter, which is quicker to compare.
        let may_be = !name.is_empty()
            && name
                .as_bytes()
                .get(1)
                .is_none_or(|own| named.as_bytes().get(1) == Some(own));
        let rest = may_be.then(|| named.strip_prefix(name))??;
        Some((which, at.between(named, rest), rest.strip_prefix(": ")?))
    };
    let (which, name, aimed) = after_name(0).or_else(|| after_name(1)).ok_or(DECLINE)?;
    let (rest, cell) = cell(aimed)?;
    let cell = Spanned::new(cell, at.between(aimed, rest));
    let (said, ()) = spaces(rest)?;
    let (rest, answer) = answer(said)?;
    let answer = Spanned::new(answer, at.between(said, rest));
    let rest = rest
        .strip_prefix('\n')
        .or_else(|| rest.strip_prefix("\r\n"))
        .ok_or(DECLINE)?;
    Ok((
        rest,
        LogLine {
            number,
            name: Spanned::new(which as u8, name),
            cell,
            answer,
        },
    ))
}
