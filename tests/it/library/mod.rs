//! The public API, as a program uses it.

mod bad_input;
mod cycles;
mod disputes;
mod editing;
mod exercise;
mod layers;
mod rulings;
mod stored_names;
