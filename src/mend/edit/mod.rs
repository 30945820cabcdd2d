//! Writing a game one change at a time.

mod changing;
mod deciding;
mod draft;
mod opening;
mod writing;

pub use changing::{Edit, Grid};
pub(crate) use deciding::decisions;
pub use draft::{Draft, EditError};
pub(crate) use opening::{as_read, as_written, open, to_share};
