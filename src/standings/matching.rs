//! Who plays whom, by a matching of the greatest weight. Players are their indexes in the roster.

use std::hash::{DefaultHasher, Hash, Hasher};

use mwmatching::{Matching, SENTINEL};

/// With the caps below, it keeps every weight within an `i32`.
pub(super) const MOST_PLAYERS: usize = 500;
const MOST_REPEATS: usize = 3;
/// In half-points.
const WIDEST_GAP: usize = 24;
const MOST_UNEVEN: usize = 2;

/// Up to this many players, a round robin is played out in advance to find its shortest way.
const MOST_PLANNED: usize = 24;
const PLANS: usize = 32;

/// All of a player's past that pairing looks at.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pub(super) halves: usize,
    pub(super) byes: usize,
    /// How many more games they began than their opponents did.
    pub(super) lead: isize,
    /// How often they have met each player.
    pub(super) met: Vec<usize>,
}

/// As many pairs as there can be and, of those ways, the cheapest.
fn cheapest(mut costs: Vec<(usize, usize, usize)>) -> Vec<[usize; 2]> {
    let ceiling = costs.iter().map(|edge| edge.2).max().unwrap_or(0) + 1;
    // The search takes the last players first; this way the first of the roster meet each other.
    costs.reverse();
    let edges = costs
        .into_iter()
        .map(|(a, b, cost)| (a, b, (ceiling - cost) as i32));
    let mates = Matching::new(edges.collect()).max_cardinality().solve();
    let pairs = mates
        .into_iter()
        .enumerate()
        .filter(|&(own, mate)| mate != SENTINEL && own < mate);
    pairs.map(<[_; 2]>::from).collect()
}

fn pairs_of(players: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (0..players.len()).flat_map(move |at| {
        players[at + 1..]
            .iter()
            .map(move |&other| [players[at], other])
    })
}

fn fewest_meetings(players: &[History], present: &[usize]) -> usize {
    pairs_of(present)
        .map(|[a, b]| players[a].met[b])
        .min()
        .unwrap_or(0)
}

/// The fewest repeats, then the nearest scores, then the most even first shots.
pub(super) fn swiss(players: &[History], present: &[usize]) -> Vec<[usize; 2]> {
    let least = |of: fn(&History) -> usize| {
        present
            .iter()
            .map(|&own| of(&players[own]))
            .min()
            .unwrap_or(0)
    };
    let (fewest, fewest_byes, lowest) = (
        fewest_meetings(players, present),
        least(|own| own.byes),
        least(|own| own.halves),
    );
    // Each step outweighs all that the boards together can cost in the next.
    let boards = present.len().div_ceil(2);
    let gap_step = boards * MOST_UNEVEN + 1;
    let repeat_step = boards * (WIDEST_GAP.pow(2) + 1) * gap_step;
    let cost = |repeats: usize, gap: usize| {
        repeats.min(MOST_REPEATS) * repeat_step + gap.min(WIDEST_GAP).pow(2) * gap_step
    };
    let game = |[a, b]: [usize; 2]| {
        let (one, other) = (&players[a], &players[b]);
        let is_clash = one.lead.signum() == other.lead.signum();
        let uneven = one
            .lead
            .unsigned_abs()
            .min(other.lead.unsigned_abs())
            .min(MOST_UNEVEN);
        (
            a,
            b,
            cost(one.met[b] - fewest, one.halves.abs_diff(other.halves))
                + uneven * usize::from(is_clash),
        )
    };
    // A bye is a game against nobody, who stands just below the last.
    let nobody = players.len();
    let bye = |&own: &usize| {
        (
            own,
            nobody,
            cost(
                players[own].byes - fewest_byes,
                players[own].halves - lowest + 2,
            ),
        )
    };
    let byes = present.iter().filter(|_| present.len() % 2 == 1).map(bye);
    let mut pairs = cheapest(pairs_of(present).map(game).chain(byes).collect());
    pairs.retain(|pair| pair[1] != nobody);
    pairs
}

