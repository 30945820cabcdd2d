//! An Excel workbook: every sheet in turn, a row to a line.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Style, Xlsx, XlsxError};
use rustc_hash::FxHashMap;

use super::archive::Archive;
use super::grids::{Fill, REACH};
use super::lines::Lines;
use super::table::Table;
use super::xml::{self, Node};
use crate::source::failure::{Foreign, Stop};
use crate::source::tabs::Tab;

/// What calamine does not tell of a sheet.
#[derive(Default)]
struct Layout {
    /// Those that are hidden or have a style, in order.
    rows: Vec<(u32, Line)>,
    columns: Vec<Line>,
}

/// A row or a column.
#[derive(Clone, Copy, Default)]
struct Line {
    is_hidden: bool,
    /// That of the cells which the file leaves out.
    style: Option<u32>,
}

/// Each text that is struck out in part, with its tildes.
type Corrected = FxHashMap<String, String>;

pub(super) fn tabs(bytes: &[u8], main: &str) -> Result<Vec<Tab>, Stop> {
    Archive::open(bytes)?.weigh_workbook()?;
    let mut archive = Archive::open(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).or(Err(Foreign::Damaged))?;
    let (links, mut ids) = (archive.links(main)?, FxHashMap::default());
    xml::walk(&archive.read(main)?, &[], |node| {
        if let Node::Open(sheet) = node {
            ids.extend(sheet.get("name").zip(sheet.get("id")));
        }
        Ok(())
    })?;
    let mut corrected = Corrected::default();
    gather_corrected(&archive.linked(&links, "sharedStrings")?, &mut corrected)?;
    let (mut lines, mut tabs) = (Lines::default(), Vec::new());
    for sheet in workbook.sheets_metadata().to_vec() {
        let link = links
            .iter()
            .find(|link| ids.get(&sheet.name) == Some(&link.id));
        let part = archive.read(&link.ok_or(Foreign::Damaged)?.target)?;
        let mut table = Table::default();
        let layout = Layout::of(&part, &mut table)?;
        gather_corrected(&part, &mut corrected)?;
        drop(part);
        // Cell by cell: a whole range would fill in all that lies between two far corners.
        let mut cells = match workbook.worksheet_cells_reader(&sheet.name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.or(Err(Foreign::Damaged))?,
        };
        let mut last_row = None;
        while let Some((cell, style)) = cells.next_cell_with_style_id().or(Err(Foreign::Damaged))? {
            let ((row, column), styles) = (cell.get_position(), cells.styles());
            let line = layout.row(row);
            if last_row != Some(row) {
                table.end_row(usize::from(last_row.replace(row).is_some()))?;
                table.end_row((row as usize).saturating_sub(table.row))?;
                let style = |at| line.style.or(layout.column(at).style);
                let width = if line.style.is_some() {
                    REACH
                } else {
                    layout.columns.len()
                };
                table
                    .fills
                    .extend((0..width).map(|at| fill(styles.get(style(at)? as usize)?)));
            }
            let (style, column) = (styles.get(style), column as usize);
            let font = style.and_then(|style| style.font.as_ref());
            let value = shown(cell.get_value().clone().into());
            let mut text = Lines::default();
            match (
                line.is_hidden || layout.column(column).is_hidden,
                corrected.get(&value),
            ) {
                (false, Some(marked)) => text.push(marked)?,
                (is_hidden, _) => text.write(
                    &value,
                    is_hidden || font.is_some_and(|own| own.has_strikethrough()),
                )?,
            }
            table.skip(column.saturating_sub(table.column));
            table.push_cell(&text.take(), style.and_then(fill), 1)?;
        }
        let is_hidden = sheet.visible != SheetVisible::Visible;
        table.write(&mut lines, if is_hidden { "// " } else { "" })?;
        let (name, text) = (sheet.name, lines.next_part());
        tabs.push(Tab { name, text });
    }
    Ok(tabs)
}

