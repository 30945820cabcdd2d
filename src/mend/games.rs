//! The games of a decoded text, and what in them cannot be read.

use crate::record::{GameText, GameTexts};
use crate::render::wording;
use crate::ruling::{Case, Position};
use crate::{Encoding, Options, ReadError};

/// A place that cannot be read, and why.
pub(crate) struct Obstacle {
    pub(crate) position: Position,
    pub(crate) message: String,
}

/// Every part of the text in turn, judged. Parts after the first may hold no game.
pub(super) fn cases<'a>(
    text: &'a str,
    options: &'a Options,
) -> impl Iterator<Item = Result<Case, ReadError>> + 'a {
    GameTexts::new(text.as_bytes(), Some(Encoding::Utf8)).map(|game| {
        let game = game.map_err(|error| ReadError::of_source(error, None))?;
        let case = Case::judge(game, options);
        match (case.record.is_game, case.number()) {
            (false, 1) => Err(ReadError::no_game(&case)),
            _ => Ok(case),
        }
    })
}

/// Judges another text in the place of this game's.
pub(super) fn rewritten(case: &Case, text: String, options: &Options) -> Case {
    let game = GameText {
        text,
        lines_before: case.game.lines_before,
        games_before: case.game.games_before,
        refused: None,
    };
    Case::judge(game, options)
}

pub(super) fn obstacles(case: &Case) -> impl Iterator<Item = Obstacle> {
    let faults = case.verdict.faults.iter();
    faults
        .filter(|fault| fault.value.code().is_unreadable())
        .map(|fault| Obstacle {
            position: case.position(fault.span.start()),
            message: wording::of_fault(case, fault).message,
        })
}
