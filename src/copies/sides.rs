//! The two files, a value for each, and why they may not be of one game.

use std::ops::{Index, IndexMut};

use serde::Serialize;

/// One of the two files, in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Side {
    File,
    Other,
}

/// One value for each file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BySide<T>(pub(crate) [T; 2]);

/// Why two records cannot be taken for one game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mismatch {
    Players,
    Rules,
    Shots,
    Fleets,
    TooManyDifferences { limit: usize },
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::File, Self::Other];

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::File => Self::Other,
            Self::Other => Self::File,
        }
    }
}

impl<T> BySide<T> {
    pub(crate) fn from_fn(make: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(make))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
