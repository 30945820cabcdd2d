//! Bent ships, silent sinking and salvo, where the record states them; and ships named in answers.

use serde_json::json;

use super::house_game::{answered, for_every_house, text};
use super::table::{self, TRAINING, holds, holds_with};
use crate::support::games::Answer;
use crate::support::{faults, morboy_on, ruling};

#[test]
fn an_honest_game_draws_no_finding_under_any_rules() {
    for_every_house(|game, _| {
        for is_named in [true, false] {
            let text = text(&game.opening(2), &game.log(is_named));
            let ruling = ruling(&text);
            assert!(ruling.findings().is_empty(), "{ruling:?}\n{text}");
            assert_eq!(
                (ruling.winner(), ruling.shots()),
                (Some(game.winner()), game.shots.len()),
                "{text}"
            );
        }
    });
}

#[test]
fn an_honest_game_with_hidden_fleets_accuses_nobody_under_any_rules() {
    for_every_house(|game, rng| {
        let shown = rng.usize(..2);
        let text = text(&game.opening(shown), &game.log(true));
        let ruling = ruling(&text);
        let codes = Vec::from_iter(ruling.findings().iter().map(|found| found.code()));
        assert_eq!(codes, ["missing-fleet"].repeat(2 - shown), "{text}");
        assert_eq!(ruling.winner(), Some(game.winner()), "{text}");
    });
}

#[test]
fn one_wrong_answer_draws_exactly_its_finding_under_any_rules() {
    for_every_house(|game, rng| {
        let opening = game.opening(2);
        for (truth, word, code) in [
            (Answer::Miss, "ранил", "false-hit"),
            (Answer::Hit, "мимо", "false-miss"),
            (Answer::Sunk, "мимо", "false-miss"),
            (Answer::Hit, "потоплен", "hit-called-sunk"),
        ] {
            let Some(at) = game.shot_answered(truth, rng) else {
                continue;
            };
            let mut log = game.log(true);
            log[at] = answered(&log[at], word);
            let text = text(&opening, &log);
            assert_eq!(
                faults(&ruling(&text)),
                [format!("{}:{code}", opening.len() + at + 1)],
                "{text}"
            );
        }
    });
}

#[test]
fn a_shot_not_taken_draws_one_out_of_turn_under_any_rules() {
    for_every_house(|mut game, rng| {
        let Some(at) = game.shot_answered(Answer::Miss, rng) else {
            return;
        };
        let shooter = game.shots.remove(at).shooter;
        let Some(early) = (at..game.shots.len()).find(|&next| game.shots[next].shooter != shooter)
        else {
            return;
        };
        let opening = game.opening(2);
        let text = text(&opening, &game.log(true));
        assert_eq!(
            faults(&ruling(&text)),
            [format!("{}:out-of-turn", opening.len() + early + 1)],
            "{text}"
        );
    });
}

