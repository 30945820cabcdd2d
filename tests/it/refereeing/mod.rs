//! The referee's rulings, and how they are put to people and to programs.

mod answers;
mod columns;
mod diagnostics;
mod doubt;
mod draft;
mod endings;
mod explain;
mod files;
mod honest;
mod house_game;
mod house_rules;
mod layouts;
mod marks;
mod output;
mod planted;
mod plants;
mod scopes;
mod seals;
mod sheets;
mod slips;
mod supposed;
mod table;
mod turns;
