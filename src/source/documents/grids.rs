//! Finds the grids in a table, and shows their painted and merged cells by signs.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lines::{Lines, unstruck};
use crate::game::MAX_SIDE;
use crate::record::{Limit, PAINTED};

/// A colour, unless it is white.
pub(super) type Fill = Option<u32>;
/// A row and a column.
type Place = (usize, usize);

/// How far to the right a grid is looked for.
pub(super) const REACH: usize = 128;
const SIDE: usize = MAX_SIDE as usize;
/// Far more painted rows, or merged cells, than a year's games have.
const MOST_KEPT: usize = 50_000;

/// What a table's text does not show.
#[derive(Default)]
pub(super) struct Looks {
    fills: FxHashMap<usize, Vec<Fill>>,
    /// The first cell of the merged one that covers each place.
    anchors: FxHashMap<Place, Place>,
    /// The program numbers its rows, perhaps on from those of another table.
    pub(super) is_counted: bool,
}

struct Grid {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Looks {
    pub(super) fn paint(&mut self, row: usize, fills: Vec<Fill>) -> Result<(), Limit> {
        if fills.iter().any(Option::is_some) {
            self.fills.insert(row, fills);
        }
        (self.fills.len() <= MOST_KEPT)
            .then_some(())
            .ok_or(Limit::UnpackedBytes)
    }

    /// A range larger than any ship is no part of a grid.
    pub(super) fn merge(&mut self, first: Place, rows: usize, columns: usize) {
        let is_ship = (2..=SIDE).contains(&rows.saturating_mul(columns));
        if is_ship && first.1 < REACH && self.anchors.len() < MOST_KEPT {
            let anchor = self.anchor(first);
            for row in first.0..first.0.saturating_add(rows) {
                (self.anchors).extend((0..columns).map(|at| ((row, first.1 + at), anchor)));
            }
        }
    }

    fn anchor(&self, place: Place) -> Place {
        self.anchors.get(&place).copied().unwrap_or(place)
    }

    fn fill(&self, (row, column): Place) -> Fill {
        *self.fills.get(&row)?.get(column)?
    }

    /// The table's text, with its grids redrawn.
    pub(super) fn draw(&self, text: String, width: usize, height: usize) -> Result<String, Limit> {
        let has_looks = self.fills.len() + self.anchors.len() > 0 || self.is_counted;
        if !has_looks && !text.contains("~~") {
            return Ok(text);
        }
        let (mut drawn, mut rest) = (Lines::default(), text.lines());
        let mut signs = FxHashMap::default();
        let is_bare = [width, height].iter().all(|side| (5..=SIDE).contains(side))
            && text
                .split(['\t', '\n'])
                .all(|cell| !is_label(cell) && cell.chars().count() < 2);
        if is_bare {
            let rows = Vec::from_iter(text.lines().map(cells));
            let (rows_of, columns) = (0..height, 0..width);
            // With no labels, water that is left blank would not show how large the grid is.
            let all = rows_of
                .clone()
                .flat_map(|row| (0..width).map(move |at| (row, at)));
            let blank = all.filter(|&place| cell(&rows, place).is_empty());
            signs.extend(blank.map(|place| (place, "_".to_owned())));
            self.redraw(
                &Grid {
                    rows: rows_of,
                    columns,
                },
                &rows,
                0,
                &mut signs,
            );
        }
        for row in 0.. {
            let Some(line) = rest.next().or((is_bare && row < height).then_some("")) else {
                break;
            };
            let mut own = cells(line);
            for columns in labels_over(&own) {
                let rows = Vec::from_iter(rest.clone().take(SIDE).map(cells));
                let side = columns.start - 1;
                let count = (0..rows.len()).take_while(|&at| is_label(cell(&rows, (at, side))));
                let rows_of = row + 1..row + 1 + count.count();
                for (number, at) in (1..).zip(rows_of.clone()) {
                    let label = cell(&rows, (number - 1, side));
                    let is_number = self.is_counted && label.ends_with('.');
                    signs.insert(
                        (at, side),
                        if is_number {
                            number.to_string()
                        } else {
                            label.to_owned()
                        },
                    );
                }
                signs.extend(
                    columns
                        .clone()
                        .map(|at| ((row, at), unstruck(own[at]).to_owned())),
                );
                self.redraw(
                    &Grid {
                        rows: rows_of,
                        columns,
                    },
                    &rows,
                    row + 1,
                    &mut signs,
                );
            }
            let reach = if signs.is_empty() { 0 } else { REACH };
            let own_signs =
                Vec::from_iter((0..reach).filter_map(|at| signs.remove_entry(&(row, at))));
            for ((_, at), sign) in &own_signs {
                own.resize(own.len().max(at + 1), "");
                own[*at] = sign;
            }
            drawn.push(&(own.join("\t") + "\n"))?;
        }
        Ok(drawn.take())
    }

