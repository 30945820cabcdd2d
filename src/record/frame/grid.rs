//! Cuts drawn lines into a grid of signs, with or without labels and rules.

use super::drawing::Drawing;
use super::grid_rows::{Row, is_number_row, letter, number, pieces};
use crate::game::{Cell, Heading, Letter, MAX_SIDE, Size};
use crate::record::claim::Grid;
use crate::record::{Span, Spanned};

type Line = Spanned<Drawing>;

/// The lines of one grid, or of two side by side.
pub(super) struct Block<'l> {
    pub(super) top: Option<(&'l Line, Row)>,
    pub(super) rows: Vec<(&'l Line, Row)>,
}

pub(super) fn blocks<'l>(lines: &'l [Line], text: &str) -> Vec<Block<'l>> {
    let mut blocks: Vec<Block<'l>> = Vec::new();
    for line in lines {
        let row = pieces(line.span, text);
        let is_top = line.value == Drawing::Letters || is_number_row(&row, text);
        match blocks.last_mut() {
            Some(block) if !is_top => block.rows.push((line, row)),
            _ if is_top => blocks.push(Block {
                top: Some((line, row)),
                rows: Vec::new(),
            }),
            _ => blocks.push(Block {
                top: None,
                rows: vec![(line, row)],
            }),
        }
    }
    for block in &mut blocks {
        block.drop_margin();
        block.drop_borders(text);
    }
    let is_drawn = |block: &Block<'_>| {
        block.rows.len() > 3
            || block
                .rows
                .iter()
                .any(|(line, _)| line.value == Drawing::Row)
    };
    blocks
        .retain(|block| block.rows.len() + usize::from(block.top.is_some()) > 2 && is_drawn(block));
    blocks
}

