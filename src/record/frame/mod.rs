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
mod stamp;
mod struck;
mod table;

use std::ops::Range;

pub(crate) use chat::{Message, messages, opens_message};
pub(super) use drawing::is_cell_border;
pub(crate) use drawing::is_rule;
pub(super) use struck::struck_lines;
pub(super) use table::cut_player_columns;

use super::claim::{Claim, Voice, What};
use super::grammar::Grammar;
use super::{Aside, Span, line_spans};

/// A line, or the part of one that is a message or a table's cell.
#[derive(Clone, Debug)]
pub(super) struct Unit {
    pub(super) text: Span,
    pub(super) voice: Option<Voice>,
    pub(super) content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// Read already, as these of the page's claims.
    Claimed(Range<usize>),
    Prose,
}

impl Unit {
    fn prose(text: Span, voice: Option<Voice>) -> Self {
        let content = Content::Prose;
        Self {
            text,
            voice,
            content,
        }
    }

    pub(super) fn is_prose(&self) -> bool {
        self.content == Content::Prose
    }
}

/// One game's units, with the claims of those that are plain.
pub(super) struct Page<'a> {
    pub(super) text: &'a str,
    pub(super) units: Vec<Unit>,
    pub(super) claims: Vec<Claim>,
    grammar: Grammar<'a>,
}

impl<'a> Page<'a> {
    /// The grammar goes first, so a plain record pays for no frame. If `is_exact`, only grids get one.
    pub(super) fn of(text: &'a str, is_exact: bool) -> Self {
        let mut page = Self {
            text,
            units: Vec::with_capacity(text.len() / 24),
            claims: Vec::with_capacity(text.len() / 12),
            grammar: Grammar::new(text, is_exact),
        };
        for line in line_spans(text) {
            let unit = page.unit(line, None);
            page.units.push(unit);
        }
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

    /// Offers these words to the grammar.
    #[inline]
    fn unit(&mut self, text: Span, voice: Option<Voice>) -> Unit {
        let before = self.claims.len();
        let content = match self.grammar.line(text, &mut self.claims) {
            true => Content::Claimed(before..self.claims.len()),
            false => Content::Prose,
        };
        Unit {
            text,
            voice,
            content,
        }
    }

    /// A unit that the frame has read itself.
    fn claimed(&mut self, like: &Unit, claims: impl IntoIterator<Item = Claim>) -> Unit {
        let before = self.claims.len();
        self.claims.extend(claims);
        Unit {
            content: Content::Claimed(before..self.claims.len()),
            ..*like
        }
    }

    pub(super) fn claims_of(&self, unit: &Unit) -> &[Claim] {
        match &unit.content {
            Content::Claimed(own) => &self.claims[own.clone()],
            Content::Prose => &[],
        }
    }

    /// Whether the grammar found more in it than a comment.
    fn is_statement(&self, unit: &Unit) -> bool {
        let first = self.claims_of(unit).first();
        first.is_some_and(|claim| !matches!(claim.what, What::Aside(Aside::Comment)))
    }

    pub(super) fn is_blank(&self, unit: &Unit) -> bool {
        matches!(&unit.content, Content::Claimed(own) if own.is_empty())
    }
}