    /// `rows` are those of the table from `top` on.
    fn redraw(
        &self,
        grid: &Grid,
        rows: &[Vec<&str>],
        top: usize,
        signs: &mut FxHashMap<Place, String>,
    ) {
        let places = grid
            .rows
            .clone()
            .flat_map(|row| grid.columns.clone().map(move |at| (row, at)));
        let look = |place: Place| {
            let is_inside =
                |own: &Place| grid.rows.contains(&own.0) && grid.columns.contains(&own.1);
            let (row, column) = Some(self.anchor(place)).filter(is_inside).unwrap_or(place);
            (
                place,
                cell(rows, (row - top, column)),
                self.fill((row, column)),
            )
        };
        let looks = Vec::from_iter(places.map(look));
        let ground = commonest(looks.iter().map(|own| own.2)).flatten();
        let water = commonest(looks.iter().map(|own| own.1)).unwrap_or_default();
        let painted = |sign: &str| match sign {
            "X" | "x" | "Х" | "х" | "×" | "✕" | "✖" | "❌" => Some(PAINTED[1]),
            _ if sign.is_empty() || sign == water => Some(PAINTED[0]),
            "•" | "·" | "∙" | "." | "o" | "O" | "о" | "О" | "*" => Some(PAINTED[2]),
            _ => None,
        };
        // Where the ships have a sign of their own, colour only adorns them.
        let is_paint_read = looks.iter().all(|own| painted(own.1).is_some());
        for (place, sign, fill) in looks {
            let paint = painted(sign).filter(|_| is_paint_read && fill != ground);
            let sign = paint.map_or(sign.to_owned(), String::from);
            signs.extend((!sign.is_empty()).then_some((place, sign)));
        }
    }
}

/// The last one holds all that lies beyond reach.
fn cells(line: &str) -> Vec<&str> {
    line.splitn(REACH + 1, '\t').collect()
}

/// In a grid a strike changes nothing.
fn cell<'a>(rows: &[Vec<&'a str>], (row, column): Place) -> &'a str {
    let cell = rows.get(row).and_then(|row| row.get(column));
    unstruck(cell.unwrap_or(&""))
}

/// A number, or a letter that is no mark.
fn is_label(cell: &str) -> bool {
    let label = unstruck(cell).trim_end_matches(['.', ')']);
    label.parse::<u8>().is_ok()
        || (label.parse()).is_ok_and(|own: char| own.is_alphabetic() && !"XxХхoо".contains(own))
}

/// Each run of three or more different labels, with room for those of the rows to its left.
fn labels_over(row: &[&str]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (1..row.len().min(REACH)).filter(|&at| is_label(row[at])) {
        match runs
            .last_mut()
            .filter(|run| run.end == at && run.len() < SIDE)
        {
            Some(run) => run.end += 1,
            None => runs.push(at..at + 1),
        }
    }
    let heads = |run: &Range<usize>| match &row[run.clone()] {
        [a, b, c, ..] if a.parse::<u8>().is_ok() => [*a, *b, *c] == ["1", "2", "3"],
        [a, b, c, ..] => a != b && b != c,
        _ => false,
    };
    runs.retain(heads);
    runs
}

/// Of equals, the least.
fn commonest<T: Copy + Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    let runs = values.chunk_by(T::eq).rev();
    runs.max_by_key(|run| run.len()).map(|run| run[0])
}
