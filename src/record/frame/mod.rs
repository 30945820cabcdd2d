//! A record's containers: plain lines, a chat, a table, grids, Markdown.
//!
//! A frame cuts the text into units, and tells who speaks in each. It knows nothing of the game.

mod across;
mod chat;
mod continued;
mod drawing;
mod drawn;
mod grid;
mod grid_rows;
mod markdown;
mod page;
mod stamp;
mod struck;
mod table;

pub(super) use chat::is_stamped_message;
pub(crate) use chat::{Message, messages, opens_message};
pub(super) use drawing::is_cell_border;
pub(crate) use drawing::is_rule;
pub(super) use page::{Content, Page, Unit};
pub(super) use struck::struck_lines;
pub(super) use table::cut_player_columns;

/// The grammar goes first, so a plain record pays for no frame. If `is_exact`, only grids get one.
pub(super) fn page(text: &str, is_exact: bool) -> Page<'_> {
    let mut page = Page::of_lines(text, is_exact);
    let is_plain = |unit: &Unit| page.is_statement(unit) || unit.text.is_empty();
    if page.units.iter().all(is_plain) {
        return page;
    }
    if !is_exact {
        chat::cut(&mut page);
        across::cut(&mut page);
    }
    drawn::cut(&mut page, is_exact);
    if !is_exact {
        markdown::cut(&mut page);
        continued::join(&mut page);
    }
    page
}
