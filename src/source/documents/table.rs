//! A table or a sheet, as rows of cells parted by tabs.

use super::grids::{Fill, Looks, REACH};
use super::lines::{Lines, unstruck};
use crate::game::MAX_SIDE;
use crate::record::Limit;

/// A longer run of empty rows is cut to this, so that a stray cell far down a sheet costs nothing.
const MOST_EMPTY_ROWS: usize = 1000;
/// As many as a sheet can have.
const MOST_ROWS: usize = 1 << 20;
/// Rows are padded to their table's width, as in a saved CSV, but no further than this.
const MOST_PADDING: usize = 64;

/// What is empty takes no room until something follows it.
#[derive(Default)]
pub(super) struct Table {
    pub(super) looks: Looks,
    /// Where the next cell goes.
    pub(super) row: usize,
    pub(super) column: usize,
    /// The colours of this row, which its cells paint over.
    pub(super) fills: Vec<Fill>,
    text: Lines,
    line: Lines,
    has_label: bool,
    tabs_due: usize,
    empty_rows: usize,
    width: usize,
}

impl Table {
    pub(super) fn skip(&mut self, columns: usize) {
        self.tabs_due = self.tabs_due.saturating_add(columns);
        self.column = self.column.saturating_add(columns);
    }

    pub(super) fn push_cell(&mut self, value: &str, fill: Fill, times: usize) -> Result<(), Limit> {
        let painted = self.column.min(REACH)..self.column.saturating_add(times).min(REACH);
        self.fills.resize(painted.end.max(self.fills.len()), None);
        self.fills[painted].fill(fill);
        let value = value.trim().replace(['\t', '\n', '\r'], " ");
        if value.is_empty() {
            self.skip(times);
            return Ok(());
        }
        self.has_label |= unstruck(&value).len() <= 3;
        self.line.repeat("\t", self.tabs_due)?;
        (self.tabs_due, self.column) = (1, self.column.saturating_add(times));
        self.line.push(&value)?;
        (self.line).repeat(&format!("\t{value}"), times.saturating_sub(1))
    }

    pub(super) fn end_row(&mut self, times: usize) -> Result<(), Limit> {
        let (times, fills) = (times.min(MOST_ROWS), std::mem::take(&mut self.fills));
        // A grid's row has a label, unless the grid is the whole table.
        if std::mem::take(&mut self.has_label) || self.row <= MAX_SIDE.into() {
            self.looks.paint(self.row, fills)?;
        }
        self.width = self.width.max(self.column);
        (self.tabs_due, self.column, self.row) = (0, 0, self.row.saturating_add(times));
        let line = self.line.take();
        if line.is_empty() {
            self.empty_rows = self.empty_rows.saturating_add(times);
            return Ok(());
        }
        self.text
            .repeat("\n", std::mem::take(&mut self.empty_rows))?;
        self.text.repeat(&(line + "\n"), times)
    }

    /// Each line begins with `margin`, and an empty one follows the last.
    pub(super) fn write(mut self, lines: &mut Lines, margin: &str) -> Result<(), Limit> {
        if self.column > 0 {
            self.end_row(1)?;
        }
        let text = self.looks.draw(self.text.take(), self.width, self.row)?;
        let tabs = |row: &str| row.matches('\t').count();
        let widths = text.lines().map(tabs);
        let width = widths.filter(|&width| width <= MOST_PADDING).max();
        let mut gap = 0;
        for row in text.lines() {
            gap = if row.is_empty() { gap + 1 } else { 0 };
            if gap == 0 {
                lines.push(margin)?;
                lines.push(row)?;
                lines.repeat("\t", width.unwrap_or(0).saturating_sub(tabs(row)))?;
            }
            lines.repeat("\n", usize::from(gap <= MOST_EMPTY_ROWS))?;
        }
        lines.push("\n")
    }
}
