//! Slips in copying: a lost, doubled or swapped line, and a typo in a fleet.

use fastrand::Rng;
use morboy::{Mending, Options, Severity};

use super::house_game::{answered, for_every_house, text};
use super::table::{self, TRAINING, holds};
use crate::support::games::Answer;
use crate::support::{morboy_on, ruling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slip {
    Lost,
    Doubled,
    Swapped,
}

impl Slip {
    const ALL: [Self; 3] = [Self::Lost, Self::Doubled, Self::Swapped];

    /// Spoils a random line, and tells which. The last is never lost, since nothing would show that.
    fn make(self, log: &mut Vec<String>, rng: &mut Rng) -> usize {
        let at = rng.usize(..log.len() - usize::from(self != Self::Doubled));
        match self {
            Self::Lost => drop(log.remove(at)),
            Self::Doubled => log.insert(at, log[at].clone()),
            Self::Swapped => log.swap(at, at + 1),
        }
        at
    }
}

#[test]
fn any_one_slip_in_an_honest_game_charges_nobody() {
    for_every_house(|game, rng| {
        for slip in Slip::ALL {
            let (mut log, shown) = (game.log(rng.bool()), rng.choice([0, 1, 2, 2]).unwrap());
            slip.make(&mut log, rng);
            let text = text(&game.opening(shown), &log);
            let ruling = ruling(&text);
            let codes = ruling.findings().iter().map(|found| found.code());
            let codes = Vec::from_iter(codes.filter(|&code| code != "missing-fleet"));
            assert_eq!(codes, ["shot-number"], "{slip:?}\n{text}");
            match slip {
                Slip::Lost => assert!(
                    ruling.winner().is_none_or(|name| name == game.winner()),
                    "{text}"
                ),
                _ if shown < 2 => {}
                _ => assert_eq!(
                    (ruling.winner(), ruling.shots()),
                    (Some(game.winner()), game.shots.len()),
                    "{text}"
                ),
            }
        }
    });
}

#[test]
fn any_run_of_lines_twice_is_one_finding_and_fix_leaves_it() {
    for_every_house(|game, rng| {
        let length = game.shots.len();
        let (start, end) = (rng.usize(..length), rng.usize(1..=length));
        let middle = start..rng.usize(start + 1..=length);
        for (run, place) in [
            (0..end, end),
            (start..length, length),
            (middle.clone(), middle.end),
            (middle.clone(), rng.usize(middle.end..=length)),
        ] {
            let mut log = game.log(rng.bool());
            let copy = log[run].to_vec();
            log.splice(place..place, copy);
            let text = text(&game.opening(2), &log);
            let ruling = ruling(&text);
            let codes = ruling.findings().iter().map(|found| found.code());
            assert_eq!(Vec::from_iter(codes), ["shot-number"], "{text}");
            assert_eq!(
                (ruling.winner(), ruling.shots()),
                (Some(game.winner()), length),
                "{text}"
            );
            let fixed = Options::new().fix(&text, Mending::Typing).unwrap();
            assert_eq!(fixed.text(), text);
        }
    });
}

#[test]
fn a_copy_is_told_from_a_true_repeat_however_the_numbers_count() {
    holds(
        TRAINING,
        &[
            // A fault in the run is charged once.
            (
                "1. Лена: А1 ранил <- false-hit / 2. Лена: А2 мимо / 1. Лена: А1 ранил <- shot-number / 2. Лена: А2 мимо / 3. Миша: В3 мимо",
                "next Лена, affected",
            ),
            // Rounds.
            (
                "1. Лена: А1 мимо / 1. Миша: В3 мимо / 2. Лена: А2 мимо / 2. Миша: В4 мимо / 2. Лена: А2 мимо <- shot-number / 2. Миша: В4 мимо / 3. Лена: А3 мимо / 3. Миша: В5 мимо",
                "next Лена",
            ),
            (
                "1. А3 мимо / 1. А3 мимо / 2. А4 мимо / 2. А5 мимо",
                "next Лена",
            ),
            // Whole turns.
            (
                "1. Лена: Б2 ранил, А1 мимо / 2. Миша: А1 ранил, В3 мимо / 1. Лена: Б2 ранил, А1 мимо <- shot-number / 2. Миша: А1 ранил, В3 мимо / 3. Лена: А2 мимо",
                "next Миша",
            ),
            // Markdown.
            (
                "1. Лена: А1 мимо / 1. Миша: В3 мимо / 1. Лена: А1 мимо <- repeated-shot",
                "next either",
            ),
            // The copy took the place of a line.
            (
                "1. Лена: А1 мимо / 2. Миша: В3 мимо / 1. Лена: А1 мимо <- shot-number / 4. Миша: В4 мимо <- shot-number",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn a_slip_hides_no_wrong_answer_that_it_cannot_explain() {
    for_every_house(|game, rng| {
        for slip in Slip::ALL {
            let (truth, word, code) = rng
                .choice([
                    (Answer::Miss, "ранил", "false-hit"),
                    (Answer::Hit, "мимо", "false-miss"),
                ])
                .unwrap();
            let Some(wrong) = game.shot_answered(truth, rng) else {
                continue;
            };
            let mut log = game.log(true);
            log[wrong] = answered(&log[wrong], word);
            if slip.make(&mut log, rng) == wrong && slip == Slip::Lost {
                continue;
            }
            let text = text(&game.opening(2), &log);
            let ruling = ruling(&text);
            let errors = ruling
                .findings()
                .iter()
                .filter(|found| found.severity() == Severity::Error);
            assert_eq!(
                Vec::from_iter(errors.map(|found| found.code())),
                [code],
                "{slip:?}\n{text}"
            );
        }
    });
}

#[test]
fn a_lost_call_explains_only_what_its_turn_allows() {
    holds(
        &format!("{TRAINING} / 1. Лена: А1 мимо / 2. Миша: В3 мимо"),
        &[
            ("4. Лена: В2 потоплен <- shot-number", "next Лена"),
            // The turn passed, so the lost call was a miss and wounded nothing.
            (
                "4. Миша: В4 мимо <- shot-number / 5. Лена: В2 потоплен <- hit-called-sunk",
                "next Лена, affected",
            ),
            // The count goes back to what it should be, so nothing is lost.
            (
                "4. Лена: В2 потоплен <- shot-number hit-called-sunk / 4. Лена: А2 мимо",
                "next Миша, affected",
            ),
            (
                "4. Лена: Б2 ранил <- shot-number / 5. Лена: В2 потоплен",
                "undecided",
            ),
            (
                "4. Лена: Б2 ранил <- shot-number / 5. Лена: В2 потоплен / Победитель: Лена",
                "wins Лена",
            ),
        ],
    );
}

#[test]
fn with_no_names_the_answers_settle_the_turn_after_a_lost_line() {
    holds(
        &format!(
            "{TRAINING} / 1. А1 мимо / 2. А1 ранил / 3. Б1 потоплен / 5. Б2 ранил <- shot-number / 6. В2 потоплен"
        ),
        &[
            ("7. Г5 мимо / 8. Д4 потоплен", "wins Миша"),
            (
                "7. Г5 мимо / 8. Г1 мимо / 9. Г2 мимо / 10. Д5 мимо / 11. Б1 мимо / 12. В4 ранил <- false-hit",
                "undecided, affected",
            ),
        ],
    );
}

#[test]
fn a_lost_line_may_have_held_a_whole_turn() {
    holds(
        TRAINING,
        &[(
            "1. Лена: Б2 ранил, А1 мимо / 2. Миша: А1 ранил, В3 мимо / 4. Миша: Б1 потоплен, В4 мимо <- shot-number / 5. Лена: В2 повтор",
            "undecided",
        )],
    );
}

#[test]
fn lines_are_swapped_back_only_if_the_game_then_adds_up() {
    holds(
        &format!("{TRAINING} / 1. Лена: А1 мимо"),
        &[
            (
                "3. Миша: Б1 потоплен <- shot-number / 2. Миша: А1 ранил / 4. Миша: В3 мимо",
                "next Лена",
            ),
            (
                "3. Миша: А1 ранил <- shot-number / 2. Миша: Б1 потоплен <- shot-number / 4. Миша: В3 мимо <- shot-number",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn fix_leaves_the_numbers_that_show_a_slip() {
    for row in [
        format!("{TRAINING} / 1. Лена: А1 мимо / 3. Лена: А2 мимо / 4. Миша: В3 мимо"),
        format!("{TRAINING} / 1. Лена: А1 мимо / 1. Лена: А1 мимо / 2. Миша: В3 мимо"),
        format!("{TRAINING} / 1. Лена: А1 мимо / 3. Лена: А2 мимо / 2. Миша: В3 мимо"),
        // Only the search for the hidden fleet shows that a hit is missing here.
        "Правила: учебные / Флот Лена: А1–Б1, Д4 / 1. Лена: Д5 потоплен / 2. Лена: А1 мимо / 3. Миша: В3 мимо / 5. Лена: В2 потоплен".to_owned(),
        format!("{MISCOPIED} / Лена: В2 ранил / Лена: Б2 потоплен"),
    ] {
        let text = table::text(&row);
        assert_eq!(morboy_on(["fix"], &text).stdout, "", "{text}");
        assert_eq!(morboy_on(["check"], &text).exit, 0, "{text}");
    }
}

const MISCOPIED: &str = "Правила: учебные / Флот Лена: А1–Б1, Д4 / Флот Миша: Б2–В4, Д5";

#[test]
fn one_change_that_clears_a_fleet_and_two_answers_is_a_likely_typo() {
    holds(
        "Правила: учебные / Флот Лена: А1–Б1, Д4",
        &[
            (
                "Флот Миша: Б2–В4, Д5 <- likely-typo / Лена: В2 ранил / Лена: Б2 потоплен",
                "next Лена",
            ),
            (
                "Флот Миша: Б2–Г2, Д5 <- likely-typo / Лена: В2 ранил / Лена: Б2 потоплен / Лена: Г2 мимо / Миша: В3 мимо / Лена: Д5 потоплен",
                "wins Лена",
            ),
            (
                "Флот Миша: Б2–В4, Д5 <- likely-typo / Лена: В2 ранил / Лена: Б2 потоплен / Лена: А5 мимо / Миша: Д4 мимо <- false-miss",
                "next either, affected",
            ),
            // One wrong answer is too little to go by.
            (
                "Флот Миша: Б2–В4, Д5 <- bent-ship / Лена: В2 ранил <- false-hit",
                "void, affected",
            ),
            // Both Б1–Б2 and Б2–Б3 would do.
            (
                "Флот Миша: Б2–Б5, Д5 <- wrong-fleet / Лена: Б4 мимо <- false-miss / Миша: В3 мимо / Лена: Б5 мимо <- false-miss",
                "void, affected",
            ),
            // Ships that only touch are an everyday fault.
            (
                "Флот Миша: Б2–В2, Г3 <- ships-touch / Лена: Г3 мимо <- false-miss / Миша: В3 мимо / Лена: Г5 потоплен <- false-hit",
                "void, affected",
            ),
        ],
    );
}

#[test]
fn the_ruling_tells_of_a_typo_first_and_gives_the_change() {
    let ruling = ruling(&table::text(&format!(
        "{MISCOPIED} / Лена: В2 ранил / Лена: Б2 потоплен"
    )));
    assert!(
        ruling
            .to_string()
            .starts_with("Сверьте флот с листком: похоже на опечатку"),
        "{ruling}"
    );
    assert_eq!(ruling.findings()[0].fix().as_deref(), Some("Б2–В2"));
}

#[test]
fn no_slip_counts_against_a_player_in_the_standings() {
    let log = "1. Лена: А1 мимо / 3. Лена: В2 ранил / 4. Лена: Б2 потоплен / 4. Лена: Б2 потоплен / 5. Лена: Д5 потоплен";
    let run = morboy_on(
        ["standings", "-", "--format", "json"],
        table::text(&format!("{MISCOPIED} / {log}")),
    );
    let table: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    let rows = table["players"].as_array().unwrap().iter();
    let rows = rows.map(|row| serde_json::json!([row["name"], row["wins"], row["faults"]]));
    assert_eq!(
        serde_json::Value::from_iter(rows),
        serde_json::json!([["Лена", 1, {}], ["Миша", 0, {}]])
    );
}
