//! Who plays whom, by a matching of the greatest weight. Players are their indexes in the roster.

use mwmatching::{Matching, SENTINEL};

/// With the caps below, it keeps every weight within an `i32`.
pub(crate) const MOST_PLAYERS: usize = 500;
const MOST_REPEATS: usize = 3;
/// In half-points.
const WIDEST_GAP: usize = 24;
const MOST_UNEVEN: usize = 2;

/// Up to this many players, a round robin is played out in advance to find its shortest way.
const MOST_PLANNED: usize = 24;
const PLANS: usize = 32;

type Pair = [usize; 2];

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

/// As many of these pairs as can play at once and, of those ways, the cheapest.
fn cheapest(pairs: &[Pair], cost: impl Fn(Pair) -> usize) -> Vec<Pair> {
    let ceiling = pairs.iter().copied().map(&cost).max().unwrap_or(0) + 1;
    let edge = |&[a, b]: &Pair| (a, b, (ceiling - cost([a, b])) as i32);
    // The search takes the last edges first; this way the first of the roster meet each other.
    let edges = pairs.iter().rev().map(edge).collect();
    let mates = Matching::new(edges).max_cardinality().solve();
    let pairs = (0..).zip(mates).map(Pair::from);
    pairs.filter(|&[a, b]| b != SENTINEL && a < b).collect()
}

fn pairs_of(players: &[usize]) -> Vec<Pair> {
    let with_later = |at: usize| players[at + 1..].iter().map(move |&b| [players[at], b]);
    (0..players.len()).flat_map(with_later).collect()
}

fn least<T>(all: &[T], count: impl Fn(&T) -> usize) -> usize {
    all.iter().map(count).min().unwrap_or(0)
}

/// The fewest repeats, then the nearest scores, then the most even first shots.
pub(super) fn swiss(players: &[History], present: &[usize]) -> Vec<Pair> {
    let mut pairs = pairs_of(present);
    let fewest_meetings = least(&pairs, |&[a, b]| players[a].met[b]);
    let fewest_byes = least(present, |&own| players[own].byes);
    let lowest = least(present, |&own| players[own].halves);
    // Each step outweighs all that the boards together can cost in the next.
    let boards = present.len().div_ceil(2);
    let gap_step = boards * MOST_UNEVEN + 1;
    let repeat_step = boards * (WIDEST_GAP.pow(2) + 1) * gap_step;
    let cost = |repeats: usize, gap: usize| {
        repeats.min(MOST_REPEATS) * repeat_step + gap.min(WIDEST_GAP).pow(2) * gap_step
    };
    // A bye is a game against nobody, who stands just below the last.
    let (nobody, is_odd) = (players.len(), present.len() % 2 == 1);
    pairs.extend(present.iter().filter(|_| is_odd).map(|&own| [own, nobody]));
    let mut pairs = cheapest(&pairs, |[a, b]| {
        let (one, Some(other)) = (&players[a], players.get(b)) else {
            let History { byes, halves, .. } = players[a];
            return cost(byes - fewest_byes, halves - lowest + 2) - cost(0, 2);
        };
        let is_clash = one.lead.signum() == other.lead.signum();
        let uneven = one.lead.abs().min(other.lead.abs()) as usize * usize::from(is_clash);
        let gap = one.halves.abs_diff(other.halves);
        cost(one.met[b] - fewest_meetings, gap) + uneven.min(MOST_UNEVEN)
    });
    pairs.retain(|pair| pair[1] != nobody);
    pairs
}

/// Only those who have yet to meet. Once all who are present have, they begin again.
pub(super) fn round_robin(players: &[History], present: &[usize]) -> Vec<Pair> {
    let everyone = Vec::from_iter(0..players.len());
    let fewest = least(&pairs_of(present), |&[a, b]| players[a].met[b]);
    let mut due = pairs_of(&everyone);
    due.retain(|&[a, b]| players[a].met[b] <= fewest);
    let byes = players.iter().map(|own| own.byes).collect();
    let circle = Circle { due, byes };
    let rounds = |plan: usize| {
        let (mut rest, mut rounds) = (circle.after(present, plan), 1);
        while !rest.due.is_empty() {
            (rest, rounds) = (rest.after(&everyone, plan), rounds + 1);
        }
        rounds
    };
    let least_rounds = circle.due.len().div_ceil(players.len() / 2);
    let least_rounds = circle.games().into_iter().fold(least_rounds, usize::max);
    let plans = || (0..PLANS).filter(|_| players.len() <= MOST_PLANNED);
    let best = plans().find(|&plan| rounds(plan) == least_rounds);
    let best = best.or_else(|| plans().min_by_key(|&plan| rounds(plan)));
    circle.round(present, best.unwrap_or(0))
}

/// What is left of a round robin.
struct Circle {
    due: Vec<Pair>,
    byes: Vec<usize>,
}

impl Circle {
    /// How many each has left.
    fn games(&self) -> Vec<usize> {
        let mut games = vec![0; self.byes.len()];
        self.due.iter().flatten().for_each(|&own| games[own] += 1);
        games
    }

    /// Those who have sat out play first, then those with the most games left. Plan 0 then follows the usual
    /// table of a round robin, and each other plan an order of its own.
    fn round(&self, present: &[usize], plan: usize) -> Vec<Pair> {
        let (count, games, mut due) = (self.byes.len(), self.games(), self.due.clone());
        due.retain(|pair| pair.iter().all(|own| present.binary_search(own).is_ok()));
        // The last seat stays, and the others go round it. With an odd number it is empty.
        let turning = (count - 1) | 1;
        let turn = |[a, b]: Pair| (a + if b == turning { a } else { b }) % turning;
        let mut in_turn = vec![0; turning];
        due.iter().for_each(|&pair| in_turn[turn(pair)] += 1);
        let fullest = (0..turning).rev().max_by_key(|&turn| in_turn[turn]);
        let order = |[a, b]: Pair| match plan {
            0 => usize::from(Some(turn([a, b])) != fullest),
            _ => (a * count + b + plan).pow(2) % 8191 * plan % 8191 % 16,
        };
        let most_byes = self.byes.iter().copied().max().unwrap_or(0);
        let can_wait = |own: usize| {
            (most_byes - self.byes[own]).min(MOST_REPEATS) * count + count - games[own]
        };
        cheapest(&due, |[a, b]| {
            (can_wait(a) + can_wait(b)) * count * 16 + order([a, b])
        })
    }

    fn after(&self, present: &[usize], plan: usize) -> Self {
        let (pairs, mut byes) = (self.round(present, plan), self.byes.clone());
        if let Some(own) = bye(&byes, present, &pairs) {
            byes[own] += 1;
        }
        let mut due = self.due.clone();
        due.retain(|pair| !pairs.contains(pair));
        Self { due, byes }
    }
}

/// Who gets a point for sitting out: the only one left over, or one of several who is still owed a turn at it.
pub(super) fn bye(byes: &[usize], present: &[usize], pairs: &[Pair]) -> Option<usize> {
    let is_only = present.len() == 2 * pairs.len() + 1;
    let is_owed = |own: usize| is_only || byes.len() % 2 == 1 && byes[own] == 0;
    let mut players = present.iter().copied();
    players.find(|own| !pairs.as_flattened().contains(own) && is_owed(*own))
}
