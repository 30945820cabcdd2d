//! The manual of the findings.

use crate::render::explain;
use crate::render::wording::Leaflet;
use crate::{Code, Language, TextStyle};

impl Code {
    /// The codes that some words ask about: a code's name, or everyday words in either language.
    ///
    /// ```
    /// use morboy::Code;
    ///
    /// assert_eq!(Code::find("error[false-miss]:"), [Code::FalseMiss]);
    /// assert_eq!(Code::find("he moved it"), [Code::BrokenSeal]);
    /// ```
    pub fn find(words: &str) -> Vec<Self> {
        explain::find(words)
    }

    /// The code whose name is most like this one; none for a word with no Latin letter.
    pub fn nearest(name: &str) -> Option<Self> {
        explain::nearest(name)
    }

    /// The finding in a few words.
    pub fn title(self, language: Language) -> &'static str {
        Leaflet::of(self, language).title()
    }

    /// Its rule, why that matters, and a record before and after mending, for a terminal.
    pub fn explain(self, language: Language, style: TextStyle) -> String {
        explain::page(self, language, style.paint())
    }

    /// These codes with their titles, under their severities, for a terminal.
    pub fn list(codes: &[Self], language: Language, style: TextStyle) -> String {
        explain::list(codes, language, style.paint())
    }
}
