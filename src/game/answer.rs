//! What a defender can say to a call.

use serde::Serialize;

/// The defender's reply to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Answer {
    /// Water: «мимо».
    Miss,
    /// A deck of a ship that has a whole deck left: «ранил».
    Hit,
    /// A ship's last deck: «потоплен».
    Sunk,
    /// The cell was already tried: «повтор».
    Repeat,
}

impl Answer {
    const ALL: [Self; 4] = [Self::Miss, Self::Hit, Self::Sunk, Self::Repeat];

    pub(crate) fn strikes(self) -> bool {
        matches!(self, Self::Hit | Self::Sunk)
    }
}

/// The answers that a call could have had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Answers(u8);

impl Answers {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const STRIKE: Self = Self::of(Answer::Hit).with(Answer::Sunk);
    /// Whatever a shot at an untried cell can draw.
    pub(crate) const SHOT: Self = Self::STRIKE.with(Answer::Miss);

    pub(crate) const fn of(answer: Answer) -> Self {
        Self(1 << answer as u8)
    }

    pub(crate) const fn with(self, answer: Answer) -> Self {
        Self(self.0 | Self::of(answer).0)
    }

    pub(crate) fn has(self, answer: Answer) -> bool {
        self.0 & Self::of(answer).0 != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The answer, when there is just one.
    pub(crate) fn only(self) -> Option<Answer> {
        Answer::ALL
            .get(self.0.trailing_zeros() as usize)
            .copied()
            .filter(|_| self.0.is_power_of_two())
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Answer> {
        Answer::ALL.into_iter().filter(move |&a| self.has(a))
    }
}

impl std::ops::BitOr for Answers {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitAnd for Answers {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
