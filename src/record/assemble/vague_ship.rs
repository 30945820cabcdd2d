//! A ship with a letter that could be either of two columns.

use crate::game::{Cell, CellSet, Heading, Lengths, Ship};
use crate::record::claim::{Item, Join};
use crate::record::{Spanned, VagueShip, WrittenCell};

pub(super) fn vague_ship(
    item: &Item,
    ambiguous: Spanned<WrittenCell>,
    heading: &Heading,
) -> VagueShip {
    let cells = |written: &Spanned<WrittenCell>| -> Vec<Cell> {
        let columns = written.value.columns(&[heading]).into_iter().flatten();
        columns
            .map(|column| Cell::new(column, written.value.row))
            .collect()
    };
    let span = (item.cells.iter()).fold(ambiguous.span, |span, cell| span.to(cell.span));
    let mut reach: CellSet = item.cells.iter().flat_map(cells).collect();
    let mut length =
        (item.join == Join::Listed || item.cells.len() == 1).then_some(item.cells.len() as u8);
    if let [one, other] = item.cells.as_slice()
        && item.join != Join::Listed
    {
        let mut ships = Vec::new();
        for first in cells(one) {
            ships.extend(cells(other).iter().map(|&last| Ship::between(first, last)));
        }
        ships.retain(Ship::is_straight);
        ships.iter().for_each(|ship| reach |= ship.cell_set());
        let lengths = Lengths::of(&ships);
        let (first, last) = (lengths.as_slice().first(), lengths.as_slice().last());
        length = first
            .copied()
            .filter(|_| item.join == Join::Range && first == last);
    }
    VagueShip {
        span,
        ambiguous,
        written: item.cells.iter().map(|cell| cell.value).collect(),
        joiner: match item.join {
            Join::Range => "–",
            Join::Listed => "+",
            Join::Spaced => " ",
        },
        reach,
        length,
    }
}
