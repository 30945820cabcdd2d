//! The encodings of text, and telling which one a file has.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A way of saving text that morboy reads: each of the WHATWG Encoding Standard.
///
/// A Russian Windows calls `windows-1251` "ANSI" and `utf-16le` "Unicode"; its console uses `cp866`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// That of any Rust string.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// The encoding that a label of the WHATWG Encoding Standard names, in any letter case.
    ///
    /// ```
    /// use morboy::Encoding;
    ///
    /// assert_eq!(Encoding::for_label("UTF8"), Some(Encoding::UTF_8));
    /// assert_eq!(Encoding::for_label("latin1").map(Encoding::name), Some("windows-1252"));
    /// ```
    pub fn for_label(label: &str) -> Option<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
    }

    /// Its standard name, such as `windows-1251`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    pub(crate) fn codec(self) -> &'static encoding_rs::Encoding {
        self.0
    }

    /// The encoding that a byte-order mark names.
    pub(super) fn marked(start: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_bom(start).map(|(codec, _)| Self(codec))
    }

    /// None while the sample, which may end inside a character, is all ASCII and could be any.
    pub(super) fn guessed(sample: &[u8]) -> Option<Self> {
        if sample.is_ascii() {
            return None;
        }
        // The detector would say the same of valid UTF-8, but only after weighing every other encoding.
        let validity = simdutf8::compat::from_utf8(sample);
        if validity.err().is_none_or(|error| {
            error.error_len().is_none() && !sample[..error.valid_up_to()].is_ascii()
        }) {
            return Some(Self::UTF_8);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        Some(Self(detector.guess(None, Utf8Detection::Deny)))
    }

    /// The bytes of `text` in this encoding, if it has all of its characters.
    pub(crate) fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self.name() {
            "UTF-16LE" => Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            "UTF-16BE" => Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
            _ => {
                let (bytes, _, lost) = self.0.encode(text);
                (!lost).then(|| bytes.into_owned())
            }
        }
    }
}
