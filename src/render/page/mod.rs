//! Self-contained HTML pages.

mod document;
mod findings;
pub(crate) mod handout;
mod lesson;
pub(crate) mod replay;
pub(crate) mod report;
#[cfg(test)]
mod tests;
