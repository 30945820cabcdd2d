//! Who is who in `morboy standings`, with a roster and without one.

use serde_json::{Value, json};

use super::standings::{beats, players, result, standings};
use super::{Folder, json_lines, piped};

const CLASS: &str = "\
# 5А
1. Пётр Иванов
2. Пётр Сидоров = Петька
3. Мария Иванова = Маня, Masha
4. Александр Кузнецов
5. Александра Кузнецова
6. Вера Ким

Оля
";

fn with_roster(roster: impl AsRef<[u8]>, games: &str) -> Value {
    let folder = Folder::new()
        .with("class.txt", roster)
        .with("games.txt", games);
    json_lines(&folder.run("standings . --roster class.txt --format json")).remove(0)
}

/// Who is given the win of a player with this name or, if nobody is, the candidates.
fn meant(roster: &str, name: &str) -> Value {
    let table = with_roster(roster, &result(name, "Оля"));
    match &table["not_counted"][0] {
        Value::Null => table["players"][0]["name"].clone(),
        game => {
            assert_eq!(
                (&game["reason"], &table["games"]),
                (&json!("unknown-player"), &json!(0))
            );
            game["candidates"].clone()
        }
    }
}

#[test]
fn a_name_is_the_one_player_whom_it_fits() {
    for (name, player) in [
        ("Иванов Пётр", "Пётр Иванов"),
        ("Петя Иванов", "Пётр Иванов"),
        ("Петя И.", "Пётр Иванов"),
        ("П. Иванов", "Пётр Иванов"),
        ("Иванов", "Пётр Иванов"),
        ("Петра Сидорова", "Пётр Сидоров"),
        ("петька", "Пётр Сидоров"),
        ("Маша", "Мария Иванова"),
        ("Masha", "Мария Иванова"),
        ("Саша Кузнецов", "Александр Кузнецов"),
        ("Саша Кузнецова", "Александра Кузнецова"),
        ("Кузнецова Александра", "Александра Кузнецова"),
        ("Bepa", "Вера Ким"),
        ("Вера K.", "Вера Ким"),
    ] {
        assert_eq!(meant(CLASS, name), player, "{name}");
    }
}

#[test]
fn a_name_that_fits_two_or_nobody_is_given_to_neither() {
    for (name, candidates) in [
        ("Петя", json!(["Пётр Иванов", "Пётр Сидоров"])),
        (
            "Саша К.",
            json!(["Александр Кузнецов", "Александра Кузнецова"]),
        ),
        ("Иванова", json!(["Пётр Иванов", "Мария Иванова"])),
        ("Петя П.", json!([])),
        ("Петька Орлов", json!([])),
        ("Вера Иванова", json!([])),
        ("Тимур", json!([])),
    ] {
        assert_eq!(meant(CLASS, name), candidates, "{name}");
    }
    assert_eq!(meant("Саша Иванов\nОля", "Саша Иванова"), json!([]));
    assert_eq!(meant("Петя С.\nОля", "Света"), json!([]));
    assert_eq!(meant("Света\nОля", "Петя С."), json!([]));
    assert_eq!(meant("Яна\nОля", "Я"), json!([]));
}

#[test]
fn a_roster_may_have_less_than_the_record_and_the_whole_name_comes_first() {
    assert_eq!(meant("Петя И.\nПетя С.\nОля", "Иванов Петя"), "Петя И.");
    assert_eq!(meant("Петя\nОля", "Петя Иванов"), "Петя");
    assert_eq!(meant("Саша\nСаша К\nОля", "Саша"), "Саша");
}

#[test]
fn nobody_plays_both_sides() {
    let table = with_roster(CLASS, &result("Маня", "Мария Иванова"));
    assert_eq!(table["not_counted"][0]["reason"], "unknown-player");
}

#[test]
fn whoever_has_not_played_comes_last() {
    let table = with_roster("Аня\nОля\nЯна", &result("Яна", "Оля"));
    assert_eq!(
        players(&table, &["name", "games"]),
        json!([["Яна", 1], ["Оля", 1], ["Аня", 0]])
    );
}

#[test]
fn a_copy_under_other_spellings_is_still_a_copy() {
    let table = with_roster(CLASS, &(beats("Вера Ким", "Оля") + &beats("Ким", "Ольга")));
    assert_eq!(table["not_counted"][0]["reason"], "duplicate");
}

#[test]
fn a_roster_is_read_as_windows_saves_it() {
    let roster = CLASS.replace('\n', "\r\n");
    let wide = format!("\u{feff}{roster}");
    let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        wide,
        encoding_rs::WINDOWS_1251.encode(&roster).0.into_owned(),
    ] {
        let table = with_roster(bytes, &result("Петька", "Оля"));
        assert_eq!(table["players"][0]["name"], "Пётр Сидоров");
    }
}

#[test]
fn a_faulty_roster_is_refused_with_its_lines() {
    for (roster, cause) in [
        (
            "Петя Иванов = Петя\nОля\n\nПетя Сидоров = петя",
            "“петя” is listed under two players, on lines 1 and 4",
        ),
        ("Вера\nBepa", "on lines 1 and 2"),
        ("Оля\n= Петя", "line 2 has no name"),
        (&"Петя ".repeat(50), "line 1 has a name of more than 200"),
        ("# 5А\n", "no players"),
        ("%PDF-1.7", "PDF"),
    ] {
        let folder = Folder::new()
            .with("class.txt", roster)
            .with("a.txt", result("Петя", "Оля"));
        let run = folder.run("standings a.txt --roster class.txt");
        assert_eq!((run.exit, run.stdout.as_str()), (2, ""));
        assert!(
            run.stderr.starts_with("morboy: class.txt: ") && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}

fn carelessly_named() -> String {
    let winners = [
        "Петя",
        "Петя Иванов",
        "Иванов Петя",
        "Петя И",
        "Петя Сидоров",
        "Маша",
        "Мария",
        "Миша",
    ];
    winners.map(|name| result(name, "Оля")).concat()
}

#[test]
fn with_no_roster_similar_names_are_kept_apart_and_reported() {
    let table = standings(carelessly_named());
    assert_eq!(table["players"].as_array().unwrap().len(), 9);
    assert_eq!(
        table["similar_names"],
        json!([
            ["Маша", "Мария"],
            ["Петя Иванов", "Иванов Петя", "Петя И"],
            ["Петя", "Петя Иванов", "Петя Сидоров"]
        ])
    );
    insta::assert_snapshot!(piped("standings", carelessly_named()).stdout);
}

#[test]
fn the_suggested_roster_works_as_it_is_printed() {
    let printed = piped("standings", carelessly_named()).stdout;
    let table = with_roster(printed.rsplit("\n\n").next().unwrap(), &carelessly_named());
    assert_eq!(
        players(&table, &["name", "wins"]),
        json!([
            ["Петя Иванов", 3],
            ["Маша", 2],
            ["Миша", 1],
            ["Петя Сидоров", 1],
            ["Оля", 0]
        ])
    );
    assert_eq!(table["not_counted"][0]["players"][0], "Петя");
}

#[test]
fn two_who_played_each_other_are_not_one_person() {
    assert_eq!(
        standings(result("Саша", "Саша К"))["similar_names"],
        json!([])
    );
}
