//! Lists of results: a line for each game, under the headings of their rounds.
//!
//! A result line is a whole game only away from any play, so it is told by its neighbours, ahead of the grammar.

mod entry;
mod line;
mod listed;
mod score;

pub(crate) use entry::Entry;
pub(crate) use line::{ResultLine, Shape};
pub(super) use listed::Listed;
pub(crate) use score::Score;
