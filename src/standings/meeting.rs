//! A game that has ended, and what is made of several lines for one pair in one round.

use super::set_aside::{Reason, Uncounted};

/// Two rows; the first shot first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub(super) players: [usize; 2],
    /// What each has from it: 2 for a win, 1 for a draw, and nothing for either if it is void.
    pub(super) halves: [u8; 2],
}

impl Meeting {
    pub(super) fn is_void(self) -> bool {
        self.halves == [0, 0]
    }

    /// The game from each side: the player, the opponent and the player's half-points.
    pub(super) fn sides(self) -> [(usize, usize, u64); 2] {
        [0, 1].map(|own| {
            (
                self.players[own],
                self.players[1 - own],
                self.halves[own].into(),
            )
        })
    }

    fn agrees_with(self, other: Self) -> bool {
        self.sides().contains(&other.sides()[0])
    }
}

/// One of the entries that a pair has in a round.
#[derive(Clone, Debug)]
pub(super) struct Report {
    /// None if it has no result that counts.
    pub(super) meeting: Option<Meeting>,
    /// It is a result line, and no record.
    pub(super) is_line: bool,
    /// Its place and names, with the reason if it has no result.
    pub(super) entry: Uncounted,
}

/// Counts each of the pair's records or, if they have none, one result line. Lines that differ count for nothing.
pub(super) fn settle(
    mut reports: Vec<Report>,
    meetings: &mut Vec<Meeting>,
    apart: &mut Vec<Uncounted>,
) {
    reports.sort_by_key(|report| (report.meeting.is_none(), report.is_line));
    let Some((chief, place)) = reports
        .first()
        .map(|own| ((own.meeting, own.is_line), own.entry.place.clone()))
    else {
        return;
    };
    let (result, is_line) = chief;
    let differs = |report: &Report| {
        result
            .zip(report.meeting)
            .is_some_and(|(a, b)| !a.agrees_with(b))
    };
    let rival = reports.iter().find(|report| is_line && differs(report));
    let rival = rival.map(|report| report.entry.place.clone());
    for (at, report) in reports.into_iter().enumerate() {
        let (is_other, mut entry) = (differs(&report), report.entry);
        let twice = |other| Reason::Twice {
            other,
            differs: is_other || rival.is_some(),
        };
        match report.meeting {
            Some(_)
                if at == 0
                    && let Some(rival) = &rival =>
            {
                entry.reason = twice(rival.clone())
            }
            Some(meeting) if at == 0 || !report.is_line => {
                meetings.push(meeting);
                continue;
            }
            Some(_) if is_line || is_other => entry.reason = twice(place.clone()),
            None if result.is_none() => {}
            None if !matches!(entry.reason, Reason::Unplayed) => entry.is_open = false,
            // The line only notes a game that has its result elsewhere.
            _ => (entry.reason, entry.is_open) = (Reason::Duplicate(place.clone()), false),
        }
        apart.push(entry);
    }
}
