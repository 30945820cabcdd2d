//! What a Word or OpenDocument style does to the game: it strikes out, hides, paints or numbers.

use rustc_hash::FxHashMap;

use super::grids::Fill;
use super::xml::Element;

/// Far longer than any real chain of styles, which may also be a loop.
const MOST_PARENTS: usize = 16;

/// Each part is none where it is left to the style above.
#[derive(Clone, Default)]
pub(super) struct Look {
    /// The style that it is based on.
    pub(super) parent: Option<String>,
    is_struck: Option<bool>,
    is_hidden: Option<bool>,
    fill: Option<Fill>,
    /// The list that numbers it.
    pub(super) list: Option<String>,
    is_nested: Option<bool>,
    /// A list's first number.
    pub(super) start: Option<usize>,
}

impl Look {
    /// Takes one of its properties, if the element is any.
    pub(super) fn take(&mut self, element: &Element<'_>) {
        let value = || element.get("val");
        match element.name() {
            "pStyle" | "rStyle" | "basedOn" => self.parent = value(),
            "strike" | "dstrike" => {
                self.is_struck = Some(element.is_on() || self.is_struck == Some(true))
            }
            "vanish" | "hidden" => self.is_hidden = Some(element.is_on()),
            "shd" if element.is("val", &["clear", "nil"]) => {
                self.fill = Some(colour(element.get("fill")))
            }
            // A pattern is drawn in black unless it has a colour.
            "shd" if element.is("color", &["auto"]) => self.fill = Some(Some(0)),
            "shd" => self.fill = Some(colour(element.get("color").or(element.get("fill")))),
            "numId" => self.list = value().map(|id| format!("num {id}")),
            "ilvl" => self.is_nested = Some(element.number("val") > Some(0)),
            "abstractNumId" => self.parent = value().map(|id| format!("abstractNum {id}")),
            "start" | "startOverride" => self.start = self.start.or(element.number("val")),
            "text-properties" | "table-properties" => {
                self.is_struck = (element.get("text-line-through-style")).map(|own| own != "none");
                self.is_hidden =
                    (element.get("display")).map(|own| own == "none" || own == "false");
            }
            "table-cell-properties" => {
                self.fill = element.get("background-color").map(|own| colour(Some(own)));
            }
            _ => {}
        }
    }

    pub(super) fn over(self, under: &Self) -> Self {
        Self {
            parent: under.parent.clone(),
            is_struck: self.is_struck.or(under.is_struck),
            is_hidden: self.is_hidden.or(under.is_hidden),
            fill: self.fill.or(under.fill),
            list: self.list.or_else(|| under.list.clone()),
            is_nested: self.is_nested.or(under.is_nested),
            start: self.start.or(under.start),
        }
    }

    pub(super) fn is_left_out(&self) -> bool {
        self.is_struck == Some(true) || self.is_hidden == Some(true)
    }

    pub(super) fn fill(&self) -> Fill {
        self.fill.flatten()
    }

    /// The list of which it is a top-level item. List 0 is none.
    pub(super) fn item_of(self) -> Option<String> {
        (self.list).filter(|list| list != "num 0" && self.is_nested != Some(true))
    }
}

/// `C0C0C0` or `#c0c0c0`.
fn colour(value: Option<String>) -> Fill {
    let colour = u32::from_str_radix(value?.trim_start_matches('#'), 16);
    colour.ok().filter(|&own| own != 0xFF_FFFF)
}

/// Styles and lists by their names.
#[derive(Default)]
pub(super) struct Styles(pub(super) FxHashMap<String, Look>);

impl Styles {
    /// With all that it inherits.
    pub(super) fn resolve(&self, mut look: Look) -> Look {
        for _ in 0..MOST_PARENTS {
            let Some(parent) = look.parent.take().and_then(|name| self.0.get(&name)) else {
                break;
            };
            look = look.over(parent);
        }
        look
    }

    pub(super) fn named(&self, parent: Option<String>) -> Look {
        self.resolve(Look {
            parent,
            ..Look::default()
        })
    }
}
