//! One player's way of drawing ships, dots and crosses.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use fastrand::Rng;

use super::canvas::{Canvas, Pen, Point, about, between, corners};
use super::{Field, Mark, Paper, Setup};

#[derive(Clone, Copy, PartialEq)]
enum Shading {
    None,
    Hatched,
    /// To and fro, without lifting the pen.
    Zigzag,
    Solid,
}

pub struct Hand {
    is_harsh: bool,
    is_print: bool,
    /// For the field and its ships.
    pen: Pen,
    /// For the marks. It is often the same one.
    marker: Pen,
    /// How far a stroke strays, in cells.
    shake: f32,
    shading: Shading,
    /// The shading's direction, spacing and weight.
    slant: f32,
    spacing: f32,
    shader: Pen,
    is_outlined: bool,
    boxes_each_deck: bool,
    /// How far within its cells a ship is drawn.
    inset: f32,
    dot: f32,
    /// Half the length of a cross's stroke.
    arm: f32,
    /// How unlike two straight strokes a cross is, from 0 to 1.
    scrawl: f32,
}

fn any_pen(setup: Setup, rng: &mut Rng) -> Pen {
    let (thinnest, thickest) = match (setup.paper, setup.is_harsh) {
        (Paper::Squared, true) => (0.045, 0.13),
        (Paper::Squared, false) => (0.055, 0.1),
        (_, true) => (0.025, 0.1),
        (_, false) => (0.028, 0.06),
    };
    let (width, faintest) = (
        between(rng, thinnest, thickest),
        if setup.is_harsh { 0.42 } else { 0.55 },
    );
    match rng.u8(..3) {
        0 => Pen {
            width,
            darkness: between(rng, faintest, 0.7),
            grain: rng.f32() * 0.35,
        },
        _ => Pen {
            width,
            darkness: between(rng, 0.65, 0.92),
            grain: rng.f32() * 0.1,
        },
    }
}

impl Hand {
    pub fn new(setup: Setup, rng: &mut Rng) -> Self {
        let (pen, is_harsh) = (any_pen(setup, rng), setup.is_harsh);
        let seldom = |rng: &mut Rng, one_in: u8| is_harsh && rng.u8(..one_in) == 0;
        let shading = match rng.u8(..if is_harsh { 9 } else { 6 }) {
            0..3 => Shading::None,
            3..7 => Shading::Hatched,
            7 => Shading::Zigzag,
            _ => Shading::Solid,
        };
        let marker = if seldom(rng, 4) {
            any_pen(setup, rng)
        } else {
            pen
        };
        let shader = match shading {
            Shading::Solid => Pen {
                width: 0.15,
                darkness: marker.darkness * between(rng, 0.2, 0.55),
                grain: rng.f32() * 0.5,
            },
            _ => pen.scaled(between(rng, 0.5, 1.0), between(rng, 0.55, 1.0)),
        };
        Self {
            is_harsh,
            is_print: setup.paper == Paper::Newsprint,
            pen,
            marker,
            shake: between(rng, 0.03, if is_harsh { 0.17 } else { 0.12 }),
            shading,
            slant: if seldom(rng, 3) {
                rng.f32() * PI
            } else {
                about(rng, 0.3) - FRAC_PI_4
            },
            spacing: match shading {
                Shading::Solid => 0.09,
                _ => between(rng, 0.09, 0.25).max(shader.width * 1.9),
            },
            shader,
            is_outlined: shading == Shading::None || rng.u8(..4) > 0,
            boxes_each_deck: seldom(rng, 8),
            inset: if seldom(rng, 5) {
                rng.f32() * 0.12
            } else {
                0.0
            },
            dot: between(rng, if is_harsh { 0.1 } else { 0.17 }, 0.28),
            arm: between(rng, if is_harsh { 0.22 } else { 0.36 }, 0.6),
            scrawl: rng.f32() * if is_harsh { 1.0 } else { 0.3 },
        }
    }

    /// A line meant to be straight: it bows and trembles.
    fn line(&self, from: Point, to: Point, bow: f32, rng: &mut Rng) -> Vec<Point> {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = dx.hypot(dy).max(0.01);
        let (steps, phase, waves) = (
            (length * 6.0) as u16 + 3,
            rng.f32() * TAU,
            between(rng, 2.0, 7.0),
        );
        let (bow, tremble) = (about(rng, bow), rng.f32() * self.shake * 0.2);
        let point = |step: u16| {
            let at = f32::from(step) / f32::from(steps);
            let aside =
                (bow * (at * PI).sin() + tremble * (phase + at * length * waves).sin()) / length;
            (from.0 + dx * at - dy * aside, from.1 + dy * at + dx * aside)
        };
        (0..=steps).map(point).collect()
    }

