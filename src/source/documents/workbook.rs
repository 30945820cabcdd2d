//! An Excel workbook: every sheet in turn, a row to a line.
//!
//! calamine gives the values, the styles and the merged cells, but not what is hidden or struck out in part.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Style, Xlsx, XlsxError};
use rustc_hash::FxHashMap;

use super::archive::Archive;
use super::grids;
use super::lines::Lines;
use super::styles::Look;
use super::table::{Area, REACH, Table};
use super::xml::{Element, Xml};
use crate::source::failure::Foreign::Damaged;
use crate::source::failure::Stop;
use crate::source::tabs::Tab;

/// A text in several fonts, as it shows in a cell whose own font is plain, and in one where that is struck out.
type Rich = [Lines; 2];

struct Workbook<'a> {
    values: Xlsx<Cursor<&'a [u8]>>,
    /// By their places among the shared texts.
    rich: FxHashMap<usize, Rich>,
}

pub(super) fn tabs(bytes: &[u8], main: &str) -> Result<Vec<Tab>, Stop> {
    Archive::open(bytes)?.weigh_workbook()?;
    let mut archive = Archive::open(bytes)?;
    let links = archive.links(main)?;
    let mut workbook = Workbook {
        values: Xlsx::new(Cursor::new(bytes)).or(Err(Damaged))?,
        rich: shared_texts(&archive.linked(&links, "sharedStrings")?)?,
    };
    let ids = archive.attributes(main, ["name", "id"])?;
    let (mut lines, mut tabs) = (Lines::default(), Vec::new());
    for sheet in workbook.values.sheets_metadata().to_vec() {
        let [_, id] = ids.iter().find(|own| own[0] == sheet.name).ok_or(Damaged)?;
        let link = links.iter().find(|link| link.id == *id).ok_or(Damaged)?;
        let table = workbook.table(&sheet.name, &archive.read(&link.target)?)?;
        grids::redrawn(table)?.write(&mut lines, sheet.visible != SheetVisible::Visible)?;
        let (name, text) = (sheet.name, lines.next_part());
        tabs.push(Tab { name, text });
    }
    Ok(tabs)
}

impl Workbook<'_> {
    /// Cell by cell: a whole range would fill in all that lies between two far corners.
    fn table(&mut self, name: &str, part: &[u8]) -> Result<Table, Stop> {
        let (mut table, mut row_look) = (Table::default(), Look::default());
        let mut cells = match self.values.worksheet_cells_reader(name) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(table),
            cells => cells.or(Err(Damaged))?,
        };
        let (mut xml, whole) = Xml::of(part)?;
        while let Some(element) = xml.element_in(&whole)? {
            let own = |attribute| Look {
                is_hidden: element.is("hidden", &["1", "true"]).then_some(true),
                ..look(
                    element
                        .number(attribute)
                        .and_then(|id| cells.styles().get(id)),
                )
            };
            match element.name() {
                "col" if let Some(last) = element.number("max") => {
                    let first = element.count("min").clamp(1, REACH);
                    table.columns.resize(first - 1, Look::default());
                    table.columns.resize(last.min(REACH), own("style"));
                }
                "row" => row_look = own("s"),
                "c" => {
                    let (cell, style) =
                        (cells.next_cell_with_style_id().ok().flatten()).ok_or(Damaged)?;
                    let (row, column) = cell.get_position();
                    let (row, column) = (row as usize, column as usize);
                    if let Some(fill) = row_look.fill.take() {
                        table.paint(Area::new((row, 0), 1, REACH), fill)?;
                    }
                    let look = look(cells.styles().get(style));
                    let is_hidden = row_look.over(table.column(column)).is_hidden.is_some();
                    let (inline, value) = runs(&mut xml, &element)?;
                    let shared = value.parse().ok().filter(|_| element.is("t", &["s"]));
                    let mut text = Lines::default();
                    match inline.as_ref().or_else(|| self.rich.get(&shared?)) {
                        Some(rich) => {
                            text.write(rich[usize::from(look.is_left_out())].as_str(), is_hidden)?
                        }
                        None => text.write(
                            &shown(cell.get_value().clone().into()),
                            is_hidden || look.is_left_out(),
                        )?,
                    }
                    let area = Area::new((row, column), 1, 1);
                    table.put(&area, text.as_str())?;
                    table.paint(area, look.fill.flatten())?;
                }
                _ => {}
            }
        }
        drop(cells);
        for range in self
            .values
            .merge_cells_by_sheet_name(name)
            .or(Err(Damaged))?
        {
            let span = |first, last: u32| first as usize..last.saturating_add(1) as usize;
            let rows = span(range.start.0, range.end.0);
            let columns = span(range.start.1, range.end.1);
            table.merge(&Area { rows, columns })?;
        }
        Ok(table)
    }
}

fn shared_texts(part: &[u8]) -> Result<FxHashMap<usize, Rich>, Stop> {
    let ((mut xml, whole), mut all, mut count) = (Xml::of(part)?, FxHashMap::default(), 0);
    while let Some(element) = xml.element_in(&whole)? {
        if element.name() == "si" {
            all.extend(runs(&mut xml, &element)?.0.map(|rich| (count, rich)));
            count += 1;
        }
    }
    Ok(all)
}

/// A text, if some of it has a font of its own, and a cell's value as it is written.
fn runs(xml: &mut Xml, parent: &Element) -> Result<(Option<Rich>, String), Stop> {
    let (mut rich, mut value) = (Rich::default(), String::new());
    let (mut is_struck, mut has_font) = (None, false);
    while let Some(element) = xml.element_in(parent)? {
        match element.name() {
            "r" => is_struck = None,
            "rPr" => (is_struck, has_font) = (Some(false), true),
            "strike" => is_struck = Some(element.is_on()),
            "v" => value = xml.text_in(&element)?,
            "t" => {
                let text = xml.text_in(&element)?;
                rich[0].write(&text, is_struck == Some(true))?;
                rich[1].write(&text, is_struck != Some(false))?;
            }
            _ => {}
        }
    }
    Ok((has_font.then_some(rich), value))
}

fn look(style: Option<&Style>) -> Look {
    let fill = |style: &Style| {
        let fill = style.fill.as_ref().filter(|fill| fill.is_visible())?;
        let colour = fill.get_color().map_or(0, |own| own.to_argb() & 0xFF_FFFF);
        Some(colour).filter(|&own| own != 0xFF_FFFF)
    };
    Look {
        is_struck: style.and_then(|style| Some(style.font.as_ref()?.has_strikethrough())),
        fill: style.map(fill),
        ..Look::default()
    }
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
