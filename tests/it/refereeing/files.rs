//! Several games in one file, and who the players are.

use super::table::{TRAINING, text};
use crate::support::{faults, ruling};

/// The number of shots in each game.
fn games(row: &str) -> Vec<usize> {
    let rulings = morboy::check(&text(row)).unwrap();
    rulings.iter().map(|ruling| ruling.shots()).collect()
}

#[test]
fn a_title_after_a_fleet_or_a_shot_begins_the_next_game() {
    for title in [
        "Морской бой",
        "Battleship",
        "Партия 2",
        "Game 2",
        "## Партия 2",
    ] {
        assert_eq!(
            games(&format!("{TRAINING} / {title} / Лена: А4 мимо")),
            [0, 1],
            "{title}"
        );
        assert_eq!(
            games(&format!("Лена: А4 мимо / {title} / Лена: А4 мимо")),
            [1, 1],
            "{title}"
        );
        assert_eq!(
            games(&format!("Дата: 1 мая / {title} / Лена: А4 мимо")),
            [1],
            "{title}"
        );
    }
}

#[test]
fn a_rule_begins_the_next_game_only_before_something_that_this_one_has() {
    for (after, shots) in [
        ("Правила: учебные / 1. Лена: А4 мимо", &[1, 1][..]),
        ("Флот Лена: А1–Б1, Д4 / 1. Лена: А4 мимо", &[1, 1]),
        ("1. Лена: А4 мимо", &[1, 1]),
        ("2. Миша: А4 мимо", &[2]),
        ("Судья: Оля", &[1]),
    ] {
        assert_eq!(
            games(&format!(
                "{TRAINING} / --- / 1. Лена: А4 мимо / --- / {after}"
            )),
            shots,
            "{after}"
        );
    }
}

#[test]
fn lines_are_counted_through_the_file_and_one_bad_game_spoils_no_other() {
    let row = format!("Поле: 99×99 / Лена: А1 мимо / Партия 2 / {TRAINING} / Лена: Д5 ранил");
    let rulings = morboy::check(&text(&row)).unwrap();
    let found: Vec<_> = rulings
        .iter()
        .map(|ruling| (ruling.game(), faults(ruling).join(" ")))
        .collect();
    assert_eq!(
        found,
        [(1, "1:limit".into()), (2, "7:hit-on-single-deck".into())]
    );
}

#[test]
fn players_come_from_their_line_then_the_fleets_then_the_shots() {
    let players = |row: &str| ruling(&text(row)).players().join(" ");
    assert_eq!(
        players(&format!("Игроки: Миша, Лена / {TRAINING}")),
        "Миша Лена"
    );
    assert_eq!(players(&format!("{TRAINING} / Миша: А4 мимо")), "Лена Миша");
    assert_eq!(players("Миша: А4 мимо / Лена: А4 мимо"), "Миша Лена");
    assert_eq!(players("А4 мимо / А4 мимо"), "Игрок 1 Игрок 2");
}

#[test]
fn comments_are_not_read() {
    let row = format!("{TRAINING} / # Лена: Б2 мимо / Лена: А4 мимо // а не Б2 / // Миша: А1 мимо");
    let ruling = ruling(&text(&row));
    assert_eq!((ruling.shots(), ruling.findings().len()), (1, 0));
}
