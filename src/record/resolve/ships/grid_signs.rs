//! What the signs in a grid mean: decks and water, or dots and crosses.

use super::grid::{EMPTY, Grid, Sign};
use crate::game::{Cell, Size};
use crate::record::resolve::play::log::Log;
use crate::record::{Marks, Note, Spanned, Unreadable};

const DECKS: &str = "■□█#XxХх×1Ss";
/// Signs that look like a deck, whatever stands beside them.
const LIKE_DECKS: &str = "▪◼▓2345✕✖❌🚢⛵КкП";
const WATER: &str = ".·•~_-0–—∙⋅🌊";
const CROSSES: &str = "XxХх×+✕✖❌";
const DOTS: &str = "•·∙oOоО*";
const UNTRIED: &str = "_~-–—";

impl Grid {
    /// The decks; none if the grid cannot be read.
    pub(crate) fn decks(&self, board: Size, log: &mut Log) -> Option<Vec<Spanned<Cell>>> {
        self.check_shape(board, log)?;
        let is_water = |sign: char| sign == EMPTY || WATER.contains(sign);
        let is_deck = |sign: char| DECKS.contains(sign) || LIKE_DECKS.contains(sign);
        let count = |sign: char| self.signs.iter().filter(|own| own.sign == sign).count();
        let mut kinds: Vec<char> = self.signs.iter().map(|own| own.sign).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let leaves_blanks =
            self.signs.len() < usize::from(self.size.columns) * usize::from(self.size.rows);
        let unlisted_deck = match *kinds.as_slice() {
            // «■» among «□»: a grid of nothing but decks cannot be meant.
            [one, other] if is_deck(one) && is_deck(other) && !leaves_blanks => {
                let deck = if count(one) < count(other) {
                    one
                } else {
                    other
                };
                return Some(self.cells(|sign| sign == deck));
            }
            [one, other] if is_deck(one) || is_deck(other) => None,
            [one, other] if is_water(one) != is_water(other) => {
                Some(if is_water(one) { other } else { one })
            }
            [one, other] if !is_water(one) && count(one) != count(other) => {
                Some(if count(one) < count(other) {
                    one
                } else {
                    other
                })
            }
            [only] if leaves_blanks && !is_water(only) => Some(only),
            _ => {
                let unlisted = self
                    .signs
                    .iter()
                    .filter(|own| !is_water(own.sign) && !is_deck(own.sign));
                if let Some(odd) = unlisted
                    .min_by_key(|own| count(own.sign))
                    .filter(|_| kinds.len() > 1)
                {
                    log.note(Note::unreadable(Unreadable::GridSign), odd.span);
                    return None;
                }
                None
            }
        };
        Some(self.cells(|sign| is_deck(sign) || Some(sign) == unlisted_deck))
    }

    pub(crate) fn marks(&self, board: Size, log: &mut Log) -> Marks {
        let is_untried = |sign: char| sign == EMPTY || UNTRIED.contains(sign);
        let leaves_blanks =
            self.signs.len() < usize::from(self.size.columns) * usize::from(self.size.rows);
        let stop_is_dot = leaves_blanks || self.signs.iter().any(|own| is_untried(own.sign));
        let is_known = |own: &&Sign| {
            is_untried(own.sign)
                || own.sign == '.'
                || CROSSES.contains(own.sign)
                || DOTS.contains(own.sign)
        };
        let odd = self.signs.iter().find(|own| !is_known(own));
        if self.check_shape(board, log).is_none() {
            return Marks {
                span: self.span,
                is_partial: true,
                ..Marks::default()
            };
        }
        if let Some(odd) = odd {
            log.note(Note::unreadable(Unreadable::GridSign), odd.span);
        }
        Marks {
            span: self.span,
            crosses: self.cells(|sign| CROSSES.contains(sign)),
            dots: self.cells(|sign| DOTS.contains(sign) || sign == '.' && stop_is_dot),
            is_partial: odd.is_some(),
            ..Marks::default()
        }
    }

    fn cells(&self, wanted: impl Fn(char) -> bool) -> Vec<Spanned<Cell>> {
        let signs = self.signs.iter().filter(|own| wanted(own.sign));
        signs.map(|own| Spanned::new(own.cell, own.span)).collect()
    }

    /// Without labels, a grid of another size than the board does not say which line was lost.
    fn check_shape(&self, board: Size, log: &mut Log) -> Option<()> {
        let is_misfit = self.size != board && !self.is_labelled;
        match self.ragged.or(is_misfit.then_some(self.span)) {
            Some(span) => {
                log.note(Note::unreadable(Unreadable::GridShape), span);
                None
            }
            None => Some(()),
        }
    }
}
