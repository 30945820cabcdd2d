//! A table or a sheet, which becomes rows of cells parted by tabs. What is empty takes no room.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lines::Lines;
use super::styles::{Fill, Look};
use crate::game::MAX_SIDE;
use crate::record::Limit;

/// How far to the right a look is kept.
pub(super) const REACH: usize = 128;
/// A longer run of empty rows is cut to this, so that a stray cell far down a sheet costs nothing.
const MOST_EMPTY_ROWS: usize = 1000;
/// Rows are padded to their table's width, as in a saved CSV, but no further than this.
const MOST_PADDING: usize = 64;
/// What a cell or its look counts for against the limit, besides any text: a million fit.
const CELL_BYTES: usize = 30;

/// A row and a column.
pub(super) type Place = (usize, usize);

#[derive(Clone)]
pub(super) struct Area {
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

impl Area {
    pub(super) fn new((row, column): Place, rows: usize, columns: usize) -> Self {
        Self {
            rows: row..row.saturating_add(rows),
            columns: column..column.saturating_add(columns),
        }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns.clone();
        (self.rows.clone()).flat_map(move |row| columns.clone().map(move |at| (row, at)))
    }
}

#[derive(Default)]
pub(super) struct Table {
    pub(super) texts: BTreeMap<Place, String>,
    /// The look of each column's cells, where they have none of their own.
    pub(super) columns: Vec<Look>,
    /// In the order of their rows. A later one paints over an earlier.
    pub(super) fills: Vec<(Area, Fill)>,
    /// The first cell of the merged one that covers each place.
    pub(super) anchors: FxHashMap<Place, Place>,
    /// How many rows and columns it has.
    pub(super) size: Place,
    /// The program numbers its rows, perhaps on from those of another table.
    pub(super) is_counted: bool,
    bytes: usize,
}

impl Table {
    fn spend(&mut self, bytes: usize) -> Result<(), Limit> {
        self.bytes += CELL_BYTES + bytes;
        let fits = self.bytes <= Limit::UnpackedBytes.most();
        fits.then_some(()).ok_or(Limit::UnpackedBytes)
    }

    /// The same text in each cell of the area.
    pub(super) fn put(&mut self, area: &Area, text: &str) -> Result<(), Limit> {
        self.size = (area.rows.end, area.columns.end.max(self.size.1));
        let text = text.trim().replace(['\t', '\n', '\r'], " ");
        if text.is_empty() || area.columns.is_empty() {
            return Ok(());
        }
        area.places().try_for_each(|place| {
            self.texts.insert(place, text.clone());
            self.spend(text.len())
        })
    }

    pub(super) fn paint(&mut self, area: Area, fill: Fill) -> Result<(), Limit> {
        let first = (area.rows.start, area.columns.start);
        if first.1 >= REACH || area.columns.len() == 1 && fill == self.fill(first) {
            return Ok(());
        }
        self.fills.push((area, fill));
        self.spend(0)
    }

    /// An area larger than any ship is no part of a grid.
    pub(super) fn merge(&mut self, area: &Area) -> Result<(), Limit> {
        let cells = area.rows.len().saturating_mul(area.columns.len());
        if !(2..=MAX_SIDE.into()).contains(&cells) {
            return Ok(());
        }
        let anchor = self.anchor((area.rows.start, area.columns.start));
        (self.anchors).extend(area.places().map(|place| (place, anchor)));
        self.spend(cells * CELL_BYTES)
    }

    pub(super) fn column(&self, column: usize) -> Look {
        self.columns.get(column).copied().unwrap_or_default()
    }

    pub(super) fn anchor(&self, place: Place) -> Place {
        self.anchors.get(&place).copied().unwrap_or(place)
    }

    pub(super) fn fill(&self, (row, column): Place) -> Fill {
        let begun = (self.fills).partition_point(|(area, _)| area.rows.start <= row);
        let last = self.fills[..begun].iter().rev().take(2 * REACH);
        let mut in_row = last.take_while(|(area, _)| area.rows.contains(&row));
        let own = in_row.find(|(area, _)| area.columns.contains(&column));
        own.map(|own| own.1).or(self.column(column).fill).flatten()
    }

    /// An empty line follows it. A hidden table's rows are comments.
    pub(super) fn write(self, lines: &mut Lines, is_hidden: bool) -> Result<(), Limit> {
        let columns = self.texts.keys().map(|&(_, column)| column);
        let width = columns.filter(|&own| own <= MOST_PADDING).max();
        let (mut cells, mut next_row) = (self.texts.into_iter().peekable(), 0);
        while let Some(&((row, _), _)) = cells.peek() {
            lines.repeat("\n", (row - next_row).min(MOST_EMPTY_ROWS))?;
            lines.repeat("// ", is_hidden.into())?;
            let mut tabs = 0;
            while let Some(((_, column), text)) = cells.next_if(|(own, _)| own.0 == row) {
                lines.repeat("\t", column - std::mem::replace(&mut tabs, column))?;
                lines.push(&text)?;
            }
            lines.repeat("\t", width.unwrap_or(0).saturating_sub(tabs))?;
            lines.push("\n")?;
            next_row = row + 1;
        }
        lines.push("\n")
    }
}
