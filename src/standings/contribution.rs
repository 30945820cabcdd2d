//! What one game brings to the standings.

use std::sync::Arc;

use super::Score;
use crate::Language;
use crate::game::{ByPlayer, Player};
use crate::record::Name;
use crate::record::lines::fold;
use crate::referee::{Code, Standing};
use crate::ruling::Case;

pub(crate) enum Contribution {
    Counted(ByPlayer<(Entrant, Score)>),
    SetAside(SetAside),
}

#[derive(Clone)]
pub(crate) struct GamePlace {
    pub(crate) file: Arc<str>,
    /// Counted from 1; none for a file that gave no game.
    pub(crate) game: Option<usize>,
}

pub(crate) struct Entrant {
    pub(crate) name: String,
    /// Set where the name tells who is meant only within this game: a stand-in, or «я».
    pub(crate) only_in: Option<GamePlace>,
}

/// A game or a file that is not counted.
pub(crate) struct SetAside {
    pub(crate) place: GamePlace,
    /// None where nothing was read.
    pub(crate) players: Option<ByPlayer<String>>,
    pub(crate) reason: Reason,
}

pub(crate) enum Reason {
    /// With each player whose layout is illegal.
    Void(ByPlayer<bool>),
    Unfinished,
    Undecided,
    /// With the first line that could not be read.
    Syntax {
        line: usize,
    },
    Limit {
        line: usize,
    },
    /// Worded in both languages, since the table's is known only once every game is read.
    File {
        russian: String,
        english: String,
    },
}

impl Contribution {
    pub(crate) fn of(case: &Case) -> Self {
        let place = GamePlace {
            file: case.file.clone().unwrap_or_default(),
            game: Some(case.number()),
        };
        if let Some(reason) = Reason::of(case) {
            let is_read = !matches!(reason, Reason::Limit { .. });
            return Self::SetAside(SetAside {
                place,
                players: is_read.then(|| case.record.names.clone()),
                reason,
            });
        }
        let are_namesakes = person(case.name(Player::One)) == person(case.name(Player::Two));
        Self::Counted(ByPlayer::from_fn(|player| {
            let name = case.name(player);
            let is_local =
                are_namesakes || !case.record.is_named[player] || Name::new(name).is_pronoun();
            let entrant = Entrant {
                name: name.to_owned(),
                only_in: is_local.then(|| place.clone()),
            };
            (entrant, Score::of(&case.verdict, player))
        }))
    }
}

impl Entrant {
    /// What is the same in every spelling of this person's name.
    pub(super) fn person(&self) -> Option<String> {
        self.only_in.is_none().then(|| person(&self.name))
    }
}

fn person(name: &str) -> String {
    fold(name).replace(' ', "")
}

impl SetAside {
    pub(crate) fn file(name: &str, describe: impl Fn(Language) -> String) -> Self {
        Self {
            place: GamePlace {
                file: name.into(),
                game: None,
            },
            players: None,
            reason: Reason::File {
                russian: describe(Language::Russian),
                english: describe(Language::English),
            },
        }
    }
}

impl Reason {
    /// None for a game that counts. An unread line outranks the result, which it might change.
    fn of(case: &Case) -> Option<Self> {
        let verdict = &case.verdict;
        let faults = || verdict.faults.iter();
        if let Some(unread) = faults().find(|fault| fault.value.code().is_unreadable()) {
            let line = case.line_at(unread.span.start()).value;
            return Some(match unread.value.code() {
                Code::Limit => Self::Limit { line },
                _ => Self::Syntax { line },
            });
        }
        let has_illegal_layout = |player| {
            faults().map(|fault| &fault.value).any(|fault| {
                let is_of_layout = matches!(
                    fault.code(),
                    Code::BentShip | Code::ShipOffBoard | Code::ShipsTouch | Code::WrongFleet
                );
                is_of_layout && verdict.player_at_fault(fault) == Some(player)
            })
        };
        match verdict.standing {
            Standing::Won { .. } => None,
            Standing::Void => Some(Self::Void(ByPlayer::from_fn(has_illegal_layout))),
            Standing::Unfinished { .. } => Some(Self::Unfinished),
            Standing::Undecided => Some(Self::Undecided),
        }
    }
}
