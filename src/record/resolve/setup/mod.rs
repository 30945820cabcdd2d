//! Rules, columns and results, from headers and sentences.

pub(super) mod header;
pub(super) mod script;
pub(super) mod settings;
pub(super) mod sheets;
pub(super) mod statements;
pub(super) mod values;
