//! Rulings put into words, for a terminal or for a program.

pub(crate) mod board;
pub(crate) mod choices;
pub(crate) mod diagnostic;
pub(crate) mod dispute;
pub(crate) mod escape;
pub(crate) mod excerpt;
pub(crate) mod explain;
pub(crate) mod human;
pub(crate) mod json;
pub(crate) mod page;
pub(crate) mod paint;
pub(crate) mod short;
pub(crate) mod standings;
pub(crate) mod wording;
