//! Self-contained HTML pages.

pub(super) mod document;
mod findings;
pub(crate) mod handout;
pub(crate) mod lesson;
pub(crate) mod lettering;
pub(crate) mod replay;
pub(crate) mod report;
