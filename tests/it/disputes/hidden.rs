use serde_json::{Value, json};

use super::{each, ruling, ruling_with, run, sample};

fn counts(record: &str) -> Value {
    each(&ruling_with(&[record], &["--count"])["hidden"], "count")
}

#[test]
fn an_empty_training_board_holds_636_fleets() {
    assert_eq!(counts("Правила: учебные\n"), json!(["636", "636"]));
}

#[test]
#[ignore = "slow in a debug build"]
fn an_empty_hasbro_board_has_its_known_total() {
    assert_eq!(counts("Rules: hasbro\n")[0], "15046987768");
}

#[test]
#[ignore = "takes minutes in a debug build"]
fn an_empty_classic_board_has_its_known_total() {
    assert_eq!(counts("Rules: classic\n")[0], "1855545978831780");
}

#[test]
fn answers_narrow_the_count() {
    // The two-decker has two places, and each leaves 13 cells for the other ship.
    assert_eq!(counts(&sample("hidden-fleet")), json!(["26"]));
    assert_eq!(counts(&sample("impossible-answers")), json!(["0"]));
}

#[test]
fn a_board_too_large_to_count_is_refused_with_the_limit() {
    let refused = run(&["Players: Ann, Bob\nBoard: 12x12\n"], &["--count"]);
    assert_eq!(refused.exit, 2);
    assert!(
        refused.stderr.contains("limit of 10×10"),
        "{}",
        refused.stderr
    );
}

#[test]
fn too_many_forgotten_hits_are_refused_with_the_limit() {
    let record = format!(
        "Rules: classic\nFleet Ann: A1-D1, F1-H1, A3-C3, E3-F3, H3-I3, A5-B5, D5, F5, H5, J5\nPlayers: Ann, Bob\n{}",
        "Ann: ? hit\n".repeat(9)
    );
    let refused = run(&[&record], &["--count"]);
    assert_eq!(refused.exit, 2);
    assert!(refused.stderr.contains("limit of 8"), "{}", refused.stderr);
}

#[test]
fn no_progress_is_written_to_a_pipe() {
    assert_eq!(run(&[&sample("hidden-fleet")], &["--count"]).stderr, "");
}

#[test]
fn a_conflict_names_every_line_that_it_rests_on() {
    assert_eq!(
        ruling(&sample("impossible-answers"))["hidden"],
        json!([{"player": "Миша", "possible": false, "witness": null, "conflict": [7, 11, 12], "count": null}])
    );
}

#[test]
fn marks_alone_can_rule_out_every_fleet() {
    let record = "Правила: учебные\nФлот Миша: Б2–В2, Д5\nВыстрелы Миша:\nX____\n_X___\n_____\n_____\n_____\nИгроки: Миша, Лена\n";
    assert_eq!(ruling(record)["hidden"][0]["conflict"], json!([4, 5]));
}

#[test]
fn under_unreadable_rules_nothing_is_known() {
    let record = sample("impossible-answers").replace("учебные\n", "учебные\nКасание: иногда\n");
    assert_eq!(each(&ruling(&record)["hidden"], "possible"), json!([null]));
    assert_eq!(counts(&record), json!([null]));
}
