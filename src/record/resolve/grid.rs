//! Cuts drawn lines into a grid of signs, with or without labels and rules.

use super::settings::Declared;
use super::values::Letters;
use super::{Resolver, Subject};
use crate::game::{Cell, Heading, Letter, MAX_SIDE, Player, Size};
use crate::record::lines::{
    Drawing, Line, drawn_part, is_accent, is_cell_border, is_invisible, tidy,
};
use crate::record::{Aside, Limit, Note, Span, Spanned, Unreadable};

/// An empty table cell.
pub(super) const EMPTY: char = ' ';

#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub(super) owner: Option<Player>,
    /// The line that opens it.
    pub(super) span: Span,
    pub(super) size: Size,
    pub(super) signs: Vec<Sign>,
    /// Its rows are labelled, so that any left out are known to be empty.
    pub(super) is_labelled: bool,
    /// A row that is not as wide as the others.
    pub(super) ragged: Option<Span>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sign {
    pub(super) cell: Cell,
    pub(super) sign: char,
    pub(super) span: Span,
}

/// A row's pieces: labels, and one sign each.
type Row = Vec<Span>;

/// Cuts a line at its table borders, else at its spaces, else between its characters.
fn pieces(line: &Line, text: &str) -> Row {
    let drawn = drawn_part(line.span.of(text));
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || c == '"';
    let span = |part: &str| {
        let start = line.span.start() + (part.as_ptr() as usize - drawn.as_ptr() as usize);
        Span::new(start, start + part.len())
    };
    let trimmed = |part| str::trim_matches(part, is_padding);
    let is_rule = |c: char| is_cell_border(c) && !matches!(c, '\t' | ';' | ',');
    let is_framed = drawn.matches(is_rule).count() > 0;
    let borders = drawn
        .matches(|c| {
            if is_framed {
                is_rule(c)
            } else {
                is_cell_border(c)
            }
        })
        .count();
    if borders > 2 {
        let mut parts: Vec<&str> = drawn
            .split(|c| {
                if is_framed {
                    is_rule(c)
                } else {
                    is_cell_border(c)
                }
            })
            .collect();
        if is_framed && parts.last().is_some_and(|last| trimmed(last).is_empty()) {
            parts.pop();
        }
        if is_framed && parts.first().is_some_and(|first| trimmed(first).is_empty()) {
            parts.remove(0);
        }
        if parts.iter().all(|part| !trimmed(part).contains(' ')) {
            return parts.into_iter().map(|part| span(trimmed(part))).collect();
        }
    }
    let is_gap =
        |c: char| is_padding(c) && !is_invisible(c) || is_cell_border(c) || c == '[' || c == ']';
    let words: Vec<&str> = drawn
        .split(is_gap)
        .map(trimmed)
        .filter(|word| !word.is_empty())
        .collect();
    let mut row = Row::new();
    for (at, word) in words.iter().enumerate() {
        let label = word.trim_end_matches(['.', ')', ':']);
        let is_number = label.len() <= 2 && !label.starts_with('0') && label.parse::<u8>().is_ok();
        let is_whole = is_number && (label == *word || at == 0 && word.len() == label.len() + 1);
        if is_whole {
            row.push(span(label));
            continue;
        }
        let starts = word
            .char_indices()
            .filter(|&(_, c)| !is_accent(c) && !is_invisible(c))
            .map(|(at, _)| at);
        let ends = starts.clone().skip(1).chain([word.len()]);
        row.extend(starts.zip(ends).map(|(start, end)| span(&word[start..end])));
    }
    row
}

fn number(piece: Span, text: &str) -> Option<usize> {
    piece.of(text).trim_end_matches(['.', ')']).parse().ok()
}

fn letter(piece: Span, text: &str) -> Option<Letter> {
    let tidied = tidy(piece.of(text));
    let mut chars = tidied.chars();
    chars
        .next()
        .filter(|c| c.is_alphabetic() && chars.next().is_none())
        .map(Letter::new)
}

/// `1 2 3 4 5` over a grid whose letters run down the side.
fn is_number_row(row: &Row, text: &str) -> bool {
    let numbers: Vec<usize> = row
        .iter()
        .filter_map(|&piece| number(piece, text))
        .collect();
    numbers.len() + 2 >= row.iter().filter(|piece| !piece.is_empty()).count()
        && numbers.starts_with(&[1, 2, 3])
}

/// The lines of one grid, or of two side by side.
struct Block<'l> {
    top: Option<(&'l Line, Row)>,
    rows: Vec<(&'l Line, Row)>,
}

fn blocks<'l>(lines: &'l [Line], text: &str) -> Vec<Block<'l>> {
    let mut blocks: Vec<Block<'l>> = Vec::new();
    for line in lines.iter().filter(|line| line.drawing.is_some()) {
        let row = pieces(line, text);
        let is_top = line.drawing == Some(Drawing::Letters) || is_number_row(&row, text);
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
        block.drop_borders(text);
    }
    blocks.retain(|block| block.rows.len() >= 2);
    blocks
}

