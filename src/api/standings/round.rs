//! The next round of a tournament.

use std::{error, fmt};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::Language;
use crate::render::standings::round;
use crate::standings::{PairError, Round, System, Tournament};

impl Tournament {
    /// Pairs the roster's players, but for the absent. With no `system`, it is the one that the tournament's
    /// text names, or else Swiss.
    ///
    /// ```
    /// use morboy::Tournament;
    ///
    /// let mut tournament = Tournament::with_roster("Ann\nBob\nCat\nDan".parse()?);
    /// for ruling in morboy::check("Round 1\nAnn - Bob 1:0\nCat - Dan 0:1")? {
    ///     tournament.add(&ruling);
    /// }
    /// let round = tournament.pair(None, &[])?;
    /// assert_eq!((round.number(), round.pairs().next()), (2, Some(["Dan", "Ann"])));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a game is unreadable or has no result yet, an absent name is not one player's,
    /// or there is no roster, fewer than two players or more than 500.
    pub fn pair(self, system: Option<System>, absent: &[&str]) -> Result<Round, PairError> {
        self.next_round(system, absent).map_err(PairError)
    }
}

impl Round {
    /// Counted from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The leaders first. The first of a pair shoots first.
    pub fn pairs(&self) -> impl Iterator<Item = [&str; 2]> {
        self.pairs
            .iter()
            .map(|pair| pair.each_ref().map(String::as_str))
    }

    /// Who has no opponent, and gets a point.
    pub fn bye(&self) -> Option<&str> {
        self.bye.as_deref()
    }

    /// The language that the players' names are written in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// A sentence for each repeat that could not be avoided, and for those who rest or have withdrawn.
    pub fn notes(&self, language: Language) -> Vec<String> {
        round::notes(self, language)
    }

    /// The round as lines to fill in.
    pub fn to_text(&self, language: Language) -> String {
        round::lines(self, language)
    }
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("round", &self.number)?;
        object.serialize_entry("pairs", &self.pairs)?;
        object.serialize_entry("bye", &self.bye)?;
        if !self.resting.is_empty() {
            object.serialize_entry("resting", &self.resting)?;
        }
        object.end()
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
