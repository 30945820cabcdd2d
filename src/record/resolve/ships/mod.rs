//! Fleets and sheets of shots, from lists and grids.

pub(super) mod clump;
mod extent;
pub(super) mod fleets;
pub(super) mod grid;
pub(super) mod grid_owners;
pub(super) mod grid_rows;
pub(super) mod grid_signs;
pub(super) mod layout;
pub(super) mod list_owners;
pub(super) mod ship_list;
mod vague_ship;
mod version;
