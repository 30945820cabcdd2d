//! Why a file gives no text.

use std::io;

use crate::record::Limit;

#[derive(Debug)]
pub(crate) enum SourceError {
    Io(io::Error),
    Foreign(Foreign),
    #[cfg(feature = "photo")]
    Photo(crate::photo::picture::PhotoError),
}

/// What a file is, if it is nothing that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foreign {
    /// A `.doc` or `.xls` file.
    OldOffice,
    /// An RTF document.
    RichText,
    /// A PDF.
    Pdf,
    /// A picture that shows no sheet, or any picture without the feature `photo`.
    Picture,
    /// A web page that is no chat export.
    WebPage,
    /// An archive of a kind that is not opened.
    Archive,
    /// An archive with no chat in it.
    ArchiveWithoutChat,
    /// Telegram's export of a whole account.
    ManyChats,
    /// Any other JSON that is no chat, such as morboy's own.
    Json,
    /// A document that is broken or cut short.
    Damaged,
    /// A document protected by a password.
    Encrypted,
    /// A document with no text.
    EmptyDocument,
    /// Any other bytes.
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
