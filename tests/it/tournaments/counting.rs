//! Points, tie-breaks and the games that are listed apart.

use serde_json::Value;

use super::{listed, table};
use crate::support::{Folder, morboy_on, read};

fn places(text: &str) -> Vec<String> {
    listed(&table(text)["players"], &["place", "name", "points"])
}

fn apart(text: &str) -> Vec<String> {
    listed(&table(text)["not_counted"], &["line", "reason"])
}

#[test]
fn a_win_or_a_bye_is_a_point_and_a_draw_a_half() {
    let text = "Тур 1\nВера – Глеб 1-0\nЗоя;Тимур;ничья\nБез пары: Ира\n\
        Тур 2\nИра – Вера -:+\nГлеб – Зоя 0:0\nТимур – bye 1:0\n";
    let fields = ["name", "points", "games", "draws", "byes"];
    let rows = [
        "Вера 2 2 0 0",
        "Тимур 1.5 1 1 1",
        "Ира 1 1 0 1",
        "Зоя 0.5 1 1 0",
        "Глеб 0 1 0 0",
    ];
    assert_eq!(listed(&table(text)["players"], &fields), rows);
    assert_eq!(apart(text), ["7 void"]);
}

#[test]
fn equal_points_are_parted_by_losses_then_their_own_game_then_the_opponents_beaten() {
    let fewer_losses = "Ann - Cat 1:0\nAnn - Dan 0:1\nBob - Cat 1:0\nDan - Cat 1:0";
    assert_eq!(places(fewer_losses)[1..3], ["2 Bob 1", "3 Ann 1"]);
    // Bob has beaten the stronger opponents, but lost to Zoe.
    let own_game = "Zoe - Bob 1:0\nZoe - Cat 1:0\nZoe - Dan 0:1\nBob - Eve 1:0\nBob - Fay 1:0\n\
        Eve - Cat 1:0\nFay - Cat 1:0\nEve - Dan ½:½";
    assert_eq!(places(own_game)[..2], ["1 Zoe 2", "2 Bob 2"]);
    let opponents = "Ann - Cat 1:0\nBob - Dan 1:0\nDan - Cat ½:½\nDan - Eve 0:1\nEve - Dan ½:½";
    assert_eq!(places(opponents)[1..3], ["2 Bob 1", "3 Ann 1"]);
    let circle = "Ann - Bob 1:0\nBob - Cat 1:0\nCat - Ann 1:0";
    assert_eq!(places(circle), ["1 Ann 1", "1 Bob 1", "1 Cat 1"]);
}

#[test]
fn a_column_that_is_empty_for_everyone_is_left_out() {
    let heading = |text: &str| {
        let run = morboy_on(["standings"], text);
        Vec::from_iter(run.stdout.lines().next().unwrap().split_whitespace()).join(" ")
    };
    let usual = "Place Player Points Games";
    assert_eq!(heading("Ann - Bob 1:0"), format!("{usual} Wins Losses"));
    assert_eq!(
        heading("Ann - Bob draw\nBye: Cat"),
        format!("{usual} Draws Byes")
    );
}

#[test]
fn a_pair_or_a_bye_that_is_twice_in_a_round_is_reported() {
    let same = "Round 1\nAnn - Bob 1:0\nBob - Ann 0:1\nBye: Cat\nBye: Cat\nRound 2\nAnn - Bob 1:0";
    assert_eq!(apart(same), ["3 duplicate", "5 duplicate"]);
    assert_eq!(places(same), ["1 Ann 2", "2 Cat 1", "3 Bob 0"]);
    let different = "Round 1\nAnn - Bob 1:0\nAnn - Bob 0:1";
    assert_eq!(apart(different), ["2 duplicate", "3 duplicate"]);
    assert_eq!(table(different)["games"], 0);
    let filled_in_below = "Round 1\nAnn - Bob ?:?\nAnn - Bob 0:1";
    assert_eq!(places(filled_in_below), ["1 Bob 1", "2 Ann 0"]);
}

#[test]
fn a_record_and_its_line_in_one_round_are_one_game() {
    let record = read("samples/training.txt").replace("Правила:", "Тур: 1\nПравила:");
    let counted = table(&format!("Тур 1\nЛена – Миша 0:1\n{record}"));
    assert_eq!(listed(&counted["not_counted"], &["line"]), ["2"]);
    let rows = listed(&counted["players"], &["name", "wins", "shots"]);
    assert_eq!(rows, ["Миша 1 4", "Лена 0 4"]);
}

#[test]
fn a_win_that_does_not_stand_waits_for_a_decision() {
    let lie = read("samples/training.txt").replace("Б2 ранил", "Б2 мимо");
    let game = &table(&lie)["not_counted"][0];
    assert_eq!(game["reason"], "disputed");
    assert!(game["message"].as_str().unwrap().contains("Решение: Миша"));
    let decided = places(&format!("{lie}Решение: Лена\n"));
    assert_eq!(decided, ["1 Лена 1", "2 Миша 0"]);
}

#[test]
fn an_unfinished_game_shows_the_decks_that_each_has_hit() {
    let cut = read("samples/training.txt").replace("8. Миша: Д4 потоплен", "8. Миша: Д3 мимо");
    let cut = cut.replace("Победитель: Миша", "");
    let games = listed(&table(&cut)["not_counted"], &["reason", "hits"]);
    assert_eq!(games, ["unfinished [2,2]"]);
}

fn sheets(files: &[(&str, String)]) -> [Vec<String>; 2] {
    let with = |folder: Folder, (name, text): &(&str, String)| folder.with(name, text);
    let run = (files.iter().fold(Folder::new(), with)).run("standings . --format json");
    let table: Value = serde_json::from_str(&run.stdout).unwrap();
    [
        listed(&table["players"], &["name", "points"]),
        listed(&table["not_counted"], &["reason"]),
    ]
}

#[test]
fn a_lone_sheet_is_pooled_only_with_the_one_that_fits() {
    let sheet = |name: &str, opponent: &str, fleet: &str, hits: &str| {
        format!(
            "Правила: учебные\n{opponent}\nФлот {name}: {fleet}\nВыстрелы {name}:\nпопадания: {hits}\n"
        )
    };
    let winner = |name, opponent| sheet(name, opponent, "Б2–В2, Д5", "А1, Б1, Д4");
    let loser = |name, opponent| sheet(name, opponent, "А1–Б1, Д4", "Б2");
    let [lena, misha] = [("a.txt", loser("Лена", "")), ("b.txt", winner("Миша", ""))];
    let pooled = [vec!["Миша 1", "Лена 0"], vec![]];
    assert_eq!(sheets(&[lena.clone(), misha.clone()]), pooled);
    assert_eq!(
        sheets(std::slice::from_ref(&misha)),
        [vec![], vec!["one-sheet"]]
    );

    let third = |opponent| {
        [
            lena.clone(),
            misha.clone(),
            ("c.txt", winner("Оля", opponent)),
        ]
    };
    assert_eq!(sheets(&third("")), [vec![], vec!["one-sheet"; 3]]);
    let named = [vec!["Оля 1", "Лена 0"], vec!["one-sheet"]];
    assert_eq!(sheets(&third("Соперник: Лена")), named);
    let elsewhere = [lena.clone(), ("c.txt", winner("Оля", "Соперник: Ким"))];
    assert_eq!(sheets(&elsewhere), [vec![], vec!["one-sheet"; 2]]);
}
