//! A grey picture at several sizes, so that a grid of any scale is sampled evenly.

use image::GrayImage;

use super::point::Point;

const SMALLEST_SIDE: u32 = 100;

pub(crate) struct Pyramid(Vec<Level>);

pub(super) struct Level {
    pub(super) image: GrayImage,
    /// Its pixels to one of the whole picture's.
    pub(super) scale: f32,
}

impl Pyramid {
    pub(crate) fn new(image: GrayImage) -> Self {
        let halved = |level: &Level| {
            let (width, height) = (level.image.width() / 2, level.image.height() / 2);
            (width.min(height) >= SMALLEST_SIDE).then(|| Level {
                image: halve(&level.image),
                scale: level.scale / 2.0,
            })
        };
        Self(std::iter::successors(Some(Level { image, scale: 1.0 }), halved).collect())
    }

    /// The largest first.
    pub(super) fn levels(&self) -> &[Level] {
        &self.0
    }

    /// The smallest level at which this length of the whole picture still has so many pixels.
    pub(super) fn level(&self, length: f32, pixels: f32) -> &Level {
        let suits = |level: &&Level| length * level.scale >= pixels;
        self.0.iter().rfind(suits).unwrap_or(&self.0[0])
    }

    pub(super) fn shows(&self, point: Point) -> bool {
        let (width, height) = self.0[0].image.dimensions();
        (0.0..width as f32).contains(&point.x) && (0.0..height as f32).contains(&point.y)
    }
}

impl Level {
    /// The brightness at a point of the whole picture. Beyond its edge, that of the edge.
    #[inline]
    pub(super) fn at(&self, point: Point) -> f32 {
        let (width, height) = self.image.dimensions();
        let x = (point.x * self.scale - 0.5).clamp(0.0, width as f32 - 1.001);
        let y = (point.y * self.scale - 0.5).clamp(0.0, height as f32 - 1.001);
        let (column, row) = (x as i32, y as i32);
        let (right, lower) = (x - column as f32, y - row as f32);
        let pixels: &[u8] = self.image.as_raw();
        let between = |at: usize| pixels[at] as f32 * (1.0 - right) + pixels[at + 1] as f32 * right;
        let (at, width) = ((row * width as i32 + column) as usize, width as usize);
        between(at) * (1.0 - lower) + between(at + width) * lower
    }
}

/// Each pixel is the mean of four.
pub(super) fn halve(image: &GrayImage) -> GrayImage {
    let (width, height) = image.dimensions();
    let mut halved = GrayImage::new(width / 2, height / 2);
    let pairs = image.chunks_exact(width as usize * 2);
    for (row, pair) in halved.chunks_exact_mut(width as usize / 2).zip(pairs) {
        let (upper, lower) = pair.split_at(width as usize);
        for (at, pixel) in row.iter_mut().enumerate() {
            let sum = |row: &[u8]| row[at * 2] as u16 + row[at * 2 + 1] as u16;
            *pixel = ((sum(upper) + sum(lower) + 2) / 4) as u8;
        }
    }
    halved
}
