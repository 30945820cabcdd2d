//! The library's face. Each file gives one part of the product its public types and methods.

mod finding;
mod games;
mod read_error;
mod ruling;

pub use finding::Finding;
pub use games::{Game, Games, Rulings, check};
pub use read_error::ReadErrorKind;
pub use ruling::Ruling;
