//! The meanings that a word of the vocabulary can have.

use crate::game::{Answer, Preset};

use crate::record::Key;

/// A known word's meaning; `grammar/vocabulary.txt` lists the words of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    Answer(Answer),
    Struck,
    Faint(Answer),
    Short(Answer),
    Not,
    Unreal,
    Or,
    Correction,
    OffBoard,
    Forgot,
    Key(Key),
    Preset(Preset),
    Forbidden,
    Corners,
    Allowed,
    UntilMiss,
    Alternate,
    Title,
    Game,
    Versus,
    Played,
    Player,
    Loser,
    Beat,
    Result,
    OrdinalFirst,
    Ordinal,
    Shoot,
    Answering,
    Placed,
    ShipKind,
    Direction,
    Column,
    Month,
    Calendar,
    Me,
    My,
    You,
    They,
    Opponent,
    And,
    Then,
    Likewise,
    Finish,
    Named,
    To,
    Preposition,
    Numeral(u8),
    /// The name of the letter that is this far after А.
    LetterName(u8),
    Filler,
}

impl Term {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "miss" => Self::Answer(Answer::Miss),
            "hit" => Self::Answer(Answer::Hit),
            "sunk" => Self::Answer(Answer::Sunk),
            "repeat" => Self::Answer(Answer::Repeat),
            "struck" => Self::Struck,
            "faint-miss" => Self::Faint(Answer::Miss),
            "faint-repeat" => Self::Faint(Answer::Repeat),
            "short-miss" => Self::Short(Answer::Miss),
            "short-hit" => Self::Short(Answer::Hit),
            "short-sunk" => Self::Short(Answer::Sunk),
            "not" => Self::Not,
            "unreal" => Self::Unreal,
            "or" => Self::Or,
            "correction" => Self::Correction,
            "off-board" => Self::OffBoard,
            "forgot" => Self::Forgot,
            "players" => Self::Key(Key::Players),
            "date" => Self::Key(Key::Date),
            "place" => Self::Key(Key::Place),
            "event" => Self::Key(Key::Event),
            "round" => Self::Key(Key::Round),
            "referee" => Self::Key(Key::Referee),
            "note" => Self::Key(Key::Note),
            "rules" => Self::Key(Key::Rules),
            "board" => Self::Key(Key::Board),
            "ships" => Self::Key(Key::Ships),
            "touching" => Self::Key(Key::Touching),
            "turns" => Self::Key(Key::Turns),
            "columns" => Self::Key(Key::Columns),
            "first" => Self::Key(Key::First),
            "fleet" => Self::Key(Key::Fleet),
            "shots" => Self::Key(Key::Shots),
            "winner" => Self::Key(Key::Winner),
            "resigns" => Self::Key(Key::Resigns),
            "classic" => Self::Preset(Preset::Classic),
            "training" => Self::Preset(Preset::Training),
            "hasbro" => Self::Preset(Preset::Hasbro),
            "forbidden" => Self::Forbidden,
            "corners" => Self::Corners,
            "allowed" => Self::Allowed,
            "until-miss" => Self::UntilMiss,
            "alternate" => Self::Alternate,
            "title" => Self::Title,
            "game" => Self::Game,
            "versus" => Self::Versus,
            "played" => Self::Played,
            "player" => Self::Player,
            "loser" => Self::Loser,
            "beat" => Self::Beat,
            "result" => Self::Result,
            "ordinal-first" => Self::OrdinalFirst,
            "ordinal" => Self::Ordinal,
            "shoot" => Self::Shoot,
            "answering" => Self::Answering,
            "placed" => Self::Placed,
            "ship-kind" => Self::ShipKind,
            "direction" => Self::Direction,
            "column" => Self::Column,
            "month" => Self::Month,
            "calendar" => Self::Calendar,
            "me" => Self::Me,
            "my" => Self::My,
            "you" => Self::You,
            "they" => Self::They,
            "opponent" => Self::Opponent,
            "and" => Self::And,
            "then" => Self::Then,
            "finish" => Self::Finish,
            "named" => Self::Named,
            "likewise" => Self::Likewise,
            "to" => Self::To,
            "preposition" => Self::Preposition,
            "filler" => Self::Filler,
            "Б" | "В" | "Г" | "Д" | "Ж" | "З" | "К" => {
                Self::LetterName((name.chars().next()? as u32 - 'А' as u32) as u8)
            }
            numeral => Self::Numeral(numeral.parse().ok()?),
        })
    }

    /// The answer, for a word that means nothing else.
    pub(crate) fn plain_answer(self) -> Option<Answer> {
        match self {
            Self::Answer(answer) => Some(answer),
            Self::Struck => Some(Answer::Hit),
            _ => None,
        }
    }

    /// The answer that the word is in the right place.
    pub(crate) fn possible_answer(self) -> Option<Answer> {
        match self {
            Self::Faint(answer) | Self::Short(answer) => Some(answer),
            _ => self.plain_answer(),
        }
    }

    pub(crate) fn begins_title(self) -> bool {
        matches!(
            self,
            Self::Title | Self::Game | Self::Ordinal | Self::OrdinalFirst
        )
    }
}
