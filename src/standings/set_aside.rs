//! The games that are not counted, and why.

use std::sync::Arc;

use serde::Serialize;

use crate::Language;
use crate::game::{ByPlayer, Player};
use crate::referee::{Code, Standing};
use crate::ruling::Case;

#[derive(Clone, Debug)]
pub(crate) struct GamePlace {
    pub(crate) file: Arc<str>,
    /// Counted from 1; none for a file that gave no game.
    pub(crate) game: Option<usize>,
}

/// A game or a file that adds nothing to the standings.
#[derive(Clone, Debug)]
pub struct Uncounted {
    pub(crate) place: GamePlace,
    /// None where nothing was read.
    pub(crate) players: Option<ByPlayer<String>>,
    pub(crate) reason: Reason,
}

/// Why a game is not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum UncountedKind {
    /// A layout was illegal, or a fleet was seen.
    Void,
    /// Nobody has won yet.
    Unfinished,
    /// The record cannot tell who won.
    Undecided,
    /// The file, or a line of the game, could not be read for sure.
    Unreadable,
    /// Its names are not those of two players of the roster.
    UnknownPlayer,
    /// A game with the same players, fleets and calls was already counted.
    Duplicate,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    /// With each player whose layout is illegal.
    IllegalLayout(ByPlayer<bool>),
    FleetSeen,
    Unfinished,
    Undecided,
    /// With the first line that could not be read for sure, and its finding.
    Unread {
        line: usize,
        code: Code,
    },
    /// Worded in both languages, since the table's is known only once every game is read.
    File {
        russian: String,
        english: String,
    },
    /// Each name that is not just one player's.
    UnknownPlayers(Vec<Stranger>),
    /// Both names fit this player of the roster.
    OnePlayer(String),
    Duplicate(GamePlace),
}

/// A name that fits nobody in the roster, or several.
#[derive(Clone, Debug)]
pub(crate) struct Stranger {
    pub(crate) name: String,
    pub(crate) candidates: Arc<[String]>,
}

impl Reason {
    pub(crate) fn kind(&self) -> UncountedKind {
        match self {
            Self::IllegalLayout(_) | Self::FleetSeen => UncountedKind::Void,
            Self::Unfinished => UncountedKind::Unfinished,
            Self::Undecided => UncountedKind::Undecided,
            Self::Unread { .. } | Self::File { .. } => UncountedKind::Unreadable,
            Self::UnknownPlayers(_) | Self::OnePlayer(_) => UncountedKind::UnknownPlayer,
            Self::Duplicate(_) => UncountedKind::Duplicate,
        }
    }
}

impl GamePlace {
    pub(super) fn of(case: &Case) -> Self {
        Self {
            file: case.file.clone().unwrap_or_default(),
            game: Some(case.number()),
        }
    }
}

impl Uncounted {
    pub(super) fn of_game(case: &Case, reason: Reason) -> Self {
        let is_read = !matches!(
            reason,
            Reason::Unread {
                code: Code::Limit,
                ..
            }
        );
        Self {
            place: GamePlace::of(case),
            players: is_read.then(|| case.record.names.clone()),
            reason,
        }
    }

    pub(crate) fn of_file(name: &str, describe: impl Fn(Language) -> String) -> Self {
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

/// The winner of a game that can be counted. An unread line outranks the result, which it might change.
pub(super) fn winner(case: &Case) -> Result<Player, Reason> {
    let verdict = &case.verdict;
    let faults = || verdict.faults.iter();
    if let Some(unread) = faults().find(|fault| fault.value.code().is_unreadable()) {
        let (line, code) = (case.line_at(unread.span.start()).value, unread.value.code());
        return Err(Reason::Unread { line, code });
    }
    let has_illegal_layout = |player| {
        let mut of_layouts = faults().filter(|fault| fault.value.is_of_layout());
        of_layouts.any(|fault| verdict.player_at_fault(&fault.value) == Some(player))
    };
    Err(match verdict.standing {
        Standing::Won { winner, .. } => return Ok(winner),
        Standing::Void if faults().any(|fault| fault.value.code() == Code::FleetSeen) => {
            Reason::FleetSeen
        }
        Standing::Void => Reason::IllegalLayout(ByPlayer::from_fn(has_illegal_layout)),
        Standing::Unfinished { .. } => Reason::Unfinished,
        Standing::Undecided | Standing::Drawn => Reason::Undecided,
    })
}
