//! Writing records: the canonical form, certain mends, and a record to fill in.

mod canonical;
mod diff;
pub(crate) mod edit;
mod fixes;
mod games;
mod saved;
mod template;

pub use canonical::Tidied;
pub(crate) use canonical::{Refusal, tidy};
pub(crate) use diff::unified_diff;
pub(crate) use fixes::fix;
pub use fixes::{Fixed, Mending};
pub use games::Obstacle;
pub use saved::{SaveError, SavedText};
pub use template::Template;