impl Block<'_> {
    /// A spreadsheet's grid may start in any column.
    fn drop_margin(&mut self) {
        let margin = |(_, row): &(&Line, Row)| row.iter().position(|piece| !piece.is_empty());
        let least = self
            .rows
            .iter()
            .filter_map(margin)
            .min()
            .filter(|_| self.top.is_some());
        for (_, row) in &mut self.rows {
            row.drain(..least.unwrap_or(0).min(row.len()));
        }
    }

    /// A line of dashes is a row of water only if it is as wide as the rows, and they have no labels.
    fn drop_borders(&mut self, text: &str) {
        let is_rule = |line: &Line| line.value == Drawing::Rule;
        // A spreadsheet's blank row has no label, where the grid's own empty rows do.
        let is_blank = |row: &Row| row.iter().all(|piece| piece.is_empty());
        if self.rows.iter().any(|(_, row)| {
            row.first()
                .is_some_and(|&first| number(first, text) > Some(1))
        }) {
            self.rows.retain(|(_, row)| !is_blank(row));
        }
        let drawn: Vec<&Row> = self
            .rows
            .iter()
            .filter(|(line, _)| !is_rule(line))
            .map(|(_, row)| row)
            .collect();
        let has_labels = drawn.len() > 1
            && drawn.iter().all(|row| {
                row.first().is_some_and(|&first| {
                    number(first, text) > Some(1) || letter(first, text).is_some()
                }) || std::ptr::eq(*row, drawn[0])
            })
            && self.top.is_some();
        let width = drawn
            .first()
            .map(|row| row.len())
            .or(self.rows.first().map(|(_, row)| row.len()));
        self.rows.retain(|(line, row)| {
            let is_uniform = row.iter().all(|piece| piece.of(text).chars().count() <= 1)
                && !line.span.of(text).contains(['=', '─', '═', '*']);
            !is_rule(line) || !has_labels && is_uniform && Some(row.len()) == width
        });
    }

    /// Two grids drawn side by side, told by the top row starting over.
    pub(super) fn split(self, text: &str) -> Vec<Self> {
        let Some((top_line, top)) = &self.top else {
            return vec![self];
        };
        let first = top
            .iter()
            .find(|piece| letter(**piece, text).is_some() || number(**piece, text).is_some());
        let again = top.iter().rposition(|piece| {
            first.is_some_and(|first| piece > first && piece.of(text) == first.of(text))
        });
        let Some(again) = again else {
            return vec![self];
        };
        let half = |right: bool| {
            let cut = |row: &Row, at: usize| {
                if right {
                    row[at..].to_vec()
                } else {
                    row[..at].to_vec()
                }
            };
            let middle = |row: &Row| row.len() - row.len() / 2;
            Self {
                top: Some((top_line, cut(top, again))),
                rows: self
                    .rows
                    .iter()
                    .map(|(line, row)| (*line, cut(row, middle(row))))
                    .collect(),
            }
        };
        vec![half(false), half(true)]
    }

    /// The error is the place of a grid too large.
    pub(super) fn read(&self, text: &str) -> Result<Grid, Span> {
        let firsts = || {
            self.rows
                .iter()
                .map(|(_, row)| row.first().copied().unwrap_or_default())
        };
        let numbers: Option<Vec<usize>> = firsts().map(|first| number(first, text)).collect();
        // The rows may count upwards, as on a chessboard.
        let numbers = numbers.filter(|numbers| {
            !numbers.contains(&0)
                && (numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b))
        });
        let letters: Option<Vec<Letter>> = firsts().map(|first| letter(first, text)).collect();
        let letters = letters.filter(|letters| {
            letters
                .iter()
                .enumerate()
                .take(30)
                .all(|(at, own)| !letters[..at].contains(own))
                && letters.len() > 2
        });
        let is_labelled = numbers.is_some() || letters.is_some();
        let top: Vec<Span> = self
            .top
            .iter()
            .flat_map(|(_, row)| row)
            .copied()
            .filter(|&piece| letter(piece, text).is_some() || number(piece, text).is_some())
            .collect();
        let bodies = || {
            self.rows
                .iter()
                .map(|(line, row)| (*line, &row[usize::from(is_labelled)..]))
        };
        let filled = |body: &[Span]| {
            body.iter()
                .rposition(|piece| !piece.is_empty())
                .map_or(0, |at| at + 1)
        };
        let mut widths: Vec<usize> = bodies().map(|(_, body)| body.len()).collect();
        widths.sort_unstable();
        let width = if top.is_empty() {
            widths[widths.len() / 2]
        } else {
            top.len()
        };
        let height = numbers
            .as_ref()
            .and_then(|numbers| numbers.iter().max().copied())
            .unwrap_or(self.rows.len());
        let span = self.rows[0].0.span;
        if width.max(height) > MAX_SIDE.into() {
            return Err(span);
        }
        let is_transposed = letters.is_some();
        let cell = |across: usize, down: usize| match is_transposed {
            true => Cell::new(down as u8, across as u8),
            false => Cell::new(across as u8, down as u8),
        };
        let corner = cell(width, height);
        let size = Size {
            columns: corner.column,
            rows: corner.row,
        };
        let mut grid = Grid {
            letters: None,
            size,
            signs: Vec::new(),
            is_labelled,
            ragged: None,
            shows_shots: false,
        };
        for (at, (line, body)) in bodies().enumerate() {
            let down = numbers.as_ref().map_or(at + 1, |numbers| numbers[at]);
            let has_label_after =
                is_labelled && body.len() == width + 1 && number(body[width], text) == Some(down);
            let is_table = body.iter().any(|piece| piece.is_empty())
                || line.span.of(text).contains(['\t', ';', ',']);
            let columns: Option<Vec<usize>> =
                match body.len() == width || has_label_after || is_table && filled(body) <= width {
                    true => Some((1..=width).collect()),
                    false => body
                        .iter()
                        .map(|&piece| self.column_under(&top, line, piece, text))
                        .collect(),
                };
            grid.ragged = grid.ragged.or(columns.is_none().then_some(line.span));
            for (&piece, across) in body.iter().zip(columns.unwrap_or_default()) {
                let sign = piece.of(text).chars().next().unwrap_or(' ');
                grid.signs
                    .push(Spanned::new((cell(across, down), sign), piece));
            }
        }
        let top_letters = top
            .iter()
            .map(|&piece| letter(piece, text))
            .collect::<Option<Vec<_>>>();
        let heading = letters
            .or(top_letters)
            .filter(|letters| !letters.is_empty());
        let place = self.top.as_ref().map_or(span, |(line, _)| line.span);
        grid.letters = heading.map(|letters| Spanned::new(Heading::from_iter(letters), place));
        Ok(grid)
    }

    /// Where water is left blank, a sign belongs to the letter that it stands under.
    fn column_under(&self, top: &[Span], line: &Line, piece: Span, text: &str) -> Option<usize> {
        let indent = |line: &Line, piece: Span| {
            Span::new(line.span.start(), piece.start())
                .of(text)
                .chars()
                .take(400)
                .count()
        };
        let (top_line, _) = self
            .top
            .as_ref()
            .filter(|_| !piece.of(text).starts_with(['.', '·', '~', '_', '-', '0']))?;
        let own = indent(line, piece);
        top.iter()
            .position(|&label| indent(top_line, label) == own)
            .map(|at| at + 1)
    }
}
