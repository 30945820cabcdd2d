//! The games that are not counted, and why.

use std::num::NonZeroU32;
use std::sync::Arc;

use serde::Serialize;

use super::score::Score;
use crate::game::{ByPlayer, Player};
use crate::record::{self, Marks, Span};
use crate::referee::{Code, Standing};
use crate::ruling::Case;
use crate::{Language, dispute};

#[derive(Clone, Debug)]
pub(crate) struct GamePlace {
    pub(crate) file: Arc<str>,
    /// Counted from 1; none for a file that gave no game.
    pub(crate) game: Option<usize>,
    /// Set for an entry in a list of results, which people find by its line.
    pub(crate) line: Option<NonZeroU32>,
}

/// A game or a file that adds nothing to the standings.
#[derive(Clone, Debug)]
pub struct Uncounted {
    pub(crate) place: GamePlace,
    /// None where nothing was read.
    pub(crate) players: Option<ByPlayer<String>>,
    pub(crate) reason: Reason,
    /// It may yet give a result, so the next round must wait for it.
    pub(super) is_open: bool,
    /// Rises in the order of reading.
    pub(super) order: usize,
}

/// Why a game is not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum UncountedKind {
    /// A layout was illegal, a fleet was seen, or the game did not take place.
    Void,
    /// Nobody has won yet.
    Unfinished,
    /// The record cannot tell who won.
    Undecided,
    /// The file, or a line of the game, could not be read for sure.
    Unreadable,
    /// Its names are not those of two players of the roster.
    UnknownPlayer,
    /// A game with the same players, fleets and calls was already counted, or the pair has another result in the round.
    Duplicate,
    /// It has a winner, but the result does not stand.
    Disputed,
    /// It is one player's sheet, and the opponent's was not found.
    OneSheet,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    /// With each player whose layout is illegal.
    IllegalLayout(ByPlayer<bool>),
    FleetSeen,
    /// A result line gives neither player a point.
    NoContest,
    /// A result line has yet to be filled in.
    Unplayed,
    /// With the decks that each has hit.
    Unfinished(ByPlayer<u64>),
    Undecided,
    Disputed(Arc<Case>),
    OneSheet,
    /// The pair, or the bye, is in the round more than once.
    Twice {
        other: GamePlace,
        differs: bool,
    },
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
            Self::IllegalLayout(_) | Self::FleetSeen | Self::NoContest => UncountedKind::Void,
            Self::Unplayed | Self::Unfinished(_) => UncountedKind::Unfinished,
            Self::Undecided => UncountedKind::Undecided,
            Self::Unread { .. } | Self::File { .. } => UncountedKind::Unreadable,
            Self::UnknownPlayers(_) | Self::OnePlayer(_) => UncountedKind::UnknownPlayer,
            Self::Duplicate(_) | Self::Twice { .. } => UncountedKind::Duplicate,
            Self::Disputed(_) => UncountedKind::Disputed,
            Self::OneSheet => UncountedKind::OneSheet,
        }
    }
}

impl GamePlace {
    pub(super) fn of(case: &Case) -> Self {
        let listed = case
            .record
            .score
            .map(|_| Self::of_line(case, case.record.opening));
        listed.unwrap_or_else(|| Self {
            file: case.file.clone().unwrap_or_default(),
            game: Some(case.number()),
            line: None,
        })
    }

    pub(super) fn of_line(case: &Case, words: Span) -> Self {
        Self {
            file: case.file.clone().unwrap_or_default(),
            game: Some(case.number()),
            line: NonZeroU32::new(case.line_at(words.start()).value as u32),
        }
    }
}

impl Uncounted {
    pub(super) fn new(
        place: GamePlace,
        players: Option<ByPlayer<String>>,
        reason: Reason,
        order: usize,
    ) -> Self {
        let is_open = match &reason {
            Reason::Duplicate(_) => false,
            // A name that fits nobody is that of a player who has withdrawn.
            Reason::UnknownPlayers(strangers) => {
                strangers.iter().any(|own| !own.candidates.is_empty())
            }
            reason => reason.kind() != UncountedKind::Void,
        };
        Self {
            place,
            players,
            reason,
            is_open,
            order,
        }
    }

    pub(super) fn of_game(case: &Case, reason: Reason, order: usize) -> Self {
        let is_read = match reason {
            Reason::Unread {
                code: Code::Limit, ..
            } => false,
            _ => case.record.score.is_none() || case.record.is_named.0 == [true; 2],
        };
        Self::new(
            GamePlace::of(case),
            is_read.then(|| case.record.names.clone()),
            reason,
            order,
        )
    }

    pub(crate) fn of_file(name: &str, describe: impl Fn(Language) -> String) -> Self {
        let place = GamePlace {
            file: name.into(),
            game: None,
            line: None,
        };
        let reason = Reason::File {
            russian: describe(Language::Russian),
            english: describe(Language::English),
        };
        Self::new(place, None, reason, 0)
    }
}

/// Each player's half-points if the game is over, and the reason if it is not counted. A void game has both.
///
/// An unread line outranks the result, which it might change, unless the person in charge has decided the game.
pub(super) fn result(case: &Arc<Case>) -> (Option<ByPlayer<u8>>, Option<Reason>) {
    let (record, verdict) = (&case.record, &case.verdict);
    let faults = || verdict.faults.iter();
    let is_decided = !record.decisions.is_empty() && verdict.standing != Standing::Undecided;
    let is_unread = |code: Code| code.is_unreadable() && !is_decided;
    if let Some(unread) = faults().find(|fault| is_unread(fault.value.code())) {
        let (line, code) = (case.line_at(unread.span.start()).value, unread.value.code());
        return (None, Some(Reason::Unread { line, code }));
    }
    let has_illegal_layout = |player| {
        let mut of_layouts = faults().filter(|fault| fault.value.is_of_layout());
        of_layouts.any(|fault| verdict.player_at_fault(&fault.value) == Some(player))
    };
    let hits = |player| {
        let crossed = record.marks[player]
            .as_ref()
            .map(Marks::crossed)
            .filter(|_| record.calls.is_empty());
        crossed.map_or_else(
            || Score::of(verdict, player).hits,
            |cells| cells.len() as u64,
        )
    };
    let void = |reason| (Some(ByPlayer([0, 0])), Some(reason));
    match verdict.standing {
        Standing::Won { winner, .. } => match dispute::stands(record, verdict) {
            Some(true) => (
                Some(ByPlayer::from_fn(|own| 2 * u8::from(own == winner))),
                None,
            ),
            _ => (None, Some(Reason::Disputed(Arc::clone(case)))),
        },
        Standing::Drawn => (Some(ByPlayer([1, 1])), None),
        Standing::Void if record.score.is_some() => void(Reason::NoContest),
        Standing::Void if faults().any(|fault| fault.value.code() == Code::FleetSeen) => {
            void(Reason::FleetSeen)
        }
        Standing::Void => void(Reason::IllegalLayout(ByPlayer::from_fn(has_illegal_layout))),
        _ if record.score == Some(record::Score::Unplayed) => (None, Some(Reason::Unplayed)),
        Standing::Unfinished { .. } => (None, Some(Reason::Unfinished(ByPlayer::from_fn(hits)))),
        Standing::Undecided => (None, Some(Reason::Undecided)),
    }
}
