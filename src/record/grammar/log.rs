//! The bulk of a plain record: a run of lines, each one whole shot by a player who is already named.
//!
//! They are `shot_line`s in their commonest form, taken together so that an archive is read quickly.

use smallvec::SmallVec;

use super::shot::{answer, shot_number};
use super::tokens::{Origin, cell, spaces};
use crate::game::Answer;
use crate::record::Spanned;
use crate::record::claim::{Log, LogLine};

/// In lines.
const LONG_GAME: usize = 200;

/// What follows a line's cell.
#[derive(Clone, Copy)]
struct Ending<'a> {
    /// With the line's end.
    whole: &'a str,
    word: &'a str,
    answer: Answer,
}

/// Those met so far. A log has few, so each is looked up in the vocabulary once.
type Endings<'a> = SmallVec<[Ending<'a>; 4]>;

/// With it, what is left.
pub(super) fn log<'a>(at: Origin<'a>, names: [&str; 2], mut input: &'a str) -> (&'a str, Log) {
    let (mut lines, mut endings, players) = (Vec::new(), Endings::new(), [None; 2]);
    while let Some((rest, line)) = log_line(at, names, &mut endings, input) {
        if lines.is_empty() {
            lines.reserve(LONG_GAME.min(rest.len() / 16));
        }
        lines.push(line);
        input = rest;
    }
    // A record may have thousands of short runs.
    if lines.len() * 2 < lines.capacity() {
        lines.shrink_to_fit();
    }
    (input, Log { lines, players })
}

#[inline(always)]
fn log_line<'a>(
    at: Origin<'a>,
    names: [&str; 2],
    endings: &mut Endings<'a>,
    line: &'a str,
) -> Option<(&'a str, LogLine)> {
    let (named, number) =
        shot_number(at, line).map_or((line, None), |(rest, own)| (rest, Some(own)));
    let after_name = |which: u8| {
        let name = names[usize::from(which)];
        let rest = after(name, named).filter(|_| !name.is_empty())?;
        let name = Spanned::new(which, at.between(named, rest));
        Some((name, rest.strip_prefix(": ")?))
    };
    let (name, aimed) = after_name(0).or_else(|| after_name(1))?;
    let (rest, cell) = cell(aimed).ok()?;
    let cell = Spanned::new(cell, at.between(aimed, rest));
    let (said, ()) = spaces(rest).ok()?;
    let known = endings.iter().find(|own| after(own.whole, said).is_some());
    let ending = known.copied().or_else(|| new_ending(said, endings))?;
    let answer = Spanned::new(ending.answer, at.between(said, &said[ending.word.len()..]));
    let line = LogLine {
        number,
        name,
        cell,
        answer,
    };
    Some((&said[ending.whole.len()..], line))
}

#[cold]
fn new_ending<'a>(said: &'a str, endings: &mut Endings<'a>) -> Option<Ending<'a>> {
    let (end, answer) = answer(said).ok()?;
    let rest = end.strip_prefix('\n').or(end.strip_prefix("\r\n"))?;
    let [whole, word] = [rest, end].map(|left| &said[..said.len() - left.len()]);
    let ending = Ending {
        whole,
        word,
        answer,
    };
    if endings.len() < endings.inline_size() {
        endings.push(ending);
    }
    Some(ending)
}

/// As `strip_prefix`, but quicker: two numbers of eight bytes cover a word of up to sixteen.
#[inline(always)]
fn after<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    let (own, rest) = text.split_at_checked(word.len())?;
    let ends = |word: &str| {
        Some((
            *word.as_bytes().first_chunk::<8>()?,
            *word.as_bytes().last_chunk::<8>()?,
        ))
    };
    let is_same = ends(own) == ends(word) && ((8..=16).contains(&word.len()) || own == word);
    is_same.then_some(rest)
}
