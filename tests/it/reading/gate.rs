//! No charge and no winner rests on a guess: the referee asks, and either answer settles it.

use morboy::{Choice, Code, Finding, Options, Ruling, Status};
use serde_json::json;

use super::forms::FLEETS;
use super::grade::{charges, errors};
use crate::support::{chosen, faults, morboy_on, ruling};

/// The log begins on line 4; ` / ` parts its lines.
fn record(log: &str) -> String {
    format!("Правила: учебные\n{FLEETS}{}\n", log.replace(" / ", "\n"))
}

/// The one question of a ruling.
fn question(ruling: &Ruling) -> &Finding {
    let is_question = |finding: &&Finding| finding.kind() == Code::DoubtfulReading;
    let questions: Vec<_> = ruling.findings().iter().filter(is_question).collect();
    assert_eq!(questions.len(), 1, "{}{ruling:?}", ruling.text());
    questions[0]
}

fn answered(doubtful: &Ruling, choice: &Choice) -> Ruling {
    ruling(&chosen(doubtful, choice))
}

fn codes<'a>(findings: impl Iterator<Item = &'a Finding>) -> Vec<&'static str> {
    findings.map(Finding::code).collect()
}

const HEDGED_CALL: &str = "Лена: а1 / Миша: мимо / Миша: может д4 / Лена: мимо";

/// A log with a hedged shot, the line of that shot, and the charge that it would draw.
const HEDGED: [(&str, usize, &str); 5] = [
    (HEDGED_CALL, 6, "false-miss"),
    (
        "Лена стреляет в А1, мимо. / Если Миша стреляет в Д4, мимо",
        5,
        "false-miss",
    ),
    (
        "Лена стреляет в А1, мимо. / Миша, кажется, в Д4 — мимо?",
        5,
        "false-miss",
    ),
    ("Лена, может, назвала Б2, мимо", 4, "false-miss"),
    (
        "Лена: а1 / Миша: мимо / Миша: может в3 / Лена: ранил",
        6,
        "false-hit",
    ),
];

#[test]
fn a_guess_draws_a_question_in_place_of_its_charge() {
    for (log, line, held) in HEDGED {
        let ruling = ruling(&record(log));
        assert_eq!(
            faults(&ruling),
            [format!("{line}:doubtful-reading")],
            "{log}"
        );
        assert_eq!(json!(question(&ruling))["would_be"], json!([held]), "{log}");
    }
}

#[test]
fn the_suggested_line_settles_the_question_and_brings_the_charge() {
    for (log, _, held) in HEDGED {
        let doubtful = ruling(&record(log));
        let settled = answered(&doubtful, &question(&doubtful).choices()[0]);
        assert_eq!(codes(errors(&settled)), [held], "{}", settled.text());
    }
}

#[test]
fn striking_the_words_settles_the_question_with_no_charge() {
    for (log, ..) in HEDGED {
        let doubtful = ruling(&record(log));
        let strike = question(&doubtful).choices().pop().unwrap();
        assert!(strike.replacement.contains("# "), "{strike:?}");
        let settled = answered(&doubtful, &strike);
        assert_eq!(faults(&settled), [""; 0], "{}", settled.text());
    }
}

#[test]
fn json_gives_the_line_to_write_and_where_it_goes() {
    let ruling = ruling(&record(HEDGED[1].0));
    assert_eq!(
        json!(question(&ruling))["suggestion"],
        json!({"text": "Миша: Д4 мимо", "line": 5, "replaces": true})
    );
}

#[test]
fn a_question_exits_with_two_and_shows_both_answers() {
    let run = morboy_on(["check"], record(HEDGED_CALL));
    assert_eq!(run.exit, 2);
    for words in ["doubtful-reading", "Миша: Д4 мимо", "#"] {
        assert!(run.stdout.contains(words), "{words}: {}", run.stdout);
    }
}

#[test]
fn a_guess_on_which_nothing_hangs_draws_no_question() {
    let ruling = ruling(&record(
        "Лена: а1 / Миша: мимо / Миша: может в3 / Лена: мимо",
    ));
    assert_eq!((ruling.shots(), faults(&ruling)), (2, Vec::new()));
}