    /// Its sides may overshoot, or leave a corner open.
    fn rectangle(&self, canvas: &mut Canvas, corners: [Point; 4], rng: &mut Rng) {
        for side in 0..4 {
            let [from, to] = [corners[side], corners[(side + 1) % 4]]
                .map(|(x, y)| (x + about(rng, self.shake), y + about(rng, self.shake)));
            let pen = self
                .pen
                .scaled(between(rng, 0.9, 1.25), between(rng, 0.9, 1.1));
            canvas.stroke(&self.line(from, to, self.shake * 0.6, rng), pen, rng);
        }
    }

    pub fn outline_field(
        &self,
        canvas: &mut Canvas,
        (x, y): Point,
        side: f32,
        has_labels: bool,
        rng: &mut Rng,
    ) {
        self.rectangle(canvas, corners((x, y), (side, side)), rng);
        for at in (0..side as u8)
            .map(|at| f32::from(at) + 0.5)
            .filter(|_| has_labels)
        {
            for (across, down) in [(at, -0.5), (-0.5, at)] {
                let middle = (x + across + about(rng, 0.15), y + down + about(rng, 0.15));
                canvas.figure(middle, between(rng, 0.45, 0.7), self.pen, rng);
            }
        }
    }

    pub fn fill_in(&self, canvas: &mut Canvas, (x, y): Point, field: &Field, rng: &mut Rng) {
        let place = |cell: usize| {
            (
                x + (cell % field.side) as f32,
                y + (cell / field.side) as f32,
            )
        };
        for ship in &field.ships {
            let (first, last) = (place(ship[0]), place(ship[ship.len() - 1]));
            let size = (last.0 - first.0 + 1.0, last.1 - first.1 + 1.0);
            let parts = match self.boxes_each_deck {
                true => Vec::from_iter(ship.iter().map(|&deck| (place(deck), (1.0, 1.0)))),
                false => vec![(first, size)],
            };
            for ((x, y), (width, height)) in parts.into_iter().filter(|_| self.is_outlined) {
                let size = (width - self.inset * 2.0, height - self.inset * 2.0);
                self.rectangle(canvas, corners((x + self.inset, y + self.inset), size), rng);
            }
            match rng.bool() {
                _ if self.shading == Shading::None => {}
                true => self.shade(canvas, first, size, rng),
                false => {
                    (ship.iter()).for_each(|&deck| self.shade(canvas, place(deck), (1.0, 1.0), rng))
                }
            }
        }
        for (cell, mark) in field.marks.iter().enumerate() {
            let (x, y) = place(cell);
            let (astray, rng) = (if *mark == Mark::Dot { 0.27 } else { 0.15 }, &mut *rng);
            let middle = (x + 0.5 + about(rng, astray), y + 0.5 + about(rng, astray));
            match mark {
                // What an eraser left.
                Mark::None if self.is_harsh && rng.u8(..40) == 0 => {
                    self.cross(canvas, middle, self.marker.scaled(1.5, 0.08), rng)
                }
                Mark::None => {}
                Mark::Dot => self.dot(canvas, middle, rng),
                Mark::Cross => self.cross(canvas, middle, self.marker, rng),
                Mark::Other => self.other(canvas, middle, rng),
            }
        }
    }

    fn shade(&self, canvas: &mut Canvas, (x, y): Point, (width, height): Point, rng: &mut Rng) {
        let (reach, mut zigzag) = (width.hypot(height) / 2.0, Vec::new());
        let (slant, mut offset) = (self.slant + about(rng, 0.15), -reach);
        while offset < reach {
            offset += self.spacing * between(rng, 0.65, 1.35);
            let (sine, cosine) = (slant + about(rng, 0.1)).sin_cos();
            let (start, inset) = (
                (-offset * slant.sin(), offset * slant.cos()),
                self.inset + 0.04 + about(rng, self.shake),
            );
            let steps = (-100..100).map(|step| step as f32 * reach / 100.0);
            let points = steps.map(|along| (start.0 + along * cosine, start.1 + along * sine));
            let mut within = (points.filter(|at| {
                at.0.abs() < width / 2.0 - inset && at.1.abs() < height / 2.0 - inset
            }))
            .map(|at| (x + width / 2.0 + at.0, y + height / 2.0 + at.1));
            let Some((from, to)) = within.next().zip(within.next_back()) else {
                continue;
            };
            match self.shading {
                Shading::Zigzag => zigzag.push([from, to][zigzag.len() % 2]),
                _ => canvas.stroke(
                    &self.line(from, to, 0.04, rng),
                    self.shader.scaled(1.0, between(rng, 0.7, 1.1)),
                    rng,
                ),
            }
        }
        canvas.stroke(&zigzag, self.shader, rng);
    }

