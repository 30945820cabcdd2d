//! The game's small values. They know nothing of text, and import no other module.

mod answer;
mod cell;
mod cell_set;
mod fleet;
mod heading;
mod lengths;
mod player;
mod rules;
mod seal;
mod ship;
mod ship_name;
mod target;
mod touching;

pub use answer::Answer;
pub(crate) use answer::Answers;
pub(crate) use cell::MAX_SIDE;
pub use cell::{Cell, Size};
pub(crate) use cell_set::CellSet;
pub(crate) use fleet::{LayoutFault, MAX_SHIPS, layout_faults};
pub(crate) use heading::{Alphabet, ColumnReadings, Heading, Letter};
pub(crate) use lengths::Lengths;
pub(crate) use player::ByPlayer;
pub use player::Player;
pub(crate) use rules::Rule;
pub use rules::{Preset, Rules, Salvo, Sinking, Turns};
pub(crate) use seal::{Seal, SealKey};
pub use ship::Ship;
pub(crate) use ship_name::{ShipClass, ShipName};
pub(crate) use target::Target;
pub use touching::Touching;
