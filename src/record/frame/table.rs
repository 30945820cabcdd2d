//! The frame of a table with a column for each player.

use super::{Page, Unit};
use crate::record::Span;
use crate::record::claim::Frame;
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
        let titles = unit.is_prose().then(|| Titles::of(unit.text, text, &named));
        let Some(titles) = titles.flatten() else {
            page.units.push(unit.clone());
            continue;
        };
        let blanks = after.iter().take(3).take_while(|own| page.is_blank(own));
        let blanks = blanks.count();
        let is_row = |unit: &&Unit| {
            let line = unit.text.of(text);
            let is_parted = titles.border.is_none_or(|border| line.contains(border));
            is_parted && line.contains(is_wordlike) && named(unit.text).is_none()
        };
        let rows = after[blanks..].iter().take_while(is_row);
        let rows = Vec::from_iter(rows.map(|row| titles.halve(row.text, text)));
        let has_figure = |half: Span| half.of(text).contains(|c: char| c.is_ascii_digit());
        if !rows.iter().any(|&[_, right]| has_figure(right)) {
            page.units.push(unit.clone());
            continue;
        }
        rest = &after[blanks + rows.len()..];
        // Where no row has both players in it, the rows are in order, as messages are.
        let is_shared = |row: &[Span; 2]| row.iter().all(|half| has_cell(half.of(text)));
        let is_table = rows.len() < 3 || rows.iter().any(is_shared);
        let frame = if is_table {
            Frame::Table
        } else {
            Frame::Message
        };
        for (&half, &name) in rows.iter().flat_map(|row| row.iter().zip(&titles.names)) {
            page.units.push(Unit::prose(half, Some(frame.voice(name))));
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
        let is_no_title = |field: &&str| field.chars().count() > 40 || has_cell(field);
        if fields.len() < 2 || fields.iter().any(is_no_title) {
            return None;
        }
        let name_in = |(at, field): (usize, &&str)| Some((at, named(Span::within(text, field))?));
        let mut names = fields.iter().enumerate().filter_map(name_in);
        let (left_at, (left, left_name)) = names.next()?;
        let (right_at, (_, right_name)) = names.find(|(_, (right, _))| *right != left)?;
        let indent = |at: usize| indent(row, fields[at]);
        let divide = border.map_or((indent(left_at) + 2 * indent(right_at)) / 3, |_| right_at);
        let names = [left_name, right_name];
        Some(Self {
            names,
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
            _ => fields.iter().find(|own| indent(row, own) >= self.divide),
        };
        let divide = right.map_or(line.end(), |field| Span::within(text, field).start());
        [(line.start(), divide), (divide, line.end())].map(|(start, end)| Span::new(start, end))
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
