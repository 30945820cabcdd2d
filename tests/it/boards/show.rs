use fastrand::Rng;
use insta::assert_snapshot;
use morboy::{Cell, Mark, Player};
use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::records::{self, FLEETS, SHEETS_ONLY, TRAINING, TROUBLED, WIDEST};
use super::{drawn, refusal};
use crate::support::games::{Answer, Game, Rules};
use crate::support::{ruling, seeded};

#[test]
fn the_end_of_the_game_is_shown_by_default() {
    assert_snapshot!(drawn(&["show"], TRAINING));
}

#[test]
fn ascii_in_english_leaves_only_the_records_own_letters() {
    let text = drawn(&["show", "--ascii", "--lang", "en", "--at", "7"], TROUBLED);
    assert!(text.chars().all(|c| c.is_ascii() || c.is_alphabetic()));
    assert_snapshot!(text);
}

#[test]
fn a_void_game_shows_what_was_true_and_what_is_unclear() {
    assert_snapshot!(drawn(&["show"], TROUBLED));
}

#[test]
fn a_hidden_fleet_shows_only_its_marks() {
    let record = TRAINING.replace("Флот Миша: Б2–В2, Д5\n", "");
    assert_snapshot!(drawn(&["show"], &record));
}

#[test]
fn a_game_with_no_log_shows_the_sheets() {
    assert_snapshot!(drawn(&["show"], SHEETS_ONLY));
}

#[test]
fn ships_that_may_touch_are_told_apart() {
    let record = "Rules: hasbro\nBoard: 5x5\nShips: 3 2 2\n\
        Fleet Ann: A1-C1, D1-E1, A2-A3\nFleet Bob: A1-A3, A4-A5, B1-B2\nAnn: A1 hit\nBob: C1 hit";
    assert_snapshot!(drawn(&["show"], record));
}

#[test]
fn a_forgotten_hit_is_drawn_only_once_its_ship_has_sunk() {
    let record = format!("{FLEETS}Лена: ? ранил\nЛена: В2 потоплен\n");
    assert!(drawn(&["show", "--at", "1"], &record).contains("2  ~ [■──■] ~"));
    assert!(drawn(&["show", "--at", "2"], &record).contains("2  ~ [X─>X]<~"));
}

#[test]
fn an_unsettled_column_is_no_sure_miss() {
    let record = TROUBLED
        .replace("Й5 ранил", "Й5 мимо")
        .replace("Й8 мимо", "А8 мимо");
    let ruling = ruling(&record);
    let moment = ruling.after_shot(1).unwrap();
    for column in [9, 10] {
        assert_eq!(
            moment.mark(Player::Two, Cell::new(column, 5)),
            Some(Mark::Doubt)
        );
    }
    assert_eq!(moment.caption(), "1. Лена: Й5 мимо (клетка неизвестна)");
    assert!(ruling.after_calls(10).is_some() && ruling.after_calls(11).is_none());
}

#[test]
fn house_rules_are_named_and_a_bent_ship_is_one_ship() {
    let record = "Правила: учебные\nКорабли: 4 3\nИзгибы: можно\nПотопление: не объявляют\n\
        Флот Лена: А1+Б1+А2+Б2, Д3+Д4+Г4\nФлот Миша: А1+Б1+В1+Б2, А4+А5+Б5\nМиша: Д4 попал";
    assert_snapshot!(drawn(&["show"], record));
}

#[test]
fn a_miscopied_ship_is_drawn_and_sunk_where_it_was_meant() {
    let record = "Поле: 10×10\nКорабли: 3 1\nФлот Лена: А1–В1, Д5\nФлот Миша: Е2–К4, А1\n\
        Лена: К2 ранил\nЛена: К3 ранил\nЛена: К4 потоплен";
    let ruling = ruling(record);
    assert_eq!(ruling.findings()[0].code(), "likely-typo");
    let marks = [6, 10].map(|column| ruling.end().mark(Player::Two, Cell::new(column, 2)));
    assert_eq!(marks, [None, Some(Mark::Hit)]);
}

#[test]
fn a_diagram_is_one_bare_board_as_its_shooter_has_marked_it() {
    let record = format!("{FLEETS}Лена: Б2 ранил\nЛена: Д5 мимо\n");
    let args = [
        "show",
        "--player",
        "миша",
        "--hide-ships",
        "--bare",
        "--ascii",
    ];
    let rows = [
        "Выстрелы: Лена",
        "   А  Б  В  Г  Д",
        "1  ~  ~  ~  ~  ~",
        "2  ~  X  ~  ~  ~",
        "3  ~  ~  ~  ~  ~",
        "4  ~  ~  ~  ~  ~",
        "5  ~  ~  ~  ~  o",
    ];
    assert_eq!(Vec::from_iter(drawn(&args, &record).lines()), rows);
    let own = drawn(&args[..3], &record);
    assert!(
        own.contains("Флот: Миша") && !own.contains("Флот: Лена"),
        "{own}"
    );
    assert!(refusal(&["show", "--player", "Зоя", "-"], &record).contains("Лена и Миша"));
}

