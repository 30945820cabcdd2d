//! What a style does to the game: it strikes out, hides, paints or numbers.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::xml::Element;

/// Far longer than any real chain of styles, which may also be a loop.
const MOST_PARENTS: usize = 16;

/// A colour, unless it is white.
pub(super) type Fill = Option<u32>;
/// The hash of a style's or a list's name.
pub(super) type Id = u64;

/// Each part is none where it is left to the style above.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    /// The style that it is based on.
    pub(super) parent: Option<Id>,
    pub(super) is_struck: Option<bool>,
    pub(super) is_hidden: Option<bool>,
    pub(super) fill: Option<Fill>,
    /// The list that it is an item of.
    pub(super) list: Option<Id>,
    /// Whether a list counts in figures, and from which.
    pub(super) is_decimal: Option<bool>,
    pub(super) start: Option<usize>,
}

/// What an attribute names. Word numbers lists of two kinds apart from each other and from styles.
pub(super) fn id(kind: &str, element: &Element<'_>, attribute: &str) -> Option<Id> {
    Some(FxBuildHasher.hash_one((kind, element.get(attribute)?)))
}

/// `C0C0C0` or `#c0c0c0`.
fn colour(value: Option<String>) -> Fill {
    let colour = u32::from_str_radix(value?.trim_start_matches('#'), 16);
    colour.ok().filter(|&own| own != 0xFF_FFFF)
}

impl Look {
    /// Takes one of its properties, if the element is any. Of a list's levels, the first counts.
    pub(super) fn take(&mut self, element: &Element<'_>) {
        let get = |name| element.get(name);
        match element.name() {
            "basedOn" => self.parent = id("style", element, "val"),
            "abstractNumId" => self.parent = id("abstractNum", element, "val"),
            "numId" => self.list = id("num", element, "val"),
            "strike" => self.is_struck = Some(element.is_on()),
            "dstrike" if element.is_on() => self.is_struck = Some(true),
            "vanish" => self.is_hidden = Some(element.is_on()),
            "shd" if element.is("val", &["clear", "nil"]) => self.fill = Some(colour(get("fill"))),
            // A pattern is drawn in black unless it has a colour.
            "shd" if element.is("color", &["auto"]) => self.fill = Some(Some(0)),
            "shd" => self.fill = Some(colour(get("color").or(get("fill")))),
            "start" | "startOverride" => self.start = self.start.or(element.number("val")),
            "numFmt" => {
                _ = self
                    .is_decimal
                    .get_or_insert(element.is("val", &["decimal"]))
            }
            "list-level-style-number" | "list-level-style-bullet" if self.start.is_none() => {
                self.is_decimal = Some(element.is("num-format", &["1"]));
                self.start = Some(element.count("start-value"));
            }
            "text-properties" | "table-properties" => {
                // LibreOffice Calc writes only the type for a part of a cell.
                let line = get("text-line-through-style").or(get("text-line-through-type"));
                self.is_struck = line.map(|own| own != "none");
                self.is_hidden = get("display").map(|own| own == "none" || own == "false");
            }
            "table-cell-properties" => {
                self.fill = get("background-color").map(|own| colour(Some(own)));
            }
            _ => {}
        }
    }

    pub(super) fn over(self, under: Self) -> Self {
        Self {
            parent: None,
            is_struck: self.is_struck.or(under.is_struck),
            is_hidden: self.is_hidden.or(under.is_hidden),
            fill: self.fill.or(under.fill),
            list: self.list.or(under.list),
            is_decimal: self.is_decimal.or(under.is_decimal),
            start: self.start.or(under.start),
        }
    }

    pub(super) fn is_left_out(self) -> bool {
        self.is_struck == Some(true) || self.is_hidden == Some(true)
    }
}

/// Styles and lists.
#[derive(Default)]
pub(super) struct Styles(pub(super) FxHashMap<Id, Look>);

impl Styles {
    /// With all that it inherits.
    pub(super) fn named(&self, id: Option<Id>) -> Look {
        let style = |id: Option<Id>| self.0.get(&id?).copied();
        let chain = std::iter::successors(style(id), |own| style(own.parent));
        chain.take(MOST_PARENTS).fold(Look::default(), Look::over)
    }

    /// What the attributes of an OpenDocument element give it.
    pub(super) fn of(&self, element: &Element<'_>) -> Look {
        let style = |attribute| id("style", element, attribute);
        let mut look = self.named(style("default-cell-style-name").or(style("style-name")));
        if element.is("visibility", &["collapse", "filter"]) {
            look.is_hidden = Some(true);
        }
        look
    }
}
