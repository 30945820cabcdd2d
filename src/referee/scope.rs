//! How much of a game a record holds.

use crate::game::{Answer, Player, Salvo};
use crate::record::{Call, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// The calls of both players, or none as yet.
    Log,
    /// This player's calls alone, so that no turn can be judged.
    OwnList(Player),
    /// Marks on the sheets, and no call.
    Sheets,
    /// This player's fleet, to be checked before play.
    Layout(Player),
    /// Who won, and nothing more.
    Result,
}

impl Scope {
    pub(crate) fn of(record: &Record) -> Self {
        if !record.calls.is_empty() {
            return lone_shooter(record).map_or(Self::Log, Self::OwnList);
        }
        let has_result =
            !record.winners.is_empty() || record.resigns.is_some() || !record.decisions.is_empty();
        let is_read = || (record.notes.iter()).all(|note| !note.value.is_unreadable());
        match (&record.fleets.0, has_result) {
            _ if record.score.is_some() => Self::Result,
            _ if record.has_marks() => Self::Sheets,
            ([Some(_), None], false) => Self::Layout(Player::One),
            ([None, Some(_)], false) => Self::Layout(Player::Two),
            ([None, None], true) if is_read() => Self::Result,
            _ => Self::Log,
        }
    }

    /// Whether there is play to be held against both fleets.
    pub(crate) fn needs_fleets(self) -> bool {
        !matches!(self, Self::Layout(_) | Self::Result)
    }
}

impl Record {
    /// Whether a shot has been fired, by the log or by a sheet.
    pub(crate) fn is_played(&self) -> bool {
        self.has_marks() || !self.calls.is_empty()
    }
}

/// The only player who ever shoots, going on after two misses or more.
fn lone_shooter(record: &Record) -> Option<Player> {
    let (last, earlier) = record.calls.split_last()?;
    let shooter = last.shooter?.value;
    let is_own = |call: &Call| call.shooter.is_some_and(|named| named.value == shooter);
    if !earlier.iter().all(is_own) {
        return None;
    }
    let is_miss = |call: &&Call| call.reply.answer() == Some(Answer::Miss);
    let first_salvo = match record.rules.salvo {
        Some(Salvo::Ships) => record.rules.ships.ships(),
        Some(Salvo::Shots(shots)) => shots.into(),
        None => 0,
    };
    (earlier.iter().filter(is_miss).count() >= 2 && earlier.len() > first_salvo).then_some(shooter)
}
