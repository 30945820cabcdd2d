//! The rule behind a finding, where this game has its own.

use super::Page;
use crate::Language;
use crate::game::{Rules, Touching, Turns};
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
        (Code::OutOfTurn, _, Turns::Alternate) => language.pick(
            "В этой партии стреляют по очереди, по одному разу.",
            "In this game the players take one shot each in turn.",
        ),
        _ => Page::of(code, language).rule(),
    }
}
