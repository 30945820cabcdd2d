//! Sealing a fleet before play, and what a record's seals prove.

use std::{error, fmt};

use serde::Serialize;

use super::Ruling;
use crate::game::{Seal, SealKey};
use crate::language::say;
use crate::record::{Fleet, Key};
use crate::referee;
use crate::render::escape::escape;
use crate::render::wording::{Voice, terms};
use crate::{Code, Language, Player};

/// A fleet's seal, to give to the opponent before play, and its key, to keep until the fleet is shown.
///
/// It serializes as the JSON of `morboy seal` does, and displays as its two lines.
///
/// ```
/// let layout = &morboy::check("Rules: training\nFleet Ann: A1-B1, E4")?[0];
/// let key = std::array::from_fn(|at| at as u8); // In earnest, 16 random bytes.
/// let sealed = layout.seal(key)?;
/// assert_eq!(sealed.seal_line(), "Seal Ann: fd1957169983cacfd98bcbf2b3e3ff59");
///
/// let record = format!("Rules: training\n{sealed}\nFleet Ann: E4, B1-A1");
/// assert_eq!(morboy::check(&record)?[0].seals()[0].holds, Some(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Sealed {
    player: String,
    seal: String,
    key: String,
    #[serde(skip)]
    is_named: bool,
    /// The record's own, which its lines are written in.
    #[serde(skip)]
    language: Language,
}

/// What one seal in a record proves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SealCheck {
    /// Whose seal it is.
    pub player: Player,
    /// Whether the fleet and the key shown give it; none if it could not be checked.
    pub holds: Option<bool>,
    /// The same in a sentence.
    pub message: String,
}

impl Ruling {
    /// Seals the record's only fleet. The key must be 16 bytes from a secure source of randomness, used once.
    ///
    /// # Errors
    ///
    /// Unless the record holds exactly one fleet, read for sure and legal.
    pub fn seal(&self, key: [u8; 16]) -> Result<Sealed, SealError> {
        let (record, key) = (&self.case().record, SealKey::new(key));
        let (owner, fleet) = self.only_fleet().map_err(|kind| SealError {
            kind,
            language: self.language(),
        })?;
        Ok(Sealed {
            player: record.names[owner].clone(),
            seal: Seal::of(&fleet.layout(), key).to_string(),
            key: key.to_string(),
            is_named: record.is_named[owner],
            language: record.language,
        })
    }

    fn only_fleet(&self) -> Result<(Player, &Fleet), SealErrorKind> {
        let case = self.case();
        let faults = || case.verdict.all();
        let (owner, fleet) = match &case.record.fleets.0 {
            [Some(_), Some(_)] => return Err(SealErrorKind::TwoFleets),
            _ if faults().any(|fault| fault.code().is_unreadable()) => {
                return Err(SealErrorKind::Unclear);
            }
            [None, None] => return Err(SealErrorKind::NoFleet),
            [Some(fleet), None] => (Player::One, fleet),
            [None, Some(fleet)] => (Player::Two, fleet),
        };
        match faults().any(|fault| fault.is_of_layout() || fault.code() == Code::LikelyTypo) {
            true => Err(SealErrorKind::Illegal),
            false if fleet.is_known() => Ok((owner, fleet)),
            false => Err(SealErrorKind::Unclear),
        }
    }

    /// Each seal in the record, in the order written.
    pub fn seals(&self) -> Vec<SealCheck> {
        let case = self.case();
        let checks = referee::seals(&case.record, &case.verdict).map(|(seal, holds)| SealCheck {
            player: seal.owner,
            holds,
            message: Voice::new(case).seal_status(seal.owner, holds),
        });
        checks.collect()
    }
}

impl Sealed {
    /// The fleet's owner.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// The seal, as 32 hex digits.
    pub fn seal(&self) -> &str {
        &self.seal
    }

    /// The key, as 32 hex digits.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The record's line for the seal: `Seal Ann: …`.
    pub fn seal_line(&self) -> String {
        self.line(Key::Seal, &self.seal)
    }

    /// The record's line for the key: `Key Ann: …`.
    pub fn key_line(&self) -> String {
        self.line(Key::Unsealing, &self.key)
    }

    fn line(&self, key: Key, digits: &str) -> String {
        let key = terms::key(key, self.language);
        match self.is_named {
            true => format!("{key} {}: {digits}", escape(&self.player)),
            false => format!("{key}: {digits}"),
        }
    }
}

impl fmt::Display for Sealed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.seal_line(), self.key_line())
    }
}

/// A record was not sealed. It displays the cause in the ruling's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SealError {
    kind: SealErrorKind,
    language: Language,
}

/// The kind of a [`SealError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SealErrorKind {
    /// The record has no fleet.
    NoFleet,
    /// The record has both players' fleets.
    TwoFleets,
    /// The layout breaks a rule; the ruling's findings say which.
    Illegal,
    /// Part of the record could not be read, or it is not known which decks make each ship.
    Unclear,
}

impl SealError {
    /// What went wrong.
    pub fn kind(&self) -> SealErrorKind {
        self.kind
    }
}

impl fmt::Display for SealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(self.language, match self.kind {
SealErrorKind::NoFleet => "в записи нет флота; напишите строку вроде «Флот Лена: А1–Б1, Д4»" / "the record has no fleet; write a line such as “Fleet Ann: A1-B1, E4”",
SealErrorKind::TwoFleets => "в записи два флота, а печать каждый ставит на свой; оставьте только один" / "the record has two fleets, and each player seals their own; leave only one",
SealErrorKind::Illegal => "печать не поставлена: сначала исправьте расстановку" / "the fleet is not sealed: mend the layout first",
SealErrorKind::Unclear => "печать не поставлена: запись понятна не вся; перечислите корабли через запятую, например «А1–Б1, Д4»" / "the fleet is not sealed: not all of the record is clear; list the ships with commas, as in “A1-B1, E4”",
}))
    }
}

impl error::Error for SealError {}
