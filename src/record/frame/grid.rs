//! Cuts drawn lines into a grid of signs, with or without labels and rules.

use super::drawing::Drawing;
use super::grid_rows::{is_number_row, letter, number, pieces};
use crate::game::{Cell, Heading, Letter, MAX_SIDE, Size};
use crate::record::claim::Grid;
use crate::record::{Span, Spanned};

/// A drawn line, cut into its labels and one piece for each sign.
pub(super) struct Row {
    pub(super) span: Span,
    drawing: Drawing,
    pieces: Vec<Span>,
}

/// The lines of one grid, or of two side by side.
pub(super) struct Block {
    top: Option<Row>,
    pub(super) rows: Vec<Row>,
}

impl Row {
    fn first(&self) -> Span {
        self.pieces.first().copied().unwrap_or_default()
    }

    fn part(&self, pieces: &[Span]) -> Self {
        let pieces = pieces.to_vec();
        Self { pieces, ..*self }
    }

    fn indent(&self, piece: Span, text: &str) -> usize {
        let before = Span::new(self.span.start(), piece.start());
        before.of(text).chars().take(400).count()
    }
}

fn is_label(piece: Span, text: &str) -> bool {
    letter(piece, text).is_some() || number(piece, text).is_some()
}

pub(super) fn blocks(lines: &[Spanned<Drawing>], text: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for line in lines {
        let (span, drawing, pieces) = (line.span, line.value, pieces(line.span, text));
        let is_top = drawing == Drawing::Letters || is_number_row(&pieces, text);
        let row = Row {
            span,
            drawing,
            pieces,
        };
        let (top, rows) = match blocks.last_mut() {
            _ if is_top => (Some(row), Vec::new()),
            None => (None, vec![row]),
            Some(block) => {
                block.rows.push(row);
                continue;
            }
        };
        blocks.push(Block { top, rows });
    }
    blocks.retain_mut(|block| {
        block.drop_margin();
        block.drop_borders(text);
        let (rows, has_top) = (&block.rows, block.top.is_some());
        let is_drawn = rows.len() > 3 || rows.iter().any(|row| row.drawing == Drawing::Row);
        is_drawn && rows.len() + usize::from(has_top) > 2
    });
    blocks
}

impl Block {
    /// A spreadsheet's grid may start in any column.
    fn drop_margin(&mut self) {
        let margin = |row: &Row| row.pieces.iter().position(|piece| !piece.is_empty());
        let least = self
            .top
            .as_ref()
            .and(self.rows.iter().filter_map(margin).min());
        for Row { pieces, .. } in &mut self.rows {
            pieces.drain(..least.unwrap_or(0).min(pieces.len()));
        }
    }

    /// A line of dashes is a row of water only if it is as wide as the rows, and they have no labels.
    fn drop_borders(&mut self, text: &str) {
        let is_counted = |row: &Row| number(row.first(), text) > Some(1);
        // A spreadsheet's blank row has no label, where the grid's own empty rows do.
        if self.rows.iter().any(is_counted) {
            (self.rows).retain(|row| row.pieces.iter().any(|piece| !piece.is_empty()));
        }
        let drawn = Vec::from_iter(self.rows.iter().filter(|row| row.drawing != Drawing::Rule));
        let is_labelled = |row: &&Row| is_counted(row) || letter(row.first(), text).is_some();
        let has_labels =
            self.top.is_some() && drawn.len() > 1 && drawn[1..].iter().all(is_labelled);
        let first = drawn.first().copied().or(self.rows.first());
        let width = first.map(|row| row.pieces.len());
        self.rows.retain(
            |Row {
                 span,
                 drawing,
                 pieces,
             }| {
                let is_uniform = pieces.iter().all(|own| own.of(text).chars().count() <= 1)
                    && !span.of(text).contains(['=', '─', '═', '*']);
                *drawing != Drawing::Rule
                    || !has_labels && is_uniform && Some(pieces.len()) == width
            },
        );
    }

    /// Two grids drawn side by side, told by the top row starting over.
    pub(super) fn split(self, text: &str) -> Vec<Self> {
        let starts_over = |top: &Row| {
            let first = top.pieces.iter().find(|&&own| is_label(own, text))?;
            (top.pieces.iter()).rposition(|own| own > first && own.of(text) == first.of(text))
        };
        let Some((top, again)) = self
            .top
            .as_ref()
            .and_then(|top| Some((top, starts_over(top)?)))
        else {
            return vec![self];
        };
        let half = |side: usize| {
            let cut = |row: &Row, at| row.part(<[_; 2]>::from(row.pieces.split_at(at))[side]);
            let rows = self
                .rows
                .iter()
                .map(|row| cut(row, row.pieces.len().div_ceil(2)));
            let (top, rows) = (Some(cut(top, again)), rows.collect());
            Self { top, rows }
        };
        vec![half(0), half(1)]
    }

