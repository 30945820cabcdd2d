//! Two records of one game.

use serde_json::{Value, json};

use super::{FLEETS, each, ruling_with, run};

/// Two lines each, so that shot N is on line N + 2.
const LENA: &str = "Правила: учебные\nФлот Лена: А1–Б1, Д4\n";
const MISHA: &str = "Правила: учебные\nФлот Миша: Б2–В2, Д5\n";
const LOG: &str = "Лена: А1 мимо\nМиша: А1 ранил\nМиша: Б1 потоплен\nМиша: В3 мимо\n\
                   Лена: Б2 ранил\nЛена: В2 потоплен\nЛена: Г5 мимо\nМиша: Д4 потоплен\n";

fn pooled(one: &str, other: &str) -> Value {
    ruling_with(&[one, other], &[])
}

fn own_copies(lena: &str, misha: &str) -> Value {
    pooled(&format!("{LENA}{lena}"), &format!("{MISHA}{misha}"))
}

fn differences(ruling: &Value) -> Value {
    let all = ruling["differences"].as_array().unwrap().iter();
    all.map(|it| json!([it["line"], it["other_line"], it["borne_out"]]))
        .collect()
}

fn assert_is_clean(ruling: &Value, winner: &str) {
    let outcome = json!([
        ruling["winner"],
        ruling["findings"],
        ruling["hidden"],
        ruling["exit"]
    ]);
    assert_eq!(outcome, json!([winner, [], [], 0]), "{ruling}");
}

fn unnamed(log: &str) -> String {
    log.replace("Лена: ", "").replace("Миша: ", "")
}

#[test]
fn the_fleets_are_pooled() {
    for ruling in [
        own_copies(LOG, LOG),
        own_copies(LOG, ""),
        own_copies("", LOG),
    ] {
        assert_is_clean(&ruling, "Миша");
        assert_eq!(differences(&ruling), json!([]));
    }
}

#[test]
fn a_lost_line_is_one_difference() {
    let short = LOG.replace("Миша: В3 мимо\n", "");
    for (ruling, expected) in [
        (own_copies(LOG, &short), json!([[6, null, "file"]])),
        (own_copies(&short, LOG), json!([[null, 6, "other"]])),
    ] {
        assert_is_clean(&ruling, "Миша");
        assert_eq!(differences(&ruling), expected);
    }
}

#[test]
fn a_line_lost_from_a_log_with_no_names_is_one_difference() {
    let short = unnamed(&LOG.replace("Миша: В3 мимо\n", ""));
    let ruling = own_copies(&unnamed(LOG), &short);
    assert_is_clean(&ruling, "Миша");
    assert_eq!(differences(&ruling), json!([[6, null, "file"]]));
}

#[test]
fn each_file_can_be_right_about_a_different_line() {
    let ruling = own_copies(
        &LOG.replace("Б2 ранил", "Б2 мимо"),
        &LOG.replace("Б1 потоплен", "Б2 потоплен"),
    );
    assert_is_clean(&ruling, "Миша");
    assert_eq!(
        differences(&ruling),
        json!([[5, 5, "file"], [7, 7, "other"]])
    );
}

#[test]
fn the_fleets_cannot_tell_one_miss_from_another() {
    let (lena, misha) = (
        format!("{LENA}{LOG}"),
        format!("{MISHA}{}", LOG.replace("В3", "В4")),
    );
    let ruling = pooled(&lena, &misha);
    assert_is_clean(&ruling, "Миша");
    assert_eq!(differences(&ruling), json!([[6, 6, null]]));
    assert_eq!(run(&[&lena, &misha], &["--strict"]).exit, 1);
}

#[test]
fn where_both_versions_are_faulty_nobody_is_accused() {
    let ruling = own_copies(
        &LOG.replace("Г5 мимо", "Д5 мимо"),
        &LOG.replace("Г5 мимо", "Г5 ранил"),
    );
    assert_eq!(differences(&ruling), json!([[9, 9, null]]));
    assert_eq!(
        json!([ruling["findings"], ruling["status"], ruling["exit"]]),
        json!([[], "undecided", 1])
    );
}

#[test]
fn a_winning_shot_that_only_one_file_has_decides_nothing() {
    let short = LOG.replace("Миша: Д4 потоплен\n", "");
    let ruling = own_copies(&short, &format!("{LOG}Победитель: Миша\n"));
    assert_eq!(differences(&ruling), json!([[null, 10, null]]));
    assert_eq!(ruling["status"], "undecided");
}

#[test]
fn a_fault_that_both_files_have_is_found_and_placed_in_each() {
    let log = LOG.replace("В2 потоплен", "В2 ранил");
    let found = &own_copies(&log, &log)["findings"][0];
    assert_eq!(
        json!([found["code"], found["file"], found["line"], found["column"]]),
        json!(["sunk-called-hit", null, 8, 10])
    );
    let ship = &found["related"][0];
    assert_eq!(
        json!([ship["file"], ship["line"], ship["column"]]),
        json!(["b.txt", 2, 12])
    );
}

#[test]
fn lines_are_counted_from_the_top_of_each_file() {
    let earlier = "Партия 1\nАня: А1 мимо\nПартия 2\n";
    let lena = format!("{earlier}{LENA}{LOG}").replace('\n', "\r");
    let misha = format!("\n\n{earlier}{MISHA}{}", LOG.replace("В3", "В4")).replace('\n', "\r\n");
    assert_eq!(
        differences(&ruling_with(&[&lena, &misha], &["--game", "2"])),
        json!([[9, 11, null]])
    );
}

