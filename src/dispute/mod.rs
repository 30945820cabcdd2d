//! Settling what the answers alone leave open. Search lives here, and nowhere else.

mod clues;
mod hidden;

pub(crate) use clues::{HiddenFleet, examine_hidden_fleets};
