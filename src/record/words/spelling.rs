//! Words compared without regard to case, accents or invisible characters.

use unicode_normalization::UnicodeNormalization;

const BREVE: char = '\u{306}';

/// A word's letters, six bits each, so that looking it up needs no string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spelling(u128);

impl Spelling {
    const I: u128 = 9;
    const FOREIGN: u32 = 63;

    #[inline]
    pub(super) fn of(word: impl Iterator<Item = char>) -> Self {
        let mut spelling = Self::default();
        word.for_each(|c| {
            if !spelling.push_letter(c) {
                spelling.push_accent(c);
            }
        });
        spelling
    }

    /// Adds the character if it is a letter, and says whether it was.
    #[inline]
    fn push_letter(&mut self, c: char) -> bool {
        let code = match c {
            'А'..='я' => (c as u32 - 'А' as u32) % 32 + 1,
            'ё' | 'Ё' => 6,
            'a'..='z' | 'A'..='Z' => (c as u32 & 31) + 32,
            _ if is_letter(c) => Self::FOREIGN,
            _ => return false,
        };
        self.push(code);
        true
    }

    /// The letters that the text begins with, how many they are, and how many bytes they take.
    #[inline(always)]
    pub(crate) fn leading(text: &str) -> (Self, usize, usize) {
        let (mut spelling, mut count) = (Self::default(), 0);
        // Most of a record is Russian letters, so they are read without decoding.
        let pairs = text.as_bytes().as_chunks().0.iter();
        for place in pairs.map_while(russian_letter) {
            spelling.push(place % 32 + 1);
            count += 1;
        }
        match text.as_bytes().get(count * 2) {
            Some(b'A'.. | b'\'') => spelling.continued(text, count),
            _ => (spelling, count, count * 2),
        }
    }

    /// Goes on with `leading`, after `count` Russian letters.
    fn continued(self, text: &str, mut count: usize) -> (Self, usize, usize) {
        let (mut spelling, mut rest) = (self, &text[count * 2..]);
        let mut chars = rest.chars();
        while let Some(c) = chars.next().filter(|&c| c >= 'A' || c == '\'') {
            if spelling.push_letter(c) {
                count += 1;
            } else if is_accent(c) && count > 0 {
                spelling.push_accent(c);
            } else if !((is_invisible(c) || c == '\'' || c == '’')
                && count > 0
                && chars.as_str().starts_with(is_letter))
            {
                break;
            }
            rest = chars.as_str();
        }
        (spelling, count, text.len() - rest.len())
    }

    /// A word too long to fit keeps its last letters, which spell no known word.
    #[inline]
    fn push(&mut self, code: u32) {
        self.0 = self.0 << 6 | u128::from(code);
    }

    /// «мимооо» as «мимо»; none if no letter of these `length` comes twice running.
    #[inline]
    pub(crate) fn unstretched(self, length: usize) -> Option<Self> {
        let code = |from_end: usize| (self.0 >> (6 * from_end)) as u32 & 63;
        let is_stretched =
            (5..=21).contains(&length) && (1..length).any(|at| code(at) == code(at - 1));
        let unstretched = is_stretched.then(|| {
            let mut plain = Self::default();
            (0..length)
                .rev()
                .filter(|&at| at == 0 || code(at) != code(at - 1))
                .for_each(|at| plain.push(code(at)));
            plain
        });
        // «оооооо» is a row of a grid, not a word.
        unstretched.filter(|plain| plain.0 >> 18 != 0)
    }

    /// A breve makes И into Й; any other accent changes nothing.
    fn push_accent(&mut self, accent: char) {
        if accent == BREVE && self.0 & 63 == Self::I {
            self.0 += 1;
        }
    }
}

/// The letter that the text begins with, composed, and what follows it, unless a longer word begins there.
#[inline(always)]
pub(crate) fn lone_letter(text: &str) -> Option<(char, &str)> {
    if let [lead, low, b'0'..=b'9', ..] = *text.as_bytes()
        && let Some(place) = russian_letter(&[lead, low])
    {
        return Some((char::from_u32('А' as u32 + place)?, &text[2..]));
    }
    let (_, 1, length) = Spelling::leading(text) else {
        return None;
    };
    let (typed, rest) = text.split_at(length);
    let letter = match length {
        ..=2 => typed.chars().next(),
        _ => composed(typed),
    };
    Some((letter?, rest))
}

#[cold]
fn composed(letter: &str) -> Option<char> {
    letter.nfc().next()
}

/// How far after А the letter in these two bytes of UTF-8 is, from А to я.
#[inline]
fn russian_letter(&[lead, low]: &[u8; 2]) -> Option<u32> {
    let place = (u32::from(lead) * 64 + u32::from(low)).wrapping_sub(0xD0 * 64 + 0x90);
    // The byte after the lead of a pair is always one of 64, so no other two give such a sum.
    (place < 64).then_some(place)
}

/// As `char::is_alphabetic`, whose tables are slow for the letters and dashes that fill a record.
#[inline]
pub(crate) fn is_letter(c: char) -> bool {
    match c {
        'А'..='я' | 'a'..='z' | 'A'..='Z' => true,
        '\0'..='\u{a9}' | '«' | '»' | '\u{2000}'..='\u{206f}' => false,
        _ => c.is_alphabetic(),
    }
}

/// A letter or a figure.
#[inline]
pub(crate) fn is_wordlike(c: char) -> bool {
    is_letter(c) || c.is_numeric()
}

pub(crate) fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Characters that take no room and mean nothing to a reader.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
        | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// A character that tidying never changes.
fn is_plain(c: char) -> bool {
    matches!(c, '!'..='~' | 'Ё'..='ё')
}

/// The text as it looks: composed, with single plain spaces and nothing invisible.
pub(crate) fn tidy(text: &str) -> String {
    // The joiner and the selector are parts of an emoji.
    let shows = |&c: &char| !is_invisible(c) || matches!(c, '\u{200d}' | '\u{fe0f}');
    let mut tidied = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !tidied.is_empty() {
            tidied.push(' ');
        }
        if word.chars().all(is_plain) {
            tidied.push_str(word);
        } else {
            tidied.extend(word.chars().filter(shows).nfc());
        }
    }
    tidied
}

/// The text in lower case with е for ё, for comparing names and typos.
pub(crate) fn fold(text: &str) -> String {
    let lower = |c: char| match c {
        'ё' | 'Ё' => 'е',
        'А'..='Я' => char::from_u32(c as u32 + 0x20).unwrap_or(c),
        'а'..='я' => c,
        _ => c.to_lowercase().next().unwrap_or(c),
    };
    let shows = |&c: &char| !is_invisible(c) && !is_accent(c);
    let mut folded = String::with_capacity(text.len());
    match text.chars().all(is_plain) {
        true => folded.extend(text.chars().map(lower)),
        false => folded.extend(tidy(text).chars().filter(shows).map(lower)),
    }
    folded
}

/// What may be trimmed from a name. The selector after «❤» is part of it.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) && c != '\u{fe0f}'
}
