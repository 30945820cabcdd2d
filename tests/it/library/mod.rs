//! The public API, as a program uses it.

mod disputes;
mod layers;
mod released;
mod rulings;
