//! From a picture of a sheet to grids of marks.
