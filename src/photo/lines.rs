//! Looks for ruled and drawn lines near where a lattice expects them.

use super::point::Crossing;
use super::pyramid::{Level, Pyramid};

/// Between samples across a line, in cells.
const STEP: f32 = 0.04;
/// Steps to either side within which a line is looked for.
const REACH: usize = 5;
const OFFSETS: usize = REACH * 2 + 1;
/// Steps from a line's middle to the paper beside it.
const BESIDE: usize = 3;
/// Where a side of a cell is sampled, clear of the crossings at its ends.
const ALONG: [f32; 6] = [0.17, 0.3, 0.43, 0.57, 0.7, 0.83];
/// The least contrast that is a line and not grain.
const FAINTEST: f32 = 0.012;

fn level(picture: &Pyramid, crossing: Crossing) -> &Level {
    picture.level(crossing.pitch(), 22.0)
}

/// By what share each offset across is darker than the paper on both sides of it. The edge of a shadow gives none.
fn ridges(level: &Level, middle: Crossing) -> [f32; OFFSETS] {
    let offset = |at: usize| (at as f32 - (REACH + BESIDE) as f32) * STEP;
    let light: [f32; OFFSETS + BESIDE * 2] =
        std::array::from_fn(|at| level.at(middle.at + middle.across * offset(at)));
    std::array::from_fn(|at| {
        let paper = light[at].min(light[at + BESIDE * 2]);
        (paper - light[at + BESIDE]) / (paper + 16.0)
    })
}

/// The ridges along the side that runs down from a crossing.
fn side(level: &Level, from: Crossing) -> [[f32; OFFSETS]; 6] {
    ALONG.map(|along| ridges(level, from.moved(0.0, along)))
}

/// The mean of all but the two highest, so that a stroke across a side does not pass for one along it.
fn steady(mut values: [f32; 6]) -> f32 {
    values.sort_unstable_by(f32::total_cmp);
    (values[..4].iter().sum::<f32>() / 4.0).max(0.0)
}

/// How far across, in cells, the line that runs down through a crossing really is.
fn offset(level: &Level, crossing: Crossing) -> Option<f32> {
    let sides = [crossing, crossing.moved(0.0, -1.0)].map(|from| side(level, from));
    let depths: [f32; OFFSETS] = std::array::from_fn(|at| {
        let [below, above] = sides.map(|side| steady(side.map(|ridges| ridges[at])));
        below + above
    });
    let weighed = |at: &usize| depths[*at] * (1.0 - at.abs_diff(REACH).pow(2) as f32 / 50.0);
    let best = (0..OFFSETS).max_by(|one, other| weighed(one).total_cmp(&weighed(other)))?;
    let (before, after) = (depths[best.checked_sub(1)?], *depths.get(best + 1)?);
    let between = (after - before) / (before + depths[best] + after);
    (depths[best] > FAINTEST).then_some((best as f32 - REACH as f32 + between) * STEP)
}

/// The real crossing near an expected one, if both of its lines can be seen.
pub(super) fn snap(picture: &Pyramid, expected: Crossing) -> Option<Crossing> {
    let level = level(picture, expected);
    let (across, down) = (
        offset(level, expected)?,
        offset(level, expected.transposed())?,
    );
    Some(expected.moved(across, down)).filter(|found| picture.shows(found.at))
}

/// How dark a line runs down from a crossing, straight or shaky; none if that is out of the picture.
pub(super) fn strength(picture: &Pyramid, from: Crossing) -> Option<f32> {
    let is_shown = |across: f32| picture.shows(from.moved(across, 0.5).at);
    (is_shown(-0.1) && is_shown(0.1)).then(|| {
        let side = side(level(picture, from), from);
        steady(side.map(|ridges| ridges.into_iter().fold(0.0, f32::max)))
    })
}

/// The same of a straight line just there.
pub(super) fn straight_strength(picture: &Pyramid, from: Crossing) -> f32 {
    let side = side(level(picture, from), from);
    let depth = |at: usize| steady(side.map(|ridges| ridges[at]));
    (REACH - 1..=REACH + 1).map(depth).fold(0.0, f32::max)
}
