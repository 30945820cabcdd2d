use morboy::{Handout, HandoutError, Language, Preset};

use super::records::{self, FLEETS, TROUBLED, WIDEST};
use super::{drawn, refusal};
use crate::support::{morboy, morboy_on};

/// The words of each page, without the markup.
fn words(html: &str) -> [String; 2] {
    let pages = html.split("<section class=\"page\">").skip(1).map(|page| {
        let texts = page
            .split('<')
            .map(|piece| piece.split_once('>').map_or("", |(_, text)| text));
        texts
            .flat_map(str::split_whitespace)
            .collect::<Vec<_>>()
            .join(" ")
    });
    pages.collect::<Vec<_>>().try_into().unwrap()
}

fn sheet(args: &[&str]) -> [String; 2] {
    let run = morboy(["sheet"].iter().chain(args));
    assert_eq!((run.exit, run.stderr.as_str()), (0, ""));
    words(&run.stdout)
}

#[test]
fn the_russian_handout_has_numbered_columns_and_the_training_game() {
    insta::assert_snapshot!(textwrap::fill(&sheet(&["--lang", "ru"]).join("\n\n"), 100));
}

#[test]
fn the_english_handout_has_no_russian_letter() {
    let pages = sheet(&["--lang", "en", "--rules", "hasbro"]).join("\n\n");
    assert_eq!(pages.chars().find(|c| ('А'..='я').contains(c)), None);
    insta::assert_snapshot!(textwrap::fill(&pages, 100));
}

#[test]
fn chosen_letters_head_the_blank_boards_and_the_training_game() {
    let [blank, lesson] = sheet(&["--lang", "ru", "--columns", "республика"]);
    assert_eq!(
        blank
            .matches("Р Е С П У Б Л И К А 1 2 3 4 5 6 7 8 9 10")
            .count(),
        2
    );
    assert!(lesson.contains("8. Миша У4 потоплен"), "{lesson}");
    assert!(sheet(&["--columns", "А-Й"])[0].contains("З И Й 1 2"));
}

#[test]
fn letters_that_do_not_head_every_column_are_refused() {
    for letters in ["ABC", "AAAAAAAAAA", "1234567890", "", "A-J\nBoard: 5x5"] {
        let complaint = refusal(&["sheet", "--columns", letters], "");
        assert!(complaint.contains("each of the 10 columns"), "{complaint}");
    }
}

#[test]
fn an_example_gives_its_rules_to_the_blank_boards_unless_others_are_named() {
    let record = format!("{FLEETS}Лена: Д5 потоплен");
    let [blank, lesson] = words(&drawn(&["sheet", "--example"], &record));
    assert!(blank.contains("А Б В Г Д 1 2 3 4 5 1"), "{blank}");
    assert!(
        lesson.contains("1. Лена Д5 потоплен стреляет ещё раз"),
        "{lesson}"
    );
    let [blank, same] = words(&drawn(
        &["sheet", "--rules", "classic", "--example"],
        &record,
    ));
    assert!(blank.contains("З И К 1 2"), "{blank}");
    assert_eq!(same, lesson);
}

#[test]
fn a_faulty_example_is_not_passed_off_as_right() {
    let run = morboy_on(["sheet", "--example", "-"], TROUBLED);
    assert_eq!(run.exit, 0);
    assert!(
        run.stderr.contains("в примере есть ошибки"),
        "{}",
        run.stderr
    );
    assert!(words(&run.stdout)[1].contains("4. Лена Е2 мимо* на самом деле ранил"));
}

#[test]
fn an_example_that_cannot_fit_is_refused_with_the_reason() {
    let too_long = records::longest().record() + &"Лена: А1 мимо\n".repeat(12);
    let too_many_ships = format!("Ships: {}\nAnn: A1 miss", "1 ".repeat(16));
    for (record, reason) in [
        (WIDEST, "26×26"),
        (&too_long, "211"),
        (&too_many_ships, "15 ships"),
    ] {
        let complaint = refusal(&["sheet", "--example", "-"], record);
        assert!(complaint.contains(reason), "{complaint}");
    }
}

#[test]
fn house_rules_are_on_both_pages() {
    let [blank, lesson] = sheet(&[
        "--lang",
        "en",
        "--bends",
        "--silent-sinking",
        "--salvo",
        "3",
    ]);
    assert!(
        blank.contains("A ship may bend") && !blank.contains("straight"),
        "{blank}"
    );
    assert!(
        blank.contains("Bends: allowed Sinking: silent Turns: salvo 3"),
        "{blank}"
    );
    assert!(
        lesson.contains("In your own game, a sinking need not be told"),
        "{lesson}"
    );
    assert!(
        lesson.contains("In your own game, a turn is a salvo of 3 shots."),
        "{lesson}"
    );
    assert!(sheet(&["--lang", "en", "--salvo"])[1].contains("each of your own ships afloat"));
}

#[test]
fn a_program_that_asks_for_an_impossible_board_gets_an_error() {
    for (columns, rows) in [(0, 5), (5, 0), (16, 5), (255, 255)] {
        let mut rules = Preset::Training.rules();
        (rules.board.columns, rules.board.rows) = (columns, rows);
        let handout = Handout::new(Language::English).rules(rules);
        assert!(matches!(handout.to_html(), Err(HandoutError::NoRoom(_))));
        assert!(handout.columns("A-E").to_html().is_err());
    }
}
