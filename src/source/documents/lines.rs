//! The text that a document becomes, held to a limit as it grows.

use crate::record::Limit;

/// A longer run of empty rows is cut to this, so that a stray cell far down a sheet costs nothing.
const MOST_EMPTY_ROWS: usize = 1000;
/// Rows are padded to their table's width, as in a saved CSV, but no further than this.
const MOST_PADDING: usize = 64;

#[derive(Default)]
pub(super) struct Lines(String);

impl Lines {
    pub(super) fn push(&mut self, text: &str) -> Result<(), Limit> {
        self.repeat(text, 1)
    }

    pub(super) fn repeat(&mut self, text: &str, times: usize) -> Result<(), Limit> {
        let added = text.len().saturating_mul(times);
        if added > Limit::UnpackedBytes.most() - self.0.len() {
            return Err(Limit::UnpackedBytes);
        }
        self.0.extend(std::iter::repeat_n(text, times.min(added)));
        Ok(())
    }

    pub(super) fn push_table(&mut self, table: Table) -> Result<(), Limit> {
        let rows = table.text.0.lines();
        let tabs = |row: &str| row.matches('\t').count();
        let widths = rows.clone().map(tabs);
        let width = widths.filter(|&width| width <= MOST_PADDING).max();
        for row in rows {
            self.push(row)?;
            if !row.is_empty() {
                self.repeat("\t", width.unwrap_or(0).saturating_sub(tabs(row)))?;
            }
            self.push("\n")?;
        }
        self.push("\n")
    }

    pub(super) fn take(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}

/// Rows of cells parted by tabs. What is empty takes no room until something follows it.
#[derive(Default)]
pub(super) struct Table {
    text: Lines,
    row: Lines,
    tabs_due: usize,
    empty_rows: usize,
}

impl Table {
    pub(super) fn push_cell(&mut self, value: &str, times: usize) -> Result<(), Limit> {
        let value = value.trim().replace(['\t', '\n', '\r'], " ");
        if value.is_empty() {
            self.tabs_due = self.tabs_due.saturating_add(times);
            return Ok(());
        }
        self.row.repeat("\t", self.tabs_due)?;
        self.tabs_due = 1;
        self.row.push(&value)?;
        self.row
            .repeat(&format!("\t{value}"), times.saturating_sub(1))
    }

    pub(super) fn end_row(&mut self, times: usize) -> Result<(), Limit> {
        self.tabs_due = 0;
        let row = self.row.take();
        if row.is_empty() {
            self.empty_rows = self.empty_rows.saturating_add(times);
            return Ok(());
        }
        let gap = std::mem::take(&mut self.empty_rows);
        self.text.repeat("\n", gap.min(MOST_EMPTY_ROWS))?;
        self.text.repeat(&(row + "\n"), times)
    }
}
