//! The elements and the text of an office document's part, in order.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::source::failure::Foreign::{self, Damaged};

/// Far deeper than any program nests its elements.
const MOST_DEPTH: usize = 256;
/// As many rows as a sheet can have.
const MOST_REPEATS: usize = 1 << 20;
/// Nothing in these is on the page: comments, deleted text, former or unused properties, a copy for older programs.
const UNSEEN: [&str; 16] = [
    "annotation",
    "tracked-changes",
    "content-validations",
    "master-styles",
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
    "rPh",
];

pub(super) struct Xml<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
}

pub(super) enum Node<'a> {
    Element(Element<'a>),
    Text(String),
}

/// Its name and those of its attributes are taken without their prefixes.
pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    depth: usize,
}

impl<'a> Xml<'a> {
    /// With it, what holds all of its elements.
    pub(super) fn of(part: &'a [u8]) -> Result<(Self, Element<'a>), Foreign> {
        let mut reader = Reader::from_str(str::from_utf8(part).or(Err(Damaged))?);
        reader.config_mut().expand_empty_elements = true;
        let (tag, depth) = (BytesStart::new(""), 0);
        Ok((Self { reader, depth }, Element { tag, depth }))
    }

    /// What comes next inside `parent`, however deep.
    pub(super) fn next_in(&mut self, parent: &Element<'_>) -> Result<Option<Node<'a>>, Foreign> {
        while self.depth >= parent.depth {
            match self.reader.read_event().or(Err(Damaged))? {
                Event::Start(tag) if UNSEEN.contains(&tag.local_name().as_ref()) => {
                    self.reader.read_to_end(tag.name()).or(Err(Damaged))?;
                }
                Event::Start(tag) if self.depth < MOST_DEPTH => {
                    self.depth += 1;
                    let depth = self.depth;
                    return Ok(Some(Node::Element(Element { tag, depth })));
                }
                Event::End(_) => self.depth -= 1,
                Event::Text(text) => return Ok(Some(Node::Text((*text).to_owned()))),
                Event::GeneralRef(name) => {
                    let text = unescape(&format!("&{};", &*name)).map(Cow::into_owned);
                    return Ok(Some(Node::Text(text.or(Err(Damaged))?)));
                }
                Event::Eof if self.depth == 0 => break,
                Event::Start(_) | Event::Eof => return Err(Damaged),
                _ => {}
            }
        }
        Ok(None)
    }

    pub(super) fn element_in(&mut self, parent: &Element) -> Result<Option<Element<'a>>, Foreign> {
        while let Some(node) = self.next_in(parent)? {
            if let Node::Element(element) = node {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// Reads on to the end of `parent`.
    pub(super) fn text_in(&mut self, parent: &Element<'_>) -> Result<String, Foreign> {
        let mut all = String::new();
        while let Some(node) = self.next_in(parent)? {
            if let Node::Text(text) = node {
                all += &text;
            }
        }
        Ok(all)
    }
}

impl Element<'_> {
    pub(super) fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.tag.attributes();
        let mut attributes = attributes.with_checks(false).flatten();
        let found = attributes.find(|own| own.key.local_name().as_ref() == name)?;
        unescape(&found.value).ok().map(Cow::into_owned)
    }

    pub(super) fn is(&self, name: &str, values: &[&str]) -> bool {
        (self.get(name)).is_some_and(|own| values.contains(&own.as_str()))
    }

    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    /// One, unless the attribute says otherwise.
    pub(super) fn count(&self, name: &str) -> usize {
        self.number(name).unwrap_or(1).min(MOST_REPEATS)
    }

    /// `<strike/>`, as against `<strike val="0"/>`.
    pub(super) fn is_on(&self) -> bool {
        !self.is("val", &["0", "false", "off"])
    }
}
