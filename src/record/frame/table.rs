//! The frame of a table with a column for each player.

use super::{Content, Page, Unit};
use crate::record::Span;
use crate::record::claim::{Frame, Voice};
use crate::record::words::{is_letter, is_wordlike};

/// A real table's row is short; the bound keeps a hostile one linear.
const MOST_FIELDS: usize = 40;

/// The row of titles.
struct Titles {
    names: [Span; 2],
    /// None where the columns are lined up with spaces.
    border: Option<char>,
    /// The field, or else the character, that the second player's part of a row begins at.
    divide: usize,
}

/// Cuts each row under two names into a unit for each. `named` tells whom some words name, if anyone.
pub(in crate::record) fn cut_player_columns<T: PartialEq>(
    page: &mut Page<'_>,
    named: impl Fn(Span) -> Option<(T, Span)>,
) {
    let (text, units) = (page.text, std::mem::take(&mut page.units));
    let mut rest = units.as_slice();
    while let [unit, after @ ..] = rest {
        rest = after;
        let Some(titles) = Some(unit)
            .filter(|unit| unit.content == Content::Prose)
            .and_then(|unit| Titles::of(unit.text, text, &named))
        else {
            page.units.push(unit.clone());
            continue;
        };
        let blanks = after
            .iter()
            .take(3)
            .take_while(|unit| page.is_blank(unit))
            .count();
        let is_row = |unit: &&Unit| {
            let line = unit.text.of(text);
            let is_parted = titles.border.is_none_or(|border| line.contains(border));
            is_parted && line.contains(is_wordlike) && named(unit.text).is_none()
        };
        let rows: Vec<[Span; 2]> = after[blanks..]
            .iter()
            .take_while(is_row)
            .map(|row| titles.halve(row.text, text))
            .collect();
        if !rows
            .iter()
            .any(|[_, right]| right.of(text).contains(|c: char| c.is_ascii_digit()))
        {
            page.units.push(unit.clone());
            continue;
        }
        rest = &after[blanks + rows.len()..];
        // Where no row has both players in it, the rows are in order, as messages are.
        let is_shared = |row: &[Span; 2]| row.iter().all(|half| has_cell(half.of(text)));
        let frame = if rows.len() < 3 || rows.iter().any(is_shared) {
            Frame::Table
        } else {
            Frame::Message
        };
        for (text, label) in rows
            .into_iter()
            .flat_map(|row| row.into_iter().zip(titles.names))
        {
            let voice = Some(Voice { label, frame });
            page.units.push(Unit {
                text,
                voice,
                content: Content::Prose,
            });
        }
    }
}

impl Titles {
    fn of<T: PartialEq>(
        line: Span,
        text: &str,
        named: &impl Fn(Span) -> Option<(T, Span)>,
    ) -> Option<Self> {
        let row = line.of(text);
        let border = border_of(row);
        let fields = fields(row, border);
        if fields.len() < 2
            || fields
                .iter()
                .any(|field| field.chars().count() > 40 || has_cell(field))
        {
            return None;
        }
        let name_in = |(at, field): (usize, &&str)| Some((at, named(Span::within(text, field))?));
        let mut names = fields.iter().enumerate().filter_map(name_in);
        let (left_at, (left, left_name)) = names.next()?;
        let (right_at, (_, right_name)) = names.find(|(_, (right, _))| *right != left)?;
        let indent = |at: usize| indent(row, fields[at]);
        let divide = if border.is_some() {
            right_at
        } else {
            (indent(left_at) + 2 * indent(right_at)) / 3
        };
        Some(Self {
            names: [left_name, right_name],
            border,
            divide,
        })
    }

    fn halve(&self, line: Span, text: &str) -> [Span; 2] {
        let row = line.of(text);
        let fields = fields(row, self.border);
        let mut with_cells = fields.iter().filter(|field| has_cell(field));
        let right = match (self.border, with_cells.nth(1), with_cells.next()) {
            (Some(_), ..) => fields.get(self.divide),
            // A long turn, or a font with narrow spaces, pushes the second column aside.
            (None, Some(second), None) if indent(row, second) * 2 > self.divide => Some(second),
            _ => fields
                .iter()
                .find(|field| indent(row, field) >= self.divide),
        };
        let divide = right.map_or(line.end(), |field| Span::within(text, field).start());
        [
            Span::new(line.start(), divide),
            Span::new(divide, line.end()),
        ]
    }
}

pub(super) fn border_of(row: &str) -> Option<char> {
    let mut borders = ['|', '\t', ';', '│'].into_iter();
    let border = borders.find(|&border| row.contains(border));
    border.or(row.replace(", ", "").contains(',').then_some(','))
}

fn indent(row: &str, field: &str) -> usize {
    row[..Span::within(row, field).start()].chars().count()
}

/// A letter with a digit straight after it.
pub(super) fn has_cell(field: &str) -> bool {
    let mut pairs = field.chars().zip(field.chars().skip(1));
    pairs.any(|(letter, digit)| is_letter(letter) && digit.is_ascii_digit())
}

/// A border in quotes parts nothing.
pub(super) fn fields(row: &str, border: Option<char>) -> Vec<&str> {
    let mut is_quoted = false;
    match border {
        Some(border) => {
            let parts = |c| {
                is_quoted ^= c == '"';
                c == border && !is_quoted
            };
            row.splitn(MOST_FIELDS, parts).collect()
        }
        None => row
            .split("  ")
            .map(str::trim)
            .filter(|field| !field.is_empty())
            .take(MOST_FIELDS)
            .collect(),
    }
}