#[test]
fn a_sure_fault_is_charged_beside_a_doubt_that_cannot_excuse_it() {
    let ruling = ruling(&record(&format!("{HEDGED_CALL} / Лена: д5 / Миша: ранил")));
    assert_eq!(
        faults(&ruling),
        ["6:doubtful-reading", "9:hit-on-single-deck"]
    );
}

#[test]
fn many_charges_on_prose_beside_a_guess_are_one_question() {
    let told = "Лена стреляет в Б2, мимо. / Миша стреляет в А1, мимо. / Лена стреляет в В2, мимо.";
    let doubtful = ruling(&record(&format!(
        "{told} / Может, Миша стреляет в Г1, мимо."
    )));
    assert_eq!(faults(&doubtful), ["4:doubtful-reading"]);
    assert_eq!(
        json!(question(&doubtful))["would_be"],
        json!(["false-miss"])
    );

    let plain = "Лена: Б2 мимо / Миша: А1 мимо / Лена: В2 мимо";
    let sure = ruling(&record(&format!(
        "{plain} / Может, Миша стреляет в Г1, мимо."
    )));
    assert_eq!(codes(charges(&sure)), ["false-miss"; 3]);
}

#[test]
fn a_shot_that_cannot_be_placed_puts_nobody_out_of_turn() {
    for lost in ["Миша: третья клетка столбца В, мимо", "Миша: В3 мимл"]
    {
        let ruling = ruling(&record(&format!("Лена: А1 мимо / {lost} / Лена: Б2 ранил")));
        assert_eq!(codes(charges(&ruling)), [""; 0], "{lost}");
    }
}

#[test]
fn talk_that_looks_like_a_call_and_its_answer_charges_nobody() {
    let talk = "Миша: я на Д4 застрял / Лена: не туда попал, когда тебе звонил";
    let play = "Лена: а1 / Миша: мимо / Миша: д4 / Лена: убил";
    let ruling = ruling(&record(&format!("{talk} / {play}")));
    assert_eq!(codes(charges(&ruling)), [""; 0]);
}

#[test]
fn a_doubtful_ship_voids_no_game() {
    for ships in ["Д4 (сначала хотела Г4)", "Д4 или Г4"] {
        let ruling = ruling(&record("Лена: А1 мимо").replace("Д4", ships));
        assert_eq!(codes(charges(&ruling)), [""; 0], "{ships}");
        assert_ne!(ruling.status(), Status::Void, "{ships}");
    }
}

#[test]
fn a_lost_call_makes_no_hidden_fleet_impossible() {
    let ruling = ruling(
        "Правила: учебные\nИгроки: Лена, Миша\nФлот Лена: А3–Б3, Д4\n\
         Лена стреляет в Б5, мимо, Миша в В5, мимо, после чего клетка Б2 принесла Лене удачу. \
         Потом Лена стреляет в В2, потопила. Затем Лена стреляет в Д5, потопила.",
    );
    assert_eq!(codes(charges(&ruling)), [""; 0]);
}

#[test]
fn no_winner_is_named_above_words_that_could_change_it() {
    let log = "Лена: Б2 ранил / Лена: В2 убил / Лена: А1 мимо / \
               А1 ранил Б1 убил Д4 убил что-то такое / Лена: Д5 убил";
    let ruling = ruling(&record(log));
    assert_eq!(
        (ruling.status(), ruling.winner()),
        (Status::Undecided, None)
    );
    assert_eq!(question(&ruling).line(), 7);
}

#[test]
fn fmt_quotes_a_doubtful_line_over_its_best_reading() {
    let tidied = Options::new().tidy(&record(HEDGED_CALL)).unwrap();
    assert_eq!(tidied.doubts().len(), 1);
    let mut lines = tidied.text().lines();
    let quote = lines.find(|line| line.contains("может д4")).unwrap();
    assert!(quote.starts_with(['#', '/']), "{quote}");
    assert_eq!(lines.next(), Some("2. Миша: Д4 мимо"));
    assert_eq!(morboy_on(["fmt"], record(HEDGED_CALL)).exit, 2);
}
