//! The flags of `check`, its variables and its exit codes.

use super::{
    CLEAN, ENGLISH, Folder, faulty, has_cyrillic, json_lines, piped, unreadable, with_variable,
};

#[test]
fn the_worst_game_decides_the_exit_code_in_any_order() {
    let folder = Folder::new()
        .with("0", CLEAN)
        .with("1", faulty())
        .with("2", unreadable());
    for (paths, exit) in [
        ("0", 0),
        ("1", 1),
        ("2", 2),
        ("0 1", 1),
        ("1 0", 1),
        ("1 2", 2),
        ("2 1 0", 2),
        ("gone 1", 2),
    ] {
        for format in ["human", "short", "json"] {
            let run = folder.run(&format!("check --format {format} {paths}"));
            assert_eq!(run.exit, exit, "{format} {paths}");
        }
    }
}

#[test]
fn strict_fails_on_a_warning_but_not_on_advice() {
    let warned = CLEAN.replace("В3 мимо", "В3");
    assert_eq!(piped("check", &warned).exit, 0);
    assert_eq!(piped("check --strict", &warned).exit, 1);
    let advised = piped("check --strict", CLEAN.replace("Правила: учебные\n", ""));
    assert!(advised.stdout.contains("[rules-assumed]"));
    assert_eq!(advised.exit, 0);
}

#[test]
fn all_shows_the_findings_that_are_otherwise_counted() {
    let record = "Fleet Ann: A1-B1, E4\nFleet Bob: B2-C2, E5\nAnn: B2 hit\n".to_owned()
        + &"Ann: B2 repeat\n".repeat(7);
    let [few, all] = ["check", "check --all"].map(|arguments| piped(arguments, &record).stdout);
    assert_eq!(few.matches("[repeated-shot]").count(), 3);
    assert!(few.contains("repeated-shot: 4 more"), "{few}");
    assert_eq!(all.matches("[repeated-shot]").count(), 7);
    assert!(!all.contains("--all"));
}

#[test]
fn hints_add_advice_on_wasted_shots() {
    let record = CLEAN.replace("В3 мимо", "А2 мимо");
    assert_eq!(piped("check --format short", &record).stdout, "");
    let hinted = piped("check --format short --hints", &record);
    assert!(
        hinted.stdout.starts_with("-:8:10: advice[wasted-shot]"),
        "{}",
        hinted.stdout
    );
}

#[test]
fn rules_apply_only_to_records_that_name_none() {
    let record = "Лена: А6 мимо\n";
    assert_eq!(piped("check", record).exit, 0);
    for arguments in ["check --rules training", "check --rules учебные"] {
        assert!(piped(arguments, record).stdout.contains("[shot-off-board]"));
    }
    assert_eq!(piped("check --rules hasbro", CLEAN).exit, 0);
}

#[test]
fn the_flag_outranks_the_variable_which_outranks_the_record() {
    let language = |variable, flag, record| {
        let run = with_variable(
            "MORBOY_LANG",
            variable,
            &format!("check --format json {flag}"),
            record,
        );
        json_lines(&run)[0]["language"].clone()
    };
    assert_eq!(language("", "", CLEAN), "ru");
    assert_eq!(language("", "", ENGLISH), "en");
    assert_eq!(language("en", "", CLEAN), "en");
    assert_eq!(language("RU", "", ENGLISH), "ru");
    assert_eq!(language("ru", "--lang en", CLEAN), "en");
    assert_eq!(language("de", "--lang ru", ENGLISH), "ru");
}

#[test]
fn the_systems_language_does_not_change_a_report() {
    let run = with_variable("LC_ALL", "ru_RU.UTF-8", "check", ENGLISH);
    assert!(run.stdout.contains("The winner is Ann") && !has_cyrillic(&run.stdout));
}

#[test]
fn a_language_variable_that_names_no_language_is_refused() {
    let run = with_variable("MORBOY_LANG", "de", "check", CLEAN);
    assert_eq!(
        run.stderr,
        "morboy: the variable MORBOY_LANG is “de”, and must be ru or en\n"
    );
    assert_eq!((run.exit, run.stdout.as_str()), (2, ""));
}

#[test]
fn a_pipe_has_colour_only_when_asked() {
    let has_colour = |variable, arguments| {
        with_variable(variable, "1", arguments, &faulty())
            .stdout
            .contains("\x1b[")
    };
    assert!(!has_colour("UNRELATED", "check"));
    assert!(has_colour("CLICOLOR_FORCE", "check"));
    assert!(!has_colour("CLICOLOR_FORCE", "check --color never"));
    assert!(has_colour("NO_COLOR", "check --color always"));
    assert!(!has_colour(
        "UNRELATED",
        "check --color always --format json"
    ));
}

#[test]
fn no_color_turns_off_colour_that_would_be_on() {
    let mut command = crate::support::command();
    command
        .arg("check")
        .env("CLICOLOR_FORCE", "1")
        .env("NO_COLOR", "1");
    let run = crate::support::run(&mut command, faulty());
    assert!(run.stdout.contains("[hit-on-single-deck]") && !run.stdout.contains('\x1b'));
}

#[test]
fn the_short_format_has_a_line_for_each_finding() {
    let run = Folder::new()
        .with("игра.txt", faulty())
        .run("check --format short игра.txt");
    assert!(
        run.stdout
            .starts_with("игра.txt:12:13: error[hit-on-single-deck]: «ранил»"),
        "{}",
        run.stdout
    );
    assert_eq!((run.stdout.lines().count(), run.stderr.as_str()), (1, ""));
}

#[test]
fn an_encoding_is_detected_unless_one_is_named() {
    let record = CLEAN.replace('–', "-");
    let winner = |arguments: &str, bytes: &[u8]| {
        let games = json_lines(&piped(&format!("check --format json {arguments}"), bytes));
        games.first().is_some_and(|game| game["winner"] == "Миша")
    };
    for (name, encoding) in [
        ("windows-1251", encoding_rs::WINDOWS_1251),
        ("cp866", encoding_rs::IBM866),
    ] {
        let (bytes, ..) = encoding.encode(&record);
        assert!(
            winner("", &bytes) && winner(&format!("--encoding {name}"), &bytes),
            "{name}"
        );
        assert!(!winner("--encoding utf-8", &bytes), "{name}");
    }
    assert!(winner(
        "--encoding KOI8-R",
        &encoding_rs::KOI8_R.encode(&record).0
    ));
    let wide: Vec<u8> = record.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert!(winner("--encoding utf-16be", &wide));
}
