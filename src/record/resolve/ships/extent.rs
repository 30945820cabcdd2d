//! A ship given by one end, a direction and a length: «А1 вправо 2», “3-deck: C2, down”.

use crate::game::Cell;
use crate::record::Span;
use crate::record::lines::{Kind, Mark, Term, Word, fold};
use crate::record::resolve::setup::values::length_of_kind;

/// How many words to either side of the cell may describe its ship.
const REACH: usize = 8;

#[derive(Clone, Copy, Debug)]
enum Way {
    Right,
    Down,
    Left,
    Up,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    way: Way,
    pub(crate) length: u8,
    /// The cell, and all the words that describe its ship.
    pub(crate) span: Span,
}

impl Extent {
    pub(crate) fn other_end(self, start: Cell) -> Cell {
        let (Cell { column, row }, steps) = (start, self.length - 1);
        match self.way {
            Way::Right => Cell::new(column.saturating_add(steps), row),
            Way::Down => Cell::new(column, row.saturating_add(steps)),
            Way::Left => Cell::new(column.saturating_sub(steps), row),
            Way::Up => Cell::new(column, row.saturating_sub(steps)),
        }
    }
}

/// Every extent among the words, in order.
pub(super) fn find(words: &[Word], text: &str) -> Vec<Extent> {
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
            .filter_map(|(at, word)| Some((at, way(word, text)?)));
        let has_other_end = after.last().is_some_and(|word| word.is(Term::To));
        let Some((way_at, way)) = ways.next().filter(|_| !has_other_end) else {
            continue;
        };
        let before = lead
            .filter_map(|word| Some((word.span, length(word, text)?)))
            .next();
        let own = after
            .iter()
            .enumerate()
            .find_map(|(at, word)| Some((at, length(word, text)?)));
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
        extents.push(Extent { way, length, span });
    }
    extents
}

fn length(word: &Word, text: &str) -> Option<u8> {
    match word.kind {
        Kind::Number(length @ 1..=6) => u8::try_from(length).ok(),
        Kind::Term(Term::Numeral(length @ 1..=6)) => Some(length),
        Kind::Term(Term::ShipKind) => length_of_kind(word, text),
        _ => None,
    }
}

fn way(word: &Word, text: &str) -> Option<Way> {
    const BEGINNINGS: [(Way, &[&str]); 4] = [
        (
            Way::Right,
            &["вправо", "направо", "гориз", "right", "across", "horiz"],
        ),
        (Way::Down, &["вниз", "верт", "down", "vert"]),
        (Way::Left, &["влево", "налево", "left"]),
        (Way::Up, &["вверх", "up"]),
    ];
    let spelled =
        matches!(word.term()?, Term::Direction | Term::Filler).then(|| fold(word.span.of(text)))?;
    let begins = |starts: &[&str]| starts.iter().any(|start| spelled.starts_with(start));
    BEGINNINGS
        .iter()
        .find(|(_, starts)| begins(starts))
        .map(|&(way, _)| way)
}
