//! Writing records: the canonical form, certain mends, and a record to fill in.

mod canonical;
mod diff;
mod fixes;
mod games;
mod saved;
mod template;

pub(crate) use canonical::{Refusal, format};
pub(crate) use diff::unified_diff;
pub(crate) use fixes::{Fixed, Scope, fix};
pub(crate) use games::Obstacle;
pub(crate) use saved::Saved;
pub(crate) use template::template;
