//! Rulings put into words, for a terminal or for a program.

#[cfg(feature = "cli")]
pub(crate) mod diagnostic;
pub(crate) mod escape;
pub(crate) mod excerpt;
#[cfg(feature = "cli")]
pub(crate) mod human;
pub(crate) mod json;
#[cfg(feature = "cli")]
pub(crate) mod paint;
#[cfg(feature = "cli")]
pub(crate) mod short;
pub(crate) mod wording;
