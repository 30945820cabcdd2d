//! The finished count, and the order of its rows.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::meeting::Meeting;
use super::score::Score;
use super::set_aside::{GamePlace, Uncounted};
use super::similar::Likenesses;
use crate::Language;
use crate::record::Name;
use crate::referee::Code;

/// A tournament's players in order, with the games that were not counted.
///
/// It serializes as the JSON of `morboy standings` does.
#[derive(Clone, Debug)]
pub struct Standings {
    pub(crate) language: Language,
    /// What the records call the tournament, if they agree.
    pub(crate) event: Option<String>,
    /// Best first.
    pub(crate) rows: Vec<StandingsRow>,
    /// The games that were counted.
    meetings: Vec<Meeting>,
    /// In the order read.
    pub(crate) set_aside: Vec<Uncounted>,
    pub(crate) likenesses: Likenesses,
}

/// One player's line of the [`Standings`].
#[derive(Clone, Debug)]
pub struct StandingsRow {
    pub(super) id: usize,
    pub(crate) place: usize,
    pub(crate) name: String,
    /// Set where the name tells who is meant only within this game: a stand-in, or «я».
    pub(crate) only_in: Option<GamePlace>,
    pub(crate) score: Score,
    /// Half-points from the games against those who have as many points and losses.
    among_equals: u64,
    /// Sonneborn–Berger in quarter-points: the points of each beaten opponent, and half those of each who drew.
    pub(crate) berger: u64,
}

impl StandingsRow {
    pub(super) fn new(id: usize, name: &str, only_in: Option<GamePlace>) -> Self {
        Self {
            id,
            place: 0,
            name: name.to_owned(),
            only_in,
            score: Score::default(),
            among_equals: 0,
            berger: 0,
        }
    }

    /// The better is the lesser.
    fn rank_against(&self, other: &Self) -> Ordering {
        let accuracy = |row: &Self| row.score.accuracy().unwrap_or_default();
        (self.score.level().cmp(&other.score.level()))
            .then(other.among_equals.cmp(&self.among_equals))
            .then(other.berger.cmp(&self.berger))
            .then(accuracy(other).total_cmp(&accuracy(self)))
            .then_with(|| self.score.fault_count().cmp(&other.score.fault_count()))
    }
}

impl Standings {
    /// `rows` are in the order of their ids. Unless they `are_listed` in a roster, those with no game are left out.
    pub(super) fn of(
        mut rows: Vec<StandingsRow>,
        are_listed: bool,
        mut meetings: Vec<Meeting>,
        language: Language,
    ) -> Self {
        meetings.retain(|meeting| !meeting.is_void());
        for (own, other, halves) in meetings.iter().flat_map(|meeting| meeting.sides()) {
            let (level, points) = (rows[other].score.level(), rows[other].score.halves());
            let row = &mut rows[own];
            row.among_equals += halves * u64::from(row.score.level() == level);
            row.berger += halves * points;
        }
        rows.retain(|row| are_listed || row.score.has_played());
        let unlisted = rows
            .iter()
            .filter(|row| !are_listed && row.only_in.is_none());
        let pairs: HashSet<_> = meetings.iter().map(|meeting| meeting.players).collect();
        let have_met = |one, other| pairs.contains(&[one, other]) || pairs.contains(&[other, one]);
        let likenesses = Likenesses::of(unlisted.map(|row| (row.id, row.name.as_str())), have_met);
        let alphabetical = |name: &str| Vec::from_iter(Name::new(name).words().map(str::to_owned));
        rows.sort_by_cached_key(|row| row.only_in.is_none().then(|| alphabetical(&row.name)));
        rows.sort_by(StandingsRow::rank_against);
        let mut place = 1;
        for equals in rows.chunk_by_mut(|a, b| a.rank_against(b).is_eq()) {
            equals.iter_mut().for_each(|row| row.place = place);
            place += equals.len();
        }
        Self {
            language,
            event: None,
            rows,
            meetings,
            set_aside: Vec::new(),
            likenesses,
        }
    }

    pub(crate) fn games(&self) -> usize {
        self.meetings.len()
    }

    /// The kinds of fault that anyone has.
    pub(crate) fn codes(&self) -> BTreeSet<Code> {
        let of_rows = self.rows.iter().flat_map(|row| row.score.faults.keys());
        of_rows.copied().collect()
    }

    /// Whether Sonneborn–Berger parts any two who are equal in all that comes before it.
    pub(crate) fn needs_berger(&self) -> bool {
        let before = |row: &StandingsRow| (row.score.level(), row.among_equals);
        let mut neighbours = self.rows.windows(2);
        neighbours.any(|two| before(&two[0]) == before(&two[1]) && two[0].berger != two[1].berger)
    }

    /// The half-points that one has from the other, by their indexes among the rows.
    pub(crate) fn crosstable(&self) -> HashMap<[usize; 2], u64> {
        let index: HashMap<_, _> = self
            .rows
            .iter()
            .enumerate()
            .map(|(at, row)| (row.id, at))
            .collect();
        let mut crosstable = HashMap::new();
        for (own, other, halves) in self.meetings.iter().flat_map(|meeting| meeting.sides()) {
            *crosstable.entry([index[&own], index[&other]]).or_default() += halves;
        }
        crosstable
    }
}
