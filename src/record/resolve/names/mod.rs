//! Who the players are, and which words name them.

pub(super) mod cast;
pub(super) mod introductions;
pub(super) mod marking;
pub(super) mod mentions;
pub(super) mod name;
mod naming;
