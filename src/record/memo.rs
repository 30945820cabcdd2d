//! What was made of the short pieces of a text, since a record says the same few words over and over.

const SLOTS: usize = 128;

/// Up to sixteen bytes of text as one number, padded with a byte that UTF-8 never has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Snippet(u128);

impl Snippet {
    /// The first `length` of the bytes; none for too long a piece, or too near their end.
    #[inline]
    pub(crate) fn of(bytes: &[u8], length: usize) -> Option<Self> {
        const PADDING: [[u8; 16]; 2] = [[0; 16], [0xFF; 16]];
        let padding = PADDING.as_flattened()[16usize.checked_sub(length)?..].first_chunk()?;
        let head = u128::from_le_bytes(*bytes.first_chunk()?);
        Some(Self(head | u128::from_le_bytes(*padding)))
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

    fn piece(text: &str, length: usize) -> Option<Snippet> {
        Snippet::of(format!("{text:20}").as_bytes(), length)
    }

    #[test]
    fn a_piece_is_found_whatever_follows_it_and_never_taken_for_another() {
        let mut memo = Memo::default();
        memo.keep(piece("miss, B2", 4), 'm');
        assert_eq!(memo.get(piece("missed", 4)), Some('m'));
        for other in ["mis", "missed", "miss\0", "Miss", "miss the whole board"] {
            assert_eq!(memo.get(piece(other, other.len())), None, "{other}");
        }
    }
}