#[test]
fn a_salvo_is_faulted_once_at_the_first_shot_out_of_place() {
    holds(
        &format!("{TRAINING} / Очерёдность: залп"),
        &[
            ("Лена: А1 мимо", "next Лена"),
            ("Лена: А1 мимо / Лена: Д5 потоплен", "next Миша"),
            (
                "Лена: А1 мимо / Лена: Д5 потоплен / Миша: А1 ранил",
                "next Лена",
            ),
            (
                "Лена: А1 мимо / Лена: А1 повтор <- repeated-shot / Лена: А2 мимо",
                "next Миша",
            ),
            (
                "Лена: А1 мимо / Миша: В3 мимо <- out-of-turn / Миша: В4 мимо / Лена: А2 мимо",
                "next Лена, affected",
            ),
            (
                "Лена: А1 мимо / Лена: А2 мимо / Лена: А3 мимо <- out-of-turn / Лена: А4 мимо / Миша: В3 мимо",
                "next Миша, affected",
            ),
            // Whoever calls a sunk ship wounded may count it as afloat, or not.
            (
                "Лена: А1 мимо / Лена: Д5 ранил <- hit-on-single-deck / Миша: В3 мимо / Миша: В4 мимо",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn silent_sinking_still_checks_a_sinking_that_is_told() {
    holds(
        &format!("{TRAINING} / Потопление: не объявляют"),
        &[
            (
                "Лена: Д5 попал / Лена: Б2 попал / Лена: В2 потоплен",
                "wins Лена",
            ),
            (
                "Лена: Б2 потоплен <- hit-called-sunk",
                "next Лена, affected",
            ),
            (
                "Лена: ? попал <- forgotten-cell / Лена: Б2 попал / Лена: В2 попал",
                "wins Лена",
            ),
        ],
    );
}

#[test]
fn a_bent_ship_is_of_one_piece_and_proves_no_cell_empty_until_it_sinks() {
    holds_with(
        &morboy::Options::new().hints(true),
        "Правила: учебные / Корабли: 3 1 / Изгибы: можно / Флот Лена: А1+Б1+Б2, Д4",
        &[
            ("Флот Миша: А1+Б2+В2, Д5 <- bent-ship", "next either"),
            (
                "Флот Миша: А1–В1, Д5 / Миша: Б1 ранил / Миша: В2 мимо",
                "next Лена",
            ),
            (
                "Флот Миша: А1–В1, Д5 / Миша: Д4 потоплен / Миша: Г3 мимо <- wasted-shot",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn the_search_allows_for_house_rules() {
    let hidden = |rule: &str, calls: &str| {
        let text = table::text(&format!(
            "Правила: учебные / Корабли: 3 1 / {rule} / Флот Лена: А1–В1, Д4 / {calls}"
        ));
        let run = morboy_on(["dispute", "-", "--format", "json"], text);
        serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap()["hidden"][0]["possible"]
            .clone()
    };
    let corner = "Лена: А1 ранил / Лена: Б1 ранил / Лена: Б2 потоплен";
    assert_eq!(hidden("Изгибы: нельзя", corner), json!(false));
    assert_eq!(hidden("Изгибы: можно", corner), json!(null));
    let three = "Лена: А1 попал / Лена: Б1 попал / Лена: В1 попал";
    assert_eq!(hidden("Потопление: объявляют", three), json!(false));
    assert_eq!(hidden("Потопление: не объявляют", three), json!(true));
    let four = "Лена: А1 попал / Лена: Б1 попал / Лена: А2 попал";
    assert_eq!(hidden("Потопление: не объявляют", four), json!(false));
}

#[test]
fn a_moved_ship_may_be_bent_and_bent_fleets_are_not_counted() {
    let header = "Правила: учебные / Корабли: 3 1 / Изгибы: можно / Флот Лена: А1–В1, Д4";
    let calls = "Миша: А1 ранил / Миша: Б1 ранил / Миша: Б2 потоплен";
    let text = table::text(&format!("{header} / {calls}"));
    let run = morboy_on(["dispute", "-", "--count", "--format", "json"], text);
    let dispute: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(
        dispute["explanations"][0]["to"],
        json!([[[1, 1], [2, 1], [2, 2]]])
    );
    assert_eq!(
        (run.exit, &dispute["hidden"][0]["count"]),
        (2, &json!(null))
    );
    assert!(run.stderr.contains("согнутые"), "{}", run.stderr);
}

#[test]
fn the_rules_are_in_the_json() {
    let rules = |line: &str| {
        let rules = json!(ruling(&table::text(&format!("{TRAINING} / {line}"))).rules());
        json!(["turns", "bends", "sinking", "salvo"].map(|field| rules[field].clone()))
    };
    assert_eq!(
        rules("Изгибы: можно"),
        json!(["until-miss", true, "announced", null])
    );
    assert_eq!(
        rules("Потопление: не объявляют"),
        json!(["until-miss", false, "silent", null])
    );
    assert_eq!(
        rules("Очерёдность: залп"),
        json!(["alternate", false, "announced", "ships"])
    );
    assert_eq!(
        rules("Очерёдность: залп 3"),
        json!(["alternate", false, "announced", 3])
    );
}

#[test]
fn a_ship_named_in_an_answer_must_have_that_length() {
    holds(
        TRAINING,
        &[
            ("Лена: Д5 потоплен однопалубный", "next Лена"),
            (
                "Лена: Д5 потоплен двухпалубный <- wrong-ship-named",
                "next Лена",
            ),
            (
                "Лена: Б2 ранил однопалубный <- wrong-ship-named",
                "next Лена",
            ),
            (
                "Лена: Б2 потоплен однопалубный <- hit-called-sunk",
                "next Лена, affected",
            ),
        ],
    );
    // One edition's destroyer has two decks, and another's three.
    holds(
        "Rules: hasbro / Fleet Ann: A1-E1, A3-D3, A5-C5, A7-C7, A9-B9 / Fleet Bob: A1-A5, C1-C4, E1-E3, G1-G3, I1-I2",
        &[
            ("Ann: I1 hit destroyer / Bob: A5 hit destroyer", "next Ann"),
            ("Ann: A1 hit destroyer <- wrong-ship-named", "next Bob"),
        ],
    );
}
