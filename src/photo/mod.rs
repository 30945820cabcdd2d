//! From pixels to grids of marks. Nothing here knows the rules of the game.
//!
//! A lattice is grown from any closed cell; a part of it with a rim is a field; a field is
//! straightened, and a small network looks at each of its cells.

mod decks;
mod fields;
pub(crate) mod grid;
pub(crate) mod ink;
mod lattice;
mod lines;
pub(crate) mod mesh;
pub(crate) mod network;
pub(crate) mod picture;
pub(crate) mod point;
pub(crate) mod pyramid;
mod seeds;
pub(crate) mod sheet;
pub(crate) mod text;
