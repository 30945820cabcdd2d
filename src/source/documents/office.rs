//! Word and OpenDocument XML: a paragraph, or a row of a table, to a line.

use rustc_hash::FxHashMap;

use super::grids;
use super::lines::Lines;
use super::styles::{Id, Look, Styles, id};
use super::table::{Area, Place, REACH, Table};
use super::xml::{Element, Node, Xml};
use crate::record::Limit;
use crate::source::failure::Stop;
use crate::source::tabs::Tab;

/// The elements whose text is on the page, in each format.
pub(super) const WORD: &[&str] = &["t"];
pub(super) const OPEN: &[&str] = &["p", "h", "span"];

#[derive(Default)]
struct Document {
    format: &'static [&'static str],
    styles: Styles,
    /// The next number of each list that has begun.
    counts: FxHashMap<Id, usize>,
    is_spreadsheet: bool,
    tabs: Vec<Tab>,
    lines: Lines,
    /// Only the innermost table has columns: one that holds another just lays out the page.
    table: Option<Table>,
    /// Where its next cell goes, and how many times that row stands.
    place: Place,
    rows: usize,
    cell: Cell,
}

#[derive(Default)]
struct Cell {
    text: Lines,
    /// The number that a list gives it.
    number: Option<usize>,
    /// How many more columns it covers, and whether it goes on from the one above.
    overhang: usize,
    goes_on: bool,
}

/// The sheets of a spreadsheet, or else the whole text. Styles and lists come before the part that uses them.
pub(super) fn tabs(parts: &[Vec<u8>], format: &'static [&str]) -> Result<Vec<Tab>, Stop> {
    let mut document = Document {
        format,
        ..Document::default()
    };
    for part in parts {
        let (mut xml, whole) = Xml::of(part)?;
        document.read(&mut xml, &whole, Look::default())?;
    }
    document.end_tab(None);
    Ok(document.tabs)
}

impl Document {
    /// Reads all that is in `parent`, and gives the look that its properties make of this one.
    fn read(&mut self, xml: &mut Xml, parent: &Element, mut look: Look) -> Result<Look, Stop> {
        while let Some(node) = xml.next_in(parent)? {
            match node {
                Node::Text(text) if self.format.contains(&parent.name()) => {
                    self.write(&text, look)?
                }
                Node::Text(_) => {}
                // That of the paragraph's closing mark.
                Node::Element(own) if (parent.name(), own.name()) == ("p", "rPr") => {
                    xml.text_in(&own)?;
                }
                Node::Element(element) => self.take(xml, &element, &mut look)?,
            }
        }
        Ok(look)
    }

    fn take(&mut self, xml: &mut Xml, element: &Element, look: &mut Look) -> Result<(), Stop> {
        let mut own = self.styles.of(element).over(*look);
        match (element.name(), &mut self.table) {
            ("style" | "list-style" | "abstractNum" | "num", _) => self.define(xml, element)?,
            ("pStyle" | "rStyle", _) => {
                *look = self.styles.named(id("style", element, "val")).over(*look)
            }
            ("spreadsheet", _) => self.is_spreadsheet = true,
            ("tbl" | "table", _) => {
                self.end_table(false)?;
                (self.table, self.place) = (Some(Table::default()), (0, 0));
                self.read(xml, element, Look::default())?;
                self.end_table(own.is_left_out())?;
                if self.is_spreadsheet {
                    self.end_tab(element.get("name"));
                }
            }
            ("table-column", Some(table)) => {
                let width = table.columns.len() + element.count("number-columns-repeated");
                table.columns.resize(width.min(REACH), own);
            }
            ("tr" | "table-row", _) => {
                self.rows = element.count("number-rows-repeated");
                self.read(xml, element, own)?;
                self.place = (self.place.0.saturating_add(self.rows), 0);
            }
            ("tc" | "table-cell" | "covered-table-cell", _) => self.cell(xml, element, own)?,
            ("hidden", _) => look.is_hidden = Some(element.is_on()),
            ("gridBefore", _) => self.place.1 = element.count("val"),
            ("gridSpan", _) => self.cell.overhang = element.count("val").saturating_sub(1),
            ("vMerge", _) => self.cell.goes_on = !element.is("val", &["restart"]),
            ("list", _) => {
                own.list = id("style", element, "style-name");
                let goes_on = ["continue-numbering", "continue-list"].map(|own| element.get(own));
                if let (Some(list), [None, None]) = (own.list, goes_on) {
                    self.counts.remove(&list);
                }
                self.read(xml, element, own)?;
            }
            ("list-item", _) => (self.counts).extend(look.list.zip(element.number("start-value"))),
            ("p" | "h", _) => {
                let list = self.read(xml, element, own)?.list;
                self.cell.number = list.and_then(|list| self.next_number(list));
                self.write("\n", own)?;
            }
            ("r" | "t" | "span", _) => _ = self.read(xml, element, own)?,
            ("s", _) => self.write(&" ".repeat(element.count("c").min(REACH)), own)?,
            ("tab", _) => self.write("\t", own)?,
            ("br" | "cr" | "line-break", _) => self.write("\n", own)?,
            ("noBreakHyphen", _) => self.write("-", own)?,
            // A picture from a symbol font, which stands for no character.
            ("sym", _) => self.write("\u{fffd}", own)?,
            _ => look.take(element),
        }
        Ok(())
    }

