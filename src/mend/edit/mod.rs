//! Writing a game one change at a time.

mod changing;
mod draft;
mod opening;
mod writing;

pub use changing::{Edit, Grid};
pub use draft::{Draft, EditError};
pub(crate) use opening::{as_written, open, to_share};
