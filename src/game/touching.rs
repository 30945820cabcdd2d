//! How close two ships may lie.

use serde::Serialize;

/// How close two ships may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Touching {
    /// Not even at a corner.
    Never,
    /// At a corner, but not along a side.
    Corners,
    /// In any way, short of overlapping.
    Allowed,
}
