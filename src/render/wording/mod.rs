//! Every sentence about a game, in Russian and in English.
//!
//! Russian sentences keep names in the nominative and verbs in the present tense,
//! so that no name is declined and no gender is assumed.

mod answers;
mod calls;
mod columns;
mod examples;
mod faults;
mod files;
mod finding;
mod fleets;
mod house_rules;
mod leaflet;
mod marks;
pub(crate) mod mending;
mod moments;
mod questions;
mod reading;
mod remarks;
mod remedy;
mod rules;
mod ruling;
mod seals;
mod slips;
mod standing;
mod summary;
pub(crate) mod terms;
mod unreadable;
mod voice;

pub(crate) use examples::expected_mark;
pub(crate) use faults::{kind, of_fault, severity};
pub(crate) use files::read_failure;
pub(crate) use finding::Wording;
use finding::wording;
pub(crate) use leaflet::Leaflet;
pub(crate) use moments::{Moments, call_numbers};
pub(crate) use remarks::{remarks, tally};
pub(crate) use ruling::how_it_was_read;
pub(crate) use summary::{Summary, result};
pub(crate) use voice::Voice;
