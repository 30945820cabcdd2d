//! Records that hold less than a game: one layout, one player's list, a result; and a fleet that was seen.

use super::table::{self, TRAINING, holds};
use crate::support::{morboy_on, ruling};

#[test]
fn one_layout_is_checked_without_asking_for_the_other() {
    let told = |fleet: &str| ruling(&format!("Правила: учебные\nФлот Лена: {fleet}")).to_string();
    assert_eq!(told("А1–Б1, Д4"), "Можно играть: расстановка верна.");
    assert_eq!(
        told("А1–Б1, В2"),
        "Исправьте расстановку до первого выстрела. У игрока Лена корабли А1–Б1 и В2 касаются углами."
    );
}

#[test]
fn one_players_own_list_has_its_answers_judged_and_no_turn() {
    holds(
        TRAINING,
        &[
            (
                "Лена: А1 мимо <- one-sided-log / Лена: А2 мимо / Лена: Б2 ранил",
                "next either",
            ),
            (
                "Лена: А1 мимо <- one-sided-log / Лена: А2 мимо / Лена: Д5 мимо <- false-miss",
                "next either, affected",
            ),
            (
                "Лена: А1 мимо <- one-sided-log / Лена: А2 мимо / Лена: Б2 ранил / Лена: В2 убил / Лена: Д5 убил",
                "wins Лена",
            ),
            (
                "Лена: А1 мимо <- one-sided-log / Лена: А2 мимо / Лена: А3 мимо / Победитель: Миша",
                "undecided",
            ),
            (
                "Лена: А1 мимо / Лена: А2 мимо <- out-of-turn",
                "next Миша, affected",
            ),
            (
                "Очерёдность: залп 3 / Лена: А1 мимо / Лена: А2 мимо / Лена: А3 мимо",
                "next Миша",
            ),
        ],
    );
}

#[test]
fn a_game_known_only_by_its_result_is_finished() {
    holds(
        "Игроки: Оля, Ким",
        &[
            ("Победитель: Ким", "wins Ким"),
            ("Сдаётся: Ким", "wins Оля"),
            ("Сдаётся: Ким / Победитель: Ким <- wrong-result", "wins Оля"),
        ],
    );
}

#[test]
fn a_seen_fleet_voids_the_game_and_the_remedy_is_a_new_one() {
    let row = format!("{TRAINING} / Лена: А1 мимо / Видит флот: Миша <- fleet-seen");
    holds("", &[(&row, "void")]);
    let run = morboy_on(["dispute", "-"], table::text(&row));
    assert_eq!(run.exit, 0);
    insta::assert_snapshot!(run.stdout);
}
