//! A bitboard of `N` words.

use std::ops::{BitAnd, BitOr, BitOrAssign, Shl, Shr, Sub, SubAssign};

const WORD: usize = u128::BITS as usize;

/// A set of bit positions. Whatever is shifted past either end is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bits<const N: usize>([u128; N]);

impl<const N: usize> Bits<N> {
    pub(super) const EMPTY: Self = Self([0; N]);
    pub(super) const CAPACITY: usize = N * WORD;

    pub(super) fn single(position: usize) -> Self {
        let mut bits = Self::EMPTY;
        if let Some(word) = bits.0.get_mut(position / WORD) {
            *word = 1 << (position % WORD);
        }
        bits
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn first(self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * WORD + self.0[index].trailing_zeros() as usize)
    }

    /// The member, when there is just one.
    pub(super) fn only(self) -> Option<usize> {
        let mut members = self.iter();
        members.next().filter(|_| members.next().is_none())
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let position = self.first()?;
            let word = &mut self.0[position / WORD];
            *word &= *word - 1;
            Some(position)
        })
    }

    fn word(self, index: usize) -> u128 {
        self.0.get(index).copied().unwrap_or(0)
    }

    fn combine(mut self, other: Self, words: impl Fn(u128, u128) -> u128) -> Self {
        for index in 0..N {
            self.0[index] = words(self.0[index], other.0[index]);
        }
        self
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(positions: I) -> Self {
        let singles = positions.into_iter().map(Self::single);
        singles.fold(Self::EMPTY, BitOr::bitor)
    }
}

impl<const N: usize> Shl<usize> for Bits<N> {
    type Output = Self;
    fn shl(self, by: usize) -> Self {
        if N == 1 {
            return Self([if by < WORD { self.0[0] << by } else { 0 }; N]);
        }
        let (words, bits) = (by / WORD, by % WORD);
        Self(std::array::from_fn(|index| {
            let carried = self.word(index.wrapping_sub(words + 1)) >> 1 >> (WORD - 1 - bits);
            self.word(index.wrapping_sub(words)) << bits | carried
        }))
    }
}

impl<const N: usize> Shr<usize> for Bits<N> {
    type Output = Self;
    fn shr(self, by: usize) -> Self {
        if N == 1 {
            return Self([if by < WORD { self.0[0] >> by } else { 0 }; N]);
        }
        let (words, bits) = (by / WORD, by % WORD);
        Self(std::array::from_fn(|index| {
            let carried = self.word(index + words + 1) << 1 << (WORD - 1 - bits);
            self.word(index + words) >> bits | carried
        }))
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<const N: usize> Sub for Bits<N> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<const N: usize> BitOrAssign for Bits<N> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> SubAssign for Bits<N> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
