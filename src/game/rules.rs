//! The presets, and the parts of them that a record may override.

use serde::Serialize;

use super::{Answer, Lengths, Player, Size};

/// A well-known set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Preset {
    /// 10×10, ten ships that never touch, a turn lasts until a miss.
    #[default]
    Classic,
    /// 5×5 with a two-deck and a one-deck ship, otherwise classic.
    Training,
    /// 10×10, five ships that may touch, one shot each in turn.
    Hasbro,
}

impl Preset {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Training, Self::Hasbro];

    /// Its rules, with nothing overridden.
    pub fn rules(self) -> Rules {
        let (side, ships, touching, turns): (_, &[u8], _, _) = match self {
            Self::Classic => (
                10,
                &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
                Touching::Never,
                Turns::UntilMiss,
            ),
            Self::Training => (5, &[2, 1], Touching::Never, Turns::UntilMiss),
            Self::Hasbro => (10, &[5, 4, 3, 3, 2], Touching::Allowed, Turns::Alternate),
        };
        Rules {
            preset: self,
            board: Size::square(side),
            ships: ships.iter().copied().collect(),
            touching,
            turns,
        }
    }
}

/// How close two ships may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Touching {
    /// Not even at a corner.
    Never,
    /// At a corner, but not along a side.
    Corners,
    /// In any way, short of overlapping.
    Allowed,
}

/// When the turn passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Turns {
    /// A player shoots again after a hit.
    UntilMiss,
    /// The turn passes whatever the answer.
    Alternate,
}

impl Turns {
    /// Who calls after `shooter` has had this answer.
    pub(crate) fn after(self, shooter: Player, answer: Answer) -> Player {
        match (answer, self) {
            (Answer::Repeat, _) | (Answer::Hit | Answer::Sunk, Self::UntilMiss) => shooter,
            _ => shooter.other(),
        }
    }
}

/// The rules of one game: a preset with its overrides applied.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Rules {
    /// The preset that they start from.
    pub preset: Preset,
    /// The size of each player's board.
    pub board: Size,
    pub(crate) ships: Lengths,
    /// How close two ships may lie.
    pub touching: Touching,
    /// When the turn passes.
    pub turns: Turns,
}

impl Rules {
    /// The length of each ship in a fleet, longest first.
    pub fn ships(&self) -> &[u8] {
        self.ships.as_slice()
    }
}
