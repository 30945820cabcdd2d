//! How records are to be read.

use std::io::Read;
use std::sync::Arc;

use crate::record::Reading;
use crate::source::GameTexts;
use crate::{Encoding, Language, Preset};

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
    pub(crate) photo_language: Language,
    pub(crate) encoding: Option<Encoding>,
    pub(crate) hints: bool,
    pub(crate) is_exact: bool,
    /// For rewriting a record, which does not need to know whether a hidden fleet fits its answers.
    pub(crate) skips_search: bool,
    pub(crate) file: Option<Arc<str>>,
}

impl Options {
    pub(crate) fn game_texts<R: Read>(&self, reader: R) -> GameTexts<R> {
        let texts = GameTexts::new(reader, self.encoding).named(self.file.as_deref());
        (texts.read_as(self.reading())).photo_in(self.language.unwrap_or(self.photo_language))
    }

    pub(crate) fn reading(&self) -> Reading<'static> {
        Reading {
            preset: self.rules,
            language: self.language,
            is_exact: self.is_exact,
            before: None,
        }
    }

    /// The defaults: rules, language and encoding are told from the record, and there are no hints.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the language that a photo is written out in when no [`language`](Self::language) is set. Else it is Russian.
    #[must_use]
    pub fn photo_language(self, photo_language: Language) -> Self {
        Self {
            photo_language,
            ..self
        }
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

    /// Sets the encoding that [`read`](Self::read) decodes, in place of detecting it. A byte-order mark outranks it.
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

    /// Whether to read only the plain record, so that any other line is `syntax`.
    #[must_use]
    pub fn exact(self, is_exact: bool) -> Self {
        Self { is_exact, ..self }
    }

    /// Sets the name that rulings and diagnostics show for the text. One that ends in `.md` marks it as Markdown.
    #[must_use]
    pub fn file_name(self, name: &str) -> Self {
        Self {
            file: Some(name.into()),
            ..self
        }
    }
}
