//! What the two sheets make of a letter.

use super::Fault;
use crate::game::{Cell, Heading, Target};
use crate::record::{Aim, Key, Record, Sheet, SheetSource, Spanned};

/// The cell of a call whose letter both sheets have in one column, if it is on the board.
#[inline]
pub(super) fn clear_cell(record: &Record, aim: Aim) -> Option<Cell> {
    let Aim::Cell(written) = aim else {
        return None;
    };
    let [one, other] = record.sheets.0.each_ref().map(|sheet| &sheet.heading);
    let letter = written.letter?;
    let cell = Cell::new(one.column(letter)?, written.row);
    (other.letter(cell.column) == Some(letter) && record.rules.board.contains(cell)).then_some(cell)
}

/// Every cell that a call could mean.
pub(super) fn target(record: &Record, aim: Aim) -> Target {
    let on_board = |cell: Cell| record.rules.board.contains(cell).then_some(cell);
    let cell = match (aim, clear_cell(record, aim)) {
        (_, Some(cell)) => Some(cell),
        (Aim::Forgotten | Aim::Unreadable, _) => return Target::Anywhere,
        (Aim::Physical(cell, _), _) => on_board(cell),
        (Aim::Cell(written), _) => {
            let sheets = record.sheets.0.each_ref().map(|sheet| &sheet.heading);
            let mut cells: Vec<Option<Cell>> = (written.columns(&sheets).into_iter())
                .map(|column| on_board(Cell::new(column?, written.row)))
                .collect();
            cells.dedup();
            match *cells.as_slice() {
                [only] => only,
                // Each of the two sheets gives two readings at most.
                _ => return Target::OneOf(cells.into_iter().take(4).collect()),
            }
        }
    };
    // Nobody is said to have missed a board whose size or letters could not be read.
    if cell.is_none() && (record.doubts(Key::Board) || record.doubts(Key::Columns)) {
        return Target::Anywhere;
    }
    Target::cell(cell)
}

pub(super) fn heading_fault(record: &Record) -> Option<Spanned<Fault>> {
    let place = |sheet: &Sheet| match sheet.source {
        SheetSource::Default => None,
        SheetSource::Declared(span) | SheetSource::Inferred(span) => Some(span),
    };
    let [one, other] = &record.sheets.0;
    if one.heading != other.heading {
        let standard = Heading::standard(record.alphabet, record.rules.board.columns);
        let unusual = [one, other]
            .into_iter()
            .filter(|own| own.heading != standard);
        let span = unusual.filter_map(place).max()?;
        return Some(Spanned::new(Fault::HeadingsDiffer, span));
    }
    let is_inferred = |sheet: &&Sheet| matches!(sheet.source, SheetSource::Inferred(_));
    let inferred = record.sheets.0.iter().filter(is_inferred);
    let span = inferred.filter_map(place).min()?;
    Some(Spanned::new(Fault::HeadingAssumed, span))
}
