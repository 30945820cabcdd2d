//! Many games' results, added up for each player.

mod fingerprint;
mod names;
mod roster;
mod score;
mod set_aside;
mod similar;
mod table;
mod tournament;

pub(crate) use roster::Flaw;
pub use roster::{Roster, RosterError};
pub(crate) use score::Score;
pub(crate) use set_aside::{GamePlace, Reason, Stranger};
pub use set_aside::{Uncounted, UncountedKind};
pub(crate) use similar::Likenesses;
pub use table::{Standings, StandingsRow};
pub use tournament::Tournament;
