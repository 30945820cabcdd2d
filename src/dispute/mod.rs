//! Settling what the answers alone leave open. Search lives here, and nowhere else.

mod clues;
mod explanation;
mod hidden;
mod moved_ship;
mod settlement;
mod stands;
mod trial;

pub(crate) use clues::{HiddenFleet, judge, withdraw_unless_charged};
pub(crate) use explanation::{Change, Direction, Explanation, explanations};
pub(crate) use hidden::{CountRefusal, Fit, count};
pub use settlement::Remedy;
pub(crate) use settlement::{Loss, Settlement};
pub(crate) use stands::{stands, upset};
