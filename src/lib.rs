//! A referee for Battleship played on paper.

mod game;

pub use game::{Answer, Cell, Preset};
