//! The pieces that the ruling on a dispute is made of, and how a terminal shows them.

use serde::Serialize;

use crate::Language;
use crate::render::paint::{BOLD, DIM, Paint, paragraph};

/// A heading, paragraph or list item of the ruling on a dispute, in plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The part that it plays.
    pub role: Role,
    /// Words that may lead into a fault or its remedy.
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
    /// Who won, if the win stands, or else what to do now.
    Result,
    /// What else must be known with the result.
    Remark,
    /// The first fault that mattered.
    Fault,
    /// That the fault cost nothing.
    Cost,
    /// How to go on.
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
    /// Source lines or a board, which only a terminal shows.
    Drawn(String),
    /// What a terminal shows as source lines, for any other face.
    Quoted(Passage),
}

impl Passage {
    pub(super) fn new(role: Role, text: &str, language: Language) -> Self {
        let title = match role {
            Role::Fault => Some(language.pick("Что случилось", "What happened")),
            Role::Remedy => Some(language.pick("Что дальше", "What next")),
            _ => None,
        };
        let text = text.to_owned();
        Self { role, title, text }
    }
}

impl Block {
    pub(super) fn write(&self, out: &mut String, paint: Paint) {
        let Passage { role, text, .. } = match self {
            Self::Words(passage) => passage,
            Self::Drawn(drawn) => return out.push_str(drawn),
            Self::Quoted(_) => return,
        };
        match role {
            Role::Opening => *out += &(paint.apply(DIM, text) + "\n"),
            Role::Result | Role::Heading => {
                out.push('\n');
                paragraph(out, "", "", &paint.apply(BOLD, text));
            }
            Role::Text => paragraph(out, "  ", "  ", text),
            Role::Item => paragraph(out, "  • ", "    ", text),
            _ => paragraph(out, "", "", text),
        }
    }
}
