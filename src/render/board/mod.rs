//! Boards as on paper. One [`Picture`] feeds both the terminal and the SVG.

pub(crate) mod finding;
mod picture;
pub(crate) mod signs;
mod strokes;
pub(crate) mod text;

pub(crate) use picture::{Mark, Picture};
pub(crate) use text::Look;
