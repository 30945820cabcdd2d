//! The elements and the text of an office document's part, in order.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::source::failure::{Foreign, Stop};

/// Far deeper than any program nests its elements.
const MOST_DEPTH: usize = 256;

pub(super) enum Node<'a> {
    Open(&'a Element<'a>),
    /// With the element's name.
    Close(&'a str),
    Text(&'a str),
}

/// Its name and those of its attributes are taken without their prefixes.
pub(super) struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    pub(super) fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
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

    /// `<strike/>`, as against `<strike val="0"/>`.
    pub(super) fn is_on(&self) -> bool {
        !self.is("val", &["0", "false", "off"])
    }
}

/// Visits all but what is inside the `unseen` elements.
pub(super) fn walk(
    xml: &[u8],
    unseen: &[&str],
    mut visit: impl FnMut(Node<'_>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut reader = Reader::from_str(str::from_utf8(xml).or(Err(Foreign::Damaged))?);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0;
    loop {
        match reader.read_event().or(Err(Foreign::Damaged))? {
            Event::Start(_) if depth == MOST_DEPTH => return Err(Foreign::Damaged.into()),
            Event::Start(start) if unseen.contains(&start.local_name().as_ref()) => {
                reader.read_to_end(start.name()).or(Err(Foreign::Damaged))?;
            }
            Event::Start(start) => {
                depth += 1;
                visit(Node::Open(&Element(start)))?;
            }
            Event::End(end) => {
                depth -= 1;
                visit(Node::Close(end.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                visit(Node::Text(&unescape(&reference).or(Err(Foreign::Damaged))?))?;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(Foreign::Damaged.into()),
            _ => {}
        }
    }
}
