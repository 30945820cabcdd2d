//! The referee's rulings, and how they are put to people and to programs.

mod doubt;
mod draft;
mod honest;
mod planted;
mod plants;
