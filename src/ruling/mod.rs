//! Runs the reader, the referee and the search over one game's text. Nothing here words a sentence.

mod call;
mod case;
mod example;
mod gate;
mod options;
mod read_error;

pub use call::Call;
pub(crate) use case::{Appended, Case, Position};
pub use options::Options;
pub(crate) use read_error::Cause;
pub use read_error::ReadError;
