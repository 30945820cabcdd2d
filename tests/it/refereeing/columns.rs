//! The letters over the columns, on one sheet and on two.

use serde_json::{Value, json};

use super::table::{holds, text};
use crate::support::ruling;

#[test]
fn a_declared_heading_is_used_without_remark() {
    holds(
        "Поле: 10×10 / Корабли: 2 1",
        &[
            (
                "Столбцы: РЕСПУБЛИКА / Флот Лена: Р1–Е1, А10 / Флот Миша: К5–А5, С3 / Лена: А5 ранил / Лена: (9,5) потоплен / Лена: В1 мимо <- shot-off-board / Лена: С3 потоплен",
                "wins Лена",
            ),
            (
                "Столбцы: А–Й / Флот Лена: А1–Б1, Д4 / Флот Миша: И5–Й5, А1 / Лена: Й5 ранил / Лена: (9,5) потоплен",
                "next Лена",
            ),
            (
                "Столбцы: А–И / Флот Лена: А1–Б1, Д4 / Флот Миша: Е5–Ё5, И1 / Лена: (7,5) ранил / Лена: (10,1) потоплен",
                "next Лена",
            ),
            (
                "Столбцы: А–К / Флот Лена: А1–Б1, Д4 / Флот Миша: И5–К5, А1 / Лена: (10,5) ранил",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn a_sheet_is_inferred_from_short_i_or_yo() {
    holds(
        "Поле: 10×10 / Корабли: 2 1",
        &[
            (
                "Флот Лена: А1–Б1, Й4 <- heading-assumed / Флот Миша: И5–Й5, А1 / Лена: Й5 ранил",
                "next Лена",
            ),
            (
                "Флот Лена: А1–Б1, Ё4 <- heading-assumed / Флот Миша: Ё5–Ж5, А1 / Лена: (8,5) ранил",
                "next Лена",
            ),
            (
                "Флот Лена: А1–Б1, Й4 <- headings-differ / Флот Миша: И5–К5, А1 / Лена: И5 ранил",
                "next Лена",
            ),
            (
                "Флот Лена: А1–Б1, Д4 / Флот Миша: К5–К6, А1 / Лена: Й5 ранил <- headings-differ ambiguous-column / Лена: (10,6) потоплен",
                "next Лена, affected",
            ),
            (
                "Флот Лена: А1–Б1, К4 / Флот Миша: К5–К6, А1 / Лена: Й1 мимо <- ambiguous-column",
                "next Миша",
            ),
        ],
    );
}

#[test]
fn an_ambiguous_call_is_right_if_any_reading_makes_it_so() {
    holds(
        "Поле: 10×10 / Корабли: 2 1 / Столбцы: А–К / Флот Лена: А1–Б1, Д4 / Флот Миша: К5–К6, А1",
        &[
            ("Лена: Й5 мимо <- ambiguous-column", "next Миша, affected"),
            (
                "Лена: Й5 ранил <- ambiguous-column / Лена: К6 потоплен",
                "next Лена, affected",
            ),
            (
                "Лена: Й5 ранил <- ambiguous-column / Лена: К5 ранил <- repeated-shot",
                "next Лена, affected",
            ),
            (
                "Лена: Й1 мимо <- ambiguous-column / Миша: А5 мимо / Лена: И1 мимо",
                "next Миша",
            ),
            (
                "Лена: Й1 ранил <- ambiguous-column false-hit",
                "next either, affected",
            ),
            (
                "Лена: Й5 потоплен <- ambiguous-column hit-called-sunk",
                "next Лена, affected",
            ),
            ("Лена: Л5 мимо <- shot-off-board", "next either"),
        ],
    );
}

#[test]
fn the_physical_column_outranks_the_letter() {
    holds(
        "Поле: 10×10 / Корабли: 2 1 / Столбцы: А–К / Флот Лена: А1–Б1, Д4 / Флот Миша: К5–К6, А1",
        &[
            ("Лена: Й5 (столбец 10) ранил", "next Лена"),
            ("Лена: Й5 (столбец 9) мимо", "next Миша"),
            (
                "Лена: Й5 (столбец 10) мимо <- false-miss",
                "next either, affected",
            ),
            ("Лена: Б5 (столбец 10) ранил", "next Лена"),
            ("Лена: (11,5) <- shot-off-board", "next Лена"),
        ],
    );
}

#[test]
fn each_fleet_is_read_on_its_own_sheet() {
    holds(
        "Поле: 10×10 / Корабли: 2 1 / Столбцы Лена: А–К / Столбцы Миша: А–И <- headings-differ / Флот Лена: А1–Б1, Ж4 / Флот Миша: Е5–Ё5, Ж1",
        &[
            (
                "Лена: (8,1) потоплен / Лена: Е5 ранил / Лена: А9 мимо / Миша: (7,4) потоплен",
                "next Миша",
            ),
            ("Лена: Ж9 мимо <- ambiguous-column", "next Миша"),
        ],
    );
}

#[test]
fn an_ambiguous_letter_in_a_fleet_leaves_only_that_ship_unknown() {
    holds(
        "Поле: 10×10 / Корабли: 2 1 / Столбцы: А–К / Флот Лена: А1–Б1, Д4 / Флот Миша: А1–А2, Й5 <- ambiguous-column",
        &[
            ("Лена: И5 потоплен", "next Лена"),
            ("Лена: К5 мимо", "next Миша"),
            ("Лена: А1 мимо <- false-miss", "next either, affected"),
            ("Лена: Д5 ранил <- false-hit", "next either, affected"),
        ],
    );
}

/// The columns that Лена's call could mean; null for no cell.
fn readings(headings: [&str; 2], call: &str) -> Value {
    let [one, other] = headings;
    let row = format!("Столбцы Лена: {one} / Столбцы Миша: {other} / Лена: {call} мимо");
    let ruling = json!(ruling(&text(&row)));
    let findings = ruling["findings"].as_array().unwrap().iter();
    let listed = findings
        .filter_map(|found| found["readings"].as_array())
        .flatten();
    let mut columns: Vec<_> = listed.map(|reading| reading["cell"][0].as_u64()).collect();
    columns.sort();
    json!(columns)
}

#[test]
fn a_call_has_the_readings_that_each_sheet_gives_it() {
    let (usual, short_i, yo) = ("АБВГДЕЖЗИК", "АБВГДЕЖЗИЙ", "АБВГДЕЁЖЗИ");
    for (headings, call, columns) in [
        ([usual, short_i], "И5", json!([])),
        ([usual, short_i], "Й5", json!([9, 10])),
        ([usual, short_i], "К5", json!([null, 10])),
        ([usual, short_i], "Ё5", json!([6, 7])),
        ([usual, yo], "Е5", json!([])),
        ([usual, yo], "Ё5", json!([6, 7])),
        ([usual, yo], "Ж5", json!([7, 8])),
        ([usual, yo], "И5", json!([9, 10])),
        ([usual, yo], "К5", json!([null, 10])),
        ([short_i, yo], "Й5", json!([null, 10])),
        ([short_i, short_i], "К5", json!([null, 10])),
        ([usual, "РЕСПУБЛИКА"], "А5", json!([1, 10])),
        ([usual, "РЕСПУБЛИКА"], "Р5", json!([null, 1])),
    ] {
        assert_eq!(readings(headings, call), columns, "{call} on {headings:?}");
    }
}
