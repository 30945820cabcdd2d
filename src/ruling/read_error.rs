//! Why a file gave no ruling.

use std::io;

use super::Case;
use crate::record::Limit;
use crate::referee::Code;
use crate::source::{Foreign, SourceError};
use crate::{Encoding, Language};

/// A text or stream could not be judged: it is not text, it holds no game, or reading it failed.
#[derive(Debug)]
pub struct ReadError {
    pub(crate) cause: Cause,
    /// None where neither the caller nor the text tells which to speak.
    pub(crate) language: Option<Language>,
}

#[derive(Debug)]
pub(crate) enum Cause {
    Io(io::Error),
    Foreign(Foreign),
    #[cfg(feature = "photo")]
    Photo(crate::photo::picture::PhotoError),
    Empty,
    NoGame,
    /// No game can be read in the encoding that was guessed.
    Garbled(Encoding),
    /// With the line where it was passed.
    Limit(Limit, usize),
    /// A text to be held whole has more than so many bytes.
    TooLong(usize),
}

impl ReadError {
    pub(crate) fn of_source(error: SourceError, language: Option<Language>) -> Self {
        let cause = match error {
            SourceError::Io(error) => Cause::Io(error),
            SourceError::Foreign(foreign) => Cause::Foreign(foreign),
            #[cfg(feature = "photo")]
            SourceError::Photo(error) => Cause::Photo(error),
        };
        Self { cause, language }
    }

    /// Fails for a file's first text if it is no game. Later ones may be words that trail the last game.
    pub(crate) fn unless_readable(case: &Case) -> Result<(), Self> {
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        let (cause, language) = match case.game.guessed {
            _ if case.number() > 1 || case.game.is_block || case.game.is_talk => return Ok(()),
            Some(guess) if is_garbled(case) => (Cause::Garbled(guess), None),
            _ if case.record.is_game => return Ok(()),
            _ if case.text().chars().all(is_blank) => (Cause::Empty, None),
            _ => (Cause::NoGame, Some(case.language)),
        };
        Err(Self { cause, language })
    }
}

/// In a wrong encoding some letters may still make cells, but none make an answer or a whole fleet.
fn is_garbled(case: &Case) -> bool {
    let record = &case.record;
    let mut codes = case.verdict.faults.iter().map(|fault| fault.value.code());
    let is_misread = codes.any(|code| code == Code::Syntax)
        && record
            .calls
            .iter()
            .all(|call| call.reply.answer().is_none())
        && record
            .fleets
            .0
            .iter()
            .flatten()
            .all(|fleet| fleet.ships.is_empty());
    is_misread || !record.is_game
}