    fn dot(&self, canvas: &mut Canvas, (x, y): Point, rng: &mut Rng) {
        let width = (self.dot * between(rng, 0.55, 1.25)).max(self.marker.width * 1.2);
        if rng.f32() < self.scrawl * 0.4 {
            // The pen goes round, and may leave the middle white.
            let round = (0..12).map(|step| (step as f32 * 0.8).sin_cos());
            let round =
                round.map(|(sine, cosine)| (x + cosine * width * 0.45, y + sine * width * 0.4));
            return canvas.stroke(&Vec::from_iter(round), self.marker, rng);
        }
        let tail = (
            x + about(rng, 0.15) * self.scrawl,
            y + about(rng, 0.15) * self.scrawl,
        );
        canvas.stroke(
            &[(x, y), tail],
            Pen {
                width,
                ..self.marker
            },
            rng,
        );
    }

    fn cross(&self, canvas: &mut Canvas, (x, y): Point, pen: Pen, rng: &mut Rng) {
        let (lean, spread) = (
            about(rng, 0.1 + self.scrawl * 0.5),
            about(rng, 0.15 + self.scrawl * 0.35),
        );
        let size = (self.arm * between(rng, 0.75, 1.15)).max(pen.width * 2.5);
        if rng.f32() < self.scrawl * 0.1 {
            // A copybook's «х»: two bows, back to back.
            for side in [-0.6 * size, 0.6 * size] {
                let bow = (-4..=4i8).map(|step| f32::from(step) / 4.0);
                let bow =
                    bow.map(|at| (x + side * at * at + lean * at * size, y + at * size * 0.75));
                canvas.stroke(&Vec::from_iter(bow), pen, rng);
            }
            return;
        }
        let mut strokes = [FRAC_PI_4 + spread, PI - FRAC_PI_4 - spread]
            .map(|angle| {
                let (sine, cosine) = (angle + lean).sin_cos();
                let [from, to] =
                    [-size, size].map(|arm| arm * (1.0 + about(rng, 0.15 + self.scrawl * 0.5)));
                let [from, to] = [from, to].map(|arm| (x + cosine * arm, y + sine * arm));
                self.line(from, to, 0.04 + self.scrawl * 0.18, rng)
            })
            .to_vec();
        let (start, end) = (strokes[1][0], strokes[0][strokes[0].len() - 1]);
        match (rng.f32() < self.scrawl * 0.4, rng.u8(..3)) {
            // The pen is not lifted, or leaves a hook, or goes over a stroke again.
            (true, 0) => strokes.push(self.line(end, start, 0.15, rng)),
            (true, 1) => strokes[0].push((end.0 + about(rng, 0.25), end.1 + about(rng, 0.25))),
            (true, _) => strokes.push(self.line(strokes[0][0], end, 0.15, rng)),
            (false, _) => {}
        }
        let weight = between(rng, 0.9, 1.2 + self.scrawl * 0.5);
        for stroke in strokes {
            // The pen may lift towards the end.
            let (pressed, lifted) = stroke.split_at(stroke.len() * 2 / 3);
            let pen = pen.scaled(weight, between(rng, 0.85, 1.1));
            let pressure = 1.0 - rng.f32() * self.scrawl * 0.5;
            canvas.stroke(&stroke[..=pressed.len()], pen, rng);
            canvas.stroke(lifted, pen.scaled(pressure, pressure), rng);
        }
    }

    fn other(&self, canvas: &mut Canvas, (x, y): Point, rng: &mut Rng) {
        let (kind, size) = (rng.u8(..4), between(rng, 0.22, 0.4));
        if self.is_print || kind == 0 {
            let pen = self.marker.scaled(between(rng, 0.9, 1.8), 1.0);
            return canvas.figure((x, y), between(rng, 0.38, 0.75), pen, rng);
        } else if kind == 1 {
            let (sine, cosine) = (rng.f32() * PI).sin_cos();
            let [from, to] =
                [-size, size].map(|arm| (x + cosine * arm * 1.3, y + sine * arm * 1.3));
            return canvas.stroke(&self.line(from, to, 0.1, rng), self.marker, rng);
        } else if kind == 2 {
            self.cross(canvas, (x, y), self.marker, rng);
        }
        let (turn, steps) = (between(rng, 0.7, 3.0), rng.u8(14..36));
        let scribble = (0..steps).map(|step| {
            let ((sine, cosine), reach) = (
                (f32::from(step) * turn).sin_cos(),
                size * between(rng, 0.4, 1.1),
            );
            (x + cosine * reach, y + sine * reach)
        });
        canvas.stroke(&Vec::from_iter(scribble), self.marker, rng);
    }
}
