//! The encodings of text, and telling which one a file has.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{IBM866, KOI8_R, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

/// A way of saving text that morboy reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8.
    Utf8,
    /// UTF-16, little-endian: "Unicode" on Windows.
    Utf16Le,
    /// UTF-16, big-endian.
    Utf16Be,
    /// Windows-1251: "ANSI" on a Russian Windows.
    Windows1251,
    /// CP866, of DOS and the Windows console.
    Cp866,
    /// KOI8-R.
    Koi8R,
    /// Any other of the WHATWG Encoding Standard, by its name. [`for_label`](Self::for_label) makes one.
    #[non_exhaustive]
    Other(&'static str),
}

impl Encoding {
    /// The encoding that a label of the WHATWG Encoding Standard names, in any letter case.
    ///
    /// ```
    /// use morboy::Encoding;
    ///
    /// assert_eq!(Encoding::for_label("CP1251"), Some(Encoding::Windows1251));
    /// assert_eq!(Encoding::for_label("latin1").map(Encoding::name), Some("windows-1252"));
    /// ```
    pub fn for_label(label: &str) -> Option<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self::of)
    }

    /// Its standard name, such as `windows-1251`.
    pub fn name(self) -> &'static str {
        self.codec().name()
    }

    fn of(codec: &'static encoding_rs::Encoding) -> Self {
        use Encoding::{Cp866, Koi8R, Utf8, Utf16Be, Utf16Le, Windows1251};
        [Utf8, Utf16Le, Utf16Be, Windows1251, Cp866, Koi8R]
            .into_iter()
            .find(|encoding| encoding.codec() == codec)
            .unwrap_or(Self::Other(codec.name()))
    }

    pub(crate) fn codec(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 => UTF_8,
            Self::Utf16Le => UTF_16LE,
            Self::Utf16Be => UTF_16BE,
            Self::Windows1251 => WINDOWS_1251,
            Self::Cp866 => IBM866,
            Self::Koi8R => KOI8_R,
            Self::Other(name) => encoding_rs::Encoding::for_label(name.as_bytes()).unwrap_or(UTF_8),
        }
    }

    /// The encoding that a byte-order mark names.
    pub(super) fn marked(start: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_bom(start).map(|(codec, _)| Self::of(codec))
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
            return Some(Self::Utf8);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        Some(Self::of(detector.guess(None, Utf8Detection::Deny)))
    }

    /// The bytes of `text` in this encoding, if it has all of its characters.
    pub(crate) fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Self::Utf16Le => Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            Self::Utf16Be => Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
            _ => {
                let (bytes, _, lost) = self.codec().encode(text);
                (!lost).then(|| bytes.into_owned())
            }
        }
    }
}
