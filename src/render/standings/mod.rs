//! The standings for a terminal, a spreadsheet, a wall or a program.

mod columns;
pub(crate) mod csv;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod round;
pub(crate) mod table;
pub(crate) mod words;
