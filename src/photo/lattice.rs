//! Grows the ruling of the paper from one cell, crossing by crossing, so that it follows slant and bends.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::lines;
use super::point::{Crossing, Point};
use super::pyramid::Pyramid;

/// A crossing's column and row, counted from the seed.
pub(super) type Index = (i32, i32);

/// More crossings than a double page of a copybook has.
const MOST_NODES: usize = 4000;
/// How many crossings in a row may be hidden, as under a shaded ship.
const LONGEST_GAP: u8 = 2;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) crossing: Crossing,
    /// Its lines were seen, and not only expected.
    pub(super) is_seen: bool,
}

#[derive(Clone, Default)]
pub(super) struct Lattice(pub(super) FxHashMap<Index, Node>);

impl Lattice {
    /// None unless the seed's own four corners are crossings.
    pub(super) fn grow(picture: &Pyramid, seed: Crossing) -> Option<Self> {
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let mut lattice = Self::default();
        for (column, row) in corners {
            let expected = seed.moved(column as f32, row as f32);
            lattice
                .look(picture, (column, row), expected)
                .then_some(())?;
        }
        let mut queue = VecDeque::from(corners.map(|index| (index, 0)));
        while let Some((from, gap)) = queue.pop_front() {
            for (across, down) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                let index = (from.0 + across, from.1 + down);
                if lattice.0.contains_key(&index) || lattice.0.len() > MOST_NODES {
                    continue;
                }
                let near = lattice.0[&from].crossing.moved(across as f32, down as f32);
                let expected = lattice.fitted(index, near, 1.6);
                if !expected.is_squarish() {
                    continue;
                } else if lattice.look(picture, index, expected) {
                    queue.push_back((index, 0));
                } else if gap < LONGEST_GAP - 1 {
                    queue.push_back((index, gap + 1));
                }
            }
        }
        Some(lattice)
    }

    /// Sets a crossing where its lines are, or else where they were expected. True if they were seen.
    pub(super) fn look(&mut self, picture: &Pyramid, index: Index, expected: Crossing) -> bool {
        let found = lines::snap(picture, expected);
        let (crossing, is_seen) = (found.unwrap_or(expected), found.is_some());
        self.0.insert(index, Node { crossing, is_seen });
        is_seen
    }

    /// Where the crossings seen within about `radius` cells put this one: a least-squares plane, leaning to `guess`.
    pub(super) fn fitted(&self, (column, row): Index, guess: Crossing, radius: f32) -> Crossing {
        const LEANING: f32 = 0.1;
        let mut near = Vec::new();
        for (across, down) in (-3..=3).flat_map(|across| (-3..=3).map(move |down| (across, down))) {
            let node = self.0.get(&(column + across, row + down));
            if let Some(node) = node.filter(|node| node.is_seen) {
                let step = Point::new(across as f32, down as f32);
                let weight = (-step.dot(step) / (2.0 * radius * radius)).exp();
                let error = node.crossing.at - guess.moved(step.x, step.y).at;
                near.push((weight, step, error));
            }
        }
        let total = near.iter().map(|own| own.0).sum::<f32>() + 1e-3;
        let (mut middle, mut shift) = (Point::default(), Point::default());
        for &(weight, step, error) in &near {
            middle = middle + step * (weight / total);
            shift = shift + error * (weight / total);
        }
        let (mut xx, mut xy, mut yy) = (LEANING, 0.0, LEANING);
        let (mut by_x, mut by_y) = (Point::default(), Point::default());
        for &(weight, step, error) in &near {
            let (Point { x, y }, error) = (step - middle, (error - shift) * weight);
            (xx, xy, yy) = (
                xx + weight * x * x,
                xy + weight * x * y,
                yy + weight * y * y,
            );
            (by_x, by_y) = (by_x + error * x, by_y + error * y);
        }
        let inverse = (xx * yy - xy * xy).recip();
        let across = (by_x * yy - by_y * xy) * inverse;
        let down = (by_y * xx - by_x * xy) * inverse;
        Crossing {
            at: guess.at + shift - across * middle.x - down * middle.y,
            across: guess.across + across,
            down: guess.down + down,
        }
    }

    /// Whether growing this seed would only give the same again.
    pub(super) fn covers(&self, seed: Crossing) -> bool {
        let (pitch, middle) = (seed.pitch(), seed.moved(0.5, 0.5).at);
        self.0.values().any(|Node { crossing, .. }| {
            (crossing.moved(0.5, 0.5).at - middle).length() < pitch * 0.3
                && (0.75..1.35).contains(&(crossing.pitch() / pitch))
        })
    }
}
