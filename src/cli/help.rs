//! Help and usage, in the system's language.

use super::console::system_language;

/// One of the two, for a `help` or an `about`.
pub(super) fn text(russian: &'static str, english: &'static str) -> &'static str {
    system_language().pick(russian, english)
}
