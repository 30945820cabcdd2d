//! The letters over a sheet's columns.

use std::fmt;

use smallvec::{SmallVec, smallvec};

const RUSSIAN: &str = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЭЮЯ";
const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The script that a record letters its columns in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Alphabet {
    #[default]
    Cyrillic,
    Latin,
}

/// A column's letter, in upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Letter(u16);

impl Letter {
    pub(crate) const YO: Self = Self('Ё' as u16);
    pub(crate) const SHORT_I: Self = Self('Й' as u16);

    /// A letter too exotic for sixteen bits becomes the replacement character.
    #[inline]
    pub(crate) fn new(letter: char) -> Self {
        let upper = match letter {
            'а'..='я' => letter as u32 - 0x20,
            'А'..='Я' | 'A'..='Z' => letter as u32,
            _ => letter.to_uppercase().next().unwrap_or(letter) as u32,
        };
        Self(upper.try_into().unwrap_or(0xFFFD))
    }

    pub(crate) fn as_char(self) -> char {
        char::from_u32(self.0.into()).unwrap_or_default()
    }

    /// Its column under the standard heading, however wide.
    pub(crate) fn usual_column(self) -> Option<u8> {
        let (first, skipped) = match self.as_char() {
            'A'..='Z' => ('A', 0),
            'А'..='И' => ('А', 0),
            'К'..='Щ' => ('А', 1),
            'Э'..='Я' => ('А', 4),
            _ => return None,
        };
        Some((self.0 - first as u16) as u8 + 1 - skipped)
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        if u8::try_from(self.0).is_ok_and(|byte| byte.is_ascii_alphabetic()) {
            Alphabet::Latin
        } else {
            Alphabet::Cyrillic
        }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_char().fmt(f)
    }
}

/// What one sheet makes of a letter: physical columns, or `None` for no cell at all.
pub(crate) type ColumnReadings = SmallVec<[Option<u8>; 4]>;

/// A sheet's column letters, left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Heading(Vec<Letter>);

impl Heading {
    /// `АБВГДЕЖЗИК` or `A–J`, cut or continued to this width.
    pub(crate) fn standard(alphabet: Alphabet, width: u8) -> Self {
        Self::keeping(&[], alphabet, width)
    }

    /// The alphabet in order; of Ё and Й, only those in `kept`.
    pub(crate) fn keeping(kept: &[Letter], alphabet: Alphabet, width: u8) -> Self {
        let letters = match alphabet {
            Alphabet::Cyrillic => RUSSIAN,
            Alphabet::Latin => LATIN,
        };
        let letters = letters.chars().map(Letter::new).filter(|letter| {
            !matches!(*letter, Letter::YO | Letter::SHORT_I) || kept.contains(letter)
        });
        let mut heading = Vec::with_capacity(width.into());
        heading.extend(letters.take(width.into()));
        Self(heading)
    }

    /// The heading of this width that runs from `first` to `last`, as in `А–И`.
    pub(crate) fn ranging(first: Letter, last: Letter, width: u8) -> Option<Self> {
        let choices: [&[Letter]; 4] = [
            &[],
            &[Letter::SHORT_I],
            &[Letter::YO],
            &[Letter::YO, Letter::SHORT_I],
        ];
        choices
            .into_iter()
            .map(|kept| Self::keeping(kept, first.alphabet(), width))
            .find(|heading| heading.0.first() == Some(&first) && heading.0.last() == Some(&last))
    }

    pub(crate) fn letters(&self) -> &[Letter] {
        &self.0
    }

    pub(crate) fn letter(&self, column: u8) -> Option<Letter> {
        self.0.get(usize::from(column).checked_sub(1)?).copied()
    }

    pub(crate) fn column(&self, letter: Letter) -> Option<u8> {
        // Most letters stand where the alphabet has them.
        let usual = usize::from(letter.0.wrapping_sub(self.0.first()?.0));
        let index = match self.0.get(usual) == Some(&letter) {
            true => usual,
            false => self.0.iter().position(|&own| own == letter)?,
        };
        u8::try_from(index + 1).ok()
    }

    /// Every column that this sheet's owner could take the letter for.
    pub(crate) fn read(&self, letter: Letter) -> ColumnReadings {
        if let Some(column) = self.column(letter) {
            return smallvec![Some(column)];
        }
        let width = self.0.len() as u8;
        let base = match letter.as_char() {
            'Й' => self.column(Letter::new('И')),
            'Ё' => self.column(Letter::new('Е')),
            'К' if matches!(self.0.last().map(|last| last.as_char()), Some('Й' | 'И')) => {
                Some(width)
            }
            _ => None,
        };
        match base {
            Some(column) => smallvec![Some(column), (column < width).then_some(column + 1)],
            None => smallvec![None],
        }
    }
}

impl FromIterator<Letter> for Heading {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().collect())
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| letter.fmt(f))
    }
}
