//! Opening a file as text, tidying it and mending it.

use std::io::Read;
use std::{error, fmt};

use crate::mend::{self, Refusal};
pub use crate::mend::{Fixed, Mending, Obstacle, SaveError, SavedText, Tidied};
use crate::render::wording::mending as wording;
use crate::{Language, Options, ReadError, TextStyle};

impl Options {
    /// Reads any file that [`read`](Self::read) does, and gives its whole text.
    ///
    /// ```
    /// let saved = morboy::Options::new().open(&b"\xff\xfeA\x001\x00"[..])?;
    /// assert_eq!((saved.text(), saved.encoding().name()), ("\u{feff}A1", "UTF-16LE"));
    /// # Ok::<(), morboy::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is neither text nor a known document, or if a game in it is too large or its text passes 16 MiB; the rest is then not read.
    pub fn open(&self, reader: impl Read) -> Result<SavedText, ReadError> {
        SavedText::read(reader, self)
    }

    /// Writes every game of a text as a plain record with the same ruling. In Markdown only tagged blocks change.
    ///
    /// ```
    /// let tidied = morboy::Options::new().tidy("Ann - a1, miss")?;
    /// assert_eq!(tidied.text(), "Battleship\n\n1. Ann: A1 miss\n");
    /// # Ok::<(), morboy::TidyError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text holds no game, some of it cannot be read, or its copy would be over 16 MiB longer.
    pub fn tidy(&self, text: &str) -> Result<Tidied, TidyError> {
        mend::tidy(text, self).map_err(TidyError)
    }

    /// Makes the mends that are certain, and changes no other character.
    ///
    /// A correction's arrow is `->` if the [`encoding`](Self::encoding) has no `→`.
    ///
    /// ```
    /// let fixed = morboy::Options::new().fix("Ann: A1 misss", morboy::Mending::Typing)?;
    /// assert_eq!((fixed.text(), fixed.count()), ("Ann: A1 miss", 1));
    /// # Ok::<(), morboy::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text holds no game.
    pub fn fix(&self, text: &str, mending: Mending) -> Result<Fixed, ReadError> {
        mend::fix(text, mending, self)
    }
}

/// Why a text cannot be tidied. It displays as a sentence, which its obstacles go on from.
#[derive(Debug)]
pub struct TidyError(Refusal);

impl TidyError {
    /// The places that cannot be read, up to a thousand.
    pub fn obstacles(&self) -> &[Obstacle] {
        match &self.0 {
            Refusal::Unreadable(obstacles, _) => obstacles,
            _ => &[],
        }
    }

    /// The language that was asked for, or else the text's own. With neither, it displays in English.
    pub fn language(&self) -> Option<Language> {
        match &self.0 {
            Refusal::Unread(error) => error.language(),
            Refusal::Unreadable(_, language) | Refusal::Altered(_, language) => Some(*language),
        }
    }

    /// The cause in this language.
    pub fn message(&self, language: Language) -> String {
        match &self.0 {
            Refusal::Unread(error) => error.message(language),
            Refusal::Unreadable(..) => wording::unreadable(language),
            Refusal::Altered(game, _) => wording::altered(*game, language),
        }
    }
}

impl fmt::Display for TidyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(self.language().unwrap_or(Language::English)))
    }
}

impl error::Error for TidyError {}

impl Fixed {
    /// How many mends were made, in words: «3 исправления».
    pub fn summary(&self) -> String {
        wording::mends(self.count(), self.language())
    }

    /// A sentence on the lines where «ранил» still stands for «потоплен», if there are any.
    pub fn answers_left(&self) -> Option<String> {
        let were_tried = self.mending == Mending::Answers;
        (!self.slips.is_empty())
            .then(|| wording::slips_left(&self.slips, were_tried, self.language()))
    }

    /// The mends as a unified diff from the `original` text of this file, with control characters spelled out.
    pub fn diff(&self, file: &str, original: &str, style: TextStyle) -> String {
        mend::unified_diff(file, original, self.text(), style.paint())
    }
}

impl SaveError {
    /// The cause, and what to do about it, in this language.
    pub fn message(self, language: Language) -> String {
        match self {
            Self::Document => wording::document(language),
            Self::UntaggedMarkdown => wording::untagged_markdown(language),
            Self::Undecoded(encoding) => wording::undecoded(encoding.name(), language),
            Self::Unencodable(encoding) => wording::unencodable(encoding.name(), language),
        }
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl error::Error for SaveError {}
