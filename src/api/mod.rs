//! The library's face. Each file gives one part of the product its public types and methods.

mod board;
mod dispute;
mod explain;
mod finding;
mod games;
mod mending;
mod pages;
mod read_error;
mod ruling;
mod seal;
mod standings;
mod template;
mod written;

pub use board::{Mark, Moment, NoSuchShot};
pub use dispute::{Dispute, DisputeError, DisputeErrorKind};
pub use finding::Finding;
pub use games::{Game, Games, Rulings, check};
pub use mending::{Fixed, Mending, Obstacle, SaveError, SavedText, Tidied, TidyError};
pub use pages::{Handout, HandoutError};
pub use read_error::{Foreign, ReadErrorKind};
pub use ruling::Ruling;
pub use seal::{SealCheck, SealError, SealErrorKind, Sealed};
pub use standings::{
    Roster, RosterError, Standings, StandingsRow, Tournament, Uncounted, UncountedKind,
};
pub use template::{NamesError, Template};
pub use written::{Fleet, Marks, ReadAs};
