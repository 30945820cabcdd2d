//! A tournament: its roster, its count and its table.

mod scorebook;

use std::io::Read;
use std::str::FromStr;
use std::{error, fmt};

use serde::{Serialize, Serializer};

pub use scorebook::{Entrant, GameResult, ListedGame, ListedRound, Scorebook};

use super::Ruling;
use crate::render::standings::{csv, html, json, round, table, words};
use crate::ruling::Cause;
use crate::standings::{Flaw, GamePlace, Reason};
pub use crate::standings::{
    PairError, Roster, RosterError, Round, Standings, StandingsRow, System, Tournament, Uncounted,
    UncountedKind,
};
use crate::{Code, Language, Options, ReadError, TextStyle};

impl Options {
    /// Reads a [`Roster`] from a file in any encoding or kind of document that a record may have.
    ///
    /// # Errors
    ///
    /// If the file is not text or is larger than a game may be, or as for [`Roster::from_str`].
    pub fn roster(&self, reader: impl Read) -> Result<Roster, RosterError> {
        let unreadable = |error| RosterError(Flaw::Unreadable(error));
        let (mut text, language) = (String::new(), self.language);
        for part in self.game_texts(reader) {
            let part = part.map_err(|error| unreadable(ReadError::of_source(error, language)))?;
            if let Some(limit) = part.refused {
                let cause = Cause::Limit(limit, part.lines_before + 1);
                return Err(unreadable(ReadError { cause, language }));
            }
            text += &part.text;
        }
        text.parse()
    }
}

impl FromStr for Roster {
    type Err = RosterError;

    /// Refuses a text with no player, a line with no name, and a spelling listed under two players.
    fn from_str(text: &str) -> Result<Self, RosterError> {
        Self::of_text(text).map_err(RosterError)
    }
}

impl Roster {
    /// Whether it was read from a tournament's own text, which has results too.
    pub fn is_in_tournament(&self) -> bool {
        self.is_in_tournament
    }
}

impl RosterError {
    /// The cause, with its lines, in this language. The error displays in English.
    pub fn message(&self, language: Language) -> String {
        words::flaw(&self.0, language)
    }
}

impl fmt::Display for RosterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl error::Error for RosterError {}

impl Tournament {
    /// A tournament of whoever the records name.
    pub fn new() -> Self {
        Self::default()
    }

    /// A tournament of just these players, however the records spell them.
    pub fn with_roster(roster: Roster) -> Self {
        let mut tournament = Self::new();
        tournament.adopt(roster);
        tournament
    }

    /// Counts a game, or lists it apart. The entrants above a first result are the roster, if there is none yet.
    pub fn add(&mut self, ruling: &Ruling) {
        let case = ruling.shared_case();
        let file = case.file.as_deref().unwrap_or_default();
        let is_opening = case.record.score.is_some() && case.number() == 1;
        match is_opening.then(|| Roster::of_entrants(case.text())) {
            Some(Ok(Some(roster))) => self.adopt(roster),
            Some(Err(flaw)) => self.add_unreadable(file, |language| words::flaw(&flaw, language)),
            _ => {}
        }
        self.add_case(case);
    }

    /// Lists apart a file that gave no game, with the reason in either language.
    pub fn add_unreadable(&mut self, file: &str, reason: impl Fn(Language) -> String) {
        let (file, game, line) = (file.into(), None, None);
        let reason = Reason::File(reason(Language::Russian), reason(Language::English));
        self.add_other(GamePlace { file, game, line }, reason);
    }

    /// Pairs the roster's players, but for the absent. With no `system`, it is the one that the tournament's
    /// text names, or else Swiss.
    ///
    /// # Errors
    ///
    /// If a game is unreadable or has no result yet, an absent name is not one player's,
    /// or there is no roster, fewer than two players or more than 500.
    pub fn pair(self, system: Option<System>, absent: &[&str]) -> Result<Round, PairError> {
        self.next_round(system, absent).map_err(PairError)
    }

    /// Ranks the players, for a table in this language.
    pub fn standings(self, language: Language) -> Standings {
        self.rank(language)
    }
}

impl Round {
    /// The round as lines to fill in.
    pub fn to_text(&self, language: Language) -> String {
        round::lines(self, language)
    }

    /// A sentence for the repeats that could not be avoided, and for those who rest or have withdrawn.
    pub fn notes(&self, language: Language) -> Vec<String> {
        round::notes(self, language)
    }
}

impl PairError {
    /// The cause in this language, with a line for each game that holds the round up. The error displays in English.
    pub fn message(&self, language: Language) -> String {
        round::hindrance(&self.0, language)
    }
}

impl fmt::Display for PairError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl error::Error for PairError {}

impl Standings {
    /// The players, best first.
    pub fn rows(&self) -> &[StandingsRow] {
        &self.rows
    }

    /// The games and files that were not counted, in the order in which they were added.
    pub fn not_counted(&self) -> &[Uncounted] {
        &self.set_aside
    }

    /// Each list of names that have separate rows but may be one person's. None with a roster.
    pub fn similar_names(&self) -> impl Iterator<Item = &[String]> {
        self.likenesses.groups()
    }

    /// The table as `morboy standings` prints it.
    pub fn to_terminal(&self, style: TextStyle) -> String {
        table::text(self, style.paint())
    }

    /// The table for a Russian Excel.
    pub fn to_csv(&self) -> String {
        csv::sheet(self)
    }

    /// One printable page with the standings and the crosstable.
    pub fn to_html(&self) -> String {
        html::page(self)
    }
}

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::StandingsJson::new(self).serialize(serializer)
    }
}

impl StandingsRow {
    /// Counted from 1; players with equal results share it.
    pub fn place(&self) -> usize {
        self.place
    }

    /// As the roster has it, or else as it was first written.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One for a win or a bye, and a half for a draw.
    pub fn points(&self) -> f64 {
        self.score.halves() as f64 / 2.0
    }

    /// The games drawn.
    pub fn draws(&self) -> u64 {
        self.score.draws
    }

    /// The rounds without an opponent.
    pub fn byes(&self) -> u64 {
        self.score.byes
    }

    /// The games won.
    pub fn wins(&self) -> u64 {
        self.score.wins
    }

    /// The games lost.
    pub fn losses(&self) -> u64 {
        self.score.losses
    }

    /// The share of shots that truly struck, from 0 to 1; none without shots.
    pub fn accuracy(&self) -> Option<f64> {
        self.score.accuracy()
    }

    /// How often the player made each kind of error.
    pub fn faults(&self) -> impl Iterator<Item = (Code, u64)> {
        self.score
            .faults
            .iter()
            .map(|(&code, &count)| (code, count))
    }
}

impl Uncounted {
    /// The name of its file; empty if none was given.
    pub fn file(&self) -> &str {
        &self.place.file
    }

    /// Its number in that file, from 1; none for a file that gave no game.
    pub fn game(&self) -> Option<usize> {
        self.place.game
    }

    /// Why it is not counted.
    pub fn kind(&self) -> UncountedKind {
        self.reason.kind()
    }

    /// The reason in words.
    pub fn message(&self, language: Language) -> String {
        words::reason(self, language)
    }
}
