//! A ship given by one end, a direction and a length: «А1 вправо 2», “3-deck: C2, down”.

use super::word::{Kind, Mark, Word};
use crate::record::claim::Extent;
use crate::record::words::{Term, Trait};

/// How many words to either side of the cell may describe its ship.
const REACH: usize = 8;

/// Every extent among the words, in order.
pub(super) fn find(words: &[Word]) -> Vec<Extent> {
    let mut extents: Vec<Extent> = Vec::new();
    // «трёхпалубные: В1 вправо, Д5 вниз» gives the length once.
    let mut labelled = None;
    let mut used = 0;
    for (at, cell) in words.iter().enumerate().filter(|(_, word)| word.is_cell()) {
        let goes_on = |word: &&Word| {
            !word.is_cell() && !matches!(word.mark(), Some(Mark::Semicolon | Mark::Stop))
        };
        let after = &words[at + 1..];
        let after = &after[..after.iter().take(REACH).take_while(goes_on).count()];
        let lead = words[used.min(at)..at].iter().rev().take(REACH);
        let lead = lead.take_while(|word| !word.is_mark(Mark::Comma));
        used = at + 1;
        let mut ways = after
            .iter()
            .enumerate()
            .filter_map(|(at, word)| Some((at, way(word)?)));
        let has_other_end = after.last().is_some_and(|word| word.is(Term::To));
        let Some((way_at, way)) = ways.next().filter(|_| !has_other_end) else {
            continue;
        };
        let before = lead
            .filter_map(|word| Some((word.span, length(word)?)))
            .next();
        let own = after
            .iter()
            .enumerate()
            .find_map(|(at, word)| Some((at, length(word)?)));
        let (length, last) = match (before, own, labelled) {
            (Some((_, length)), ..) => (*labelled.insert(length), way_at),
            (None, Some((at, length)), None) => (length, at.max(way_at)),
            (None, _, Some(length)) => (length, way_at),
            (None, None, None) => continue,
        };
        used += last + 1;
        let span = before
            .map_or(cell.span, |(span, _)| span)
            .to(after[last].span);
        let steps = length as i8 - 1;
        extents.push(Extent {
            reach: (way.0 * steps, way.1 * steps),
            span,
        });
    }
    extents
}

fn length(word: &Word) -> Option<u8> {
    match word.kind {
        Kind::Number(length @ 1..=6) => u8::try_from(length).ok(),
        Kind::Term(Term::Numeral(length @ 1..=6)) => Some(length),
        _ => word.traits.length(),
    }
}

/// One step, in columns and rows.
fn way(word: &Word) -> Option<(i8, i8)> {
    let ways = [
        (Trait::Right, (1, 0)),
        (Trait::Down, (0, 1)),
        (Trait::Left, (-1, 0)),
        (Trait::Up, (0, -1)),
    ];
    ways.into_iter()
        .find_map(|(own, step)| word.has(own).then_some(step))
}
