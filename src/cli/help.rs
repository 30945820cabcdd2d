//! The language of help and usage.

use std::sync::LazyLock;

use morboy::Language;

use super::environment::{LanguageName, early_flag, language_variable, system_language};
use super::words::pick;

/// The language that is asked for, or else the system's.
pub(super) static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    let asked = early_flag::<LanguageName>("--lang").map(Language::from);
    (asked.or_else(|| language_variable().ok()?)).unwrap_or_else(system_language)
});

/// One of the two, for a `help` or an `about`.
pub(super) fn text(russian: &'static str, english: &'static str) -> &'static str {
    pick(*LANGUAGE, russian, english)
}