impl Block<'_> {
    /// A line of dashes is a row of water only if it is as wide as the rows, and they have no labels.
    fn drop_borders(&mut self, text: &str) {
        let is_rule = |line: &Line| line.drawing == Some(Drawing::Rule);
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
    fn split(self, text: &str) -> Vec<Self> {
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

    /// The grid, and the letters that it declares. The error is a grid too large.
    fn read(&self, text: &str) -> Result<(Grid, Option<Heading>), Span> {
        let firsts = || {
            self.rows
                .iter()
                .map(|(_, row)| row.first().copied().unwrap_or_default())
        };
        let numbers: Option<Vec<usize>> = firsts().map(|first| number(first, text)).collect();
        let numbers =
            numbers.filter(|numbers| numbers[0] > 0 && numbers.is_sorted_by(|a, b| a < b));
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
            .and_then(|numbers| numbers.last().copied())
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
            owner: None,
            span,
            size,
            signs: Vec::new(),
            is_labelled,
            ragged: None,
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
                let sign = piece.of(text).chars().next().unwrap_or(EMPTY);
                grid.signs.push(Sign {
                    cell: cell(across, down),
                    sign,
                    span: piece,
                });
            }
        }
        let top_letters = top
            .iter()
            .map(|&piece| letter(piece, text))
            .collect::<Option<Vec<_>>>();
        let heading = letters
            .or(top_letters)
            .filter(|letters| !letters.is_empty());
        Ok((grid, heading.map(Heading::from_iter)))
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

impl Resolver<'_> {
    /// Reads a run of drawn lines; false if it holds no grid.
    pub(super) fn read_grids(&mut self, lines: &[Line]) -> bool {
        let text = self.text;
        let is_expected = self.topic.is_some()
            || self.player_columns.is_some()
            || self.message_from.player().is_some()
            || self.section == Some(Subject::Fleet);
        let mut found = blocks(lines, text);
        found.retain(|block| {
            let is_drawn = block.rows.iter().any(|(line, _)| {
                line.drawing == Some(Drawing::Row)
                    && (line.comment.is_none() || !line.words.is_empty())
            });
            let is_square = block.rows.len() >= 4
                && block
                    .rows
                    .iter()
                    .all(|(_, row)| row.len() >= 4 && row.len() == block.rows[0].1.len());
            block.top.is_some()
                || is_square && (is_drawn || is_expected)
                || is_expected
                    && is_drawn
                    && block.rows.len() > 2
                    && self.message_from.player().is_none()
        });
        let is_found = !found.is_empty();
        let first_row = lines.iter().find(|line| {
            line.drawing == Some(Drawing::Row) && line.holds.cells == 0 && line.comment.is_none()
        });
        if let Some(row) = first_row.filter(|_| {
            !is_found
                && self
                    .topic
                    .is_some_and(|topic| topic.subject == Subject::Fleet)
        }) {
            self.log
                .note(Note::unreadable(Unreadable::GridShape), row.span);
        }
        for halves in found.into_iter().map(|block| block.split(text)) {
            let sides = self
                .player_columns
                .filter(|_| halves.len() == 2)
                .map(|columns| columns.names);
            for (at, block) in halves.iter().enumerate() {
                match block.read(text) {
                    Ok((grid, heading)) => {
                        self.add_grid(grid, heading, block, sides.map(|names| names[at].value))
                    }
                    Err(span) => self.log.note(Note::Limit(Limit::BoardSide), span),
                }
            }
            self.player_columns = None;
        }
        for line in lines.iter().filter(|_| is_found) {
            let drawn = if line.drawing.is_some() {
                drawn_part(line.span.of(text)).len()
            } else {
                0
            };
            let comment = Span::new(line.span.start() + drawn, line.span.end());
            if !comment.of(text).trim().is_empty() {
                self.asides.push(Spanned::new(Aside::Comment, comment));
            }
        }
        is_found
    }

    fn add_grid(
        &mut self,
        mut grid: Grid,
        heading: Option<Heading>,
        block: &Block<'_>,
        side: Option<Player>,
    ) {
        let topic = self.topic.take();
        grid.owner = side
            .or(topic.map(|topic| topic.owner.value))
            .or(self.message_from.player().map(|player| player.value));
        grid.span = topic.map_or(grid.span, |topic| topic.line);
        if let Some(letters) = heading.filter(|_| grid.owner.is_some()) {
            let span = block.top.as_ref().map_or(grid.span, |(line, _)| line.span);
            self.settings.columns.push(Declared {
                owner: grid.owner,
                letters: Letters::Listed(letters),
                span,
            });
        }
        self.fleets.close_list();
        let subject = topic
            .map(|topic| topic.subject)
            .filter(|subject| matches!(subject, Subject::Fleet | Subject::Shots));
        match subject.or(self.section.filter(|_| self.log.calls.is_empty())) {
            Some(Subject::Shots) => self.fleets.shot_grids.push(grid),
            _ => self.fleets.fleet_grids.push(grid),
        }
    }
}
