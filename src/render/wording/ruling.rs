//! The line that says how a game was read.

use super::Voice;
use super::terms::{self, SHOTS};
use crate::game::Player;
use crate::language::say;
use crate::referee::{Code, Scope};
use crate::render::escape::escape;
use crate::ruling::Case;

/// `game.txt: Лена и Миша, учебные правила, 8 выстрелов`.
pub(crate) fn how_it_was_read(case: &Case) -> String {
    let (voice, language, rules) = (Voice::new(case), case.language, &case.record.rules);
    let number = case.number();
    let file = match case.appended {
        Some(_) => Some(say!(language, "две записи", "two records")),
        None => case.file.as_deref().map(|file| escape(file).into_owned()),
    };
    let game =
        (number > 1 || file.is_none()).then(|| say!(language, "партия {number}", "game {number}"));
    let place = file.into_iter().chain(game).collect::<Vec<_>>().join(", ");
    if case.verdict.has(Code::Limit) {
        return place;
    }
    let [one, other] = Player::BOTH.map(|player| voice.name(player));
    let scope = Scope::of(&case.record);
    let players = match scope {
        Scope::Layout(owner) => voice.name(owner),
        _ => say!(language, "{one} и {other}", "{one} and {other}"),
    };
    let mut named = terms::rules_named(rules.preset, language);
    let changes = Vec::from_iter(terms::house_rules(rules, language)).join("; ");
    if !changes.is_empty() {
        named += &format!(" ({changes})");
    }
    let shots = SHOTS.counted(case.verdict.shots(), language);
    let extent = say!(
        language,
        match scope {
            Scope::Result => "только итог" / "only the result",
            Scope::Layout(_) => "{named}, только расстановка" / "{named}, only a layout",
            Scope::Sheets => "{named}, только листки" / "{named}, only the sheets",
            Scope::Log | Scope::OwnList(_) => "{named}, {shots}" / "{named}, {shots}",
        }
    );
    format!("{place}: {players}, {extent}")
}
