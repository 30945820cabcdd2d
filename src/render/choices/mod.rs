//! The edits that would settle a finding.

mod answers;
mod doubts;
mod edit;
mod rules;
mod shots;
mod suggestion;
mod unreadable;

pub(crate) use answers::of_fault;
pub use edit::Choice;
pub(crate) use suggestion::Suggestion;
