//! `morboy standings`.

use fastrand::Rng;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{CLEAN, ENGLISH, Folder, faulty, has_cyrillic, json_lines, piped, unreadable};
use crate::support::games::{Answer, Game, NAMES, Rules};

pub(super) fn beats(winner: &str, loser: &str) -> String {
    CLEAN
        .replace("Миша", "\0")
        .replace("Лена", loser)
        .replace('\0', winner)
}

/// A game known only by its result.
pub(super) fn result(winner: &str, loser: &str) -> String {
    format!("Партия 1\nИгроки: {winner}, {loser}\nПобедитель: {winner}\n")
}

pub(super) fn standings(games: impl AsRef<[u8]>) -> Value {
    json_lines(&piped("standings --format json", games)).remove(0)
}

/// These fields of each player, best first.
pub(super) fn players(standings: &Value, fields: &[&str]) -> Value {
    let of_player =
        |player: &Value| -> Value { fields.iter().map(|&field| player[field].clone()).collect() };
    standings["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(of_player)
        .collect()
}

/// Three games that count, and one of each kind that does not.
fn tournament() -> Folder {
    let apart = [
        CLEAN.replace("А1–Б1, Д4", "А1–Б1, В2"),
        CLEAN.replace("8. Миша: Д4 потоплен\n", ""),
        CLEAN.replace("Д4 потоплен", "?"),
        unreadable(),
        CLEAN.replace("Правила: учебные", "Поле: 99×99"),
    ];
    Folder::new()
        .with(
            "1.txt",
            [CLEAN, &faulty().replace("Г5", "Г4"), &beats("Лена", "Оля")].concat(),
        )
        .with("2.txt", apart.concat())
        .with("3.txt", "%PDF-1.7")
}

const TOURNAMENT: &str = "standings 1.txt 2.txt 3.txt 4.txt";

#[test]
fn the_table_ranks_the_players_and_lists_the_rest_apart() {
    insta::assert_snapshot!("table_ru", tournament().run(TOURNAMENT).stdout);
    let english = tournament().run(&format!("{TOURNAMENT} --lang en"));
    insta::assert_snapshot!("table_en", english.stdout);
}

#[test]
fn the_csv_is_as_a_russian_excel_expects() {
    let csv = tournament()
        .run(&format!("{TOURNAMENT} --format csv"))
        .stdout;
    assert_eq!(csv.matches('\n').count(), csv.matches("\r\n").count());
    insta::assert_snapshot!(
        "csv",
        csv.strip_prefix('\u{feff}').unwrap().replace('\r', "")
    );
}

#[test]
fn the_json_has_every_player_and_every_game_set_aside() {
    let run = tournament().run(&format!("{TOURNAMENT} --format json"));
    insta::assert_json_snapshot!("json", json_lines(&run)[0]);
}

#[test]
fn the_exit_code_is_that_of_check() {
    for (game, exit) in [
        (CLEAN.to_owned(), 0),
        (faulty(), 1),
        (unreadable(), 2),
        (String::new(), 2),
    ] {
        assert_eq!(piped("standings", game).exit, exit);
    }
}

#[test]
fn the_counts_agree_with_a_model_of_the_games() {
    let mut rng = Rng::with_seed(5);
    let games = (0..30).map(|number| Game::random(Rules::ALL[number % 3], &mut rng));
    let games: Vec<_> = games.collect();
    let table = standings(games.iter().map(Game::record).collect::<String>());
    let rows = players(
        &table,
        &["name", "games", "wins", "losses", "shots", "hits"],
    );
    for (index, name) in NAMES.into_iter().enumerate() {
        let wins = games
            .iter()
            .filter(|game| game.last_shooter() == name)
            .count();
        let shots = || {
            games
                .iter()
                .flat_map(|game| &game.shots)
                .filter(|shot| shot.shooter == index)
        };
        let hits = shots().filter(|shot| shot.answer != Answer::Miss).count();
        let expected = json!([name, 30, wins, 30 - wins, shots().count(), hits]);
        assert!(
            rows.as_array().unwrap().contains(&expected),
            "{expected} in {rows}"
        );
    }
}

#[test]
fn points_rank_first_then_losses_then_opponents_then_accuracy_and_equals_share_a_place() {
    let games = [
        beats("Яна", "Оля"),
        beats("Яна", "Петя"),
        beats("Оля", "Дима"),
        beats("Вера", "Яна"),
        ENGLISH.to_owned(),
    ];
    assert_eq!(
        players(&standings(games.concat()), &["place", "name"]),
        json!([
            [1, "Яна"],
            [2, "Вера"],
            [3, "Ann"],
            [4, "Оля"],
            [5, "Дима"],
            [5, "Петя"],
            [7, "Bob"]
        ])
    );
}

#[test]
fn accuracy_follows_the_truth_and_a_fault_goes_to_whoever_made_it() {
    let lie = CLEAN.replace("Б2 ранил", "Б2 мимо") + "Решение: Миша\n";
    assert_eq!(
        players(&standings(lie), &["name", "accuracy", "faults"]),
        json!([["Миша", 0.75, {"false-miss": 1}], ["Лена", 0.5, {}]])
    );
}

#[test]
fn a_repeated_call_is_no_shot_and_a_warning_is_no_fault() {
    let repeat = CLEAN.replace("4. Миша", "4. Миша: А1 повтор\n4. Миша");
    assert_eq!(
        players(&standings(repeat), &["shots", "faults"]),
        json!([[4, {}], [4, {}]])
    );
}

#[test]
fn a_resignation_counts_and_no_shots_give_no_accuracy() {
    let table = standings("Игроки: Лена, Миша\nЛена: А1 мимо\nСдаётся: Лена\n");
    assert_eq!(
        players(&table, &["name", "wins", "accuracy"]),
        json!([["Миша", 1, null], ["Лена", 0, 0.0]])
    );
}

#[test]
fn case_yo_spacing_and_latin_twins_do_not_make_another_person_but_all_else_does() {
    let winners = [
        "Пётр Ильин",
        "ПЕТР  ильин",
        "ПётрИльин",
        "Пeтp Ильин",
        "Пётр",
        "Петя Ильин",
    ];
    let table = standings(winners.map(|name| result(name, "Оля")).concat());
    assert_eq!(
        players(&table, &["name", "games"]),
        json!([
            ["Пётр Ильин", 4],
            ["Пётр", 1],
            ["Петя Ильин", 1],
            ["Оля", 6]
        ])
    );
}

#[test]
fn players_without_a_name_of_their_own_are_not_pooled() {
    let unnamed = ["А1", "Б2"]
        .map(|cell| format!("Партия 1\nКорабли: 1\nЛена: {cell} потоплен\n"))
        .concat();
    assert_eq!(
        players(&standings(&unnamed), &["name", "games", "only_in"]),
        json!([
            ["Лена", 2, null],
            ["Игрок 2", 1, {"file": "-", "game": 1}],
            ["Игрок 2", 1, {"file": "-", "game": 2}],
        ])
    );
    assert!(
        piped("standings", &unnamed)
            .stdout
            .contains("Игрок 2 (-, партия 2)")
    );
    let pronouns = standings(beats("Я", "Оля") + &beats("Я", "Оля").replace("Г5", "Г4"));
    assert_eq!(players(&pronouns, &["games"]), json!([[1], [1], [2]]));
}

#[test]
fn wide_names_keep_the_columns_in_line() {
    let games = beats("山田太郎", "Анна Петровна") + &beats("Лена🌸", "Bo");
    let table = piped("standings", games).stdout;
    assert!(
        table.contains("山田太郎") && table.contains("Лена🌸"),
        "{table}"
    );
    let widths: Vec<_> = table.lines().take(5).map(|line| line.width()).collect();
    assert_eq!(widths, [widths[0]; 5], "{table}");
}

#[test]
fn names_and_file_names_stay_text_in_a_spreadsheet() {
    let folder = Folder::new()
        .with("a.txt", beats("@Оля", "=Лена"))
        .with("b.txt", "Игроки: 1-2, Лена\nЛена: А1 мимо\nСдаётся: Лена")
        .with("=1+1", "")
        .with("-2;3", "")
        .with("1.2", "");
    let csv = folder
        .run("standings --format csv -- a.txt b.txt =1+1 -2;3 1.2")
        .stdout;
    for start in ["2;\"'1-2\";", "\"'=1+1\";", "\"'-2;3\";", "\"'1.2\";"] {
        assert!(
            csv.lines().any(|line| line.starts_with(start)),
            "{start} in {csv}"
        );
    }
    let mut cells = csv.split([';', '\n', '"']);
    assert!(
        !cells.any(|cell| cell.starts_with(['=', '+', '-', '@'])),
        "{csv}"
    );
}

#[test]
fn a_csv_split_on_commas_has_no_formula_either() {
    let unnamed = "Корабли: 1\nЛена: А1 потоплен\n";
    let folder = Folder::new()
        .with("a,=1+1,b.txt", "")
        .with("c,=2+2,d.txt", unnamed)
        .with("＝3.txt", "");
    let csv = folder
        .run("standings --format csv a,=1+1,b.txt c,=2+2,d.txt ＝3.txt")
        .stdout;
    assert!(
        csv.contains("\n\"a,=1+1,b.txt\";") && csv.contains("\n\"'＝3.txt\";"),
        "{csv}"
    );
    let mut sheet = csv::ReaderBuilder::new()
        .flexible(true)
        .from_reader(csv.as_bytes());
    for row in sheet.records().map(Result::unwrap) {
        assert!(
            !row.iter().any(|cell| cell.starts_with(['=', '＝'])),
            "{row:?}"
        );
    }
}

#[test]
fn a_copied_game_is_counted_once_however_it_is_written() {
    let retyped = CLEAN
        .replace("Флот Лена: А1–Б1, Д4", "Флот Лена: д4, б1-а1")
        .replace("потоплен", "убил");
    let reseated = CLEAN.replace("Правила", "Игроки: Миша, Лена\nПравила");
    let [others, other_call] = [beats("Миша", "Оля"), CLEAN.replace("Г5", "Г4")];
    let table = standings([CLEAN, &retyped, &reseated, &others, &other_call].concat());
    assert_eq!(table["games"], 3);
    let copies = table["not_counted"].as_array().unwrap().iter();
    let copies: Vec<_> = copies
        .map(|copy| json!([copy["game"], copy["reason"], copy["duplicate_of"]["game"]]))
        .collect();
    assert_eq!(
        copies,
        [json!([2, "duplicate", 1]), json!([3, "duplicate", 1])]
    );
}

#[test]
fn results_alone_count_and_are_never_copies() {
    let table = standings("Петя – Маша 1:0\nПетя – Маша 1:0\nПетя - Маша 0:1\n");
    assert_eq!(
        players(&table, &["name", "wins", "losses", "accuracy"]),
        json!([["Петя", 2, 1, null], ["Маша", 1, 2, null]])
    );
}

#[test]
fn a_slip_in_copying_counts_against_nobody() {
    let slips = [
        CLEAN.replace("4. Миша: В3 мимо\n", ""),
        CLEAN.replace("2. Миша: А1 ранил\n", &"2. Миша: А1 ранил\n".repeat(2)),
        CLEAN.replace(
            "4. Миша: В3 мимо\n5. Лена: Б2 ранил\n",
            "5. Лена: Б2 ранил\n4. Миша: В3 мимо\n",
        ),
        CLEAN
            .replace("Правила: учебные", "Поле: 10×10\nКорабли: 2 1")
            .replace("А1–Б1, Д4", "А7–Б1, Д4"),
    ];
    for slip in slips {
        assert_ne!(slip, CLEAN);
        let table = standings(&slip);
        let expected = json!([["Миша", 1, {}], ["Лена", 0, {}]]);
        assert_eq!(
            players(&table, &["name", "wins", "faults"]),
            expected,
            "{slip}"
        );
    }
}

#[test]
fn a_game_void_for_a_seen_fleet_blames_no_layout() {
    let game = &standings(format!("{CLEAN}Видит флот: Миша\n"))["not_counted"][0];
    assert_eq!(game["reason"], "void");
    assert_eq!(
        game["message"],
        "не считается: один из игроков видел чужой флот"
    );
}

#[test]
fn the_table_goes_to_a_file_but_never_over_a_record_or_the_roster() {
    let folder = Folder::new()
        .with("a.txt", CLEAN)
        .with("class.txt", "Лена\nМиша");
    let run = folder.run("standings . --roster class.txt --color always -o table.out");
    assert_eq!((run.exit, run.stdout.as_str()), (0, ""));
    let written = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(written("table.out"), folder.run("standings a.txt").stdout);
    for name in ["a.txt", "class.txt"] {
        let before = written(name);
        assert_eq!(
            folder
                .run(&format!("standings . --roster class.txt -o {name}"))
                .exit,
            2
        );
        assert_eq!(written(name), before);
    }
}

#[test]
fn the_table_is_wholly_in_the_language_of_most_games() {
    let folder = Folder::new().with("a.txt", ENGLISH).with("b.txt", "");
    let mut command = folder.command("standings .");
    let table = crate::support::run(command.env("LC_ALL", "ru_RU.UTF-8"), "").stdout;
    assert!(
        table.contains("the file is empty") && !has_cyrillic(&table),
        "{table}"
    );
}
