//! A phone held over a page: slant, a fold, uneven light, a shadow, glare, blur, grain and JPEG.

use std::f32::consts::{FRAC_PI_2, TAU};

use fastrand::Rng;
use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;

use super::Setup;
use super::canvas::{Point, about, between, corners};

pub struct Camera {
    pub size: (usize, usize),
    setup: Setup,
    /// The page's corners, in cells.
    page: [Point; 4],
    middle: Point,
    angle: f32,
    /// How fast the page recedes, each way.
    tilt: Point,
    /// How far it curls, and how steeply it rises from a fold.
    curl: Point,
    fold: (Edge, f32),
    shift: Point,
}

/// A straight edge through a point.
#[derive(Clone, Copy)]
struct Edge(Point, Point);

impl Edge {
    fn any(through: Point, rng: &mut Rng) -> Self {
        Self(through, (rng.f32() * TAU).sin_cos())
    }

    fn beyond(self, (x, y): Point) -> f32 {
        (x - self.0.0) * self.1.0 + (y - self.0.1) * self.1.1
    }
}

impl Camera {
    pub fn new([first, last]: [Point; 2], setup: Setup, rng: &mut Rng) -> Self {
        let size = (last.0 - first.0, last.1 - first.1);
        let middle = (first.0 + size.0 / 2.0, first.1 + size.1 / 2.0);
        let harshness = if setup.is_harsh { 1.0 } else { 0.6 };
        let tilt = 0.4 * harshness / size.0.max(size.1).max(20.0);
        let fold = Edge::any(
            (middle.0 + about(rng, 4.0), middle.1 + about(rng, 4.0)),
            rng,
        );
        let mut camera = Self {
            size: (0, 0),
            setup,
            page: corners(first, size),
            middle,
            angle: about(rng, 0.3 * harshness) + f32::from(setup.turns) * FRAC_PI_2,
            tilt: (about(rng, tilt), about(rng, tilt)),
            curl: (about(rng, 0.25 * harshness), about(rng, 0.25 * harshness)),
            fold: (
                fold,
                if setup.is_harsh && rng.bool() {
                    about(rng, 0.06)
                } else {
                    0.0
                },
            ),
            shift: (0.0, 0.0),
        };
        let seen = camera.page.map(|corner| camera.sees(corner));
        let [(left, right), (top, bottom)] =
            [seen.map(|at| at.0), seen.map(|at| at.1)].map(|own| {
                (
                    own.into_iter().fold(0.0, f32::min),
                    own.into_iter().fold(0.0, f32::max),
                )
            });
        camera.shift = (-left, -top);
        camera.size = ((right - left) as usize, (bottom - top) as usize);
        camera
    }

    /// The pixel of a point of the page.
    pub fn sees(&self, point: Point) -> Point {
        let (x, y) = (point.0 - self.middle.0, point.1 - self.middle.1);
        let rise = self.fold.0.beyond(point).abs() * self.fold.1;
        let (x, y) = (
            x + self.curl.0 * (y / 4.0).cos() + rise,
            y + self.curl.1 * (x / 4.0).cos() + rise,
        );
        let scale = self.setup.pitch / (1.0 + x * self.tilt.0 + y * self.tilt.1);
        let (sine, cosine) = self.angle.sin_cos();
        (
            (x * cosine - y * sine) * scale + self.shift.0,
            (x * sine + y * cosine) * scale + self.shift.1,
        )
    }

    pub fn shoot(&self, mut light: Vec<f32>, rng: &mut Rng) -> Vec<u8> {
        let Setup {
            is_harsh, pitch, ..
        } = self.setup;
        self.illuminate(&mut light, rng);
        let most_blur = pitch * if is_harsh { 0.045 } else { 0.022 };
        let blur = 0.4 + rng.f32().powi(2) * most_blur;
        for step in [1, self.size.0] {
            light = blurred(&light, step, blur * between(rng, 0.8, 1.2));
        }
        let grain = between(rng, 1.0, if is_harsh { 10.0 } else { 6.0 });
        let pixels = light
            .iter()
            .map(|own| (own * 255.0 + about(rng, grain)) as u8);
        // Lamplight is yellowish.
        let pixels = Vec::from_iter(pixels.flat_map(|grey| [grey, grey, grey - grey / 10]));
        let (mut jpeg, (width, height)) = (Vec::new(), self.size);
        JpegEncoder::new_with_quality(&mut jpeg, rng.u8(if is_harsh { 45 } else { 70 }..92))
            .encode(
                &pixels,
                width as u32,
                height as u32,
                ExtendedColorType::Rgb8,
            )
            .unwrap();
        jpeg
    }

    fn illuminate(&self, light: &mut [f32], rng: &mut Rng) {
        let Setup {
            is_harsh, pitch, ..
        } = self.setup;
        let (width, height) = (self.size.0 as f32, self.size.1 as f32);
        let [slope, shadow, glare] =
            [(); 3].map(|()| Edge::any((rng.f32() * width, rng.f32() * height), rng));
        let (lamp, table, falloff) = (
            between(rng, 0.55, 1.0),
            between(rng, 0.15, 0.8),
            rng.f32() * 0.35 / width.max(height),
        );
        let (depth, softness) = (
            rng.f32() * 0.5 * f32::from(rng.bool()),
            pitch * between(rng, if is_harsh { 0.15 } else { 0.8 }, 3.0),
        );
        let (shine, spot) = (
            rng.f32() * 0.6 * f32::from(is_harsh && rng.bool()),
            pitch * between(rng, 1.0, 4.0),
        );
        let seen = self.page.map(|corner| self.sees(corner));
        let edge = |from: Point, to: Point| {
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            Edge(from, ((to.1 - from.1) / length, (from.0 - to.0) / length))
        };
        let edges = [0, 1, 2, 3].map(|side| edge(seen[side], seen[(side + 1) % 4]));
        let (Edge(through, normal), rise) = self.fold;
        let crease = edge(
            self.sees(through),
            self.sees((through.0 - normal.1, through.1 + normal.0)),
        );
        for (at, light) in light.iter_mut().enumerate() {
            let at = ((at % self.size.0) as f32, (at / self.size.0) as f32);
            if edges.iter().any(|edge| edge.beyond(at) > 0.0) {
                *light = table;
            }
            let folded = crease.beyond(at) / pitch;
            let creased =
                rise.abs() * (f32::from(folded > 0.0) * 1.5 + (4.0 - folded.abs() * 60.0).max(0.0));
            let shaded = (shadow.beyond(at) / softness).clamp(0.0, 1.0) * depth;
            *light *=
                lamp * (1.0 - slope.beyond(at).abs() * falloff) * (1.0 - shaded) * (1.0 - creased);
            let far = ((at.0 - glare.0.0).powi(2) + (at.1 - glare.0.1).powi(2)) / (spot * spot);
            *light += (1.0 - *light) * shine / (1.0 + far * far);
        }
    }
}

/// Along pixels that lie `step` apart.
fn blurred(light: &[f32], step: usize, sigma: f32) -> Vec<f32> {
    let reach = (sigma * 2.5).ceil() as usize;
    let weight = |at: usize| (-(at.abs_diff(reach) as f32 / sigma).powi(2) / 2.0).exp();
    let total: f32 = (0..=reach * 2).map(weight).sum();
    let mut sums = light.to_vec();
    let within = &mut sums[reach * step..light.len() - reach * step];
    within.fill(0.0);
    for at in 0..=reach * 2 {
        let weight = weight(at) / total;
        (within.iter_mut().zip(&light[at * step..])).for_each(|(sum, own)| *sum += own * weight);
    }
    sums
}
