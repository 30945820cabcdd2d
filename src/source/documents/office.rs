//! Word and OpenDocument XML: a paragraph, or a row of a table, to a line.

use rustc_hash::FxHashMap;

use super::grids::REACH;
use super::lines::Lines;
use super::styles::{Look, Styles};
use super::table::Table;
use super::xml::{self, Element, Node};
use crate::record::Limit;
use crate::source::failure::Stop;
use crate::source::tabs::Tab;

/// Nothing in these is on the page: comments, deleted text, former properties, a second copy for older programs.
const UNSEEN: [&str; 15] = [
    "annotation",
    "tracked-changes",
    "content-validations",
    "moveFrom",
    "Fallback",
    "rPrChange",
    "pPrChange",
    "tcPrChange",
    "trPrChange",
    "tabs",
    "tblPr",
    "tblPrEx",
    "tblStylePr",
    "latentStyles",
    "master-styles",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Word,
    Open,
}

/// An open element whose look holds for what is in it.
#[derive(Default)]
struct Frame {
    look: Look,
    /// The name of a style or a sheet.
    name: Option<String>,
    /// How many times it stands.
    times: usize,
    /// Its row or column is out of sight.
    is_collapsed: bool,
}

#[derive(Default)]
struct Page {
    styles: Styles,
    frames: Vec<Frame>,
    tabs: Vec<Tab>,
    lines: Lines,
    /// Only the innermost table has columns: one that holds another just lays out the page.
    table: Option<Table>,
    /// The style of each column's cells, and whether it is out of sight.
    columns: Vec<(Option<String>, bool)>,
    cell: Lines,
    /// How many more columns the cell covers, and whether it goes on from the one above.
    overhang: usize,
    goes_on: bool,
    /// The last number of each list, and that of this cell.
    counts: FxHashMap<String, usize>,
    number: Option<usize>,
    open_texts: usize,
    is_in_paragraph_mark: bool,
    is_spreadsheet: bool,
}

/// The sheets of a spreadsheet, or else the whole text. Styles and lists come before the part that uses them.
pub(super) fn tabs(parts: &[Vec<u8>], format: Format) -> Result<Vec<Tab>, Stop> {
    let mut page = Page::default();
    for part in parts {
        xml::walk(part, &UNSEEN, |node| {
            Ok(match node {
                Node::Open(element) => page.open(element, format),
                Node::Close(name) => page.close(name, format),
                Node::Text(text) if page.open_texts > 0 => page.write(text),
                Node::Text(_) => Ok(()),
            }?)
        })?;
    }
    page.end_tab(None);
    Ok(page.tabs)
}

fn is_frame(name: &str) -> bool {
    matches!(
        name,
        "style"
            | "abstractNum"
            | "num"
            | "tbl"
            | "tr"
            | "tc"
            | "p"
            | "r"
            | "table"
            | "table-row"
            | "table-cell"
            | "covered-table-cell"
            | "list"
            | "h"
            | "span"
    )
}

impl Page {
    /// That of the text at this point.
    fn look(&self) -> Look {
        let looks = self.frames.iter().rev();
        let looks = looks.map(|frame| self.styles.resolve(frame.look.clone()));
        looks.fold(Look::default(), |inner, outer| inner.over(&outer))
    }

    fn write(&mut self, text: &str) -> Result<(), Limit> {
        let is_struck = self.frames.iter().any(|own| own.is_collapsed) || self.look().is_left_out();
        match self.table {
            Some(_) => self.cell.write(text, is_struck),
            None => self.lines.write(text, is_struck),
        }
    }

    fn open(&mut self, element: &Element<'_>, format: Format) -> Result<(), Limit> {
        let count = |name| element.number(name).unwrap_or(1);
        let is_collapsed = || element.is("visibility", &["collapse", "filter"]);
        if is_frame(element.name()) {
            self.open_frame(element);
        }
        match (element.name(), &mut self.table) {
            ("spreadsheet", _) => self.is_spreadsheet = true,
            ("tbl" | "table", _) => {
                self.end_table("")?;
                (self.table, self.columns) = (Some(Table::default()), Vec::new());
            }
            ("table-column", _) => {
                let column = (element.get("default-cell-style-name"), is_collapsed());
                let width = self
                    .columns
                    .len()
                    .saturating_add(count("number-columns-repeated"));
                self.columns.resize(width.min(REACH), column);
            }
            ("table-cell", Some(table)) => {
                let [rows, columns] = ["number-rows-spanned", "number-columns-spanned"].map(count);
                table.looks.merge((table.row, table.column), rows, columns);
            }
            ("gridBefore", Some(table)) => table.skip(count("val")),
            ("gridSpan", _) => self.overhang = count("val").saturating_sub(1),
            ("vMerge", _) => self.goes_on = !element.is("val", &["restart"]),
            ("list-item", _) => {
                let start = self.look().list.zip(element.number("start-value"));
                self.counts
                    .extend(start.map(|(list, start)| (list, start.saturating_sub(1))));
            }
            ("t", _) => self.open_texts += 1,
            ("p" | "h", _) => self.open_texts += usize::from(format == Format::Open),
            ("pPr", _) => self.is_in_paragraph_mark = true,
            ("s", _) => self.write(&" ".repeat(count("c").min(REACH)))?,
            ("tab", _) => self.write("\t")?,
            ("br" | "cr" | "line-break", _) => self.write("\n")?,
            ("noBreakHyphen", _) => self.write("-")?,
            // A picture from a symbol font, which stands for no character.
            ("sym", _) => self.write("\u{fffd}")?,
            ("strike" | "dstrike" | "vanish" | "rStyle", _) if self.is_in_paragraph_mark => {}
            _ => self
                .frames
                .last_mut()
                .into_iter()
                .for_each(|own| own.look.take(element)),
        }
        Ok(())
    }

