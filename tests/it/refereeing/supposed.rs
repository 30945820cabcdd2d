//! A rule that both players follow and nobody states draws one question.

use fastrand::Rng;
use morboy::{Code, Options, Preset, Ruling, Severity, Status};
use serde_json::json;

use super::house_game::{HouseGame, Turns, text};
use super::table::{self, CLASSIC, holds};
use crate::support::games::{DEFAULT_HEADING, Game, Rules};
use crate::support::ruling;

fn errors(ruling: &Ruling) -> Vec<Code> {
    let errors = ruling
        .findings()
        .iter()
        .filter(|found| found.severity() == Severity::Error);
    errors.map(|found| found.kind()).collect()
}

/// The text after one of the first question's choices.
fn choosing(text: &str, choice: usize) -> String {
    let ruling = ruling(text);
    let mut findings = ruling.findings().iter();
    let question = findings.find(|found| found.kind() == Code::DoubtfulReading);
    let (choice, mut text) = (question.unwrap().choices().remove(choice), text.to_owned());
    text.replace_range(choice.range, &choice.replacement);
    text
}

/// The only error is a question that suggests `line`; with that line there is none, and with the preset's, charges.
#[track_caller]
fn asks(text: &str, line: &str) -> Ruling {
    let asked = ruling(text);
    assert_eq!(errors(&asked), [Code::DoubtfulReading], "{text}");
    assert_ne!(asked.status(), Status::Void, "{text}");
    let findings = json!(asked.findings());
    let question = findings
        .as_array()
        .unwrap()
        .iter()
        .find(|found| found["code"] == "doubtful-reading")
        .unwrap();
    assert_eq!(question["suggestion"]["text"], line, "{text}");
    let charged = errors(&ruling(&choosing(text, 1)));
    for code in question["would_be"].as_array().unwrap() {
        assert!(
            charged.iter().any(|own| code == own.name()),
            "{code}\n{text}"
        );
    }
    let answered = ruling(&choosing(text, 0));
    assert_eq!(errors(&answered), [], "{text}");
    answered
}

#[test]
fn whole_games_under_one_unstated_rule_draw_one_question() {
    let rng = &mut Rng::with_seed(11);
    for (turns, bends, is_silent, line) in [
        (Turns::Alternate, false, false, "Очерёдность: по очереди"),
        (Turns::Salvo, false, false, "Очерёдность: залп"),
        (Turns::SalvoOf(3), false, false, "Очерёдность: залп 3"),
        (Turns::UntilMiss, true, false, "Изгибы: можно"),
        (Turns::UntilMiss, false, true, "Потопление: не объявляют"),
    ] {
        for is_named in [true, false] {
            let game = HouseGame::play(Rules::Classic, turns, bends, is_silent, rng);
            let text = text(
                &[0, 1].map(|owner| game.fleet_line(owner)),
                &game.log(is_named),
            );
            assert_eq!(asks(&text, line).winner(), Some(game.winner()), "{text}");
        }
    }
}

#[test]
fn silent_sinking_is_supposed_of_hidden_fleets_too() {
    let game = HouseGame::play(
        Rules::Classic,
        Turns::UntilMiss,
        false,
        true,
        &mut Rng::with_seed(3),
    );
    for fleets in [vec![], vec![game.fleet_line(0)]] {
        asks(&text(&fleets, &game.log(true)), "Потопление: не объявляют");
    }
}

#[test]
fn a_word_over_the_columns_is_supposed() {
    let game = Game::random(Rules::Classic, &mut Rng::with_seed(5));
    let plain = [game.fleet_line(0), game.fleet_line(1), game.log()].concat();
    let letters: Vec<char> = plain.chars().collect();
    let relettered = letters.iter().enumerate().map(|(at, &letter)| {
        let column = DEFAULT_HEADING.chars().position(|own| own == letter);
        let is_of_cell = letters.get(at + 1).is_some_and(char::is_ascii_digit);
        let column = column.filter(|_| is_of_cell);
        column.map_or(letter, |column| "РЕСПУБЛИКА".chars().nth(column).unwrap())
    });
    let answered = asks(&String::from_iter(relettered), "Столбцы: РЕСПУБЛИКА");
    assert_eq!(answered.winner(), Some(game.last_shooter()));
}

fn both_fleets(old: &str, new: &str) -> String {
    table::text(&format!(
        "Морской бой / {} / Лена: Д2 мимо",
        CLASSIC.replace(old, new)
    ))
}

#[test]
fn a_shared_layout_rule_is_asked_about_under_the_title() {
    asks(
        &both_fleets("Е1,", "Е1, В10–Ж10,").replace("А9–Б9", "К1–К2"),
        "Корабли: 5 4 3 3 2 2 2 1 1 1 1",
    );
    asks(&both_fleets("Е1", "М12"), "Поле: 12×12");
    asks(
        &both_fleets("Е1", "Д2").replace("Лена: Д2", "Лена: Д3"),
        "Касание: углами",
    );
    let text = both_fleets("Е1", "Д1");
    asks(&text, "Касание: можно");
    assert!(choosing(&text, 0).starts_with("Морской бой\nКасание: можно\n"));
}

#[test]
fn two_shared_rules_are_two_questions_with_one_answer() {
    let text = both_fleets("Е1", "Д1").replace("А9–Б9", "М11–М12");
    assert_eq!(errors(&ruling(&text)), [Code::DoubtfulReading; 2]);
    assert_eq!(errors(&ruling(&choosing(&text, 1))), []);
}

#[test]
fn a_fault_that_no_shared_rule_excuses_is_still_charged() {
    holds(
        CLASSIC,
        &[(
            "Лена: З8 попал <- doubtful-reading / Лена: Д2 мимо / Миша: И5 попал / Миша: Е1 мимо <- false-miss",
            "next either, affected",
        )],
    );
}

#[test]
fn no_rule_is_supposed_if_one_player_breaks_it_or_either_keeps_it_or_any_is_stated() {
    holds(
        CLASSIC,
        &[
            (
                "Лена: З8 попал <- hit-on-single-deck / Лена: Е1 попал <- hit-on-single-deck",
                "next Лена",
            ),
            (
                "Лена: З8 попал <- hit-on-single-deck / Лена: Д2 мимо / Миша: И5 попал <- hit-on-single-deck / Миша: Е1 убил",
                "next Миша",
            ),
            (
                "Поле: 10×10 / Лена: З8 попал <- hit-on-single-deck / Лена: Д2 мимо / Миша: И5 попал <- hit-on-single-deck",
                "next Миша",
            ),
            (
                "Лена: А1 ранил / Лена: Б1 ранил / Миша: А1 ранил <- out-of-turn / Лена: Д2 мимо <- out-of-turn",
                "next Миша, affected",
            ),
            (
                "Лена: А11 мимо <- shot-off-board / Миша: Б11 мимо <- shot-off-board",
                "next either, affected",
            ),
        ],
    );
    let rulings = Options::new()
        .rules(Preset::Classic)
        .check(&both_fleets("Е1", "Д1"));
    assert_eq!(errors(&rulings.unwrap()[0]), [Code::ShipsTouch; 2]);
}
