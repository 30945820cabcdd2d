//! Finds lone cells: small closed four-sided patches of paper, from which a lattice may be grown.

use imageproc::contours::{BorderType, find_contours};
use imageproc::contrast::adaptive_threshold;
use imageproc::geometry::contour_area;

use super::point::{Crossing, Point};
use super::pyramid::{Level, Pyramid};

/// Larger levels are slow to search, and show no cell that a smaller one does not.
const MOST_PIXELS: usize = 1_500_000;
/// Grey levels by which a line is darker than its surroundings: a faint one, and one in a grainy picture.
const DEPTHS: [i32; 2] = [1, 5];

/// The top left crossing of each such cell, level by level, the largest cell first. The smallest level is the quickest.
pub(super) fn find(picture: &Pyramid) -> impl Iterator<Item = Vec<Crossing>> {
    let levels = picture.levels().iter();
    let levels = levels.filter(|level| level.image.len() <= MOST_PIXELS);
    Vec::from_iter(levels.take(3))
        .into_iter()
        .rev()
        .map(|level| {
            let mut seeds = DEPTHS.map(|depth| cells(level, depth)).concat();
            seeds.sort_by(|one, other| other.pitch().total_cmp(&one.pitch()));
            seeds
        })
}

fn cells(level: &Level, depth: i32) -> Vec<Crossing> {
    let mut ink = adaptive_threshold(&level.image, 6, depth);
    ink.iter_mut().for_each(|pixel| *pixel = !*pixel);
    let contours = find_contours::<i32>(&ink).into_iter();
    let holes = contours.filter(|own| own.border_type == BorderType::Hole);
    let cell = |outline: Vec<imageproc::point::Point<i32>>| {
        let place = |x: i32, y: i32| Point::new(x as f32 + 0.5, y as f32 + 0.5);
        let points = outline.iter().map(|own| place(own.x, own.y));
        let cell = parallelogram(&Vec::from_iter(points.map(|own| own * level.scale.recip())))?;
        let filled = contour_area(&outline) as f32 / (cell.pitch() * level.scale).powi(2);
        (cell.is_squarish() && (0.85..1.25).contains(&filled)).then_some(cell)
    };
    let outlines = holes.map(|own| own.points);
    (outlines.filter(|own| own.len() > 32).filter_map(cell)).collect()
}

/// The cell that the outline's four farthest points make, unless its opposite sides differ.
fn parallelogram(outline: &[Point]) -> Option<Crossing> {
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        let points = outline.iter().copied();
        points.max_by(|&one, &other| measure(one).total_cmp(&measure(other)))
    };
    let first = farthest(&|point| (point - outline[0]).length())?;
    let third = farthest(&|point| (point - first).length())?;
    let second = farthest(&|point| (point - first).cross(third - first))?;
    let fourth = farthest(&|point| (third - first).cross(point - first))?;
    let cell = Crossing {
        at: (first + second + third + fourth) * 0.25,
        across: (second - first + third - fourth) * 0.5,
        down: (fourth - first + third - second) * 0.5,
    };
    let skew = (first + third - second - fourth).length();
    (skew < cell.pitch() * 0.2).then(|| cell.moved(-0.5, -0.5))
}
