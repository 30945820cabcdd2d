//! Layouts, presets and the lines that override them.

use morboy::{Options, Preset};

use super::table::{holds, holds_with};

#[test]
fn a_ship_is_one_straight_run_and_may_lie_along_the_edge() {
    holds(
        "Правила: учебные / Флот Миша: Б2–В2, Д5",
        &[
            ("Флот Лена: Д5–Д4, А1", "next either"),
            ("Флот Лена: А1 Б1 и Д4", "next either"),
            ("Флот Лена: А1; Д4+Д5", "next either"),
            ("Флот Лена: А1–Б1 Д4", "next either"),
            ("Флот Лена: А1, Д4, Б1", "next either"),
            ("Флот Лена: А1+В1, Д4 <- bent-ship", "next either"),
            ("Флот Лена: А1–Б2, Д4 <- bent-ship", "next either"),
            (
                "Флот Лена: А1 Б1 Б2 Б3, Д4 <- wrong-fleet bent-ship",
                "next either",
            ),
            ("Флот Лена: Д1–Е1, А4 <- ship-off-board", "next either"),
            ("Флот Лена: А1–Б1, Д6 <- ship-off-board", "next either"),
        ],
    );
}

#[test]
fn each_pair_of_ships_too_close_is_one_finding() {
    holds(
        "Правила: учебные / Флот Миша: Б2–В2, Д5",
        &[
            ("Флот Лена: А1–Б1, В2 <- ships-touch", "next either"),
            ("Флот Лена: А1–Б1, В1 <- ships-touch", "next either"),
            ("Флот Лена: А1–Б1, А1 <- ships-touch", "next either"),
            (
                "Флот Лена: А1–Б1, Б2, А2 <- wrong-fleet ships-touch ships-touch ships-touch",
                "next either",
            ),
        ],
    );
}

#[test]
fn the_touching_line_says_how_close_ships_may_lie() {
    holds(
        "Правила: учебные / Флот Миша: Б2–В2, Д5",
        &[
            ("Касание: углами / Флот Лена: А1–Б1, В2", "next either"),
            (
                "Касание: углами / Флот Лена: А1–Б1, Б2 <- ships-touch",
                "next either",
            ),
            ("Касание: можно / Флот Лена: А1–Б1, Б2", "next either"),
            (
                "Касание: можно / Флот Лена: А1–Б1, Б1 <- ships-touch",
                "next either",
            ),
        ],
    );
}

#[test]
fn a_wrong_fleet_is_one_finding_however_wrong() {
    holds(
        "Правила: учебные / Флот Миша: Б2–В2, Д5",
        &[
            ("Флот Лена: А1–Б1 <- wrong-fleet", "next either"),
            ("Флот Лена: А1–Д1, А3–Г3, А5 <- wrong-fleet", "next either"),
        ],
    );
}

#[test]
fn shots_with_an_illegal_layout_void_the_game_but_are_still_checked() {
    holds(
        "Правила: учебные / Флот Миша: Б2–В2, Д5",
        &[
            (
                "Флот Лена: А1–Б1, В2 <- ships-touch / Миша: В2 потоплен",
                "void",
            ),
            (
                "Флот Лена: А1–В1, Д4 <- wrong-fleet / Миша: А1 ранил / Миша: Б1 ранил / Миша: В1 потоплен",
                "void",
            ),
            (
                "Флот Лена: А1–В1, Д4 <- wrong-fleet / Миша: В1 мимо <- false-miss",
                "void, affected",
            ),
            (
                "Флот Лена: А1–Б1 <- wrong-fleet / Миша: А1 ранил / Миша: Б1 потоплен / Миша: Д4 мимо",
                "void",
            ),
            (
                "Флот Лена: А1+В1, Д4 <- bent-ship / Миша: Б1 мимо / Победитель: Лена",
                "void",
            ),
        ],
    );
}

#[test]
fn overrides_replace_only_their_part_of_the_preset() {
    holds(
        "",
        &[
            (
                "Поле: 8×8 / Корабли: 3 2 / Флот Лена: А1–В1, З7–З8 / Флот Миша: Е8–З8, А1–А2 / Лена: З8 ранил / Лена: И8 мимо <- shot-off-board / Лена: А9 <- shot-off-board",
                "next Лена",
            ),
            (
                "Поле: 6×3 / Корабли: 2 / Флот Лена: Д3–Е3 / Флот Миша: А3–А4 <- ship-off-board",
                "next either",
            ),
            (
                "Поле: 26×26 / Корабли: 2 / Флот Лена: А1–Б1 / Флот Миша: Ю25–Ю26 <- ship-off-board",
                "next either",
            ),
            (
                "Поле: 26×26 / Корабли: 2 / Флот Лена: А1–Б1 / Флот Миша: Э25–Э26 / Лена: Э26 ранил / Лена: (26,25) потоплен",
                "wins Лена",
            ),
            (
                "Board: 26x26 / Ships: 1 / Fleet Ann: A1 / Fleet Bob: Z26 / Ann: Z26 sunk",
                "wins Ann",
            ),
            (
                "Правила: hasbro / Корабли: 2 1 / Флот Лена: А1–Б1, В1 / Флот Миша: К9–К10, А1 / Лена: К9 ранил",
                "next Миша",
            ),
            (
                "Правила: hasbro / Корабли: 2 1 / Очерёдность: до промаха / Флот Лена: А1–Б1, В1 / Флот Миша: К9–К10, А1 / Лена: К9 ранил",
                "next Лена",
            ),
            ("Поле: 27×27 <- limit / Лена: А1 мимо", "undecided"),
        ],
    );
}

#[test]
fn an_unnamed_preset_is_read_off_the_record() {
    holds(
        "",
        &[
            (
                "Флот Лена: А1–Б1, Д4 <- rules-assumed / Флот Миша: Б2–В2, Д5",
                "next either",
            ),
            (
                "Поле: 5×5 <- rules-assumed / Флот Лена: А1–Б1, Д4 / Флот Миша: Б2–В2, Д5",
                "next either",
            ),
            (
                "Поле: 10×10 / Флот Лена: А1–Б1, Д4 <- wrong-fleet / Флот Миша: Б2–В2, Д5 <- wrong-fleet",
                "next either",
            ),
            (
                "Флот Лена: А1–Б1, Д4 <- doubtful-reading / Флот Миша: Б2–В2, Д6",
                "next either",
            ),
            (
                "Fleet Ann: A1-E1, A2-D2, A3-C3, A4-C4, A5-B5, J9 <- wrong-fleet / Fleet Bob: A1-E1, A2-D2, A3-C3, A4-C4, A5-B5 / Rules: hasbro",
                "next either",
            ),
            (
                "Fleet Ann: F1-J1, A2-D2, A3-C3, A4-C4, A5-B5 <- rules-assumed / Fleet Bob: A1-E1, A2-D2, A3-C3, A4-C4, A5-B5 / Ann: A1 hit",
                "next Bob",
            ),
            (
                "Лена: К10 мимо <- missing-fleet / Миша: А1 ранил <- missing-fleet",
                "next Миша",
            ),
        ],
    );
}

#[test]
fn the_option_sets_the_preset_only_where_the_record_names_none() {
    holds_with(
        &Options::new().rules(Preset::Classic),
        "",
        &[
            (
                "Флот Лена: А1–Б1, Д4 <- wrong-fleet / Флот Миша: Б2–В2, Д5 <- wrong-fleet",
                "next either",
            ),
            (
                "Правила: учебные / Флот Лена: А1–Б1, Д4 / Флот Миша: Б2–В2, Д5",
                "next either",
            ),
        ],
    );
}
