//! The lines of a canonical record: where each goes, and the key that it opens with.

use crate::Language;
use crate::game::Player;
use crate::language::say;
use crate::record::{Key, Record, Span};
use crate::render::wording::terms;

/// An empty line parts one section from the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Section {
    Header,
    Secrets,
    FirstSheet,
    Fleets,
    SecondSheet,
    Log,
    Marks(Player),
    LaterSecrets,
    Result,
}

/// A line of the canonical record, with the rows of its grid if it has one.
pub(super) struct Entry {
    pub(super) section: Section,
    pub(super) text: String,
    /// Where the original said it.
    pub(super) source: Option<Span>,
}

impl Entry {
    pub(super) fn at(section: Section, text: String, source: Span) -> Self {
        Self {
            section,
            text,
            source: Some(source),
        }
    }
}

/// `Дата: 24.12.2026`.
pub(in crate::mend) fn keyed(key: Key, value: &str, language: Language) -> String {
    let line = format!("{}: {value}", terms::key(key, language));
    line.trim_end().to_owned()
}

/// Whether the player's lines bear their name. A stand-in would become a name, and a
/// second player whom only the result names would become the first.
pub(super) fn is_labelled(record: &Record, player: Player) -> bool {
    record.is_named[player] && record.is_named[Player::One]
}

/// `Флот Лена`.
pub(super) fn key_of(record: &Record, key: Key, player: Player) -> String {
    let key = terms::key(key, record.language);
    match is_labelled(record, player) {
        true => format!("{key} {}", record.names[player]),
        false => key.to_owned(),
    }
}

/// The lines over a player's own field on the handout.
pub(in crate::mend) fn sheet_headings(name: Option<&str>, language: Language) -> String {
    let name = name.map(|name| say!(language, "Имя: {name}\n", "Name: {name}\n"));
    name.unwrap_or_default() + language.pick("Мой флот", "My fleet")
}
