//! The game's small values. They know nothing of text, and import no other module.

mod answer;
mod cell;
mod cell_set;
mod fleet;
mod heading;
mod player;
mod rules;
mod ship;
mod target;

pub(crate) use answer::Answer;
pub(crate) use answer::Answers;
pub(crate) use cell::Cell;
pub(crate) use cell::{MAX_SIDE, Size};
pub(crate) use cell_set::CellSet;
pub(crate) use fleet::{LayoutFault, Lengths, MAX_SHIPS, layout_faults};
pub(crate) use heading::{Alphabet, ColumnReadings, Heading, Letter};
pub(crate) use player::{ByPlayer, Player};
pub use rules::Preset;
pub(crate) use rules::{Rules, Touching, Turns};
pub(crate) use ship::Ship;
pub(crate) use target::Target;
