//! What cannot be read for sure is reported where it stands, and accuses nobody.

use super::forms::{FLEETS, records};
use crate::support::{faults, ruling};

/// Each record's name ends with `=>` and all of its errors and warnings.
fn assert_findings(file: &str) {
    let misread: Vec<String> = records(file)
        .filter_map(|(name, record)| {
            let expected = name.split_once("=>").unwrap().1.trim();
            let found = faults(&ruling(&record)).join(" ");
            (found != expected).then(|| format!("{name}, but found {found}"))
        })
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn doubtful_lines_draw_exactly_their_findings() {
    assert_findings(include_str!("records/doubts.txt"));
}

#[test]
fn a_charge_that_the_words_round_it_may_explain_is_a_question() {
    assert_findings(include_str!("records/suspects.txt"));
}

fn message(last_line: &str) -> String {
    let ruling = ruling(&format!(
        "Правила: учебные\nФлот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n{last_line}"
    ));
    let finding = ruling.findings().last().unwrap();
    format!("{}: {finding}", finding.column())
}

#[test]
fn a_typo_is_named_with_the_nearest_word() {
    assert_eq!(
        message("Лена: А1 мимл"),
        "10: непонятный ответ «мимл»; может быть, «мимо»?"
    );
    assert_eq!(
        message("Ленна: А1 мимо"),
        "1: непонятно, кто из игроков «Ленна»; может быть, «Лена»?"
    );
    assert_eq!(
        message("Победитль: Лена"),
        "1: незнакомый заголовок «Победитль»; может быть, «Победитель»?"
    );
}

#[test]
fn the_wrong_keyboard_layout_is_named_as_such() {
    for (line, meant) in [
        ("Лена: f1 мимо", "«а1»"),
        ("Лена: А1 vbvj", "«мимо»"),
        ("Лена: ,2 ранил", "«б2»"),
        ("Ktyf: А1 мимо", "«Лена»"),
    ] {
        let message = message(line);
        assert!(
            message.ends_with(&format!("{meant} в другой раскладке клавиатуры")),
            "{message}"
        );
    }
}

#[test]
fn talk_with_a_cell_or_an_answer_is_never_dropped_in_silence() {
    for talk in [
        "Миша: мимо шёл кот",
        "Миша: убил бы за чай",
        "Спорили из-за клетки Д4",
        "Мама: кто попал в окно",
    ] {
        let ruling = ruling(&format!(
            "Флот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\nЛена: а1\nМиша: мимо\n{talk}"
        ));
        let last = ruling.findings().last().unwrap();
        assert_eq!(
            (last.line(), last.code(), ruling.shots()),
            (5, "skipped-text", 1),
            "{talk}"
        );
    }
}

#[test]
fn the_owner_of_my_fleet_is_me() {
    let ruling = ruling("Мой флот: А1–Б1, Д4\nФлот Миши: Б2–В2, Д5\nМиша: А1 ранил");
    assert_eq!(ruling.players(), ["Я", "Миша"]);
}

#[test]
fn a_story_told_in_messages_is_its_sender_s() {
    let ruling = ruling(
        "Рома, [05.06.2024 14:22]\nполе 5 на 5, у меня двушка а3-б3 и единичка б1\n\n\
         Рома, [05.06.2024 14:23]\nон говорит б3, я говорю ранил. он а3 - убил. он б1 - убил",
    );
    assert_eq!(
        (ruling.players(), ruling.winner()),
        (["Рома", "Игрок 2"], Some("Игрок 2"))
    );
}

#[test]
fn stray_letters_do_not_change_the_language() {
    let ruling = ruling(&format!("Заметка: {}\n1. Б3 мимо", "u ".repeat(9)));
    assert_eq!(ruling.players(), ["Игрок 1", "Игрок 2"]);
}

#[test]
fn a_resignation_on_a_condition_or_before_a_call_is_none() {
    for said in ["если мимо, я сдаюсь", "сдаюсь. ладно, а1"] {
        let ruling = ruling(&format!("Лена: а5\nМиша: мимо\nМиша: {said}"));
        assert_eq!(ruling.winner(), None, "{said}");
    }
}

#[test]
fn a_common_name_met_only_in_the_genitive_is_put_in_the_nominative() {
    let players = |one, other| {
        ruling(&format!("Флот {one}: А1–Б1, Д4\nФлот {other}: Б2–В2, Д5"))
            .players()
            .join(" ")
    };
    assert_eq!(players("Алёны", "Павла"), "Алёна Павел");
    assert_eq!(players("Игоря", "Генри"), "Игорь Генри");
    assert_eq!(players("Александра", "Марина"), "Александра Марина");
}

#[test]
fn a_ditto_mark_repeats_a_fault_too() {
    let faults_of = |log| {
        faults(&ruling(&format!(
            "Флот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n{log}"
        )))
    };
    assert_eq!(faults_of("Лена: А1 мимо\n-//- А2 мимо"), ["4:out-of-turn"]);
    assert_eq!(faults_of("Лена: А1 мимо\nМиша: Д4 -//-"), ["4:false-miss"]);
    assert_eq!(faults_of("Лена: Б2 ранил\n-//- А1 -//-"), ["4:false-hit"]);
    assert_eq!(faults_of("Лена: А1 -//-"), ["3:missing-answer"]);
    assert_eq!(faults_of("Лена: Б2 ранил\nЛена: -//- убил"), ["4:syntax"]);
}

#[test]
fn p1_is_a_cell_where_it_labels_no_calls() {
    let record = "Board: 16x16\nShips: 2\nFleet Ann: P1 P2\nFleet Bob: P1 P2\nP1 hit\nP2 sunk";
    let ruling = ruling(record);
    assert_eq!((ruling.shots(), ruling.winner()), (2, Some("Ann")));
}

#[test]
fn an_opponent_who_resigns_is_the_winner_s() {
    for result in [
        "Победитель: Миша (соперник сдался)",
        "Миша победил, соперник сдался",
        "Decision: Миша (time)",
    ] {
        let ruling = ruling(&format!("{FLEETS}Лена: А1 мимо\n{result}"));
        assert_eq!(
            (ruling.winner(), faults(&ruling)),
            (Some("Миша"), Vec::new()),
            "{result}"
        );
    }
}

#[test]
fn a_cell_is_no_mention_of_a_sender_who_is_called_so() {
    let ruling = ruling(
        "[10:00] А1: мои корабли а1-б1, д4\n[10:00] Миша: мои корабли б2-в2, д5\n\
         [10:01] Миша: а1\n[10:01] А1: ранил\n[10:02] Миша: б1\n[10:02] А1: убил",
    );
    assert_eq!((ruling.shots(), faults(&ruling)), (2, Vec::new()));
}
