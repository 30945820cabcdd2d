//! All that is said of one finding.

use crate::record::{Span, Spanned};

/// Users' text in it is already escaped.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    pub(crate) message: String,
    /// Under the word at fault.
    pub(crate) label: String,
    pub(crate) evidence: Vec<Spanned<String>>,
    pub(crate) details: Vec<String>,
    pub(crate) rule: &'static str,
    pub(crate) remedy: String,
    /// What to write in place of the word at fault.
    pub(crate) fix: Option<String>,
}

impl Wording {
    pub(super) fn new(message: String, label: String, remedy: String) -> Self {
        Self {
            message,
            label,
            remedy,
            ..Self::default()
        }
    }

    pub(super) fn showing(mut self, span: Option<Span>, label: String) -> Self {
        self.evidence
            .extend(span.map(|span| Spanned::new(label, span)));
        self
    }

    /// The details, the rule and the remedy as one text.
    pub(crate) fn help(&self) -> String {
        let parts = self
            .details
            .iter()
            .map(String::as_str)
            .chain([self.rule, &self.remedy]);
        parts
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// A [`Wording`] by its parts, each a value or `"Russian" / "English"`. `showing(span)` labels a piece of evidence.
macro_rules! wording {
    ($language:expr, showing($span:expr) = $russian:literal / $english:literal) => {
        Wording::default().showing($span, say!($language, $russian, $english))
    };
    ($language:expr, $part:ident = $russian:literal / $english:literal $(, $($rest:tt)+)?) => {
        wording!($language, $part = say!($language, $russian, $english) $(, $($rest)+)?)
    };
    ($language:expr, $part:ident = $value:expr $(, $($rest:tt)+)?) => {
        Wording { $part: $value, ..wording!($language $(, $($rest)+)?) }
    };
    ($language:expr) => {
        Wording::default()
    };
}
pub(super) use wording;
