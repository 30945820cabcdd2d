//! The names of one game's players, cells and lines.

use std::fmt::Display;

use super::terms;
use crate::Language;
use crate::game::{Answer, Cell, Player, Ship};
use crate::language::say;
use crate::record::{Key, Span};
use crate::render::escape::brief;
use crate::ruling::Case;

/// Names the things of one game in one language.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub(crate) case: &'a Case,
    pub(crate) language: Language,
}

impl<'a> Voice<'a> {
    pub(crate) fn new(case: &'a Case) -> Self {
        Self {
            case,
            language: case.language,
        }
    }

    pub(crate) fn name(self, player: Player) -> String {
        let role = self.role(player).map(|[role, _]| role.to_owned());
        role.unwrap_or_else(|| brief(self.case.name(player)))
    }

    /// Who a pronoun stands for, with its possessive: the verbs are in the third person.
    fn role(self, player: Player) -> Option<[&'static str; 2]> {
        let [own, other] = [player, player.other()].map(|own| self.case.name(own).to_lowercase());
        let (russian, english) = match own.as_str() {
            // Beside another initial, «Я» is one too.
            _ if other.chars().count() == 1 && own.chars().count() == 1 => return None,
            "я" | "мы" | "i" | "me" | "we" => (
                ["автор записи", "автора записи"],
                ["the writer", "the writer's"],
            ),
            "ты" | "вы" | "you" => (
                ["соперник", "соперника"],
                ["the opponent", "the opponent's"],
            ),
            _ => return None,
        };
        Some(self.language.pick(russian, english))
    }

    /// `игрока Лена`, `Ann's`.
    pub(crate) fn whose(self, player: Player) -> String {
        let (name, role) = (self.name(player), self.role(player));
        let named = say!(self.language, "игрока {name}", "{name}'s");
        role.map_or(named, |[_, whose]| whose.to_owned())
    }

    /// The record's own text, in quotation marks.
    pub(crate) fn quote(self, span: Span) -> String {
        self.quoted(&brief(span.of(self.case.text())))
    }

    pub(super) fn quoted(self, text: &str) -> String {
        terms::quoted(text, self.language)
    }

    /// A line to write, in the record's language and in quotation marks.
    pub(super) fn header(self, key: Key, value: impl Display) -> String {
        let key = terms::key(key, self.record_language());
        self.quoted(&format!("{key}: {value}"))
    }

    /// A player's line to fill in: `«Флот Лена: …»`.
    pub(super) fn blank_line(self, key: Key, player: Player) -> String {
        let key = terms::key(key, self.record_language());
        self.quoted(&format!("{key} {}: …", brief(self.case.name(player))))
    }

    /// An answer, in quotation marks.
    pub(crate) fn answer(self, answer: Answer) -> String {
        self.quoted(terms::answer(answer, self.language))
    }

    /// A cell by its letter on this player's sheet.
    pub(crate) fn cell(self, sheet: Player, cell: Cell) -> String {
        terms::cell(&self.case.record.sheets[sheet].heading, cell)
    }

    pub(crate) fn ship(self, owner: Player, ship: &Ship) -> String {
        terms::ship(&self.case.record.sheets[owner].heading, ship)
    }

    pub(crate) fn shooter(self, call: usize) -> Player {
        self.case.verdict.moves[call].shooter
    }

    /// The cell of a call, as the shooter named it.
    pub(crate) fn called(self, call: usize) -> String {
        terms::aim(self.case.record.calls[call].aim.value, self.language)
    }

    /// Who made a call, and at which cell.
    pub(super) fn who_calls(self, call: usize) -> (String, String) {
        (self.name(self.shooter(call)), self.called(call))
    }

    /// The language to write suggested lines in, so that they fit the record.
    pub(super) fn record_language(self) -> Language {
        self.case.record.language
    }
}
