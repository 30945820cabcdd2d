//! A game's text as units, which the frames cut and join.

use std::ops::Range;

use crate::record::claim::{Claim, Voice, What};
use crate::record::grammar::Grammar;
use crate::record::{Aside, Span, line_spans};

/// A line, or the part of one that is a message or a table's cell.
#[derive(Clone, Debug)]
pub(in crate::record) struct Unit {
    pub(in crate::record) text: Span,
    pub(in crate::record) voice: Option<Voice>,
    pub(in crate::record) content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::record) enum Content {
    /// Read already, as these of the page's claims.
    Claimed(Range<usize>),
    Prose,
}

impl Unit {
    pub(super) fn prose(text: Span, voice: Option<Voice>) -> Self {
        let content = Content::Prose;
        Self {
            text,
            voice,
            content,
        }
    }

    pub(in crate::record) fn is_prose(&self) -> bool {
        self.content == Content::Prose
    }
}

/// One game's units, with the claims of those that are plain.
pub(in crate::record) struct Page<'a> {
    pub(in crate::record) text: &'a str,
    pub(in crate::record) units: Vec<Unit>,
    pub(in crate::record) claims: Vec<Claim>,
    grammar: Grammar<'a>,
}

impl<'a> Page<'a> {
    /// Each line as a unit, read by the grammar if it can be.
    pub(super) fn of_lines(text: &'a str, is_exact: bool) -> Self {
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
        page
    }

    /// Offers these words to the grammar.
    #[inline]
    pub(super) fn unit(&mut self, text: Span, voice: Option<Voice>) -> Unit {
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
    pub(super) fn claimed(&mut self, like: &Unit, claims: impl IntoIterator<Item = Claim>) -> Unit {
        let before = self.claims.len();
        self.claims.extend(claims);
        Unit {
            content: Content::Claimed(before..self.claims.len()),
            ..*like
        }
    }

    pub(in crate::record) fn claims_of(&self, unit: &Unit) -> &[Claim] {
        match &unit.content {
            Content::Claimed(own) => &self.claims[own.clone()],
            Content::Prose => &[],
        }
    }

    /// Whether the grammar found more in it than a comment.
    pub(super) fn is_statement(&self, unit: &Unit) -> bool {
        let first = self.claims_of(unit).first();
        first.is_some_and(|claim| !matches!(claim.what, What::Aside(Aside::Comment)))
    }

    pub(in crate::record) fn is_blank(&self, unit: &Unit) -> bool {
        matches!(&unit.content, Content::Claimed(own) if own.is_empty())
    }
}
