//! From a file's bytes to the text of each game in it.

mod contents;
mod decoder;
#[cfg_attr(not(feature = "documents"), path = "no_documents.rs")]
mod documents;
mod encoding;
mod failure;
mod game_text;
mod games;
mod kind;
mod markdown;
mod results;
mod series;
mod signs;
mod splitter;
mod tabs;

pub use encoding::Encoding;
pub use failure::Foreign;
pub(crate) use failure::SourceError;
pub(crate) use game_text::GameText;
pub(crate) use games::{Form, GameTexts, blocks};
pub use tabs::export_page;
pub(crate) use tabs::{Tab, join};
