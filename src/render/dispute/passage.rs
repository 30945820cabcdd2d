//! The pieces that the ruling on a dispute is made of, and how a terminal shows them.

use serde::Serialize;

use crate::render::paint::{BOLD, DIM, HELP, Paint, paragraph};

/// A heading, paragraph or list item of the ruling on a dispute, in plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The part that it plays.
    pub role: Role,
    /// The words that lead into a fault, its cost or its remedy.
    pub title: Option<&'static str>,
    /// What it says.
    pub text: String,
}

/// The part that a [`Passage`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// The file, the players and the rules.
    Opening,
    /// Who won, or why nobody has.
    Result,
    /// What else must be known with the result.
    Remark,
    /// The first fault that mattered.
    Fault,
    /// Whom that fault cost what.
    Cost,
    /// What is fair now.
    Remedy,
    /// The heading of a further section.
    Heading,
    /// A paragraph.
    Text,
    /// An item of a list.
    Item,
}

pub(super) enum Block {
    Words(Passage),
    /// Source lines, a board or a blank line, which only a terminal shows.
    Drawn(String),
}

impl Block {
    pub(super) fn write(&self, out: &mut String, paint: Paint) {
        let Passage { role, title, text } = match self {
            Self::Words(passage) => passage,
            Self::Drawn(drawn) => return out.push_str(drawn),
        };
        if matches!(role, Role::Result | Role::Fault | Role::Heading) {
            out.push('\n');
        }
        match (role, title) {
            (_, Some(title)) => {
                paragraph(out, &format!("{}: ", paint.apply(HELP, title)), "  ", text);
            }
            (Role::Opening, _) => *out += &(paint.apply(DIM, text) + "\n"),
            (Role::Result | Role::Heading, _) => paragraph(out, "", "", &paint.apply(BOLD, text)),
            (Role::Text, _) => paragraph(out, "  ", "  ", text),
            (Role::Item, _) => paragraph(out, "  • ", "    ", text),
            _ => paragraph(out, "", "", text),
        }
    }
}