#[test]
fn hidden_ships_are_given_away_by_no_word_or_outline() {
    let record = format!("{FLEETS}Лена: Д5 мимо\n");
    let svg = drawn(&["show", "--hide-ships", "--format", "svg"], &record);
    assert!(
        !svg.contains("корабль") && !svg.contains("потоплен"),
        "{svg}"
    );
    assert!(!svg.contains("h20v20"), "{svg}");
    assert!(drawn(&["show", "--format", "svg"], &record).contains("h20v20"));
}

#[test]
fn a_report_shows_wasted_shots_when_asked() {
    let record = format!("{FLEETS}Лена: Д5 потоплен\nЛена: Г5 мимо\n");
    assert!(drawn(&["report", "--hints"], &record).contains("Выстрелы впустую: 1"));
    assert!(!drawn(&["report"], &record).contains("впустую"));
}

#[test]
fn the_svg_is_a_document_of_its_own() {
    let svg = drawn(&["show", "--format", "svg", "--at", "3"], TRAINING);
    assert_snapshot!(svg.replace("><", ">\n<"));
}

#[test]
fn the_second_title_stands_over_its_board_whatever_the_first_name() {
    let long = "Александра Константиновна Преображенская";
    for name in ["Лена", "山田太郎", "Лена 🚢🚢", long] {
        let text = drawn(&["show"], &records::between(name, "Миша"));
        let lines: Vec<&str> = text.lines().collect();
        let title = lines[0].split("Флот: Миша").next().unwrap();
        let row = lines[4].rsplit_once('3').unwrap().0;
        assert_eq!(title.width(), row.width(), "{text}");
        assert!(lines.iter().all(|line| line.width() <= 80), "{text}");
    }
}

#[test]
fn the_largest_boards_go_one_under_the_other_within_80_columns() {
    let text = drawn(&["show"], WIDEST);
    assert!(text.lines().all(|line| line.width() <= 80), "{text}");
    assert_eq!(
        text.lines().filter(|line| line.starts_with("26")).count(),
        2
    );
    assert!(text.contains("[■─>X<\n"), "{text}");
}

#[test]
fn colour_moves_nothing() {
    let coloured = drawn(&["show", "--color", "always"], TROUBLED);
    assert!(coloured.contains('\u{1b}'));
    let plain = anstream::adapter::strip_str(&coloured).to_string();
    assert_eq!(plain, drawn(&["show"], TROUBLED));
}

#[test]
fn one_game_of_several_must_be_chosen() {
    let both = format!("{}\n{TRAINING}", records::classic().record());
    assert!(refusal(&["show", "-"], &both).contains("--game"));
    assert_eq!(
        drawn(&["show", "--game", "2"], &both),
        drawn(&["show"], TRAINING)
    );
}

#[test]
fn a_game_past_a_limit_is_refused_and_not_drawn_empty() {
    for command in ["show", "report"] {
        let complaint = refusal(&[command, "-"], "Поле: 40×40\nЛена: А1 мимо\n");
        assert!(
            complaint.contains("-:1") && complaint.contains("26"),
            "{complaint}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_cell_shows_what_the_model_has_there(seed: u64, is_hasbro: bool, share in 0.0..=1.0) {
        let rules = if is_hasbro { Rules::Hasbro } else { Rules::Classic };
        let game = Game::random(rules, &mut Rng::with_seed(seed));
        let shots = &game.shots[..(game.shots.len() as f64 * share) as usize];
        let text = drawn(&["show", "--at", &shots.len().to_string()], &game.record());
        prop_assert!(text.lines().all(|line| line.width() <= 80));
        let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
        for (owner, first_column) in [(0, 4), (1, 43)] {
            for cell in rules.cells() {
                let shot = shots.iter().find(|shot| shot.shooter != owner && shot.cell == cell);
                let expected = match shot.map(|shot| shot.answer) {
                    Some(Answer::Miss) => '●',
                    Some(_) => 'X',
                    None if game.fleets[owner].iter().any(|ship| ship.contains(&cell)) => '■',
                    None => '~',
                };
                let (row, column) = (usize::from(cell.row), usize::from(cell.column));
                prop_assert_eq!(lines[row + 1][first_column + 3 * (column - 1)], expected, "{:?}\n{}", cell, text);
            }
        }
    }
}
