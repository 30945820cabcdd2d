//! The encodings of text, and telling which one a file has.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

macro_rules! encodings {
    ($($variant:ident = $codec:ident,)*) => {
        /// A way of saving text that morboy reads: each of the WHATWG Encoding Standard.
        ///
        /// A Russian Windows calls `Windows1251` "ANSI" and `Utf16Le` "Unicode"; its console uses `Cp866`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Encoding {
            $(#[doc = concat!("`", stringify!($codec), "`.")] $variant,)*
        }

        static CODECS: &[(Encoding, &encoding_rs::Encoding)] = &[$((Encoding::$variant, encoding_rs::$codec),)*];
    };
}

// Programs may cast these to numbers, so new ones go last and none carries data.
encodings! {
    Utf8 = UTF_8, Utf16Le = UTF_16LE, Utf16Be = UTF_16BE,
    Windows1251 = WINDOWS_1251, Cp866 = IBM866, Koi8R = KOI8_R,
    Big5 = BIG5, EucJp = EUC_JP, EucKr = EUC_KR,
    Gb18030 = GB18030, Gbk = GBK, Iso2022Jp = ISO_2022_JP,
    ShiftJis = SHIFT_JIS, Koi8U = KOI8_U, Macintosh = MACINTOSH,
    MacCyrillic = X_MAC_CYRILLIC, UserDefined = X_USER_DEFINED, Windows874 = WINDOWS_874,
    Windows1250 = WINDOWS_1250, Windows1252 = WINDOWS_1252, Windows1253 = WINDOWS_1253,
    Windows1254 = WINDOWS_1254, Windows1255 = WINDOWS_1255, Windows1256 = WINDOWS_1256,
    Windows1257 = WINDOWS_1257, Windows1258 = WINDOWS_1258, Iso8859Part2 = ISO_8859_2,
    Iso8859Part3 = ISO_8859_3, Iso8859Part4 = ISO_8859_4, Iso8859Part5 = ISO_8859_5,
    Iso8859Part6 = ISO_8859_6, Iso8859Part7 = ISO_8859_7, Iso8859Part8 = ISO_8859_8,
    Iso8859Part10 = ISO_8859_10, Iso8859Part13 = ISO_8859_13, Iso8859Part14 = ISO_8859_14,
    Iso8859Part15 = ISO_8859_15, Iso8859Part16 = ISO_8859_16, Iso8859Part8I = ISO_8859_8_I,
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
        encoding_rs::Encoding::for_label(label.as_bytes()).and_then(Self::of)
    }

    /// Its standard name, such as `windows-1251`.
    pub fn name(self) -> &'static str {
        self.codec().name()
    }

    fn of(codec: &'static encoding_rs::Encoding) -> Option<Self> {
        Some(CODECS.iter().find(|(_, own)| *own == codec)?.0)
    }

    pub(crate) fn codec(self) -> &'static encoding_rs::Encoding {
        CODECS[self as usize].1
    }

    /// The encoding that a byte-order mark names.
    pub(super) fn marked(start: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_bom(start).and_then(|(codec, _)| Self::of(codec))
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
        Self::of(detector.guess(None, Utf8Detection::Deny))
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
