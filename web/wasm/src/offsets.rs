//! A ruling counts bytes of its game; JavaScript counts UTF-16 units of the whole record.

use std::iter::repeat_n;
use std::ops::Range;

use morboy::Ruling;

/// Where each line of a record starts, in UTF-16 units.
pub struct Lines(Vec<usize>);

/// The place in the record of each byte of one game, and of its end.
pub struct Offsets(Vec<usize>);

impl Lines {
    pub fn new(record: &str) -> Self {
        let starts = record.split_inclusive('\n').scan(0, |next, line| {
            let start = *next;
            *next += line.encode_utf16().count();
            Some(start)
        });
        Self(starts.collect())
    }

    /// For one game, or for two that are judged as one text with a line end between them.
    pub fn offsets(&self, games: &[&Ruling]) -> Offsets {
        let mut units = Vec::new();
        for game in games {
            let (line, _) = game.position(0);
            let start = self.0.get(line.saturating_sub(1));
            let mut unit = start.copied().unwrap_or_default();
            for character in game.text().chars() {
                units.extend(repeat_n(unit, character.len_utf8()));
                unit += character.len_utf16();
            }
            units.push(unit);
        }
        Offsets(units)
    }
}

impl Offsets {
    pub fn of(&self, bytes: Range<usize>) -> [usize; 2] {
        let unit = |byte: usize| self.0.get(byte).or(self.0.last()).copied();
        [bytes.start, bytes.end].map(|byte| unit(byte).unwrap_or_default())
    }
}
