//! A table with a column for each player.

use crate::game::Player;
use crate::record::lines::{Line, Word, is_cell_border};
use crate::record::{Span, Spanned};

/// The two names over a table that has a column for each player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlayerColumns {
    pub(crate) names: [Spanned<Player>; 2],
    /// Where the second player's part of a row begins.
    divide: Divide,
    pub(crate) has_ships: bool,
}

#[derive(Clone, Copy, Debug)]
enum Divide {
    AfterBorders(usize),
    AtCharacter(usize),
}

impl PlayerColumns {
    pub(crate) fn read(line: &Line, words: &[Word], text: &str) -> Option<Self> {
        let mut named = words.iter().filter_map(Word::spanned_player);
        let left = named.next()?;
        let right = named.find(|name| name.value != left.value)?;
        let before = |span: Span| Span::new(line.span.start(), span.start()).of(text);
        let borders = |span| before(span).matches(is_cell_border).count();
        let gap = Span::new(left.span.end(), right.span.start()).of(text);
        let divide = if borders(right.span) > borders(left.span) && !gap.contains(", ") {
            Divide::AfterBorders(borders(right.span))
        } else if gap.contains("   ") {
            Divide::AtCharacter(
                (before(left.span).chars().count() + 2 * before(right.span).chars().count()) / 3,
            )
        } else {
            return None;
        };
        Some(Self {
            names: [left, right],
            divide,
            has_ships: false,
        })
    }

    /// False for a plain log under a table of ships.
    pub(crate) fn may_hold(&self, line: &Line, text: &str) -> bool {
        let is_border = |c| is_cell_border(c) && c != ',';
        !self.has_ships
            || matches!(self.divide, Divide::AtCharacter(_))
            || line.span.of(text).chars().take(400).any(is_border)
    }

    pub(crate) fn owner(&self, line: &Line, cell: Span, text: &str) -> Spanned<Player> {
        // A real table's row is short; the bound keeps a hostile one linear.
        let before = || {
            Span::new(line.span.start(), cell.start())
                .of(text)
                .chars()
                .take(400)
        };
        let is_right = match self.divide {
            Divide::AfterBorders(count) => {
                let row = line.span.of(text);
                let border = ['|', '\t', ';', '│']
                    .into_iter()
                    .find(|&c| row.chars().take(400).any(|own| own == c))
                    .unwrap_or(',');
                before().filter(|&c| c == border).count() >= count
            }
            // A long turn may push the right column aside, so a gap within the row counts first.
            Divide::AtCharacter(count) => match gap_between_columns(line, text) {
                Some(gap) => cell.start() > gap,
                None => before().count() >= count,
            },
        };
        Spanned::new(self.names[usize::from(is_right)].value, cell)
    }
}

/// Where the one wide gap is that has a letter and a digit on both sides of it.
fn gap_between_columns(line: &Line, text: &str) -> Option<usize> {
    let row = line.text_span().of(text).trim_end();
    let row = row.get(..row.floor_char_boundary(400))?;
    let (left, right) = row.rsplit_once("   ")?;
    let has_cell = |part: &str| {
        part.trim_start_matches(|c: char| !c.is_alphabetic())
            .contains(|c: char| c.is_ascii_digit())
    };
    let is_only_gap = !left
        .trim_end()
        .trim_start_matches(|c: char| !c.is_alphabetic())
        .contains("   ");
    (is_only_gap && has_cell(left) && has_cell(right)).then_some(line.span.start() + left.len())
}
