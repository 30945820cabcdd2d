//! The tests of the command and the library, built as one program so that they link once.

#![cfg(feature = "cli")]

mod boards;
mod command;
mod disputes;
mod library;
mod manual;
mod mending;
mod photos;
mod reading;
mod refereeing;
mod sources;
mod support;
mod tournaments;
