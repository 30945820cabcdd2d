//! Finds the places in some words where a cell is called, or said to be forgotten.

use std::ops::Range;

use super::word::{Kind, Mark, Word, span_of};
use crate::game::Cell;
use crate::record::words::Term;
use crate::record::{Aim, Spanned, WrittenCell};

#[derive(Clone, Debug)]
pub(super) struct Spot {
    pub(super) aim: Spanned<Aim>,
    pub(super) words: Range<usize>,
    /// It might be no cell at all: «в 5», «5Б», a lone question mark.
    pub(super) loose: bool,
}

pub(super) fn find(words: &[Word], text: &str) -> Vec<Spot> {
    let mut spots = Vec::new();
    let mut at = 0;
    while let Some(word) = words.get(at) {
        let rest = &words[at + 1..];
        let found = match word.kind {
            // A range is a ship that is spoken of, not a call.
            Kind::Cell(_) if is_range(rest) => {
                at += 3;
                continue;
            }
            Kind::Cell(cell) => {
                let written = WrittenCell::new(cell.letter, cell.row);
                Some(match physical_after(rest, cell.row) {
                    Some((physical, length)) => {
                        (Aim::Physical(physical, Some(written)), 1 + length, false)
                    }
                    None => (Aim::Cell(written), 1, cell.loose),
                })
            }
            Kind::Physical(cell) => Some((Aim::Physical(cell, None), 1, false)),
            Kind::Mark(Mark::Question) | Kind::Term(Term::Forgot) => {
                forgotten(words, at, text).map(|length| (Aim::Forgotten, length, true))
            }
            _ => None,
        };
        let Some((aim, length, loose)) = found else {
            at += 1;
            continue;
        };
        let span = span_of(&words[at..at + length]).unwrap_or(word.span);
        spots.push(Spot {
            aim: Spanned::new(aim, span),
            words: at..at + length,
            loose,
        });
        at += length;
    }
    spots
}

fn is_range(after_cell: &[Word]) -> bool {
    matches!(after_cell, [dash, end, ..] if dash.is_mark(Mark::Dash) && end.is_cell() && dash.glued && end.glued)
}

/// `(столбец 10)` or `(10,5)` after a cell, and the words that it takes.
fn physical_after(rest: &[Word], row: u8) -> Option<(Cell, usize)> {
    let opening = usize::from(matches!(
        rest.first()?.mark(),
        Some(Mark::Open | Mark::Comma)
    ));
    let cell = match rest.get(opening)?.kind {
        Kind::Column(column) => Cell::new(column, row),
        Kind::Physical(cell) if opening == 0 => cell,
        _ => return None,
    };
    let closing = usize::from(
        rest.get(opening + 1)
            .is_some_and(|word| word.is_mark(Mark::Close)),
    );
    Some((cell, opening + 1 + closing))
}

/// How many words a `?` or «не помню» takes, if it stands where the cell would.
fn forgotten(words: &[Word], at: usize, text: &str) -> Option<usize> {
    // A run of question marks is looked at once, from its start.
    if matches!(&words[..at], [.., one, two] if one.is_mark(Mark::Question) && two.is_mark(Mark::Question))
    {
        return None;
    }
    let is_half = |word: &&Word| {
        word.is_mark(Mark::Question) || word.glued && matches!(word.kind, Kind::Number(_))
    };
    let length = 1 + words[at + 1..].iter().take_while(is_half).count();
    let matters = |word: &&Word| word.is_cell() || word.possible_answer().is_some();
    let follows_cell = words[..at]
        .iter()
        .rev()
        .take(8)
        .find(matters)
        .is_some_and(Word::is_cell);
    let next = words[at + length..].iter().take(8).find(matters);
    if follows_cell
        || next.is_some_and(Word::is_cell)
        || words[at].glued
            && words[..at]
                .last()
                .is_some_and(|w| w.is_mark(Mark::Question))
    {
        return None;
    }
    if words[at].is(Term::Forgot) {
        return next.map(|_| length);
    }
    let asks = words[at].glued
        && words[..at].last().is_some_and(|word| {
            !word.is_separator() && !word.is_mark(Mark::Open) && !word.is_one_letter(text)
        });
    (!asks && (next.is_some() || at + length == words.len())).then_some(length)
}