    /// The numbers down the side. They may count upwards, as on a chessboard.
    fn side_numbers(&self, text: &str) -> Option<Vec<usize>> {
        let numbers = self.rows.iter().map(|row| number(row.first(), text));
        let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
        let counts = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
        (counts && !numbers.contains(&0)).then_some(numbers)
    }

    fn side_letters(&self, text: &str) -> Option<Vec<Letter>> {
        let letters = self.rows.iter().map(|row| letter(row.first(), text));
        let letters: Vec<Letter> = letters.collect::<Option<_>>()?;
        let differ = (1..letters.len().min(30)).all(|at| !letters[..at].contains(&letters[at]));
        (differ && letters.len() > 2).then_some(letters)
    }

    /// The error is the place of a grid too large.
    pub(super) fn read(&self, text: &str) -> Result<Grid, Span> {
        let (numbers, letters) = (self.side_numbers(text), self.side_letters(text));
        let (is_labelled, span) = (numbers.is_some() || letters.is_some(), self.rows[0].span);
        let downs = numbers.unwrap_or_else(|| (1..=self.rows.len()).collect());
        let top = self.top.iter().flat_map(|row| &row.pieces).copied();
        let top = Vec::from_iter(top.filter(|&own| is_label(own, text)));
        let bodies = || {
            self.rows
                .iter()
                .map(|row| &row.pieces[is_labelled.into()..])
        };
        let mut widths = Vec::from_iter(bodies().map(<[_]>::len));
        widths.sort_unstable();
        let width = top.first().map_or(widths[widths.len() / 2], |_| top.len());
        let height = downs.iter().copied().max().unwrap_or_default();
        if width.max(height) > MAX_SIDE.into() {
            return Err(span);
        }
        let cell = |across: usize, down: usize| match letters {
            Some(_) => Cell::new(down as u8, across as u8),
            None => Cell::new(across as u8, down as u8),
        };
        let (mut signs, mut ragged) = (Vec::new(), None);
        for ((row, body), down) in self.rows.iter().zip(bodies()).zip(downs) {
            let has_label_after =
                is_labelled && body.len() == width + 1 && number(body[width], text) == Some(down);
            let is_table = body.iter().any(|own| own.is_empty())
                || row.span.of(text).contains(['\t', ';', ',']);
            let fits_table = is_table && body.iter().skip(width).all(|own| own.is_empty());
            let under = |&piece: &Span| self.column_under(&top, row, piece, text);
            let columns: Option<Vec<usize>> =
                match body.len() == width || has_label_after || fits_table {
                    true => Some((1..=width).collect()),
                    false => body.iter().map(under).collect(),
                };
            ragged = ragged.or(columns.is_none().then_some(row.span));
            for (&piece, across) in body.iter().zip(columns.unwrap_or_default()) {
                let sign = piece.of(text).chars().next().unwrap_or(' ');
                signs.push(Spanned::new((cell(across, down), sign), piece));
            }
        }
        let (columns, rows) = (cell(width, height).column, cell(width, height).row);
        let heading = letters.or(top.iter().map(|&own| letter(own, text)).collect());
        let heading = heading
            .filter(|own| !own.is_empty())
            .map(Heading::from_iter);
        let place = self.top.as_ref().map_or(span, |row| row.span);
        Ok(Grid {
            letters: heading.map(|own| Spanned::new(own, place)),
            size: Size { columns, rows },
            signs,
            is_labelled,
            ragged,
            shows_shots: false,
        })
    }

    /// Where water is left blank, a sign belongs to the letter that it stands under.
    fn column_under(&self, labels: &[Span], row: &Row, piece: Span, text: &str) -> Option<usize> {
        let is_water = piece.of(text).starts_with(['.', '·', '~', '_', '-', '0']);
        let top = self.top.as_ref().filter(|_| !is_water)?;
        let is_over = |&label: &Span| top.indent(label, text) == row.indent(piece, text);
        Some(labels.iter().position(is_over)? + 1)
    }
}
