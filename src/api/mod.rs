//! The library's face. Each file gives one part of the product its public types and methods.

mod board;
mod dispute;
mod edit;
mod explain;
mod finding;
mod games;
mod mending;
mod pages;
#[cfg(feature = "photo")]
mod photo;
mod read_error;
mod ruling;
mod seal;
mod standings;
mod template;
mod written;

pub use board::*;
pub use dispute::*;
pub use edit::*;
pub use finding::*;
pub use games::*;
pub use mending::*;
pub use pages::*;
#[cfg(feature = "photo")]
pub use photo::*;
pub use read_error::*;
pub use ruling::*;
pub use seal::*;
pub use standings::*;
pub use template::*;
pub use written::*;
