//! How records are to be read, and the calls that read them.

use std::fmt;
use std::io::Read;
use std::sync::Arc;

use super::{Case, ReadError, Ruling};
use crate::record::{GameText, GameTexts};
use crate::{Encoding, Language, Preset};

/// Judges every game in a text, with the default [`Options`].
///
/// # Errors
///
/// If the text holds no game at all. A line that cannot be read is no error here:
/// it is a `syntax` finding in its game's ruling.
pub fn check(text: &str) -> Result<Vec<Ruling>, ReadError> {
    Options::new().check(text)
}

/// Settings for judging records.
///
/// ```
/// use morboy::{Language, Options, Preset};
///
/// let options = Options::new().rules(Preset::Training).language(Language::English);
/// let rulings = options.check("Лена: А6 мимо")?;
/// assert!(rulings[0].findings().iter().any(|finding| finding.code() == "shot-off-board"));
/// # Ok::<(), morboy::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) rules: Option<Preset>,
    pub(crate) language: Option<Language>,
    pub(crate) encoding: Option<Encoding>,
    pub(crate) hints: bool,
    pub(crate) file: Option<Arc<str>>,
}

impl Options {
    /// The defaults: rules, language and encoding are told from the record, and there are no hints.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the preset of records that name none.
    #[must_use]
    pub fn rules(self, preset: Preset) -> Self {
        Self {
            rules: Some(preset),
            ..self
        }
    }

    /// Sets the language of messages, in place of each record's own.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self {
            language: Some(language),
            ..self
        }
    }

    /// Sets the encoding that [`read`](Self::read) decodes, in place of detecting it.
    #[must_use]
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self {
            encoding: Some(encoding),
            ..self
        }
    }

    /// Whether to add `wasted-shot` advice.
    #[must_use]
    pub fn hints(self, hints: bool) -> Self {
        Self { hints, ..self }
    }

    /// Sets the name that rulings and diagnostics show for the text.
    #[must_use]
    pub fn file_name(self, name: &str) -> Self {
        Self {
            file: Some(name.into()),
            ..self
        }
    }

    /// Judges every game in a text.
    ///
    /// # Errors
    ///
    /// As for [`check`].
    pub fn check(&self, text: &str) -> Result<Vec<Ruling>, ReadError> {
        self.clone()
            .encoding(Encoding::Utf8)
            .read(text.as_bytes())
            .collect()
    }

    /// Judges the games in a file or a stream of any size, holding one at a time.
    ///
    /// ```
    /// let archive = "Game 1\nAnn: A1 miss\nGame 2\nBob: B2 hit\n";
    /// let mut shots = 0;
    /// for ruling in morboy::Options::new().read(archive.as_bytes()) {
    ///     shots += ruling?.shots();
    /// }
    /// assert_eq!(shots, 2);
    /// # Ok::<(), morboy::ReadError>(())
    /// ```
    pub fn read<R: Read>(&self, reader: R) -> Rulings<R> {
        Rulings {
            games: GameTexts::new(reader, self.encoding),
            options: self.clone(),
        }
    }

    /// The ruling on one game's text; none for what merely trails the last game of a file.
    pub(crate) fn judge(&self, game: GameText) -> Option<Result<Ruling, ReadError>> {
        let case = Case::judge(game, self);
        match (case.record.is_game, case.number()) {
            (true, _) => Some(Ok(Ruling::new(case))),
            (false, 1) => Some(Err(ReadError::no_game(&case))),
            (false, _) => None,
        }
    }
}

/// The rulings on the games in a stream, made by [`Options::read`]. It ends after an error.
pub struct Rulings<R> {
    games: GameTexts<R>,
    options: Options,
}

impl<R: Read> Iterator for Rulings<R> {
    type Item = Result<Ruling, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.games.find_map(|game| match game {
            Ok(game) => self.options.judge(game),
            Err(error) => Some(Err(ReadError::of_source(error, self.options.language))),
        })
    }
}

impl<R> fmt::Debug for Rulings<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rulings")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
