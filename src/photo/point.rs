//! Places in a picture, and the slant and scale of a grid at one of them.

use std::ops::{Add, Mul, Sub};

/// In pixels from the picture's top left corner.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points clockwise from this.
    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A crossing of two ruled lines, with the step to the next one along each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Crossing {
    pub(super) at: Point,
    pub(super) across: Point,
    pub(super) down: Point,
}

impl Crossing {
    /// The side of a cell, in pixels.
    pub(super) fn pitch(self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    /// Moved by so many cells.
    pub(super) fn moved(self, across: f32, down: f32) -> Self {
        let at = self.at + self.across * across + self.down * down;
        Self { at, ..self }
    }

    /// With rows for columns, so that what is written for one serves both.
    pub(super) fn transposed(self) -> Self {
        Self {
            across: self.down,
            down: self.across,
            ..self
        }
    }

    /// Whether its cells could be squares, seen from a slant and large enough to read.
    pub(super) fn is_squarish(self) -> bool {
        let (across, down) = (self.across.length(), self.down.length());
        across.max(down) < across.min(down) * 1.7
            && self.across.cross(self.down) > across * down * 0.8
            && self.pitch() > 10.0
    }
}

/// The value that this share of the values lie below; 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    if values.is_empty() {
        return 0.0;
    }
    let at = ((values.len() - 1) as f32 * share).round() as usize;
    *values.select_nth_unstable_by(at, f32::total_cmp).1
}
