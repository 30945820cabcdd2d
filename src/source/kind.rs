//! What kind of file begins with some bytes, whatever its name.

use infer::MatcherType;
use infer::archive::{is_pdf, is_rtf, is_zip};
use serde::de::IgnoredAny;

use super::failure::Foreign;

/// A document that is not text until it is unpacked.
pub(super) fn is_packed(start: &[u8]) -> bool {
    is_zip(start) || is_compound(start)
}

/// The container of old Office files, and of new ones that have a password.
pub(super) fn is_compound(start: &[u8]) -> bool {
    infer::doc::is_doc(start)
}

/// What the file is, unless it may be text. One whose encoding is known may hold any bytes.
pub(super) fn foreign(start: &[u8], has_encoding: bool) -> Option<Foreign> {
    if is_pdf(start) {
        return Some(Foreign::Pdf);
    }
    if is_rtf(start) {
        return Some(Foreign::RichText);
    }
    // Some signatures are two plain letters, which a name may begin with too.
    let is_control = |byte: &&u8| **byte < 0x20 && !b"\t\n\r\x0c\x1b".contains(byte);
    let controls = start.iter().filter(is_control).count();
    if controls == 0 {
        return None;
    }
    match infer::get(start).map(|kind| kind.matcher_type()) {
        Some(MatcherType::Image) => Some(Foreign::Picture),
        Some(MatcherType::Archive) => Some(Foreign::Archive),
        _ => (!has_encoding && controls * 16 > start.len()).then_some(Foreign::Binary),
    }
}

/// A chat saved as text with markup.
#[derive(Clone, Copy)]
pub(super) enum Export {
    Json,
    Html,
}

impl Export {
    pub(super) fn of(start: &str) -> Option<Self> {
        let start = start.trim_start_matches('\u{feff}').trim_start();
        if start.starts_with('{') && start.contains("\"messages\"") || is_json(start) {
            return Some(Self::Json);
        }
        (infer::text::is_html(start.as_bytes()) && start.contains("<body")).then_some(Self::Html)
    }
}

/// Objects or lists, one after another, as far as the text goes. A chat's `[18:10]` is neither.
fn is_json(start: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(start).into_iter::<IgnoredAny>();
    start.starts_with(['{', '[']) && values.all(|own| own.err().is_none_or(|error| error.is_eof()))
}
