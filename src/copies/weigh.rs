//! Takes a side on each point, and keeps only the findings that do not hang on an open one.

use rustc_hash::FxHashSet;

use super::points::Topic;
use super::versions::{Choice, Versions};
use super::{BySide, Side};
use crate::dispute;
use crate::game::{Cell, Player};
use crate::record::{Span, Spanned};
use crate::referee::{Code, Fault, Verdict};

/// Settling one point can unsettle an earlier one, but seldom twice.
const MOST_ROUNDS: usize = 4;

/// A point on which the records differ.
#[derive(Clone, Debug)]
pub(crate) struct Difference {
    pub(crate) topic: Topic,
    /// Where each file has it. Only a run of calls that one file lacks has several entries.
    pub(crate) places: Vec<BySide<Option<Span>>>,
    /// The version that breaks no rule, if just one does not.
    pub(crate) borne_out: Option<Side>,
    /// Each version breaks a rule that the other does not.
    pub(crate) is_faulty_either_way: bool,
    pub(super) point: usize,
}

pub(super) struct Weighed {
    pub(super) choice: Choice,
    pub(super) verdict: Verdict,
    pub(super) differences: Vec<Difference>,
}

/// A broken rule, named so that it is the same whichever file's line shows it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Breach {
    code: Code,
    row: Option<usize>,
    player: Option<Player>,
    mark: Option<Cell>,
}

/// The game as judged under one choice.
#[derive(Clone)]
struct Hearing {
    verdict: Verdict,
    /// One for each of the verdict's faults; none for a fault that speaks against no version.
    breaches: Vec<Option<Breach>>,
    /// The point at which the files name different winners.
    result: Option<usize>,
}

pub(super) fn weigh(versions: &Versions) -> Weighed {
    let wholes = BySide::from_fn(|side| Hearing::of(versions, &versions.all_from(side)));
    let (choice, mut hearing) = choose(versions, &wholes);
    let mut standing = hearing.verdict.standing;
    let mut in_doubt = FxHashSet::default();
    let mut differences = Vec::new();
    for (index, (point, &side)) in versions.points.iter().zip(&choice.0).enumerate() {
        let rival = Hearing::of(versions, &choice.with(index, side.opposite()));
        let is_faulty = !hearing.faults_beyond(&rival, index).is_empty();
        // A fault that only a mix of the two files has speaks against neither.
        let whole = &wholes[side.opposite()];
        let breaks_more = |other: &Hearing| !other.faults_beyond(&hearing, index).is_empty();
        let is_only_the_mix = breaks_more(&rival) && !breaks_more(whole);
        let rival = if is_only_the_mix { whole } else { &rival };
        let is_rival_faulty = breaks_more(rival);
        let borne_out = (!is_faulty && is_rival_faulty).then_some(side);
        if borne_out.is_none() {
            standing = standing.or(rival.verdict.standing);
            in_doubt.extend(hearing.faults_missing_from(rival));
        }
        let is_worth_telling = match point.topic {
            Topic::First => !versions.is_first_assumed,
            // Leaving out the result is no disagreement, unless the other file has it wrong.
            Topic::Winner => point.places[0].0.iter().all(Option::is_some) || borne_out.is_some(),
            _ => true,
        };
        differences.extend(is_worth_telling.then(|| Difference {
            topic: point.topic.clone(),
            places: point.places.clone(),
            borne_out,
            is_faulty_either_way: is_faulty && is_rival_faulty,
            point: index,
        }));
    }
    let mut is_upheld = (0..).map(|index: usize| !in_doubt.contains(&index));
    (hearing.verdict.faults).retain(|_| is_upheld.next() == Some(true));
    hearing.verdict.standing = standing;
    Weighed {
        choice,
        verdict: hearing.verdict,
        differences,
    }
}

/// The first fault under this choice that taking the other side on the point would not have.
pub(super) fn objection(
    versions: &Versions,
    choice: &Choice,
    point: usize,
) -> Option<Spanned<Fault>> {
    let hearing = Hearing::of(versions, choice);
    let rival = Hearing::of(versions, &choice.with(point, choice.0[point].opposite()));
    let own = hearing.faults_beyond(&rival, point).into_iter();
    let faults = own.map(|index| hearing.verdict.faults[index].clone());
    faults.min_by_key(|fault| fault.value.call().unwrap_or(usize::MAX))
}

/// Starts from the sounder file, and takes the other's word wherever that breaks fewer rules.
fn choose(versions: &Versions, wholes: &BySide<Hearing>) -> (Choice, Hearing) {
    let breaches = |side: Side| wholes[side].breaches.iter().flatten().count();
    let sounder = std::cmp::min_by_key(Side::File, Side::Other, |&side| breaches(side));
    let (mut choice, mut hearing) = (versions.all_from(sounder), wholes[sounder].clone());
    for _ in 0..MOST_ROUNDS {
        let mut is_settled = true;
        for (index, point) in versions.points.iter().enumerate() {
            let side = choice.0[index].opposite();
            let changed = choice.with(index, side);
            let rival = Hearing::of(versions, &changed);
            let gained = rival.faults_beyond(&hearing, index).len();
            let shed = hearing.faults_beyond(&rival, index).len();
            if gained < shed || gained == shed && side == point.fuller {
                (choice, hearing, is_settled) = (changed, rival, false);
            }
        }
        if is_settled {
            break;
        }
    }
    (choice, hearing)
}

impl Hearing {
    fn of(versions: &Versions, choice: &Choice) -> Self {
        let (record, rows) = versions.record(choice);
        let (verdict, _) = dispute::judge(&record, false);
        let breach = |Spanned { value: fault, .. }: &Spanned<Fault>| {
            fault.is_charge().then(|| Breach {
                code: fault.code(),
                row: fault.call().map(|call| rows[call]),
                player: verdict.player_at_fault(fault),
                mark: match fault {
                    Fault::WrongMark { cell, .. } => Some(*cell),
                    _ => None,
                },
            })
        };
        let breaches = verdict.faults.iter().map(breach).collect();
        let result = (versions.points.iter()).position(|point| point.topic == Topic::Winner);
        Self {
            verdict,
            breaches,
            result,
        }
    }

    /// The indexes of the broken rules that the rival does not break.
    fn faults_missing_from(&self, rival: &Self) -> impl Iterator<Item = usize> {
        let shared: FxHashSet<Breach> = rival.breaches.iter().flatten().copied().collect();
        let is_own = move |&index: &usize| {
            self.breaches[index].is_some_and(|breach| !shared.contains(&breach))
        };
        (0..self.breaches.len()).filter(is_own)
    }

    /// Those of them that count on this point: a result that is itself in dispute vouches for no shot.
    fn faults_beyond(&self, rival: &Self, point: usize) -> Vec<usize> {
        let counts_result = self.result.is_none_or(|result| result == point);
        let is_result = |index: usize| self.verdict.faults[index].value.code() == Code::WrongResult;
        let own = self.faults_missing_from(rival);
        own.filter(|&own| counts_result || !is_result(own))
            .collect()
    }
}
