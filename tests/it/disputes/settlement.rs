use serde_json::{Value, json};

use super::{FLEETS, ruling, run, sample};

/// The code of the fault that mattered, whom it cost what, and the remedy.
fn settled(record: &str) -> Value {
    let ruling = ruling(record);
    let it = &ruling["settlement"];
    let code = &ruling["findings"][it["finding"].as_u64().unwrap() as usize]["code"];
    json!([
        code,
        it["injured"],
        it["loss"],
        it["remedy"],
        it["resume_from"]
    ])
}

#[test]
fn each_fault_has_its_cost_and_remedy() {
    let cases = [
        (
            "Лена: Д5 ранил\nЛена: А1 мимо",
            json!(["hit-on-single-deck", null, "nothing", "mend", null]),
        ),
        (
            "Лена: Д5 ранил\nЛена: Д4 мимо",
            json!(["hit-on-single-deck", null, "unknown", "mend", null]),
        ),
        (
            "Лена: Д5 мимо\nМиша: А5 мимо\nЛена: Б2 ранил, В2 убил",
            json!(["false-miss", "Лена", "hit-and-turn", "mend", null]),
        ),
        (
            "Лена: Б2 мимо",
            json!(["false-miss", "Лена", "hit", "mend", null]),
        ),
        (
            "Лена: Б2 мимо\nМиша: В3 мимо",
            json!(["false-miss", "Лена", "hit-and-turn", "resume", 1]),
        ),
        (
            "Лена: А5 ранил\nЛена: А4 мимо",
            json!(["false-hit", "Лена", "misled", "resume", 1]),
        ),
        (
            "Лена: Б2 потоплен\nЛена: А4 мимо",
            json!(["hit-called-sunk", "Лена", "misled", "resume", 1]),
        ),
        (
            "Лена: Б2 повтор\nЛена: А4 мимо",
            json!(["false-repeat", "Лена", "shot", "resume", 1]),
        ),
        (
            "Лена: А1 мимо\nЛена: А2 мимо",
            json!(["out-of-turn", "Миша", "turn", "resume", 2]),
        ),
        (
            "Лена: А9 мимо\nМиша: В3 мимо",
            json!(["shot-off-board", "Лена", "turn", "resume", 1]),
        ),
    ];
    for (log, expected) in cases {
        assert_eq!(settled(&format!("{FLEETS}{log}\n")), expected, "{log}");
    }
}

#[test]
fn a_harmless_slip_gives_way_to_a_later_fault_that_mattered() {
    let log = "11. Лена: Д5 ранил\n12. Лена: Б2 мимо\n13. Миша: В3 мимо\n";
    assert_eq!(
        settled(&format!("{FLEETS}{log}")),
        json!(["false-miss", "Лена", "hit-and-turn", "resume", 12])
    );
}

#[test]
fn a_false_miss_on_the_last_deck_leaves_nothing_to_replay() {
    let log = "Лена: Б2 ранил\nЛена: В2 потоплен\nЛена: Д5 мимо\nМиша: В3 мимо\n";
    assert_eq!(
        settled(&format!("{FLEETS}{log}")),
        json!(["false-miss", "Лена", "hit", "mend", null])
    );
}

#[test]
fn an_illegal_layout_is_mended_before_the_first_shot_and_replayed_after() {
    let touching = FLEETS.replace("Д5", "Г3");
    assert_eq!(
        settled(&touching),
        json!(["ships-touch", null, "nothing", "mend", null])
    );
    assert_eq!(
        settled(&(touching + "Лена: А1 мимо\n")),
        json!(["ships-touch", "Лена", "fair-game", "play-anew", null])
    );
}

#[test]
fn impossible_answers_go_back_to_the_earliest_in_the_conflict() {
    assert_eq!(
        settled(&sample("impossible-answers")),
        json!(["impossible-answers", "Лена", "trust", "show-fleet", 1])
    );
}

#[test]
fn a_wrong_mark_on_the_last_ship_leaves_no_winner_and_no_injured_player() {
    let record = sample("sheets-only");
    assert_eq!(ruling(&record)["status"], "undecided");
    assert_eq!(
        settled(&record),
        json!(["wrong-mark", null, "unknown", "play-anew", null])
    );
    let both_done = ruling(&record.replace("5 • _ _ • •", "5 • _ _ • X"));
    assert_eq!(
        (&both_done["status"], &both_done["exit"]),
        (&json!("undecided"), &json!(0))
    );
}

#[test]
fn exit_codes_are_those_of_check() {
    let hidden = sample("hidden-fleet");
    assert_eq!(run(&[&hidden], &[]).exit, 0);
    assert_eq!(run(&[&hidden], &["--strict"]).exit, 1);
    assert_eq!(run(&[&sample("moved-ship")], &[]).exit, 1);
    assert_eq!(run(&[&format!("{FLEETS}1. Лена: А1 мимл\n")], &[]).exit, 2);
}

#[test]
fn a_file_of_several_games_needs_a_number() {
    let both = sample("hidden-fleet") + &sample("moved-ship");
    let refused = run(&[&both], &[]);
    assert_eq!((refused.exit, refused.stdout.as_str()), (2, ""));
    assert!(refused.stderr.contains("--game N"), "{}", refused.stderr);
    assert_eq!(run(&[&both], &["--game", "2"]).exit, 1);
}
