//! Rulings put into words, for a terminal or for a program.

#[cfg(feature = "cli")]
pub(crate) mod board;
#[cfg(feature = "cli")]
pub(crate) mod diagnostic;
#[cfg(feature = "cli")]
pub(crate) mod dispute;
pub(crate) mod escape;
pub(crate) mod excerpt;
#[cfg(feature = "cli")]
pub(crate) mod explain;
#[cfg(feature = "cli")]
pub(crate) mod human;
pub(crate) mod json;
#[cfg(feature = "cli")]
pub(crate) mod page;
#[cfg(feature = "cli")]
pub(crate) mod paint;
#[cfg(feature = "cli")]
pub(crate) mod short;
#[cfg(feature = "cli")]
pub(crate) mod standings;
pub(crate) mod wording;
