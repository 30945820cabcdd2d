//! A field straightened, as how much darker than the paper each point is.

use image::GrayImage;
use imageproc::filter::box_filter;
use imageproc::morphology::{Mask, grayscale_close};

use super::mesh::Mesh;
use super::point::{Point, quantile};
use super::pyramid::{Level, Pyramid, halve};
use crate::game::{Cell, Size};

/// Pixels to a cell's side.
pub(crate) const CELL: usize = 26;
/// How far round a cell the network sees.
const SURROUND: usize = 6;
/// The side of what it sees.
pub(crate) const PATCH: usize = CELL + SURROUND * 2;

/// With a margin of one cell, where the labels are.
pub(crate) struct Ink {
    size: Size,
    width: usize,
    /// About 1 under the darkest pen of the field.
    darkness: Vec<f32>,
}

/// The field and a margin of one cell, with so many pixels to a cell.
fn straighten(picture: &Pyramid, mesh: &Mesh, cell: usize) -> GrayImage {
    let level = picture.level(mesh.pitch(), cell as f32 * 0.8);
    let pixels = |cells: u8| (u32::from(cells) + 2) * cell as u32;
    let mut straight = GrayImage::new(pixels(mesh.size.columns), pixels(mesh.size.rows));
    let (width, share) = (straight.width() as usize, |pixel: u16| {
        (f32::from(pixel) + 0.5) / cell as f32
    });
    for (row, y) in straight.chunks_mut(width).zip(0..) {
        for (run, column) in row.chunks_mut(cell).zip(-1i8..) {
            let [from, to] = [column, column + 1].map(|x| mesh.at(x.into(), share(y) - 1.0));
            for (pixel, x) in run.iter_mut().zip(0..) {
                *pixel = (level.at(from + (to - from) * share(x)) + 0.5) as u8;
            }
        }
    }
    straight
}

impl Ink {
    pub(crate) fn of(picture: &Pyramid, mesh: &Mesh) -> Self {
        Self::of_straight(&halve(&straighten(picture, mesh, CELL * 2)), mesh.size)
    }

    /// From a quarter of the samples, which is enough to see labels.
    pub(super) fn rough(picture: &Pyramid, mesh: &Mesh) -> Self {
        Self::of_straight(&straighten(picture, mesh, CELL), mesh.size)
    }

    fn of_straight(light: &GrayImage, size: Size) -> Self {
        // Whatever is narrower than a cell and a half is ink, and anything wider a shadow.
        let paper = grayscale_close(&halve(&halve(light)), &Mask::square(5));
        let paper = Level {
            image: box_filter(&paper, 1, 1),
            scale: 0.25,
        };
        let darkness = light.enumerate_pixels().map(|(x, y, pixel)| {
            let paper = paper.at(Point::new(x as f32 + 0.5, y as f32 + 0.5));
            (paper - f32::from(pixel[0])) / (paper + 8.0)
        });
        let mut ink = Self {
            size,
            width: light.width() as usize,
            darkness: darkness.collect(),
        };
        let patches = size.cells().flat_map(|cell| ink.patch(cell));
        let pen = quantile(patches.step_by(3), 0.99).max(0.15);
        (ink.darkness.iter_mut()).for_each(|own| *own = (*own / pen).clamp(-0.2, 1.6));
        ink
    }

    /// A cell and its surround, row by row.
    pub(crate) fn patch(&self, cell: Cell) -> Vec<f32> {
        let [left, top] = [cell.column, cell.row].map(|own| usize::from(own) * CELL - SURROUND);
        let rows = self.darkness.chunks(self.width).skip(top).take(PATCH);
        rows.flat_map(|row| &row[left..left + PATCH])
            .copied()
            .collect()
    }

    /// How like a row of labels each margin is, clockwise from the top: ink by each cell, and gaps between.
    pub(super) fn labels(&self) -> [f32; 4] {
        let height = self.darkness.len() / self.width;
        std::array::from_fn(|side| {
            let darkest = |along: usize| {
                let depths = (CELL / 6..CELL * 4 / 5).map(|depth| match side {
                    0 => (along, depth),
                    1 => (self.width - 1 - depth, along),
                    2 => (along, height - 1 - depth),
                    _ => (depth, along),
                });
                let darkness = depths.map(|(x, y)| self.darkness[y * self.width + x]);
                darkness.fold(0.0, f32::max)
            };
            let near = |middle: usize| (middle - 4..middle + 4).map(darkest).sum::<f32>() / 8.0;
            let cells = 1..=usize::from([self.size.columns, self.size.rows][side % 2]);
            let likeness = cells.map(|cell| {
                let label = near(cell * CELL + CELL / 2);
                let gaps = (near(cell * CELL) + near(cell * CELL + CELL)) / 2.0;
                (label - gaps) / (label + gaps + 0.2)
            });
            quantile(likeness, 0.4)
        })
    }
}
