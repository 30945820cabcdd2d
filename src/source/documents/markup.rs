//! What the elements of each office format mean for its text.

#[derive(Clone, Copy)]
pub(super) enum Role {
    /// Its own characters are text.
    Text,
    /// It ends a line. In OpenDocument its characters are text too.
    Paragraph {
        holds_text: bool,
    },
    Table,
    Row,
    Cell,
    /// It says how many columns its cell covers.
    Span,
    /// It says how many columns its row leaves out.
    Indent,
    Sign(&'static str),
    /// Nothing in it is on the page: comments, deleted text, a second copy for older programs.
    Unseen,
}

/// Elements by their names without a prefix.
pub(super) type Markup = [(&'static str, Role)];

pub(super) const WORD: [(&str, Role); 15] = [
    ("t", Role::Text),
    ("p", Role::Paragraph { holds_text: false }),
    ("tbl", Role::Table),
    ("tr", Role::Row),
    ("tc", Role::Cell),
    ("gridSpan", Role::Span),
    ("gridBefore", Role::Indent),
    ("tab", Role::Sign("\t")),
    ("br", Role::Sign("\n")),
    ("cr", Role::Sign("\n")),
    ("noBreakHyphen", Role::Sign("-")),
    // A picture from a symbol font, which stands for no character.
    ("sym", Role::Sign("\u{fffd}")),
    ("pPr", Role::Unseen),
    ("moveFrom", Role::Unseen),
    ("Fallback", Role::Unseen),
];

pub(super) const OPEN_DOCUMENT: [(&str, Role); 12] = [
    ("p", Role::Paragraph { holds_text: true }),
    ("h", Role::Paragraph { holds_text: true }),
    ("table", Role::Table),
    ("table-row", Role::Row),
    ("table-cell", Role::Cell),
    ("covered-table-cell", Role::Cell),
    ("s", Role::Sign(" ")),
    ("tab", Role::Sign("\t")),
    ("line-break", Role::Sign("\n")),
    ("annotation", Role::Unseen),
    ("tracked-changes", Role::Unseen),
    ("content-validations", Role::Unseen),
];

/// The attributes that say how many times an element stands, or how many columns it means.
pub(super) const COUNTS: [&str; 4] = [
    "number-rows-repeated",
    "number-columns-repeated",
    "c",
    "val",
];
