//! The games that are not counted, and why.

use std::sync::Arc;

use serde::Serialize;

use super::score::Score;
use crate::dispute;
use crate::game::ByPlayer;
use crate::record::Span;
use crate::referee::{Code, Standing};
use crate::ruling::Case;

#[derive(Clone, Debug)]
pub(crate) struct GamePlace {
    pub(crate) file: Arc<str>,
    /// Counted from 1; none for a file that gave no game.
    pub(crate) game: Option<usize>,
    /// Set for an entry in a list of results, which people find by its line.
    pub(crate) line: Option<usize>,
}

/// A game or a file that adds nothing to the standings.
#[derive(Clone, Debug)]
pub struct Uncounted {
    pub(crate) place: GamePlace,
    /// None where nothing was read.
    pub(crate) players: Option<ByPlayer<String>>,
    pub(crate) reason: Reason,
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
    /// The pair, or the bye, is in the round here too.
    Twice(GamePlace),
    /// With the first line that could not be read for sure, and its finding.
    Unread(usize, Code),
    /// In Russian and in English, since the table's language is known only once every game is read.
    File(String, String),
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
            Self::Unread(..) | Self::File(..) => UncountedKind::Unreadable,
            Self::UnknownPlayers(_) | Self::OnePlayer(_) => UncountedKind::UnknownPlayer,
            Self::Duplicate(_) | Self::Twice(_) => UncountedKind::Duplicate,
            Self::Disputed(_) => UncountedKind::Disputed,
            Self::OneSheet => UncountedKind::OneSheet,
        }
    }

    pub(crate) fn strangers(&self) -> &[Stranger] {
        match self {
            Self::UnknownPlayers(strangers) => strangers,
            _ => &[],
        }
    }

    /// Whether the game may yet give a result, so that the next round must wait for it.
    pub(super) fn is_open(&self) -> bool {
        match self {
            Self::Duplicate(_) => false,
            // A name that fits nobody is that of a player who has withdrawn.
            Self::UnknownPlayers(all) => all.iter().any(|own| !own.candidates.is_empty()),
            _ => self.kind() != UncountedKind::Void,
        }
    }
}

impl GamePlace {
    pub(super) fn of(case: &Case) -> Self {
        Self::of_words(case, case.record.score.map(|_| case.record.opening))
    }

    pub(super) fn of_words(case: &Case, words: Option<Span>) -> Self {
        Self {
            file: case.file.clone().unwrap_or_default(),
            game: Some(case.number()),
            line: words.map(|words| case.line_at(words.start()).value),
        }
    }
}

impl Uncounted {
    pub(super) fn of_game(case: &Case, reason: Reason, order: usize) -> Self {
        let is_read = match reason {
            Reason::Unread(_, Code::Limit) => false,
            _ => case.record.score.is_none() || case.record.is_named.0 == [true; 2],
        };
        Self {
            place: GamePlace::of(case),
            players: is_read.then(|| case.record.names.clone()),
            reason,
            order,
        }
    }
}

/// Each player's half-points, or why the game is not counted.
///
/// An unread line outranks the result, which it might change, unless the person in charge has decided the game.
pub(super) fn result(case: &Arc<Case>) -> Result<ByPlayer<u64>, Reason> {
    let (record, verdict) = (&case.record, &case.verdict);
    let faults = || verdict.faults.iter();
    let is_decided = !record.decisions.is_empty() && verdict.standing != Standing::Undecided;
    let is_unread = |code: Code| code.is_unreadable() && !is_decided;
    if let Some(unread) = faults().find(|fault| is_unread(fault.value.code())) {
        let line = case.line_at(unread.span.start()).value;
        return Err(Reason::Unread(line, unread.value.code()));
    }
    let has_illegal_layout = |player| {
        let mut of_layouts = faults().filter(|fault| fault.value.is_of_layout());
        of_layouts.any(|fault| verdict.player_at_fault(&fault.value) == Some(player))
    };
    let hits = |player| match &record.marks[player] {
        Some(marks) if record.calls.is_empty() => marks.crossed().len() as u64,
        _ => {
            let mut score = Score::default();
            score.add_play(verdict, player);
            score.hits
        }
    };
    Err(match verdict.standing {
        Standing::Won { winner, .. } if dispute::stands(record, verdict) == Some(true) => {
            return Ok(ByPlayer::from_fn(|own| 2 * u64::from(own == winner)));
        }
        Standing::Drawn => return Ok(ByPlayer([1, 1])),
        Standing::Won { .. } => Reason::Disputed(Arc::clone(case)),
        Standing::Void if record.score.is_some() => Reason::NoContest,
        Standing::Void if faults().any(|fault| fault.value.code() == Code::FleetSeen) => {
            Reason::FleetSeen
        }
        Standing::Void => Reason::IllegalLayout(ByPlayer::from_fn(has_illegal_layout)),
        Standing::Unfinished { .. } if record.score.is_some() => Reason::Unplayed,
        Standing::Unfinished { .. } => Reason::Unfinished(ByPlayer::from_fn(hits)),
        Standing::Undecided => Reason::Undecided,
    })
}
