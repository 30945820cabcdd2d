//! Boards as on paper. One [`Picture`] feeds both the terminal and the SVG.

mod disputed;
pub(crate) mod finding;
pub(crate) mod moment;
mod picture;
mod sheets;
pub(crate) mod signs;
mod story;
mod strokes;
pub(crate) mod svg;
mod telling;
pub(crate) mod text;

pub use picture::Mark;
pub(crate) use picture::Picture;
pub(crate) use story::Story;
pub(crate) use text::Look;
use unicode_width::UnicodeWidthStr;

/// The text, cut short to this many columns of a terminal.
fn clip(text: &str, width: usize, ellipsis: char) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    let kept = starts.take_while(|start| start.width() < width).last();
    format!("{}{ellipsis}", kept.unwrap_or_default())
}
