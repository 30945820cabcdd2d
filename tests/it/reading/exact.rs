//! Reading only the plain record.

use fastrand::Rng;
use morboy::{Options, Ruling};

use super::forms::{FLEETS, LOG, records};
use crate::support::games::{Game, Rules};
use crate::support::{faults, morboy_on, ruling};

fn exactly(text: &str) -> Ruling {
    Options::new().exact(true).check(text).unwrap().remove(0)
}

fn json(ruling: &Ruling) -> serde_json::Value {
    serde_json::to_value(ruling.with_moves()).unwrap()
}

#[test]
fn a_plain_record_is_ruled_the_same_either_way() {
    let mut rng = Rng::with_seed(20_261_224);
    let honest = Rules::ALL.map(|rules| Game::random(rules, &mut rng).record());
    let faulty = FLEETS.to_owned() + &LOG.replace("Д4 потоплен", "Д4 ранил");
    assert_eq!(faults(&exactly(&faulty)), ["10:hit-on-single-deck"]);
    for record in honest.iter().chain([&faulty]) {
        assert_eq!(json(&exactly(record)), json(&ruling(record)), "{record}");
    }
}

#[test]
fn a_plain_line_may_be_typed_loosely() {
    for log in [
        "лена:а1 МИМО\nмиша :  а1 попал",
        "А1 мимо\nА1 ранил",
        "1. Лена: А1 — мимо\n2. Миша: А1 - ранен",
        "Лена: Б2 ранил, В2 убил",
        "Лена: А1 мимо # в углу\n\n// пауза\nМиша: А1 ранил",
    ] {
        let ruling = exactly(&format!("{FLEETS}{log}"));
        assert_eq!((ruling.shots(), faults(&ruling)), (2, Vec::new()), "{log}");
    }
}

#[test]
fn any_other_line_is_syntax() {
    for line in [
        "Потом Миша выстрелил в А1 и ранил",
        "Играли в кабинете Б2",
        "Хорошая была погода",
        "[24.12.2026, 18:00] Миша: а1",
    ] {
        let record = format!("{FLEETS}Лена: А1 мимо\n{line}");
        assert_eq!(faults(&exactly(&record)), ["4:syntax"], "{line}");
        assert!(!faults(&ruling(&record)).contains(&"4:syntax".to_owned()));
    }
}

#[test]
fn what_fmt_makes_of_any_habit_is_plain() {
    let files = [
        include_str!("records/logs.txt"),
        include_str!("records/chats.txt"),
        include_str!("records/stories.txt"),
        include_str!("records/fleets.txt"),
        include_str!("records/talk.txt"),
    ];
    for (name, record) in files.into_iter().flat_map(records) {
        let tidied = Options::new().tidy(&record);
        let tidied = tidied.unwrap_or_else(|error| panic!("{name}: {error}"));
        let plain = exactly(tidied.text());
        assert_eq!(
            (plain.winner(), plain.shots(), faults(&plain)),
            (ruling(&record).winner(), 8, Vec::new()),
            "{name}:\n{}",
            tidied.text()
        );
    }
}

#[test]
fn the_flag_turns_a_told_shot_into_an_error() {
    let record = format!("{FLEETS}Лена: А1 мимо\nПотом Миша выстрелил в А1 и ранил\n");
    assert_eq!(morboy_on(["check"], &record).exit, 0);
    let run = morboy_on(["check", "--exact", "--format", "short"], &record);
    assert_eq!(run.exit, 2);
    assert!(run.stdout.contains(":4:1: error[syntax]"), "{}", run.stdout);
    let plain = morboy_on(["check", "--exact"], format!("{FLEETS}{LOG}"));
    assert_eq!(plain.exit, 0);
}

#[test]
fn a_call_far_off_the_board_is_tidied_into_a_plain_line() {
    let tidied = Options::new().tidy("Лена стреляет в А120, мимо").unwrap();
    assert!(tidied.text().contains("А120"));
    assert_eq!(
        faults(&exactly(tidied.text())),
        faults(&ruling(tidied.text()))
    );
}

#[test]
fn a_third_name_in_the_middle_of_a_log_is_reported_on_its_line() {
    let record = FLEETS.replace("Лена", "Лина") + &LOG.replace("6. Лена", "6. Лина");
    assert_eq!(faults(&exactly(&record)), ["8:syntax"]);
}
