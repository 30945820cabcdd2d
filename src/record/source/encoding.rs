//! Telling how a file's bytes are to be read, or that they are not text.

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
}

/// A kind of file that is not plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreign {
    Word,
    Spreadsheet,
    OldOffice,
    OpenDocument,
    RichText,
    Pdf,
    Picture,
    Archive,
    Binary,
}

impl Encoding {
    pub(crate) fn codec(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 => UTF_8,
            Self::Utf16Le => UTF_16LE,
            Self::Utf16Be => UTF_16BE,
            Self::Windows1251 => WINDOWS_1251,
            Self::Cp866 => IBM866,
            Self::Koi8R => KOI8_R,
        }
    }

    /// UTF-16 shows itself in a file's first bytes: by its mark, or by every other byte.
    pub(crate) fn wide(start: &[u8]) -> Option<Self> {
        let pairs = &start[..start.len().min(1024) & !1];
        let mostly_high = |offset: usize| {
            let high = pairs
                .iter()
                .skip(offset)
                .step_by(2)
                .filter(|&&b| b == 0 || b == 4);
            let low = pairs
                .iter()
                .skip(1 - offset)
                .step_by(2)
                .filter(|&&b| b != 0);
            high.count() * 5 > pairs.len() * 2 && low.count() * 5 > pairs.len() * 2
        };
        match start {
            [0xFF, 0xFE, ..] => Some(Self::Utf16Le),
            [0xFE, 0xFF, ..] => Some(Self::Utf16Be),
            _ if mostly_high(1) => Some(Self::Utf16Le),
            _ if mostly_high(0) => Some(Self::Utf16Be),
            _ => None,
        }
    }

    /// The byte-wide encoding of a sample; none while it is all ASCII and could be any.
    pub(crate) fn narrow(sample: &[u8]) -> Option<Self> {
        if sample.is_ascii() {
            return None;
        }
        let (mut good, mut bad) = (0, 0);
        for chunk in sample.utf8_chunks() {
            good += chunk
                .valid()
                .bytes()
                .filter(|byte| !byte.is_ascii())
                .count();
            bad += chunk.invalid().len();
        }
        // A few broken bytes are a damaged UTF-8 file, not another encoding.
        if good > bad * 4 {
            return Some(Self::Utf8);
        }
        [Self::Koi8R, Self::Cp866, Self::Windows1251]
            .into_iter()
            .max_by_key(|encoding| {
                likeness(&encoding.codec().decode_without_bom_handling(sample).0)
            })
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

/// How much the text looks like a record: Russian letters, and above all known words.
fn likeness(text: &str) -> usize {
    let letters = text
        .chars()
        .filter(|c| matches!(c, 'А'..='я' | '–' | '—' | '«' | '»'))
        .count();
    let known = text
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| word.len() > 4 && crate::record::lines::meaning(word).is_some())
        .count();
    letters + known * 10
}

impl Foreign {
    /// What kind of file begins with these bytes, unless it is text.
    pub(crate) fn of(start: &[u8]) -> Option<Self> {
        let holds = |part: &[u8]| memchr::memmem::find(start, part).is_some();
        let controls = start
            .iter()
            .filter(|&&b| b < 0x20 && !b"\t\n\r\x0c\x1b".contains(&b))
            .count();
        Some(match start {
            [b'P', b'K', 3, 4, ..] if holds(b"word/") => Self::Word,
            [b'P', b'K', 3, 4, ..] if holds(b"xl/") || holds(b"opendocument.spreadsheet") => {
                Self::Spreadsheet
            }
            [b'P', b'K', 3, 4, ..] if holds(b"opendocument") => Self::OpenDocument,
            [b'P', b'K', 3, 4, ..] | [0x1F, 0x8B, ..] | [b'R', b'a', b'r', b'!', 0x1A, ..] => {
                Self::Archive
            }
            [0xD0, 0xCF, 0x11, 0xE0, ..] => Self::OldOffice,
            [b'{', b'\\', b'r', b't', b'f', ..] => Self::RichText,
            [b'%', b'P', b'D', b'F', ..] => Self::Pdf,
            [0x89, b'P', b'N', b'G', ..]
            | [0xFF, 0xD8, 0xFF, ..]
            | [b'G', b'I', b'F', b'8', ..]
            | [
                b'R',
                b'I',
                b'F',
                b'F',
                _,
                _,
                _,
                _,
                b'W',
                b'E',
                b'B',
                b'P',
                ..,
            ]
            | [_, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', b'i', ..] => Self::Picture,
            _ if Encoding::wide(start).is_none() && controls * 16 > start.len() => Self::Binary,
            _ => return None,
        })
    }
}
