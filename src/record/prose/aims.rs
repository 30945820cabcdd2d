//! Finds the places in some words where a cell is called, or said to be forgotten.

use std::ops::Range;

use super::pattern::*;
use crate::game::Cell;
use crate::record::{Aim, Spanned};

#[derive(Clone, Debug)]
pub(super) struct Spot {
    pub(super) aim: Spanned<Aim>,
    pub(super) words: Range<usize>,
    /// It might be no cell at all: «в 5», «5Б», a lone question mark.
    pub(super) loose: bool,
}

pub(super) fn find(words: &[Word]) -> Vec<Spot> {
    let (mut spots, mut at) = (Vec::new(), 0);
    while let Some(word) = words.get(at) {
        let (aim, length) = match (word.kind, word.cell()) {
            // A range is a ship that is spoken of, not a call.
            (_, Some(_)) if is_range(&words[at..]) => (None, 3),
            (_, Some(cell)) => match physical_after(&words[at + 1..], cell.row) {
                Some((own, length)) => (Some(Aim::Physical(own, Some(cell))), 1 + length),
                None => (Some(Aim::Cell(cell)), 1),
            },
            (Kind::Physical(cell), _) => (Some(Aim::Physical(cell, None)), 1),
            _ => forgotten(&words[..at], &words[at..])
                .map_or((None, 1), |own| (Some(Aim::Forgotten), own)),
        };
        spots.extend(aim.map(|aim| Spot {
            aim: Spanned::new(aim, word.span.to(words[at + length - 1].span)),
            words: at..at + length,
            loose: aim == Aim::Forgotten || length == 1 && word.is(LooseCell),
        }));
        at += length;
    }
    spots
}

pub(super) fn is_range(words: &[Word]) -> bool {
    words.opens((AnyCell, Dash & Glued, AnyCell & Glued))
}

/// `(столбец 10)` or `(10,5)` after a cell, and the words that it takes.
fn physical_after(rest: &[Word], row: u8) -> Option<(Cell, usize)> {
    let opening = usize::from(rest.opens(Open | Comma));
    let cell = match rest.get(opening)?.kind {
        Kind::Column(column) => Cell::new(column, row),
        Kind::Physical(cell) if opening == 0 => cell,
        _ => return None,
    };
    Some((
        cell,
        opening + 1 + usize::from(rest.get(opening + 1).is(Close)),
    ))
}

/// How many words a `?` or «не помню» takes, if it stands where the cell would.
fn forgotten(before: &[Word], words: &[Word]) -> Option<usize> {
    // A run of question marks is looked at once, from its start.
    let is_in_run =
        before.closes((Question, Question)) || words[0].glued && before.closes(Question);
    if !words.opens(Question | Term::Forgot) || is_in_run {
        return None;
    }
    let length = 1 + words[1..].leading(Question | Figure & Glued);
    let (after, play) = (&words[length..], AnyCell | AnyAnswer);
    let next = after.front(8).find(play);
    let asks = words.opens(Question & Glued) && before.closes(!(Separator | Open | OneLetter));
    let is_placed = next.is(AnyAnswer) || after.is_empty() && words.opens(Question);
    (is_placed && !asks && !before.back(8).rfind(play).is(AnyCell)).then_some(length)
}
