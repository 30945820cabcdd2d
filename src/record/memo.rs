//! What was made of the short pieces of a text, since a record says the same few words over and over.

const SLOTS: usize = 64;
const EVERY_BYTE: u128 = u128::MAX / 255;

/// Up to sixteen bytes of text as one number, padded with a byte that UTF-8 never has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Snippet(u128);

impl Snippet {
    /// The first `length` of the bytes; none for too long a piece, or too near their end.
    #[inline]
    pub(crate) fn of(bytes: &[u8], length: usize) -> Option<Self> {
        const PADDING: [u8; 32] = *b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
        let padding = PADDING[16usize.checked_sub(length)?..].first_chunk()?;
        let head = u128::from_le_bytes(*bytes.first_chunk()?);
        Some(Self(head | u128::from_le_bytes(*padding)))
    }

    /// The bytes up to the first that is below `A`, if that one parts words for certain.
    #[inline]
    pub(crate) fn of_word(bytes: &[u8]) -> Option<Self> {
        let head = u128::from_le_bytes(*bytes.first_chunk()?);
        let top_bits = EVERY_BYTE * 0x80;
        let from_a_up = ((head | top_bits) - EVERY_BYTE * u128::from(b'A')) | head;
        let length = (!from_a_up & top_bits).trailing_zeros() as usize / 8;
        let &next = bytes.get(length)?;
        Self::of(bytes, length).filter(|_| next < b'A' && next != b'\'')
    }

    #[inline]
    fn slot(self) -> usize {
        let folded = self.0 as u64 ^ (self.0 >> 64) as u64;
        (folded.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}

/// A small cache. A newer piece may push an older one out.
pub(crate) struct Memo<T>([Option<Entry<T>>; SLOTS]);

#[derive(Clone, Copy)]
struct Entry<T> {
    piece: Snippet,
    value: T,
}

impl<T: Copy> Default for Memo<T> {
    fn default() -> Self {
        Self([None; SLOTS])
    }
}

impl<T: Copy> Memo<T> {
    #[inline]
    pub(crate) fn get(&self, piece: Option<Snippet>) -> Option<T> {
        let piece = piece?;
        let entry = self.0[piece.slot()].as_ref()?;
        (entry.piece == piece).then_some(entry.value)
    }

    pub(crate) fn keep(&mut self, piece: Option<Snippet>, value: T) {
        if let Some(piece) = piece {
            self.0[piece.slot()] = Some(Entry { piece, value });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(text: &str) -> Option<Snippet> {
        Snippet::of_word(format!("{text}                ").as_bytes())
    }

    #[test]
    fn a_word_is_found_whatever_follows_it_and_never_taken_for_another() {
        let mut memo = Memo::default();
        memo.keep(word("мимо, Б2"), 'm');
        memo.keep(word("потоплен"), 's');
        assert_eq!(memo.get(word("мимо!")), Some('m'));
        assert_eq!(memo.get(word("потоплен.")), Some('s'));
        for other in ["мим", "мимоходом", "мимо's", "потоплена", "Мимо"]
        {
            assert_eq!(memo.get(word(other)), None, "{other}");
        }
    }
}
