//! A promise of a layout that tells nothing of it until its key is shown.

use std::fmt;

use sha2::{Digest, Sha256};

use super::Ship;

/// The first half of the SHA-256 of a key and a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seal(u128);

/// The random number that keeps a layout from being guessed by its seal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SealKey(u128);

/// Exactly 32 hex digits, in either case.
fn parse_hex(word: &str) -> Option<u128> {
    let is_hex = word.len() == 32 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    u128::from_str_radix(word, 16).ok().filter(|_| is_hex)
}

impl Seal {
    /// The text that is hashed is fixed for good: players keep seals.
    pub(crate) fn of(layout: &[Ship], key: SealKey) -> Self {
        let by_columns = |ship: &Ship| {
            let mut cells: Vec<_> = ship.cells().iter().map(|c| (c.column, c.row)).collect();
            cells.sort_unstable();
            cells
        };
        let mut ships: Vec<_> = layout.iter().map(by_columns).collect();
        ships.sort_unstable();
        let mut text = format!("morboy-seal-1 {key}");
        for ship in ships {
            for (at, (column, row)) in ship.into_iter().enumerate() {
                text += &format!("{}{column},{row}", if at == 0 { ' ' } else { '+' });
            }
        }
        let digest = Sha256::digest(text);
        Self(u128::from_be_bytes(std::array::from_fn(|at| digest[at])))
    }

    pub(crate) fn parse(word: &str) -> Option<Self> {
        parse_hex(word).map(Self)
    }
}

impl SealKey {
    pub(crate) fn new(bytes: [u8; 16]) -> Self {
        Self(u128::from_be_bytes(bytes))
    }

    pub(crate) fn parse(word: &str) -> Option<Self> {
        parse_hex(word).map(Self)
    }
}

impl fmt::Display for Seal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl fmt::Display for SealKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}
