//! Many games' results, added up for each player, and the pairs of the next round.

mod fingerprint;
mod lone_sheets;
mod matching;
mod meeting;
mod names;
mod pairing;
mod players;
mod roster;
mod score;
mod set_aside;
mod similar;
mod table;
mod tournament;

pub(crate) use matching::MOST_PLAYERS;
pub(crate) use pairing::Hindrance;
pub use pairing::{PairError, Round};
pub(crate) use roster::{Flaw, LONGEST_NAME, class_list, is_writable, spaced};
pub use roster::{Roster, RosterError, System};
pub(crate) use score::Score;
pub(crate) use set_aside::{GamePlace, Reason, Stranger};
pub use set_aside::{Uncounted, UncountedKind};
pub(crate) use similar::Likenesses;
pub use table::{Standings, StandingsRow};
pub use tournament::Tournament;
pub(crate) use tournament::round_number;
