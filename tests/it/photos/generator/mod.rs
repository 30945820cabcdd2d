//! Seeded photos of filled-in sheets: paper, pen and camera are all simulated.
//!
//! The benchmark and the network's trainer use it too, so it needs only `fastrand` and `image`.

// Each of its users needs a part.
#![allow(dead_code)]

mod camera;
mod canvas;
mod game;
mod hand;
mod paper;

use camera::Camera;
use canvas::{Canvas, Point};
use fastrand::Rng;
pub use game::{Field, Mark, honest_game};
use hand::Hand;
pub use paper::Paper;

/// How a sheet is filled in and photographed.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub paper: Paper,
    /// Shaky, thick and faint pens, every way to draw a ship, folds, glare, blur and grain.
    pub is_harsh: bool,
    /// Pixels to a cell.
    pub pitch: f32,
    /// Quarter turns of the camera.
    pub turns: u8,
    pub has_labels: bool,
}

pub struct Photo {
    pub jpeg: Vec<u8>,
    /// Of each field, clockwise from its top left.
    pub corners: Vec<[Point; 4]>,
}

/// A sheet with these fields in a row.
pub fn photograph(fields: &[Field], setup: Setup, rng: &mut Rng) -> Photo {
    let side = fields[0].side as f32;
    let step = match setup.paper {
        Paper::Squared if rng.u8(..4) > 0 => (side + f32::from(rng.u8(2..6)), 0.0),
        Paper::Squared => (0.0, side + f32::from(rng.u8(2..5))),
        _ => (0.0, side + 2.4),
    };
    let origins = (0..fields.len()).map(|at| (step.0 * at as f32, step.1 * at as f32));
    let origins = Vec::from_iter(origins);
    let last = origins[origins.len() - 1];
    let margin = if fields.len() == 1 { 1.3 } else { 3.0 };
    let page = [
        (-margin, -margin),
        (last.0 + side + margin, last.1 + side + margin),
    ];
    let camera = Camera::new(page, setup, rng);
    let mut canvas = Canvas::new(camera.size, setup.pitch, |point| camera.sees(point));
    setup
        .paper
        .print(&mut canvas, page, &origins, side, setup.has_labels, rng);
    let hand = Hand::new(setup, rng);
    for (field, &origin) in fields.iter().zip(&origins) {
        if setup.paper == Paper::Squared {
            hand.outline_field(&mut canvas, origin, side, setup.has_labels, rng);
        }
        hand.fill_in(&mut canvas, origin, field, rng);
    }
    let corners = |&origin: &Point| canvas::corners(origin, (side, side)).map(|at| camera.sees(at));
    Photo {
        corners: origins.iter().map(corners).collect(),
        jpeg: camera.shoot(canvas.light, rng),
    }
}
