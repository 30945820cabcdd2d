//! A referee for Battleship played on paper (Морской бой).
//!
//! [`check`] reads a record as people write it, replays it, and gives a [`Ruling`] for each game.
//! Rulings serialize with serde, so an example game is snapshot-tested in three lines:
//!
//! ```
//! let record = "Rules: training\nFleet Ann: A1-B1, E4\nFleet Bob: B2-C2, E5\nAnn: E5 hit";
//! let rulings = morboy::check(record)?;
//! insta::assert_json_snapshot!(rulings[0].findings()[0].to_string(), @r#""“hit”, but the ship E5 has only one deck""#);
//! # Ok::<(), morboy::ReadError>(())
//! ```
//!
//! Each [`Finding`] is also a [`miette::Diagnostic`]. [`Options::read`] streams a file of any size.
//!
//! A ruling gives the game as values ([`Ruling::fleet`], [`Ruling::calls`]), its [`Dispute`], its boards at any
//! [`Moment`] and its [report](Ruling::report). [`Options::tidy`] and [`Options::fix`] rewrite a record,
//! [`Ruling::seal`] seals a fleet, and a [`Tournament`] ranks the players.
//!
//! The library does not print, and touches no file and no environment. The feature `documents` reads Word files,
//! spreadsheets and chat exports, and `photo` pictures of the sheets. The default feature `cli` builds the `morboy` command; a program turns it off.

#![warn(clippy::print_stdout, clippy::print_stderr)]

mod api;
mod copies;
mod dispute;
mod game;
mod language;
mod mend;
#[cfg(feature = "photo")]
mod photo;
mod record;
mod referee;
mod render;
mod ruling;
mod source;
mod standings;

pub use api::*;
pub use dispute::Remedy;
pub use game::{Answer, Cell, Player, Preset, Rules, Salvo, Ship, Sinking, Size, Touching, Turns};
pub use language::Language;
pub use referee::{Code, Severity, Status};
pub use render::choices::Choice;
pub use render::dispute::{Passage, Role};
pub use render::escape::escape;
pub use render::paint::TextStyle;
pub use ruling::{Call, Options, ReadError};
pub use source::Encoding;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
