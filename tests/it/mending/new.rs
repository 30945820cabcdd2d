//! The record that `morboy new` prints.

use super::formatted;
use crate::support::{command, faults, morboy, morboy_on, ruling, run};

#[test]
fn as_printed_it_passes_and_with_its_examples_it_is_a_legal_game() {
    for preset in ["classic", "учебные", "hasbro"] {
        for (args, winner) in [
            (["--lang", "ru"], "Лена"),
            (["--lang", "en"], "Ann"),
            (["Анна Петрова", "Я"], "Анна Петрова"),
            (["Kim", "Jo"], "Kim"),
        ] {
            let text = morboy([&["new", "--rules", preset], &args[..]].concat()).stdout;
            assert_eq!(morboy_on(["check"], &text).exit, 0, "{text}");
            let filled_in = text.replace("\n// ", "\n");
            let ruling = ruling(&filled_in);
            assert_eq!((ruling.winner(), ruling.shots()), (Some(winner), 7));
            let faults = faults(&ruling);
            let codes = faults.iter().map(|fault| fault.split_once(':').unwrap().1);
            assert!(codes.eq(["repeated-shot", "forgotten-cell"]), "{faults:?}");
            formatted(&text);
            formatted(&filled_in);
        }
    }
}

#[test]
fn every_key_has_a_line() {
    let text = morboy(["new"]).stdout.replace("\n// ", "\n");
    let keys = "Players Date Place Event Round Referee Note Rules Board Ships Touching Bends Sinking Turns \
        Columns First Fleet Shots Winner Resigns";
    for key in keys.split(' ') {
        assert!(text.contains(&format!("\n{key}")), "{key}");
    }
}

#[test]
fn the_language_is_the_one_asked_for_then_the_names_then_the_systems() {
    let title = |args: &[&str]| {
        let run = run(
            command().env("LC_ALL", "ru_RU.UTF-8").arg("new").args(args),
            "",
        );
        run.stdout.lines().next().unwrap().to_owned()
    };
    assert_eq!(title(&[]), "Морской бой");
    assert_eq!(title(&["Ann", "Bob"]), "Battleship");
    assert_eq!(title(&["Ann", "Bob", "--lang", "ru"]), "Морской бой");
}

#[test]
fn names_that_would_not_be_read_back_are_refused() {
    for names in [
        &["Ann"][..],
        &["Ann", "Ann"],
        &["Ann", "miss"],
        &["Ann", "B#b"],
        &["Ann", ""],
    ] {
        let run = morboy([&["new"], names].concat());
        assert_eq!((run.exit, run.stdout.as_str()), (2, ""), "{names:?}");
        assert!(run.stderr.contains("names"), "{}", run.stderr);
    }
}

#[test]
fn house_rules_get_their_lines_and_the_examples_obey_them() {
    for (flags, line) in [
        ("--bends", "Изгибы: можно"),
        ("--silent-sinking", "Потопление: не объявляют"),
        ("--salvo", "Очерёдность: залп"),
        ("--salvo 1", "Очерёдность: залп 1"),
        ("--salvo 3 --bends --silent-sinking", "Очерёдность: залп 3"),
    ] {
        for preset in ["classic", "training", "hasbro"] {
            let text = morboy(format!("new Оля Костя --rules {preset} {flags}").split(' ')).stdout;
            assert!(text.contains(&format!("\n{line}\n")), "{text}");
            let run = morboy_on(["check", "--exact"], text.replace("\n// ", "\n"));
            assert_eq!(run.exit, 0, "{text}{}", run.stdout);
        }
    }
}

#[test]
fn sheets_filled_in_as_their_hint_says_are_judged() {
    for (names, cross, dot) in [(["Оля", "Костя"], "Х", "о"), (["Kim", "Jo"], "X", "o")] {
        let blank =
            morboy([&["new", "--sheets", "--rules", "training"], &names[..]].concat()).stdout;
        // The first and third rows of each grid in turn.
        let rows = [
            "# # _", "# _ _", "X X o", "X _ _", "X X o", "X _ _", "_ _ _", "_ _ o",
        ];
        let text = rows
            .iter()
            .zip(["1", "3"].iter().cycle())
            .fold(blank, |text, (signs, row)| {
                let signs = signs.replace('X', cross).replace('o', dot);
                text.replacen(&format!("\n{row} _ _ _"), &format!("\n{row} {signs}"), 1)
            });
        let ruling = ruling(&text);
        assert_eq!(
            (ruling.winner(), faults(&ruling)),
            (Some(names[0]), vec![]),
            "{text}"
        );
    }
}

#[test]
fn a_name_with_a_control_character_is_refused_and_spelled_out() {
    for name in [
        "Ann\u{1b}",
        "An\u{9b}n",
        "Ann\u{7f}",
        "\u{1b}]0;x\u{7}Ann",
        "Ann\u{202e}",
    ] {
        let run = morboy(["new", name, "Bob"]);
        assert_eq!((run.exit, run.stdout.as_str()), (2, ""), "{name:?}");
        assert!(run.stderr.contains("\\u{") && !run.stderr.trim_end().contains(char::is_control));
    }
}
