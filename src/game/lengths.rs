//! The lengths of a fleet's ships.

use serde::Serialize;

use super::Ship;

/// Ship lengths, longest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Lengths(Vec<u8>);

impl Lengths {
    pub(crate) fn of<'a>(ships: impl IntoIterator<Item = &'a Ship>) -> Self {
        let length = |ship: &Ship| u8::try_from(ship.len()).unwrap_or(u8::MAX);
        ships.into_iter().map(length).collect()
    }

    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn ships(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn decks(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    /// What is left after taking away one ship for each of `other`'s.
    pub(crate) fn without(&self, other: &Self) -> Self {
        let mut left = self.0.clone();
        for length in &other.0 {
            if let Some(index) = left.iter().position(|own| own == length) {
                left.remove(index);
            }
        }
        Self(left)
    }
}

impl FromIterator<u8> for Lengths {
    fn from_iter<I: IntoIterator<Item = u8>>(lengths: I) -> Self {
        let mut lengths: Vec<u8> = lengths.into_iter().collect();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        Self(lengths)
    }
}