impl Layout {
    /// The merged ranges go straight to the table.
    fn of(sheet: &[u8], table: &mut Table) -> Result<Self, Stop> {
        let (mut layout, mut row) = (Self::default(), 0);
        xml::walk(sheet, &["c"], |node| {
            let Node::Open(element) = node else {
                return Ok(());
            };
            let line = |style| Line {
                is_hidden: element.is("hidden", &["1", "true"]),
                style: element.number(style).map(|own| own as u32),
            };
            match element.name() {
                "row" => {
                    row = element
                        .number("r")
                        .unwrap_or(row + 1)
                        .min(u32::MAX as usize);
                    let line = Some(line("s")).filter(|own| own.is_hidden || own.style.is_some());
                    (layout.rows).extend(line.map(|line| (row.saturating_sub(1) as u32, line)));
                }
                "col" => {
                    let [first, last] =
                        ["min", "max"].map(|own| element.number(own).unwrap_or(1).min(REACH));
                    layout
                        .columns
                        .resize(last.max(layout.columns.len()), Line::default());
                    layout.columns[first.saturating_sub(1).min(last)..last].fill(line("style"));
                }
                "mergeCell" => {
                    let range = element.get("ref").unwrap_or_default();
                    let corners = range
                        .split_once(':')
                        .and_then(|(a, b)| place(a).zip(place(b)));
                    if let Some((first, last)) = corners {
                        (table.looks).merge(
                            first,
                            last.0.abs_diff(first.0) + 1,
                            last.1.abs_diff(first.1) + 1,
                        );
                    }
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(layout)
    }

    fn row(&self, row: u32) -> Line {
        let found = self.rows.binary_search_by_key(&row, |own| own.0);
        found.map_or(Line::default(), |at| self.rows[at].1)
    }

    fn column(&self, column: usize) -> Line {
        self.columns.get(column).copied().unwrap_or_default()
    }
}

/// The row and the column of `B3`, from 0.
fn place(address: &str) -> Option<(usize, usize)> {
    let (letters, row) = address.split_at(address.find(|c: char| !c.is_ascii_uppercase())?);
    let column = (letters.bytes().take(3)).fold(0, |sum, own| sum * 26 + usize::from(own - b'@'));
    Some((
        row.parse::<usize>().ok()?.checked_sub(1)?,
        column.checked_sub(1)?,
    ))
}

fn gather_corrected(part: &[u8], corrected: &mut Corrected) -> Result<(), Stop> {
    if memchr::memmem::find(part, b"strike").is_none() {
        return Ok(());
    }
    let (mut plain, mut marked) = (String::new(), Lines::default());
    let (mut is_text, mut is_struck) = (false, false);
    xml::walk(part, &["rPh"], |node| {
        match node {
            Node::Open(element) if element.name() == "strike" => is_struck = element.is_on(),
            Node::Open(element) => is_text = element.name() == "t",
            Node::Text(text) if is_text => {
                plain += text;
                marked.write(text, is_struck)?;
            }
            Node::Close("si" | "is") => {
                let (plain, marked) = (std::mem::take(&mut plain), marked.take());
                // The same words struck out whole in one cell are not so in every other.
                if plain != marked && plain.trim() != marked.trim().trim_matches('~') {
                    corrected.insert(plain, marked);
                }
            }
            Node::Close(name) => (is_text, is_struck) = (false, is_struck && name != "r"),
            Node::Text(_) => {}
        }
        Ok(())
    })
}

fn fill(style: &Style) -> Fill {
    let fill = style.fill.as_ref().filter(|fill| fill.is_visible())?;
    let colour = fill.get_color().map_or(0, |own| {
        u32::from_be_bytes([0, own.red, own.green, own.blue])
    });
    Some(colour).filter(|&own| own != 0xFF_FFFF)
}

fn shown(value: Data) -> String {
    let Data::DateTime(moment) = value else {
        return value.to_string();
    };
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    match moment.as_f64() < 1.0 {
        true => format!("{hour}:{minute:02}"),
        false => format!("{day:02}.{month:02}.{year}"),
    }
}
