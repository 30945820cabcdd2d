//! The rule behind a finding, where this game has its own.

use super::Leaflet;
use crate::Language;
use crate::game::{Rules, Salvo, Touching, Turns};
use crate::referee::Code;

/// The rule as these rules have it.
pub(super) fn in_force(code: Code, rules: &Rules, language: Language) -> &'static str {
    match (code, rules.touching, rules.turns) {
        (Code::ShipsTouch, Touching::Corners, _) => language.pick(
            "В этой партии корабли могут касаться только углами.",
            "In this game ships may touch only at their corners.",
        ),
        (Code::ShipsTouch, Touching::Allowed, _) => language.pick(
            "В одной клетке может стоять только один корабль.",
            "A cell can hold only one ship.",
        ),
        (Code::OutOfTurn, ..) if rules.salvo == Some(Salvo::Ships) => language.pick(
            "В этой партии стреляют залпами: сколько у игрока кораблей на плаву, столько и выстрелов.",
            "In this game a turn is a salvo: one shot for each of the shooter's ships afloat.",
        ),
        (Code::OutOfTurn, ..) if rules.salvo.is_some() => language.pick(
            "В этой партии стреляют залпами, и число выстрелов в залпе всегда одно и то же.",
            "In this game a turn is a salvo of a fixed number of shots.",
        ),
        (Code::BentShip, ..) if rules.bends => language.pick(
            "В этой партии корабль можно согнуть, но его палубы должны соединяться сторонами.",
            "In this game a ship may bend, but its decks must be joined by their sides.",
        ),
        (Code::OutOfTurn, _, Turns::Alternate) => language.pick(
            "В этой партии стреляют по очереди, по одному разу.",
            "In this game the players take one shot each in turn.",
        ),
        _ => Leaflet::of(code, language).rule(),
    }
}
