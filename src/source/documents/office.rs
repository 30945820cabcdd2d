//! Word and OpenDocument XML: a paragraph, or a row of a table, to a line.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::lines::{Lines, Table};
use super::markup::{COUNTS, Markup, Role};
use crate::record::Limit;
use crate::source::failure::{Foreign, Stop};

/// Far deeper than any program nests its elements.
const MOST_DEPTH: usize = 256;

pub(super) fn text(xml: &[u8], markup: &Markup) -> Result<String, Stop> {
    let mut reader = Reader::from_str(str::from_utf8(xml).or(Err(Foreign::Damaged))?);
    reader.config_mut().expand_empty_elements = true;
    let mut page = Page::default();
    let mut open: Vec<Option<(Role, usize)>> = Vec::new();
    loop {
        match reader.read_event().or(Err(Foreign::Damaged))? {
            Event::Start(_) if open.len() == MOST_DEPTH => return Err(Foreign::Damaged.into()),
            Event::Start(element) => match role(&element, markup) {
                Some(Role::Unseen) => {
                    reader
                        .read_to_end(element.name())
                        .or(Err(Foreign::Damaged))?;
                }
                role => {
                    role.into_iter().try_for_each(|role| page.begin(role))?;
                    open.push(role.map(|role| (role, count(&element))));
                }
            },
            Event::End(_) => {
                if let Some((role, count)) = open.pop().flatten() {
                    page.end(role, count)?;
                }
            }
            Event::Text(text) if page.open_texts > 0 => page.write(&text, 1)?,
            Event::GeneralRef(name) if page.open_texts > 0 => {
                let reference = format!("&{};", &*name);
                page.write(&unescape(&reference).or(Err(Foreign::Damaged))?, 1)?;
            }
            Event::Eof if open.is_empty() => return Ok(page.lines.take()),
            Event::Eof => return Err(Foreign::Damaged.into()),
            _ => {}
        }
    }
}

fn role(element: &BytesStart<'_>, markup: &Markup) -> Option<Role> {
    let name = element.local_name();
    let known = markup.iter().find(|(own, _)| *own == name.as_ref());
    known.map(|&(_, role)| role)
}

fn count(element: &BytesStart<'_>) -> usize {
    let mut attributes = element.attributes().flatten();
    let count = attributes.find(|own| COUNTS.contains(&own.key.local_name().as_ref()));
    count.and_then(|own| own.value.parse().ok()).unwrap_or(1)
}

#[derive(Default)]
struct Page {
    lines: Lines,
    /// Only the innermost table has columns: one that holds another just lays out the page.
    table: Option<Table>,
    cell: Lines,
    /// How many more columns the cell covers.
    overhang: usize,
    open_texts: usize,
}

impl Page {
    fn write(&mut self, text: &str, times: usize) -> Result<(), Limit> {
        match self.table {
            Some(_) => self.cell.repeat(text, times),
            None => self.lines.repeat(text, times),
        }
    }

    fn begin(&mut self, role: Role) -> Result<(), Limit> {
        match role {
            Role::Text | Role::Paragraph { holds_text: true } => self.open_texts += 1,
            Role::Table => {
                self.end_table()?;
                self.table = Some(Table::default());
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, role: Role, count: usize) -> Result<(), Limit> {
        match (role, &mut self.table) {
            (Role::Text, _) => self.open_texts -= 1,
            (Role::Paragraph { holds_text }, _) => {
                self.open_texts -= usize::from(holds_text);
                self.write("\n", 1)?;
            }
            (Role::Sign(sign), _) => self.write(sign, count)?,
            (Role::Table, _) => self.end_table()?,
            (Role::Span, Some(_)) => self.overhang = count.saturating_sub(1),
            (Role::Indent, Some(table)) => table.push_cell("", count)?,
            (Role::Row, Some(table)) => table.end_row(count)?,
            (Role::Cell, Some(table)) => {
                table.push_cell(&self.cell.take(), count)?;
                table.push_cell("", std::mem::take(&mut self.overhang))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn end_table(&mut self) -> Result<(), Limit> {
        if let Some(mut table) = self.table.take() {
            table.end_row(1)?;
            self.lines.push_table(table)?;
        }
        self.lines.push(&self.cell.take())
    }
}
