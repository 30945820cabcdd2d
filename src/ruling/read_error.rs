//! Why a file gave no ruling.

use std::io;

use super::Case;
use crate::Language;
use crate::record::{Foreign, SourceError};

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
    Empty,
    NoGame,
}

impl ReadError {
    pub(crate) fn of_source(error: SourceError, language: Option<Language>) -> Self {
        let cause = match error {
            SourceError::Io(error) => Cause::Io(error),
            SourceError::Foreign(foreign) => Cause::Foreign(foreign),
        };
        Self { cause, language }
    }

    pub(crate) fn no_game(case: &Case) -> Self {
        match case
            .text()
            .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        {
            "" => Self {
                cause: Cause::Empty,
                language: None,
            },
            _ => Self {
                cause: Cause::NoGame,
                language: Some(case.language),
            },
        }
    }
}
