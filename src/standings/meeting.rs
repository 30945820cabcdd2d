//! A game that has ended, and what is made of several entries for one pair in one round.

use super::set_aside::{Reason, Uncounted};

/// Two rows; the first shot first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub(super) players: [usize; 2],
    /// What each has from it: 2 for a win, 1 for a draw, and nothing for either if it is void.
    pub(super) halves: [u64; 2],
}

impl Meeting {
    pub(super) fn is_void(self) -> bool {
        self.halves == [0, 0]
    }

    /// The game from each side: the player, the opponent and the player's half-points.
    pub(super) fn sides(self) -> [(usize, usize, u64); 2] {
        let ([one, other], halves) = (self.players, self.halves);
        [(one, other, halves[0]), (other, one, halves[1])]
    }
}

/// A game's result, if it has one, and how it is to be listed if it is not counted.
pub(super) type Report = (Option<Meeting>, Uncounted);

/// Counts each of the pair's records or, if they have none, one result line. Lines that differ count for nothing.
#[expect(
    clippy::result_large_err,
    reason = "every entry is kept in a list, so a box would save nothing"
)]
pub(super) fn settle(mut reports: Vec<Report>) -> impl Iterator<Item = Result<Meeting, Uncounted>> {
    reports.sort_by_key(|(meeting, entry)| (meeting.is_none(), entry.place.line.is_some()));
    let (chief, first) = (reports[0].0, reports[0].1.place.clone());
    let differs = |(a, b): (Meeting, Meeting)| !a.sides().contains(&b.sides()[0]);
    let rival = (reports.iter()).find(|own| own.0.zip(chief).is_some_and(differs));
    let rival = rival.map(|own| own.1.place.clone());
    (0..).zip(reports).map(move |(at, (meeting, mut entry))| {
        entry.reason = match (meeting, &rival) {
            _ if entry.place.line.is_none() || chief.is_none() => return meeting.ok_or(entry),
            (Some(meeting), None) if at == 0 => return Ok(meeting),
            (_, Some(rival)) if at == 0 => Reason::Twice(rival.clone()),
            (Some(_), _) if first.line.is_some() || rival.is_some() => Reason::Twice(first.clone()),
            // The line only notes a game that has its result elsewhere.
            _ => Reason::Duplicate(first.clone()),
        };
        Err(entry)
    })
}
