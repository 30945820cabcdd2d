//! Takes a side on each point, and keeps only the findings that do not hang on an open one.

use rustc_hash::FxHashSet;

use super::points::Topic;
use super::versions::{Choice, Versions};
use super::{BySide, Difference, Side};
use crate::dispute;
use crate::game::{Cell, Player};
use crate::record::Spanned;
use crate::referee::{Code, Fault, Verdict};

/// Settling one point can unsettle an earlier one, but seldom twice.
const MOST_ROUNDS: usize = 4;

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
struct Hearing {
    verdict: Verdict,
    /// One for each of the verdict's faults; none for a fault that speaks against no version.
    breaches: Vec<Option<Breach>>,
}

pub(super) fn weigh(versions: &Versions) -> Weighed {
    let (choice, hearing) = choose(versions);
    let wholes =
        BySide::from_fn(|side| Hearing::of(versions, &Choice(vec![side; versions.points.len()])));
    let mut standing = hearing.verdict.standing;
    let mut in_doubt = FxHashSet::default();
    let mut differences = Vec::new();
    for (index, (point, &side)) in versions.points.iter().zip(&choice.0).enumerate() {
        let rival = Hearing::of(versions, &choice.with(index, side.opposite()));
        let own: Vec<usize> = hearing.faults_beyond(&rival, versions, index).collect();
        // A fault that only a mix of the two files has speaks against neither.
        let whole = &wholes[side.opposite()];
        let breaks_more = |other: &Hearing| {
            other
                .faults_beyond(&hearing, versions, index)
                .next()
                .is_some()
        };
        let is_only_the_mix = breaks_more(&rival) && !breaks_more(whole);
        let rival = if is_only_the_mix { whole } else { &rival };
        let is_rival_faulty = breaks_more(rival);
        let borne_out = (own.is_empty() && is_rival_faulty).then_some(side);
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
            is_faulty_either_way: !own.is_empty() && is_rival_faulty,
            point: index,
        }));
    }
    let Verdict { moves, faults, .. } = hearing.verdict;
    let upheld = faults
        .into_iter()
        .enumerate()
        .filter(|(index, _)| !in_doubt.contains(index));
    let faults = upheld.map(|(_, fault)| fault).collect();
    Weighed {
        choice,
        verdict: Verdict {
            standing,
            moves,
            faults,
        },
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
    let faults = hearing
        .faults_beyond(&rival, versions, point)
        .map(|index| &hearing.verdict.faults[index]);
    faults
        .min_by_key(|fault| fault.value.call().unwrap_or(usize::MAX))
        .cloned()
}

/// Starts from the sounder file, and takes the other's word wherever that breaks fewer rules.
fn choose(versions: &Versions) -> (Choice, Hearing) {
    let [file, other] = Side::BOTH.map(|side| {
        let choice = Choice(vec![side; versions.points.len()]);
        let hearing = Hearing::of(versions, &choice);
        (choice, hearing)
    });
    let breaches = |hearing: &Hearing| hearing.breaches.iter().flatten().count();
    let (mut choice, mut hearing) = if breaches(&other.1) < breaches(&file.1) {
        other
    } else {
        file
    };
    for _ in 0..MOST_ROUNDS {
        let mut is_settled = true;
        for (index, point) in versions.points.iter().enumerate() {
            let side = choice.0[index].opposite();
            let changed = choice.with(index, side);
            let rival = Hearing::of(versions, &changed);
            let gained = rival.faults_beyond(&hearing, versions, index).count();
            let shed = hearing.faults_beyond(&rival, versions, index).count();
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
        Self { verdict, breaches }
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
    fn faults_beyond(
        &self,
        rival: &Self,
        versions: &Versions,
        point: usize,
    ) -> impl Iterator<Item = usize> {
        let result = versions
            .points
            .iter()
            .position(|point| point.topic == Topic::Winner);
        let counts_result = result.is_none_or(|result| result == point);
        self.faults_missing_from(rival).filter(move |&index| {
            counts_result || self.verdict.faults[index].value.code() != Code::WrongResult
        })
    }
}
