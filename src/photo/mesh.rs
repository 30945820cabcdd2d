//! One grid's crossings, each on its real lines.

use imageproc::geometric_transformations::Projection;

use super::lattice::{Index, Lattice};
use super::lines;
use super::point::{Crossing, Point, quantile};
use super::pyramid::Pyramid;
use crate::game::Size;

#[derive(Clone, Debug)]
pub(crate) struct Mesh {
    pub(crate) size: Size,
    /// Row by row, with one more each way than there are cells.
    crossings: Vec<Crossing>,
}

/// The crossings of a grid of this size, row by row.
pub(super) fn indices(size: Size) -> impl Iterator<Item = Index> {
    let row = move |row| (0..=size.columns.into()).map(move |column| (column, row));
    (0..=size.rows.into()).flat_map(row)
}

impl Mesh {
    /// The grid whose top left crossing is at `origin`; none if the lattice does not reach over all of it.
    pub(super) fn within(lattice: &Lattice, origin: Index, size: Size) -> Option<Self> {
        let crossing = |(column, row): Index| {
            let index = (origin.0 + column, origin.1 + row);
            let known = indices(Size::square(6)).filter_map(|(across, down)| {
                let (across, down) = (across - 3, down - 3);
                let node = lattice.0.get(&(index.0 - across, index.1 - down))?;
                let guess = node.crossing.moved(across as f32, down as f32);
                Some((across.abs() + down.abs(), guess))
            });
            let (_, guess) = known.min_by_key(|&(distance, _)| distance)?;
            Some(lattice.fitted(index, guess, 1.3))
        };
        let crossings = indices(size).map(crossing).collect::<Option<_>>()?;
        Some(Self { size, crossings })
    }

    /// The flat grid between four corners, clockwise from the top left; none if they make no such shape.
    pub(crate) fn between(corners: [Point; 4], size: Size) -> Option<Self> {
        let (columns, rows) = (f32::from(size.columns), f32::from(size.rows));
        let square = [(0.0, 0.0), (columns, 0.0), (columns, rows), (0.0, rows)];
        let turns = |at: usize| {
            let [one, next, last] = [0, 1, 2].map(|step| corners[(at + step) % 4]);
            (next - one).cross(last - next) > 1.0
        };
        (0..4).all(turns).then_some(())?;
        let view = Projection::from_control_points(square, corners.map(|own| (own.x, own.y)))?;
        let crossing = |(column, row): Index| {
            let place = |across: f32, down: f32| {
                let (x, y) = view * (column as f32 + across, row as f32 + down);
                Point::new(x, y)
            };
            Crossing {
                at: place(0.0, 0.0),
                across: place(0.5, 0.0) - place(-0.5, 0.0),
                down: place(0.0, 0.5) - place(0.0, -0.5),
            }
        };
        let crossings = indices(size).map(crossing).collect();
        Some(Self { size, crossings })
    }

    /// The same, with corners that were pointed out up to half a cell off moved to where the lines fit best.
    pub(super) fn near(picture: &Pyramid, mut corners: [Point; 4], size: Size) -> Option<Self> {
        let fit = |corners: [Point; 4]| {
            let crossings = Self::between(corners, size)
                .into_iter()
                .flat_map(|own| own.crossings);
            let lines = crossings.flat_map(|own| [own, own.transposed()]);
            // The root keeps a few dark outlines from outweighing many faint lines.
            lines
                .map(|own| lines::straight_strength(picture, own).sqrt())
                .sum::<f32>()
        };
        let Crossing { across, down, .. } = Self::between(corners, size)?.crossing((1, 1));
        // All corners at once, then those of each side, then each alone.
        let groups = [0b1111, 0b0011, 0b0110, 0b1100, 0b1001, 1, 2, 4, 8];
        for (reach, group) in [0.4, 0.15]
            .into_iter()
            .flat_map(|reach| groups.map(|own| (reach, own)))
        {
            for way in [across, down] {
                let moved = (-4..=4i8).map(|step| {
                    let by = way * (reach * f32::from(step) / 4.0);
                    let moved =
                        std::array::from_fn(|at| corners[at] + by * f32::from(group >> at & 1u8));
                    (fit(moved) - f32::from(step.abs()) * 0.05, moved)
                });
                corners = moved.max_by(|one, other| one.0.total_cmp(&other.0))?.1;
            }
        }
        Self::between(corners, size)
    }

    /// Moves each crossing to its lines, smoothly: a pen's outline strays from them. Gives the share that was seen.
    pub(crate) fn snap(&mut self, picture: &Pyramid) -> f32 {
        let (mut lattice, mut seen) = (Lattice::default(), 0);
        // From the middle outwards, where the lines are surest.
        let (columns, rows) = (i32::from(self.size.columns), i32::from(self.size.rows));
        let mut order = Vec::from_iter(indices(self.size));
        order.sort_by_key(|(column, row)| (column * 2 - columns).pow(2) + (row * 2 - rows).pow(2));
        for index in order {
            let expected = lattice.fitted(index, self.crossing(index), 2.0);
            seen += usize::from(lattice.look(picture, index, expected));
        }
        for (index, crossing) in indices(self.size).zip(&mut self.crossings) {
            *crossing = lattice.fitted(index, *crossing, 1.1);
        }
        seen as f32 / self.crossings.len() as f32
    }

    pub(super) fn crossing(&self, (column, row): Index) -> Crossing {
        self.crossings[row as usize * (usize::from(self.size.columns) + 1) + column as usize]
    }

    /// The point so many cells from the top left corner, in the grid or beside it.
    pub(crate) fn at(&self, x: f32, y: f32) -> Point {
        let column = (x as i32).clamp(0, i32::from(self.size.columns) - 1);
        let row = (y as i32).clamp(0, i32::from(self.size.rows) - 1);
        let (right, lower) = (x - column as f32, y - row as f32);
        let between = |row: i32| {
            self.crossing((column, row)).at * (1.0 - right)
                + self.crossing((column + 1, row)).at * right
        };
        between(row) * (1.0 - lower) + between(row + 1) * lower
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(&self) -> [Point; 4] {
        let (right, bottom) = (self.size.columns.into(), self.size.rows.into());
        [(0, 0), (right, 0), (right, bottom), (0, bottom)].map(|index| self.crossing(index).at)
    }

    pub(super) fn middle(&self) -> Point {
        let Size { columns, rows } = self.size;
        self.at(f32::from(columns) / 2.0, f32::from(rows) / 2.0)
    }

    pub(super) fn pitch(&self) -> f32 {
        quantile(self.crossings.iter().map(|own| own.pitch()), 0.5)
    }

    /// Along its top, as a vector of length 1.
    pub(super) fn rightward(&self) -> Point {
        let [first, second, ..] = self.corners();
        (second - first) * (second - first).length().recip()
    }

    pub(super) fn holds(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) > 0.0)
    }

    /// With the corner that was at the top right at the top left.
    pub(super) fn turned(&self) -> Self {
        let Size { columns, rows } = self.size;
        let size = Size {
            columns: rows,
            rows: columns,
        };
        let crossing = |(column, row): Index| {
            let Crossing { at, across, down } = self.crossing((i32::from(columns) - row, column));
            let (across, down) = (down, across * -1.0);
            Crossing { at, across, down }
        };
        let crossings = indices(size).map(crossing).collect();
        Self { size, crossings }
    }
}
