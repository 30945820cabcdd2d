//! Photos of the sheets.
