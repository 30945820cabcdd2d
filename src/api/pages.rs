//! The report and the handout.

use std::{error, fmt};

use super::Ruling;
use crate::Language;
use crate::game::{Preset, Rules};
use crate::render::page::{handout, lesson, lettering, replay, report};

impl Ruling {
    /// One HTML page with the ruling and a replay, which loads nothing and reads without scripts.
    /// It shows every fleet that the record has.
    pub fn report(&self) -> String {
        report::page(self.case())
    }

    /// The report's boards, findings and log as one `<div class="replay">`, for a page of your own.
    /// `replay.css` and `replay.js`, in this crate's `src/render/page`, style and run it.
    pub fn replay(&self) -> String {
        replay::view(self.case()).into_string()
    }
}

/// Two A4 pages for a class: a player's blank sheet, and a worked example.
///
/// ```
/// use morboy::{Handout, Language, Preset};
///
/// let handout = Handout::new(Language::English).rules(Preset::Hasbro.rules());
/// assert!(handout.to_html()?.contains("My fleet"));
/// assert!(handout.columns("ABC").to_html().is_err());
/// # Ok::<(), morboy::HandoutError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Handout {
    language: Language,
    rules: Option<Rules>,
    columns: Option<String>,
    example: Option<Ruling>,
}

/// Why a handout cannot be made. Each kind holds the sentence that it displays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HandoutError {
    /// The letters do not head every column.
    Columns(String),
    /// The board, the fleet or the example does not fit on two pages.
    NoRoom(String),
}

impl Handout {
    /// Classic boards with the language's usual letters, and the training game as the example.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            rules: None,
            columns: None,
            example: None,
        }
    }

    /// Sets the rules of the game that the class will play.
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = Some(rules);
        self
    }

    /// Sets the letters over the columns, as a record gives them: `РЕСПУБЛИКА`, `А-Й`.
    #[must_use]
    pub fn columns(mut self, letters: &str) -> Self {
        self.columns = Some(letters.to_owned());
        self
    }

    /// Sets the game on the second page. The handout takes its language and, unless they are set,
    /// its rules and letters.
    #[must_use]
    pub fn example(mut self, example: &Ruling) -> Self {
        self.language = example.case().language;
        self.example = Some(example.clone());
        self
    }

    /// The pages as one HTML document.
    ///
    /// # Errors
    ///
    /// If the letters do not suit the board, or something is too large.
    pub fn to_html(&self) -> Result<String, HandoutError> {
        let (own, language) = (self.example.as_ref().map(Ruling::case), self.language);
        let rules = self.rules.as_ref().or(own.map(|own| &own.record.rules));
        let rules = &rules.cloned().unwrap_or_else(|| Preset::Classic.rules());
        let heading = &match &self.columns {
            Some(letters) => {
                lettering::read(letters, rules, language).map_err(HandoutError::Columns)?
            }
            None => lettering::usual(own, rules, language),
        };
        let training = lesson::training_game(heading, language);
        let sheet = handout::Sheet {
            rules,
            heading,
            example: own.unwrap_or(&training),
        };
        sheet.pages().map_err(HandoutError::NoRoom)
    }
}

impl fmt::Display for HandoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Columns(sentence) | Self::NoRoom(sentence)) = self;
        f.write_str(sentence)
    }
}

impl error::Error for HandoutError {}
