//! What the signs in a grid mean: decks and water, or dots and crosses.

use super::fleets::Drawn;
use super::ledger::Ledger;
use crate::game::{Cell, CellSet, Size};
use crate::record::{Marks, Note, Spanned, Unreadable};

/// «◙» is a deck with a dot on it.
const WHOLE_DECKS: &str = "■□█#Ss◙";
/// Signs that look like a deck, whatever stands beside them.
const LIKE_DECKS: &str = "1▪◼▓2345🚢⛵КкП";
/// A space is an empty table cell.
const WATER: &str = " .·•~_-0–—∙⋅🌊";
pub(super) const CROSSES: &str = "XxХх×✕✖❌";
const DOTS: &str = "•·∙oOоО*◙";
const UNTRIED: &str = " _~-–—";
const UNKNOWN: char = '?';

impl Drawn {
    /// Each sign and how often it stands, the commonest first. Water that is left blank is a space.
    fn kinds(&self) -> Vec<(char, usize)> {
        let size = self.grid.size;
        let area = usize::from(size.columns) * usize::from(size.rows);
        let mut signs: Vec<char> = self.grid.signs.iter().map(|own| own.value.1).collect();
        signs.resize(area.max(signs.len()), ' ');
        signs.retain(|&sign| sign != UNKNOWN);
        signs.sort_unstable();
        let mut kinds = Vec::from_iter(signs.chunk_by(char::eq).map(|run| (run[0], run.len())));
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        kinds
    }

    /// The decks, and the opponent's marks if it shows them; none if the grid cannot be read.
    pub(super) fn decks(
        &self,
        board: Size,
        ledger: &mut Ledger,
    ) -> Option<(Vec<Spanned<Cell>>, Option<Marks>)> {
        self.check_shape(board, ledger)?;
        self.note_unknown(ledger);
        let kinds = self.kinds();
        let decks = [WHOLE_DECKS, LIKE_DECKS, CROSSES].concat();
        let signs = || kinds.iter().map(|&(sign, _)| sign);
        let is_listed_deck = |sign: char| decks.contains(sign);
        let is_listed_water = |sign: char| WATER.contains(sign);
        let only = |deck: char| Some((self.cells(|sign| sign == deck), None));
        match kinds[..] {
            [(' ', _)] if self.unknown().is_empty() => {
                ledger.unreadable(Unreadable::BlankGrid, self.span);
                return None;
            }
            // Of two signs a listed one keeps its meaning, and otherwise the rarer is the deck.
            [(common, most), (rare, least)] => {
                match [common, rare].map(|sign| (is_listed_deck(sign), is_listed_water(sign))) {
                    [(_, true), (_, true)] => {}
                    [(true, _), (false, _)] | [(false, false), (_, true)] => return only(common),
                    [(false, false), (false, false)] if most == least => {}
                    _ => return only(rare),
                }
            }
            _ => {}
        }
        // «□» among «■» and «×» is water.
        let is_water = |sign: char| is_listed_water(sign) || sign == '□' && kinds[0].0 == '□';
        let is_deck = |sign: char| is_listed_deck(sign) && !is_water(sign);
        let has = |wanted: &str| signs().any(|sign| wanted.contains(sign) && is_deck(sign));
        let waters = Vec::from_iter(signs().filter(|&own| is_water(own) || DOTS.contains(own)));
        let is_marked =
            has(WHOLE_DECKS) && has(CROSSES) || has("◙") || self.is_own && waters.len() > 1;
        let is_known =
            |sign: char| is_deck(sign) || is_water(sign) || is_marked && DOTS.contains(sign);
        if let Some(odd) = signs().rfind(|&sign| !is_known(sign) && kinds.len() > 1) {
            ledger.unreadable(Unreadable::GridSign, self.cells(|sign| sign == odd)[0].span);
            return None;
        }
        let blank = waters
            .iter()
            .find(|&&own| UNTRIED.contains(own) || own == '□');
        let stop = waters.iter().find(|&&own| own == '.');
        let untried = blank.or(stop).or(waters.first());
        let marks = is_marked.then(|| Marks {
            span: self.span,
            crosses: self.cells(|sign| CROSSES.contains(sign)),
            dots: self.cells(|sign| (DOTS.contains(sign) || sign == '.') && Some(&sign) != untried),
            whole: self.cells(|sign| is_deck(sign) && !CROSSES.contains(sign)),
            unknown: self.unknown(),
            is_partial: false,
        });
        Some((self.cells(is_deck), marks))
    }

    pub(super) fn marks(&self, board: Size, ledger: &mut Ledger) -> Marks {
        if self.check_shape(board, ledger).is_none() {
            return Marks {
                span: self.span,
                is_partial: true,
                ..Marks::default()
            };
        }
        self.note_unknown(ledger);
        let is_cross = |sign: char| CROSSES.contains(sign) || sign == '+';
        let stop_is_dot = self.kinds().iter().any(|&(sign, _)| UNTRIED.contains(sign));
        let odd = self.cells(|sign| {
            !(UNTRIED.contains(sign)
                || matches!(sign, '.' | UNKNOWN)
                || is_cross(sign)
                || DOTS.contains(sign))
        });
        if let Some(odd) = odd.first() {
            ledger.unreadable(Unreadable::GridSign, odd.span);
        }
        Marks {
            span: self.span,
            crosses: self.cells(is_cross),
            dots: self.cells(|sign| DOTS.contains(sign) || sign == '.' && stop_is_dot),
            unknown: self.unknown(),
            is_partial: !odd.is_empty(),
            ..Marks::default()
        }
    }

    pub(super) fn unknown(&self) -> CellSet {
        let cells = self.cells(|sign| sign == UNKNOWN);
        cells.iter().map(|cell| cell.value).collect()
    }

    fn note_unknown(&self, ledger: &mut Ledger) {
        let cells = self.cells(|sign| sign == UNKNOWN);
        if let Some(first) = cells.first() {
            ledger.note(Note::UnknownCells(cells.len()), first.span);
        }
    }

    fn cells(&self, wanted: impl Fn(char) -> bool) -> Vec<Spanned<Cell>> {
        let signs = self.grid.signs.iter().filter(|own| wanted(own.value.1));
        signs
            .map(|own| Spanned::new(own.value.0, own.span))
            .collect()
    }

    /// Without labels, a grid of another size than the board does not say which line was lost.
    fn check_shape(&self, board: Size, ledger: &mut Ledger) -> Option<()> {
        let is_misfit = self.grid.size != board && !self.grid.is_labelled;
        let Some(odd) = self.grid.ragged.or(is_misfit.then_some(self.span)) else {
            return Some(());
        };
        ledger.unreadable(Unreadable::GridShape, odd);
        None
    }
}
