//! A referee for Battleship played on paper.

mod dispute;
mod game;

pub use game::{Answer, Cell, Preset};