    fn open_frame(&mut self, element: &Element<'_>) {
        let times =
            ["number-rows-repeated", "number-columns-repeated"].map(|own| element.number(own));
        let mut frame = Frame {
            times: times[0].or(times[1]).unwrap_or(1),
            is_collapsed: element.is("visibility", &["collapse", "filter"]),
            ..Frame::default()
        };
        let style = element.get("style-name");
        match (element.name(), &self.table) {
            ("style", _) => {
                frame.name = element.get("styleId").or(element.get("name"));
                frame.look.parent = element.get("parent-style-name");
            }
            (kind @ ("abstractNum" | "num"), _) => {
                frame.name = element
                    .get(&format!("{kind}Id"))
                    .map(|id| format!("{kind} {id}"));
            }
            ("table", _) => frame.name = Some(element.get("name").unwrap_or_default()),
            ("list", _) => {
                if element
                    .get("continue-numbering")
                    .or(element.get("continue-list"))
                    .is_none()
                {
                    style.iter().for_each(|list| _ = self.counts.remove(list));
                }
                frame.look.list = style.clone();
            }
            ("table-cell", Some(table)) => {
                let (default, is_collapsed) =
                    self.columns.get(table.column).cloned().unwrap_or_default();
                (frame.look.parent, frame.is_collapsed) = (default, is_collapsed);
            }
            _ => {}
        }
        // A sheet's own style may hide it, which is not to strike out each of its cells.
        match element.name() {
            "table" => frame.times = usize::from(!self.styles.named(style).is_left_out()),
            _ => frame.look.parent = style.or(frame.look.parent),
        }
        self.frames.push(frame);
    }

    fn close(&mut self, name: &str, format: Format) -> Result<(), Limit> {
        match name {
            "t" => self.open_texts -= 1,
            "pPr" => self.is_in_paragraph_mark = false,
            "p" | "h" => {
                self.open_texts -= usize::from(format == Format::Open);
                self.number = self
                    .count_item()
                    .filter(|_| self.table.is_some())
                    .or(self.number);
                self.write("\n")?;
            }
            _ => {}
        }
        let Some(frame) = self.frames.pop_if(|_| is_frame(name)) else {
            return Ok(());
        };
        match (name, &mut self.table) {
            ("style" | "abstractNum" | "num", _) => {
                self.styles.0.extend(frame.name.zip(Some(frame.look)))
            }
            ("tr" | "table-row", Some(table)) => table.end_row(frame.times)?,
            ("tc" | "table-cell" | "covered-table-cell", _) => self.end_cell(frame)?,
            ("tbl" | "table", _) => {
                self.end_table(if frame.times == 0 { "// " } else { "" })?;
                if self.is_spreadsheet {
                    self.end_tab(frame.name);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The number that a list gives to this paragraph.
    fn count_item(&mut self) -> Option<usize> {
        let list = self.look().item_of()?;
        let start = self.styles.named(Some(list.clone())).start.unwrap_or(1);
        let count = self
            .counts
            .entry(list)
            .and_modify(|own| *own = own.saturating_add(1));
        Some(*count.or_insert(start))
    }

    fn end_cell(&mut self, frame: Frame) -> Result<(), Limit> {
        let Some(table) = &mut self.table else {
            return Ok(());
        };
        let (mut text, overhang) = (self.cell.take(), std::mem::take(&mut self.overhang));
        if let Some(number) = self.number.take().filter(|_| text.trim().is_empty()) {
            (text, table.looks.is_counted) = (format!("{number}."), true);
        }
        let above = usize::from(std::mem::take(&mut self.goes_on) && table.row > 0);
        (table.looks).merge(
            (table.row - above, table.column),
            1 + above,
            overhang.saturating_add(1),
        );
        // An empty cell with no style of its own has that of each column that it is repeated over.
        let is_default =
            frame.look.parent == self.columns.get(table.column).and_then(|own| own.0.clone());
        let own_times = if is_default && text.is_empty() {
            frame.times.min(1)
        } else {
            frame.times
        };
        table.push_cell(&text, self.styles.resolve(frame.look).fill(), own_times)?;
        let mut left = frame.times - own_times;
        for (style, _) in self.columns.iter().skip(table.column).take(left) {
            table.push_cell("", self.styles.named(style.clone()).fill(), 1)?;
            left -= 1;
        }
        table.skip(left.saturating_add(overhang));
        Ok(())
    }

    fn end_table(&mut self, margin: &str) -> Result<(), Limit> {
        if let Some(table) = self.table.take() {
            table.write(&mut self.lines, margin)?;
        }
        self.lines.push(&self.cell.take())
    }

    fn end_tab(&mut self, name: Option<String>) {
        let (name, text) = (name.unwrap_or_default(), self.lines.next_part());
        self.tabs
            .extend((!text.is_empty()).then_some(Tab { name, text }));
    }
}