    fn write(&mut self, text: &str, look: Look) -> Result<(), Limit> {
        match self.table {
            Some(_) => self.cell.text.write(text, look.is_left_out()),
            None => self.lines.write(text, look.is_left_out()),
        }
    }

    fn define(&mut self, xml: &mut Xml, style: &Element) -> Result<(), Stop> {
        let mut look = Look {
            parent: id("style", style, "parent-style-name"),
            ..Look::default()
        };
        while let Some(property) = xml.element_in(style)? {
            look.take(&property);
        }
        let in_word = id(style.name(), style, &format!("{}Id", style.name()));
        let name = in_word.or(id("style", style, "name"));
        self.styles.0.extend(name.zip(Some(look)));
        Ok(())
    }

    /// None in a list of bullets or letters.
    fn next_number(&mut self, list: Id) -> Option<usize> {
        let style = self.styles.named(Some(list));
        let next = self.counts.entry(list).or_insert(style.start.unwrap_or(1));
        (style.is_decimal?).then(|| std::mem::replace(next, next.saturating_add(1)))
    }

    fn cell(&mut self, xml: &mut Xml, element: &Element, mut look: Look) -> Result<(), Stop> {
        let (place, has_style) = (self.place, element.get("style-name").is_some());
        let column = (self.table.as_ref()).map_or(Look::default(), |own| own.column(place.1));
        look.is_hidden = look.is_hidden.or(column.is_hidden);
        look.is_struck = look.is_struck.or(column.is_struck.filter(|_| !has_style));
        let fill = self.read(xml, element, look)?.fill;
        let (Some(table), mut cell) = (&mut self.table, std::mem::take(&mut self.cell)) else {
            return Ok(());
        };
        let mut text = cell.text.take();
        if let Some(number) = cell.number.filter(|_| text.trim().is_empty()) {
            (text, table.is_counted) = (format!("{number}."), true);
        }
        let area = Area::new(place, self.rows, element.count("number-columns-repeated"));
        self.place.1 = area.columns.end.saturating_add(cell.overhang);
        table.put(&area, &text)?;
        if has_style || fill.is_some() {
            table.paint(area, fill.flatten())?;
        }
        let above = usize::from(cell.goes_on && place.0 > 0);
        let rows = element.count("number-rows-spanned") + above;
        let columns = element.count("number-columns-spanned") + cell.overhang;
        Ok(table.merge(&Area::new((place.0 - above, place.1), rows, columns))?)
    }

    fn end_table(&mut self, is_hidden: bool) -> Result<(), Limit> {
        if let Some(table) = self.table.take() {
            grids::redrawn(table)?.write(&mut self.lines, is_hidden)?;
        }
        self.lines.push(&std::mem::take(&mut self.cell).text.take())
    }

    fn end_tab(&mut self, name: Option<String>) {
        let (name, text) = (name.unwrap_or_default(), self.lines.next_part());
        (self.tabs).extend((!text.is_empty()).then_some(Tab { name, text }));
    }
}
