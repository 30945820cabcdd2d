//! Two paper sheets with empty grids, headed as the handout is.

use super::Template;
use crate::game::{CellSet, Player};
use crate::language::say;
use crate::mend::canonical::{grid, sheet_headings};

pub(super) fn sections(template: &Template) -> Vec<Vec<String>> {
    let language = template.language;
    let hints = [
        template.hint(
            "Перепишите оба листка: замените прочерки в клетках знаками.",
            "Copy both sheets: replace the blanks in the squares with signs.",
        ),
        template.hint(
            "Целая палуба: решётка (#). Попадание: буква Х. Промах: буква о.",
            "A whole deck: a hash sign (#). A hit: the letter X. A miss: the letter o.",
        ),
    ];
    let (board, none) = (template.rules.preset.rules().board, CellSet::default());
    let empty = grid::of_shots(board, Some(&template.heading()), none, none);
    let mut sections = vec![[vec![template.title()], template.rule_lines(), hints.into()].concat()];
    for (player, number) in Player::BOTH.into_iter().zip(1..) {
        let name = match &template.names {
            Some(names) => names[player].clone(),
            None => say!(language, "Игрок {number}", "Player {number}"),
        };
        let shots = language.pick("Мои выстрелы", "My shots").to_owned();
        sections.extend(
            [sheet_headings(Some(&name), language), shots]
                .map(|heading| vec![heading, empty.clone()]),
        );
    }
    sections
}
