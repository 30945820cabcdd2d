//! Strokes that are given in cells of the page, and drawn where the camera sees them.

use fastrand::Rng;

pub type Point = (f32, f32);

pub fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + rng.f32() * (high - low)
}

/// Up to this much either way, and mostly less.
pub fn about(rng: &mut Rng, most: f32) -> f32 {
    (rng.f32() - rng.f32()) * most
}

/// Of a rectangle, clockwise from the top left.
pub fn corners((x, y): Point, (width, height): Point) -> [Point; 4] {
    [
        (x, y),
        (x + width, y),
        (x + width, y + height),
        (x, y + height),
    ]
}

#[derive(Clone, Copy)]
pub struct Pen {
    /// In cells.
    pub width: f32,
    /// The share of light that its ink takes.
    pub darkness: f32,
    /// The share of that which the paper's tooth may leave out, as under a pencil.
    pub grain: f32,
}

impl Pen {
    pub fn printed(width: f32, darkness: f32) -> Self {
        let grain = 0.0;
        Self {
            width,
            darkness,
            grain,
        }
    }

    pub fn scaled(self, width: f32, darkness: f32) -> Self {
        Self {
            width: self.width * width,
            darkness: (self.darkness * darkness).min(0.95),
            ..self
        }
    }
}

/// Each figure as one stroke through a box of 5 by 9.
const FIGURES: [&str; 10] = [
    "20 01 07 28 47 41 20",
    "12 20 28",
    "01 20 41 43 08 48",
    "01 20 42 24 46 28 07",
    "38 30 05 45",
    "40 00 04 33 46 28 07",
    "40 11 05 18 38 46 34 05",
    "00 40 18",
    "24 02 20 42 06 28 46 24",
    "43 14 02 10 30 43 37 08",
];

pub struct Canvas<'a> {
    /// The share of light that each pixel gives back.
    pub light: Vec<f32>,
    size: (usize, usize),
    pitch: f32,
    sees: Box<dyn Fn(Point) -> Point + 'a>,
    /// How much of each pixel the stroke in hand covers, so that its joints are no darker.
    cover: Vec<f32>,
}

impl<'a> Canvas<'a> {
    pub fn new(size: (usize, usize), pitch: f32, sees: impl Fn(Point) -> Point + 'a) -> Self {
        let (light, cover) = (vec![1.0; size.0 * size.1], vec![0.0; size.0 * size.1]);
        let sees = Box::new(sees);
        Self {
            light,
            size,
            pitch,
            sees,
            cover,
        }
    }

    pub fn stroke(&mut self, points: &[Point], pen: Pen, rng: &mut Rng) {
        let (radius, mut touched) = (pen.width * self.pitch / 2.0, Vec::new());
        for pair in points.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(&self.sees);
            let (dx, dy) = (to.0 - from.0, to.1 - from.1);
            let span = |one: f32, other: f32, size: usize| {
                let end = (one.max(other) + radius + 2.0) as usize;
                (one.min(other) - radius - 1.0) as usize..end.min(size)
            };
            for row in span(from.1, to.1, self.size.1) {
                for column in span(from.0, to.0, self.size.0) {
                    let (x, y) = (column as f32 + 0.5 - from.0, row as f32 + 0.5 - from.1);
                    let along = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-6)).clamp(0.0, 1.0);
                    let (x, y) = (x - dx * along, y - dy * along);
                    let cover = (radius + 0.5 - (x * x + y * y).sqrt())
                        .min(1.0)
                        .min(radius * 2.0);
                    let at = row * self.size.0 + column;
                    if cover > self.cover[at] {
                        self.cover[at] = cover;
                        touched.push(at);
                    }
                }
            }
        }
        for at in touched {
            let cover = std::mem::take(&mut self.cover[at]) * (1.0 - pen.grain * rng.f32());
            // Ink on ink is little darker.
            let (layered, alone) = (
                self.light[at] * (1.0 - cover * pen.darkness),
                1.0 - pen.darkness,
            );
            self.light[at] = layered.max(self.light[at].min(alone) * (1.0 - cover * 0.2));
        }
    }

    /// A straight line on the page, which may bend with it.
    pub fn line(&mut self, from: Point, to: Point, pen: Pen, rng: &mut Rng) {
        let steps = ((to.0 - from.0).hypot(to.1 - from.1) * 3.0).ceil().max(1.0);
        let at = |step: u16| f32::from(step) / steps;
        let points = (0..=steps as u16).map(at);
        let points =
            points.map(|at| (from.0 + (to.0 - from.0) * at, from.1 + (to.1 - from.1) * at));
        self.stroke(&Vec::from_iter(points), pen, rng);
    }

    /// Any figure, which stands for a letter too.
    pub fn figure(&mut self, middle: Point, height: f32, pen: Pen, rng: &mut Rng) {
        let width = height * between(rng, 0.5, 0.75);
        let place = |pair: &str| {
            let [x, y] = [0, 1].map(|at| f32::from(pair.as_bytes()[at] - b'0'));
            (
                middle.0 + (x / 4.0 - 0.5) * width,
                middle.1 + (y / 8.0 - 0.5) * height,
            )
        };
        let points = Vec::from_iter(FIGURES[rng.usize(..10)].split(' ').map(place));
        self.stroke(&points, pen, rng);
    }
}
