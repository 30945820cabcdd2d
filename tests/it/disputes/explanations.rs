use serde_json::{Value, json};

use super::{FLEETS, each, ruling, sample};

fn explained(record: &str) -> Value {
    ruling(record)["explanations"].take()
}

#[test]
fn a_moved_ship_is_given_every_place_that_fits() {
    assert_eq!(
        explained(&sample("moved-ship")),
        json!([{"player": "Миша", "kind": "ship-moved", "from": [[2, 2], [3, 2]], "to": [[[2, 1], [2, 2]], [[2, 2], [2, 3]]]}])
    );
}

#[test]
fn rows_and_columns_may_be_swapped() {
    assert_eq!(
        explained(&sample("transposed")),
        json!([{"player": "Миша", "kind": "transposed"}])
    );
}

#[test]
fn a_fleet_may_be_shifted() {
    assert_eq!(
        explained(&sample("shifted")),
        json!([{"player": "Bob", "kind": "shifted", "direction": "down"}])
    );
}

#[test]
fn swapped_fleets_come_before_a_moved_ship() {
    let all = explained(&sample("fleets-swapped"));
    assert_eq!(
        each(&all, "kind"),
        json!(["fleets-swapped", "fleets-swapped", "ship-moved"])
    );
    assert_eq!(each(&all, "player"), json!(["Лена", "Миша", "Миша"]));
}

#[test]
fn a_shift_off_the_board_explains_nothing() {
    let all = explained(&format!("{FLEETS}Лена: Б3 ранил\nЛена: В3 потоплен\n"));
    assert_eq!(each(&all, "kind"), json!(["ship-moved"]));
}

#[test]
fn true_answers_need_no_explanation() {
    assert_eq!(
        explained(&format!("{FLEETS}Лена: А1 мимо\nЛена: А2 мимо\n")),
        json!([])
    );
}

#[test]
fn answers_that_no_one_change_clears_get_none() {
    let log = "Лена: Б2 мимо\nМиша: В3 мимо\nЛена: А5 ранил\nЛена: Д1 ранил\n";
    assert_eq!(explained(&format!("{FLEETS}{log}")), json!([]));
}

#[test]
fn answers_after_an_end_that_a_false_miss_hid_must_fit_too() {
    let log =
        "Лена: Б2 ранил\nЛена: В2 потоплен\nЛена: Д5 мимо\nМиша: В3 мимо\nЛена: А5 потоплен\n";
    let all = explained(&format!("{FLEETS}{log}"));
    assert_eq!(each(&all, "to"), json!([[[[1, 5]]]]));
}

#[test]
fn ending_the_game_early_clears_no_later_answer() {
    let log = "Лена: Б2 ранил\nЛена: В2 потоплен\nЛена: А5 потоплен\nЛена: ? ранил\n";
    assert_eq!(explained(&format!("{FLEETS}{log}")), json!([]));
}

#[test]
fn a_log_with_no_names_is_explained_alike() {
    let named = sample("moved-ship");
    let unnamed = named.replace(". Лена:", ".").replace(". Миша:", ".");
    assert_eq!(explained(&unnamed), explained(&named));
}

#[test]
fn with_only_sheets_the_marks_stand_in_for_the_answers() {
    let all = explained(&sample("sheets-only"));
    assert_eq!(each(&all, "from"), json!([[[5, 5]]]));
    assert_eq!(all[0]["to"].as_array().unwrap().len(), 8);
}
