//! The games of a decoded text, and what in them cannot be read.

use std::fmt;

use crate::record::line_spans;
use crate::referee::Code;
use crate::render::wording;
use crate::ruling::{Case, Cause, Position};
use crate::source::GameText;
use crate::{Encoding, Language, Options, ReadError};

/// The most bytes of text that are held whole. A file, its text and its new self must fit in memory together.
pub(super) const MOST_BYTES: usize = 16 << 20;

/// The most unreadable places that are kept of one text.
const MOST_OBSTACLES: usize = 1_000;

/// A place that cannot be read. It displays as the reason.
#[derive(Clone, Debug)]
pub struct Obstacle {
    position: Position,
    message: String,
}

impl Obstacle {
    /// More talk than a game has room for, which begins on this line.
    pub(super) fn of_talk(line: usize, language: Language) -> Self {
        Self {
            position: Position { line, column: 1 },
            message: wording::mending::talk_left_out(language),
        }
    }

    /// Its line, counted from 1.
    pub fn line(&self) -> usize {
        self.position.line
    }

    /// Its column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.position.column
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

pub(super) fn unsearched(options: &Options) -> Options {
    Options {
        skips_search: true,
        ..options.clone()
    }
}

/// Every part of the text in turn, judged. Parts after the first may hold no game.
pub(super) fn cases<'a>(
    text: &'a str,
    options: &Options,
) -> impl Iterator<Item = Result<Case, ReadError>> + use<'a> {
    let options = unsearched(options).encoding(Encoding::UTF_8);
    options.game_texts(text.as_bytes()).map(move |game| {
        let game = game.map_err(|error| ReadError::of_source(error, options.language))?;
        let case = Case::judge(game, &options);
        ReadError::unless_readable(&case).map(|()| case)
    })
}

/// Judges another text in the place of this game's.
pub(super) fn rewritten(case: &Case, text: String, options: &Options) -> Case {
    Case::judge(
        GameText {
            text,
            ..case.game.clone()
        },
        &unsearched(options),
    )
}

/// Adds the game's unreadable places of the wanted kinds, while there is room.
pub(super) fn add_obstacles(all: &mut Vec<Obstacle>, case: &Case, is_wanted: fn(Code) -> bool) {
    let faults = case.verdict.faults.iter();
    let wanted = faults.filter(|fault| is_wanted(fault.value.code()));
    let room = MOST_OBSTACLES.saturating_sub(all.len());
    all.extend(wanted.take(room).map(|fault| Obstacle {
        position: case.position(fault.span.start()),
        message: wording::of_fault(case, fault).message,
    }));
}

pub(super) fn too_long(language: Option<Language>) -> ReadError {
    let cause = Cause::TooLong(MOST_BYTES);
    ReadError { cause, language }
}

/// A copy of a text in which some games are replaced, in their order.
pub(super) struct Patchwork<'a> {
    rest: &'a str,
    /// How many lines come before `rest`.
    line: usize,
    done: String,
}

impl<'a> Patchwork<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 0,
            done: String::with_capacity(text.len()),
        }
    }

    /// Puts `new` in place of the `length` bytes of whole lines that follow the first `lines_before`.
    pub(super) fn replace(&mut self, lines_before: usize, length: usize, new: &str) {
        let line = line_spans(self.rest).nth(lines_before.saturating_sub(self.line));
        let (kept, rest) = self
            .rest
            .split_at(line.map_or(self.rest.len(), |line| line.start()));
        if let Some((old, rest)) = rest.split_at_checked(length) {
            self.done.extend([kept, new]);
            (self.rest, self.line) = (rest, lines_before + line_spans(old).count());
        }
    }

    /// The bytes that are written so far.
    pub(super) fn len(&self) -> usize {
        self.done.len()
    }

    pub(super) fn finish(self) -> String {
        self.done + self.rest
    }
}
