//! Why a file gave no ruling.

use std::{error, fmt, io};

use super::Case;
use crate::Language;
use crate::record::{Foreign, SourceError};
use crate::render::wording;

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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&wording::read_failure(
            &self.cause,
            self.language.unwrap_or(Language::English),
        ))
    }
}

impl error::Error for ReadError {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        match &self.cause {
            Cause::Io(error) => Some(error),
            _ => None,
        }
    }
}
