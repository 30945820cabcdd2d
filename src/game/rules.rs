//! The presets, and the parts of them that a record may override.

use serde::{Serialize, Serializer};

use super::{Answer, Heading, Lengths, Player, Size, Touching};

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
            bends: false,
            sinking: Sinking::Announced,
            salvo: None,
        }
    }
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

/// Whether a ship's last deck must be answered «потоплен».
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sinking {
    /// It must.
    Announced,
    /// «Попал» is right on any deck.
    Silent,
}

/// How many shots make a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Salvo {
    /// One for each of the shooter's ships afloat.
    Ships,
    /// A fixed number, at least one.
    Shots(u8),
}

impl Serialize for Salvo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Ships => serializer.serialize_str("ships"),
            Self::Shots(shots) => serializer.serialize_u8(shots),
        }
    }
}

/// What one header line changes in a preset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Board(Size),
    Ships(Lengths),
    Touching(Touching),
    Turns(Turns),
    Salvo(Salvo),
    Bends(bool),
    Sinking(Sinking),
    /// The letters of both sheets, which the record keeps apart from [`Rules`].
    Columns(Heading),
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
    /// Whether a ship is any cells joined by their sides.
    pub bends: bool,
    /// Whether a sinking must be told.
    pub sinking: Sinking,
    /// How many shots make a turn, if not one. `turns` is then alternate.
    pub salvo: Option<Salvo>,
}

impl Rules {
    pub(crate) fn set(&mut self, rule: Rule) {
        match rule {
            Rule::Board(board) => self.board = board,
            Rule::Ships(ships) => self.ships = ships,
            Rule::Touching(touching) => self.touching = touching,
            Rule::Turns(turns) => (self.turns, self.salvo) = (turns, None),
            Rule::Salvo(salvo) => (self.turns, self.salvo) = (Turns::Alternate, Some(salvo)),
            Rule::Bends(bends) => self.bends = bends,
            Rule::Sinking(sinking) => self.sinking = sinking,
            Rule::Columns(_) => {}
        }
    }

    /// The value of each header line that may override a preset, in the header's order.
    pub(crate) fn lines(&self) -> [Rule; 6] {
        [
            Rule::Board(self.board),
            Rule::Ships(self.ships.clone()),
            Rule::Touching(self.touching),
            Rule::Bends(self.bends),
            Rule::Sinking(self.sinking),
            self.salvo.map_or(Rule::Turns(self.turns), Rule::Salvo),
        ]
    }

    /// Each line that makes these rules of their preset.
    pub(crate) fn changes(&self) -> impl Iterator<Item = Rule> + use<> {
        let pairs = self.lines().into_iter().zip(self.preset.rules().lines());
        pairs.filter_map(|(own, usual)| (own != usual).then_some(own))
    }

    /// The length of each ship in a fleet, longest first.
    pub fn ships(&self) -> &[u8] {
        self.ships.as_slice()
    }
}