#[test]
fn a_fleet_given_differently_is_a_difference() {
    let ruling = own_copies(&format!("Флот Миша: Б4–В4, Д5\n{LOG}"), LOG);
    assert_is_clean(&ruling, "Миша");
    assert_eq!(differences(&ruling), json!([[3, 2, "other"]]));
    assert_eq!(each(&ruling["differences"], "kind"), json!(["fleet"]));
}

#[test]
fn different_winners_are_a_difference() {
    let ruling = own_copies(
        &format!("{LOG}Победитель: Лена\n"),
        &format!("{LOG}Победитель: Миша\n"),
    );
    assert_is_clean(&ruling, "Миша");
    assert_eq!(differences(&ruling), json!([[11, 11, "other"]]));
}

#[test]
fn players_are_matched_however_the_other_file_names_them() {
    let misha = format!("{MISHA}{LOG}");
    let english = "Rules: training\nFleet Misha: B2-C2, E5\nLena: A1 miss\nMisha: A1 hit\nMisha: B1 sunk\n\
                   Misha: C3 miss\nLena: B2 hit\nLena: C2 sunk\nLena: D5 miss\nMisha: E4 sunk\n";
    let others = [
        misha.replace("Миша", "Михаил").replace("Лена", "Елена"),
        misha.replace("Лена", "Мама"),
        misha.replace("Миша", "Я").replace("Лена", "Соперник"),
        misha.replace("Правила: учебные\n", ""),
        format!("{MISHA}{}", unnamed(LOG)),
        english.to_owned(),
    ];
    for other in others {
        let ruling = pooled(&format!("{LENA}{LOG}"), &other);
        assert_eq!(differences(&ruling), json!([]), "{other}");
        assert_is_clean(&ruling, "Миша");
    }
}

#[test]
fn different_games_are_refused() {
    let misha = format!("{MISHA}{LOG}");
    let cases = [
        (
            misha.replace("Миша", "Боря").replace("Лена", "Аня"),
            "their players differ",
        ),
        (misha.replace("учебные", "hasbro"), "their rules differ"),
        (
            format!("{MISHA}Лена: Д1 мимо\nМиша: Д2 мимо\nЛена: Д3 мимо\nМиша: Г1 мимо\n"),
            "fewer than half",
        ),
        (
            "Правила: учебные\nФлот Лена: А5–Б5, Д1\nФлот Миша: А1–А2, В5\n".to_owned(),
            "no ship in common",
        ),
    ];
    for (other, cause) in cases {
        let refused = run(
            &[&format!("{}{LOG}", super::FLEETS), &other],
            &["--lang", "en"],
        );
        assert_eq!((refused.exit, refused.stdout.as_str()), (2, ""), "{other}");
        assert!(refused.stderr.contains(cause), "{}", refused.stderr);
    }
}

#[test]
fn two_sound_records_are_a_draw_in_either_order() {
    let one = format!("{FLEETS}Лена: Б2 ранил, В2 убил, Д5 убил");
    let other =
        format!("{FLEETS}Лена: Б2 ранил, В2 убил, Г5 мимо\nМиша: А1 ранил, Б1 убил, Д4 убил");
    for records in [[&*one, &*other], [&*other, &*one]] {
        let ruling = ruling_with(&records, &[]);
        assert_eq!(ruling["status"], "undecided");
        assert_eq!(
            each(&ruling["differences"], "borne_out"),
            json!([null, null, null, null])
        );
        assert!(!run(&records, &[]).stdout.contains("Если верить"));
    }
}

#[test]
fn two_records_pass_the_same_gate_as_one() {
    let lena =
        "Правила: учебные, с минами\nФлот Лена: А1–Б1, Д4, А5\nЛена: А1 мимо\nМиша: В3 мимо\n";
    let misha = "Правила: учебные\nФлот Миша: Б2–В2, Д5\nЛена: А1 мимо\nМиша: В3 мимо\n";
    for ruling in [pooled(lena, misha), pooled(misha, lena)] {
        assert_eq!(
            each(&ruling["findings"], "code"),
            json!(["doubtful-reading"])
        );
        assert_eq!(ruling["status"], "undecided");
    }
}

#[test]
fn sheets_that_differ_are_not_said_to_agree() {
    let sheet = |name: &str, fleet: &str, shots: &str| {
        let grid = |top: &str| {
            format!("  А Б В Г Д\n1 {top}\n2 _ _ _ _ _\n3 _ _ • _ _\n4 _ _ _ _ _\n5 _ _ _ _ _\n")
        };
        format!(
            "Правила: учебные\nИмя: {name}\nМой флот\n{}Мои выстрелы\n{}",
            grid(fleet),
            grid(shots)
        )
    };
    let (lena, misha) = (
        sheet("Лена", "× ■ _ ■ _", "_ _ _ _ _"),
        sheet("Миша", "■ ■ _ ■ _", "_ _ _ _ _"),
    );
    let told = super::run(&[&lena, &misha], &[]).stdout;
    let difference = "На А1 у игрока Лена палуба подбита, а у игрока Миша крестика нет.";
    assert_eq!(told.matches(difference).count(), 1, "{told}");
    assert!(
        !told.contains("ошибок нет") && !told.contains("a.txt"),
        "{told}"
    );
}
