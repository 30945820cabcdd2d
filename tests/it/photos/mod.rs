//! Photos of the sheets, and the unknown cells that they leave.

mod unknown_cells;