/// Only those who have yet to meet. Once all who are present have, they begin again.
pub(super) fn round_robin(players: &[History], present: &[usize]) -> Vec<[usize; 2]> {
    let everyone = Vec::from_iter(0..players.len());
    let fewest = fewest_meetings(players, present);
    let circle = Circle {
        due: pairs_of(&everyone)
            .filter(|&[a, b]| players[a].met[b] <= fewest)
            .collect(),
        byes: players.iter().map(|own| own.byes).collect(),
    };
    let mut best: Option<(usize, Vec<[usize; 2]>)> = None;
    for plan in 0..PLANS {
        let pairs = circle.round(present, plan);
        if players.len() > MOST_PLANNED {
            return pairs;
        }
        let mut rest = circle.after(&pairs, present);
        let (bound, mut rounds) = (circle.least_rounds(), 1);
        while !rest.due.is_empty() {
            (rest, rounds) = (
                rest.after(&rest.round(&everyone, plan), &everyone),
                rounds + 1,
            );
        }
        if rounds == bound {
            return pairs;
        }
        best = best
            .filter(|best| best.0 <= rounds)
            .or(Some((rounds, pairs)));
    }
    best.unwrap_or_default().1
}

/// What is left of a round robin.
struct Circle {
    due: Vec<[usize; 2]>,
    byes: Vec<usize>,
}

impl Circle {
    fn games_left(&self) -> Vec<usize> {
        let mut games = vec![0; self.byes.len()];
        self.due
            .iter()
            .flatten()
            .for_each(|&player| games[player] += 1);
        games
    }

    fn least_rounds(&self) -> usize {
        let games = self.games_left();
        let boards = games.iter().filter(|&&left| left > 0).count() / 2;
        games
            .into_iter()
            .fold(self.due.len().div_ceil(boards.max(1)), usize::max)
    }

    /// Those who have sat out play first, then those with the most games left. Plan 0 then follows the usual
    /// table of a round robin, and each other plan an order of its own.
    fn round(&self, present: &[usize], plan: usize) -> Vec<[usize; 2]> {
        let (count, games) = (self.byes.len(), self.games_left());
        // The last seat stays, and the others go round it. With an odd number it is empty.
        let turning = (count - 1) | 1;
        let turn = |[a, b]: [usize; 2]| (a + if b == turning { a } else { b }) % turning;
        let due = || {
            self.due
                .iter()
                .filter(|pair| pair.iter().all(|own| present.binary_search(own).is_ok()))
        };
        let mut in_turn = vec![0; turning];
        due().for_each(|&pair| in_turn[turn(pair)] += 1);
        let fullest = (0..turning).rev().max_by_key(|&turn| in_turn[turn]);
        let order = |pair: [usize; 2]| {
            let mut hasher = DefaultHasher::new();
            (plan as u32, pair.map(|own| own as u32)).hash(&mut hasher);
            if plan == 0 {
                usize::from(Some(turn(pair)) != fullest)
            } else {
                (hasher.finish() % 16) as usize
            }
        };
        let most_byes = self.byes.iter().copied().max().unwrap_or(0);
        let can_wait = |own: usize| {
            (most_byes - self.byes[own]).min(MOST_REPEATS) * count + count - games[own]
        };
        let cost = |&[a, b]: &[usize; 2]| {
            (
                a,
                b,
                (can_wait(a) + can_wait(b)) * count * 16 + order([a, b]),
            )
        };
        cheapest(due().map(cost).collect())
    }

    fn after(&self, pairs: &[[usize; 2]], present: &[usize]) -> Self {
        let mut byes = self.byes.clone();
        if let Some(own) = bye(&self.byes, present, pairs) {
            byes[own] += 1;
        }
        let due = self.due.iter().filter(|pair| !pairs.contains(pair));
        Self {
            due: due.copied().collect(),
            byes,
        }
    }
}

/// Who gets a point for sitting out: the only one left over, or one of several who is still owed a turn at it.
pub(super) fn bye(byes: &[usize], present: &[usize], pairs: &[[usize; 2]]) -> Option<usize> {
    let idle = present
        .iter()
        .copied()
        .filter(|own| !pairs.as_flattened().contains(own));
    match idle.collect::<Vec<_>>()[..] {
        [only] => Some(only),
        ref several => several
            .iter()
            .copied()
            .find(|&own| byes.len() % 2 == 1 && byes[own] == 0),
    }
}
