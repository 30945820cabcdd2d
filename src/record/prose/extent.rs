//! A ship given by one end, a direction and a length: «А1 вправо 2», “3-deck: C2, down”.

use super::pattern::*;
use crate::record::claim::Extent;

/// How many words to either side of the cell may describe its ship.
const REACH: usize = 8;

/// Every extent among the words, in order.
pub(super) fn find(words: &[Word]) -> Vec<Extent> {
    // «трёхпалубные: В1 вправо, Д5 вниз» gives the length once.
    let (mut extents, mut labelled, mut used) = (Vec::new(), None, 0);
    for (at, cell) in words
        .iter()
        .enumerate()
        .filter(|(_, word)| word.is(AnyCell))
    {
        let after = words[at + 1..]
            .front(REACH)
            .until(AnyCell | Semicolon | Stop);
        let lead = words[used.min(at)..at].back(REACH).since(Comma);
        used = at + 1;
        let Some((way_at, way)) = first_with(after, way).filter(|_| !after.closes(To)) else {
            continue;
        };
        let label = lead
            .iter()
            .rev()
            .find_map(|word| Some((word.span, length(word)?)));
        labelled = label.map(|(_, length)| length).or(labelled);
        let own = labelled.map(|length| (way_at, length));
        let Some((length_at, length)) = own.or(first_with(after, length)) else {
            continue;
        };
        let (last, steps) = (length_at.max(way_at), length as i8 - 1);
        used += last + 1;
        let span = label
            .map_or(cell.span, |(span, _)| span)
            .to(after[last].span);
        extents.push(Extent {
            reach: (way.0 * steps, way.1 * steps),
            span,
        });
    }
    extents
}

fn first_with<T>(words: &[Word], value: fn(&Word) -> Option<T>) -> Option<(usize, T)> {
    (0..words.len()).find_map(|at| Some((at, value(&words[at])?)))
}

fn length(word: &Word) -> Option<u8> {
    let counted = word.number().filter(|length| (1..=6).contains(length));
    counted.map(|length| length as u8).or(word.traits.length())
}

/// One step, in columns and rows.
fn way(word: &Word) -> Option<(i8, i8)> {
    let ways = [Trait::Right, Trait::Down, Trait::Left, Trait::Up];
    Some([(1, 0), (0, 1), (-1, 0), (0, -1)][ways.iter().position(|&way| word.is(way))?])
}
