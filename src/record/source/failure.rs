//! Why a file gives no text.

use std::io;

use crate::record::Limit;

#[derive(Debug)]
pub(crate) enum SourceError {
    Io(io::Error),
    Foreign(Foreign),
}

/// What a file is, if it is nothing that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreign {
    OldOffice,
    RichText,
    Pdf,
    Picture,
    WebPage,
    /// Of a kind that is not opened.
    Archive,
    ArchiveWithoutChat,
    /// Telegram's export of a whole account.
    ManyChats,
    Damaged,
    Encrypted,
    EmptyDocument,
    Binary,
}

/// What ends the opening of a file. A limit is no error: it is ruled on, as a game's own would be.
pub(super) enum Stop {
    Error(SourceError),
    Limit(Limit),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Error(SourceError::Io(error))
    }
}

impl From<Foreign> for Stop {
    fn from(foreign: Foreign) -> Self {
        Self::Error(SourceError::Foreign(foreign))
    }
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}
