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
    let keys = "Players Date Place Event Round Referee Note Rules Board Ships Touching Turns \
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
