//! A [`ReadError`] as a kind and in words.

use std::{error, fmt, io};

use crate::Language;
use crate::render::wording;
use crate::ruling::{Cause, ReadError};
pub use crate::source::Foreign;
use crate::source::SourceError;

/// Why a text or stream gave no ruling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The reader failed; its error is the [`source`](error::Error::source).
    Io,
    /// The bytes are neither text nor a document that can be read.
    NotText(Foreign),
    /// There is nothing but white space.
    Empty,
    /// There is text, but no game in it.
    NoGame,
    /// A game or the whole text is too large for [`Options::open`](crate::Options::open) to hold.
    TooLarge,
}

impl ReadError {
    /// What went wrong.
    pub fn kind(&self) -> ReadErrorKind {
        match self.cause {
            Cause::Io(_) => ReadErrorKind::Io,
            Cause::Foreign(foreign) => ReadErrorKind::NotText(foreign),
            #[cfg(feature = "photo")]
            Cause::Photo(_) => ReadErrorKind::NotText(Foreign::Picture),
            Cause::Limit(..) | Cause::TooLong(_) => ReadErrorKind::TooLarge,
            Cause::Empty => ReadErrorKind::Empty,
            Cause::NoGame | Cause::Garbled(_) => ReadErrorKind::NoGame,
        }
    }

    /// The language that was asked for, or else the text's own. With neither, it displays in English.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// The cause, and what to do about it, in this language.
    pub fn message(&self, language: Language) -> String {
        wording::read_failure(&self.cause, language)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::of_source(SourceError::Io(error), None)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(self.language.unwrap_or(Language::English)))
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
