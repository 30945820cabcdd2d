//! The text that a document becomes, held to a limit as it grows.

use crate::record::Limit;

const STRIKE: &str = "~~";

#[derive(Default)]
pub(super) struct Lines {
    text: String,
    /// How much has been given out in parts.
    spent: usize,
}

impl Lines {
    pub(super) fn push(&mut self, text: &str) -> Result<(), Limit> {
        self.repeat(text, 1)
    }

    pub(super) fn repeat(&mut self, text: &str, times: usize) -> Result<(), Limit> {
        let added = text.len().saturating_mul(times);
        if added > Limit::UnpackedBytes.most() - self.spent - self.text.len() {
            return Err(Limit::UnpackedBytes);
        }
        self.text
            .extend(std::iter::repeat_n(text, times.min(added)));
        Ok(())
    }

    /// What is struck out goes between tildes, line by line and in one piece with any just before it.
    pub(super) fn write(&mut self, text: &str, is_struck: bool) -> Result<(), Limit> {
        if !is_struck {
            return self.push(text);
        }
        for line in text.replace('~', "").split_inclusive('\n') {
            let words = line.trim();
            let (before, after) = line.split_at(line.len() - line.trim_start().len());
            self.push(before)?;
            if !words.is_empty() {
                let end = self.text.trim_end_matches(' ').len();
                match self.text[..end].ends_with(STRIKE) {
                    true => self.text.replace_range(end - STRIKE.len()..end, ""),
                    false => self.push(STRIKE)?,
                }
                self.push(words)?;
                self.push(STRIKE)?;
            }
            self.push(&after[words.len()..])?;
        }
        Ok(())
    }

    /// The limit holds for all the parts together.
    pub(super) fn next_part(&mut self) -> String {
        self.spent += self.text.len();
        self.take()
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    pub(super) fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }
}

/// The words of a cell that is struck out whole.
pub(super) fn unstruck(cell: &str) -> &str {
    let inside = cell
        .strip_prefix(STRIKE)
        .and_then(|own| own.strip_suffix(STRIKE));
    inside.unwrap_or(cell)
}
