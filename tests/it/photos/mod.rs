//! Photos of the sheets, and the unknown cells that they leave.

mod accuracy;
mod bad_pictures;
mod command;
mod generator;
mod unknown_cells;

use fastrand::Rng;
use generator::{Field, Paper, Setup, honest_game, photograph};

/// Small, so that a debug build reads it quickly.
const NEAT: Setup = Setup {
    paper: Paper::Handout,
    is_harsh: false,
    pitch: 30.0,
    turns: 0,
    has_labels: true,
};

/// An honest game on 5×5, and who won it.
fn small_game() -> ([[Field; 2]; 2], usize) {
    honest_game(5, &mut Rng::with_seed(3))
}

fn jpeg(fields: &[Field], setup: Setup) -> Vec<u8> {
    photograph(fields, setup, &mut Rng::with_seed(5)).jpeg
}
