//! What `morboy fmt` keeps, and what it refuses.

use std::fs;
use std::path::Path;

use super::{FLEETS, formatted, manual_block};
use crate::support::{morboy, morboy_on};

#[track_caller]
fn assert_has(text: &str, part: &str) {
    let output = formatted(text);
    assert!(output.contains(part), "no {part:?} in\n{output}");
}

#[track_caller]
fn assert_lacks(text: &str, part: &str) {
    let output = formatted(text);
    assert!(!output.contains(part), "{part:?} in\n{output}");
}

fn after_fleets(rest: &str) -> String {
    format!("{FLEETS}{rest}")
}

#[test]
fn the_training_sample_is_already_canonical() {
    let run = morboy(["fmt", "--check", "samples/training.txt"]);
    assert_eq!((run.exit, run.stdout.as_str()), (0, ""));
}

#[test]
fn every_readable_sample_keeps_its_ruling() {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("samples")];
    while let Some(path) = paths.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "txt")
            && let Ok(text) = fs::read_to_string(&path)
            && !text.starts_with("```")
            && let Ok(rulings) = morboy::check(&text)
            && !(rulings.iter().flat_map(|ruling| ruling.findings()))
                .any(|finding| finding.kind().is_unreadable())
        {
            formatted(&text);
        }
    }
}

#[test]
fn the_manuals_chat_becomes_the_manuals_log() {
    assert_eq!(formatted(&manual_block("у Лены")), manual_block("Морской"));
}

#[test]
fn the_record_keeps_its_own_language() {
    let text = "ann: a1 missed\nbob: (3,4) hit -> sank\nbob gives nothing away\nann resigns";
    let run = morboy_on(["fmt", "--lang", "ru"], text);
    let expected = "Battleship\n\n1. ann: A1 miss\n2. bob: (3,4) hit → sunk\n\
        # bob gives nothing away\n\nResigns: ann\n";
    assert_eq!(run.stdout, expected);
}

#[test]
fn doubts_in_calls_stay_as_they_were_said() {
    let calls = "Лена: a1 мимо\nМиша: B3 мимо\nЛена: ? мимо\nМиша: д4 ранил -> убил\n\
        Миша: д5 (столбец 5) мимо\nЛена: а1 было\nЛена: г1\nПобедила Лена";
    let log = "1. Лена: A1 мимо\n2. Миша: B3 мимо\n3. Лена: ? мимо\n4. Миша: Д4 ранил → потоплен\n\
        5. Миша: Д5 (столбец 5) мимо\n6. Лена: А1 повтор\n7. Лена: Г1\n\nПобедитель: Лена\n";
    assert_has(&after_fleets(calls), log);
    assert_has("Лена: 35 мимо\nМиша: Д1 мимо", "1. Лена: 35 мимо");
}

#[test]
fn illegal_and_vague_ships_stay_as_they_were_written() {
    for (written, canonical) in [
        ("а1-б1-б2, д4", "А1+Б1+Б2, Д4"),
        ("а1-б2, д4", "А1+Б2, Д4"),
        ("д5-е5, я1", "Д5–Е5, Я1"),
        ("б1-a1, д4", "Б1–A1, Д4"),
        ("b1-b2, д4", "B1–B2, Д4"),
        ("д4, b1-2", "Д4, B1–B2"),
        ("b1, а1, д4", "B1, А1, Д4"),
        ("а1-а1, б1", "А1–А1, Б1"),
    ] {
        let text = format!("Правила: учебные\nФлот Лены: {written}\nФлот Миши: Б2–В2, Д5");
        assert_has(&text, &format!(": {canonical}\n"));
    }
}

#[test]
fn touching_decks_that_could_be_several_fleets_are_not_divided() {
    let rows = "XXXXX.....\nXXXXXXX...\nXXXXX.....\n".to_owned() + &"..........\n".repeat(7);
    let drawn = format!("Правила: hasbro\nФлот Лена:\n{rows}");
    assert_has(&drawn, " 2 ■ ■ ■ ■ ■ ■ ■ . . .\n");
    let cells = "А1, Б1, В1, Г1, Д1, А2, Б2, В2, Г2, Д2, Е2, Ж2, А3, Б3, В3, Г3, Д3";
    assert_has(&format!("Правила: hasbro\nФлот Лена: {cells}"), cells);
}

#[test]
fn what_was_only_inferred_gets_no_line() {
    let short_i = "Флот Лена: З1–Й1\nФлот Миша: Й5\nЛена: Й3 мимо";
    assert_lacks(short_i, "Столбцы");
    assert_lacks(
        &format!("{short_i}\nВыстрелы Лены:\n{}", "..........\n".repeat(10)),
        " А Б",
    );
    assert_lacks("Флот Лена: А1–Б1, Д4", "Правила");
    assert_lacks("Флот Лена: А1–Б1, Д4", "Поле");
}

#[test]
fn a_board_that_was_mentioned_or_drawn_is_kept() {
    assert_has("Играли 10 на 10\nФлот Лена: А1–Б1, Д4", "Поле: 10×10");
    assert_has("Флот Лена:\nXX...\n.....\n.....\n....X\n.....", "Поле: 5×5");
}

#[test]
fn rules_that_were_given_are_kept_even_if_usual() {
    let text = "касание нельзя\nСтолбцы Миши: А-Й\nкорабли: 4,3,3,2,2,2,1,1,1,1\nЛена: А1 мимо\nМиша: А1 мимо";
    let header = "Корабли: 4 3 3 2 2 2 1 1 1 1\nКасание: нельзя\nСтолбцы Миша: АБВГДЕЖЗИЙ\n";
    assert_has(text, header);
}

#[test]
fn a_break_in_the_numbering_survives_a_turn_being_split() {
    let turns = |numbers: [u8; 3]| {
        let [a, b, c] = numbers;
        after_fleets(&format!(
            "{a}. Лена: Б2 ранил, Б3 мимо\n{b}. Миша: А1 ранил, А2 мимо\n{c}. Лена: Г1 мимо"
        ))
    };
    let numbers = |text: String| {
        let output = formatted(&text);
        let lines = output.lines().filter_map(|line| line.split_once(". "));
        lines
            .map(|(number, _)| number)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(numbers(turns([1, 2, 3])), "1 2 3 4 5");
    assert_eq!(numbers(turns([1, 5, 6])), "1 5 6");
    assert_eq!(numbers(turns([1, 22, 3])), "1 22 3");
}

#[test]
fn names_are_read_back_as_the_same_names() {
    for [one, other] in [
        ["Л", "М"],
        ["Я", "Соперник"],
        ["Анна Мария Петрова", "Саша К."],
        ["Игрок 1", "Игрок 2"],
        ["Лена🌸", "🐱"],
        ["Александр", "Александра"],
        ["P1", "P2"],
        ["Me", "Bob"],
    ] {
        let text =
            format!("{one}: А1-Б1, Д4\n{other}: Б2-В2, Д5\n{one}: А1 мимо\n{other}: Д4 убил");
        assert_has(&text, "2. ");
        assert_has(&text, other.trim_end_matches('.'));
    }
}

#[test]
fn a_stand_in_never_becomes_a_name() {
    let unnamed = "А1-Б1, Д4\nБ2-В2, Д5\nА1 мимо\nД4 убил";
    assert_has(unnamed, "Флот: Б2–В2, Д5\n\n1. А1 мимо\n2. Д4 потоплен\n");
    assert_lacks("Лена: А1 мимо\nБ2 мимо", "Игрок");
}

#[test]
fn a_call_is_given_a_name_only_if_its_shooter_is_sure() {
    assert_has(&after_fleets("А1 мимо\nД4 убил"), "2. Миша: Д4");
    assert_has(&after_fleets("1. Лена: ?\n2. Г1 мимо"), "2. Г1 мимо");
}

#[test]
fn the_players_keep_their_order_and_their_surnames() {
    assert_has(
        "Лена против Миши\nМиша: А1 мимо\nЛена: А1 мимо",
        "Игроки: Лена, Миша\n",
    );
    let text = "Игроки: Лена Иванова, Миша Петров\nЛена: А1 мимо\nМиша: А1 мимо";
    assert_has(text, "Игроки: Лена Иванова, Миша Петров\n");
}

#[test]
fn remarks_stay_where_they_stood() {
    let text = "# сверху\nМорской бой\nПравила: учебные # коротко\n# Погода: дождь\n\n\
        Флот Лена: А1–Б1, Д4\n// под флотом\n\n# над ходами\n1. Лена: А1 мимо\nЗаметка: перерыв\n\
        2. Миша: А1 ранил\n\n# в конце\n";
    assert_eq!(formatted(text), text);
}

#[test]
fn a_comment_in_a_line_of_prose_is_kept_once() {
    let output = formatted(&after_fleets("Лена: А1 мимо\nпьём чай # с вареньем"));
    assert!(
        output.ends_with("мимо\n# пьём чай # с вареньем\n"),
        "{output}"
    );
}

#[test]
fn a_comment_never_becomes_a_row_of_a_grid() {
    let text = after_fleets("Лена: А1 мимо # А Б В\nМиша: Г1 мимо\n:-) :-)\n* * 🙂 🙂\n# . . X");
    assert_has(&text, "\n// . . X\n");
    assert_has(&text, "мимо // А Б В\n");
}

#[test]
fn a_line_behind_two_slashes_is_a_comment_to_the_grammar_too() {
    assert_has(&after_fleets("// Лена: Б2 мимо"), "\n// Лена: Б2 мимо\n");
}

#[test]
fn control_characters_in_comments_are_spelled_out() {
    assert_has(&after_fleets("# \u{1b}[2Jчисто"), "# \\u{1b}[2Jчисто");
}

#[test]
fn games_stay_apart_and_what_trails_them_is_kept() {
    let text =
        "1. Лена: А1 мимо\n---\n1. Ann: B2 hit\nGame 3\nAnn: C3 miss\nПартия 4\nне состоялась";
    let expected = "Морской бой\n\n1. Лена: А1 мимо\n\nBattleship\n\n1. Ann: B2 hit\n\n\
        Game 3\n\n1. Ann: C3 miss\n\n# Партия 4\n# не состоялась\n";
    assert_eq!(formatted(text), expected);
}

#[test]
fn an_unreadable_record_is_refused_with_the_place_and_the_cause() {
    let run = morboy_on(["fmt"], after_fleets("Лена: А1 мимл"));
    assert_eq!((run.exit, run.stdout.as_str()), (2, ""));
    assert!(
        run.stderr.contains("-:4:10: непонятный ответ «мимл»"),
        "{}",
        run.stderr
    );
    let run = morboy_on(["fmt"], "Board: 99x99\nAnn: A1 miss");
    assert_eq!((run.exit, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("-:1:8:"), "{}", run.stderr);
}

#[test]
fn a_record_that_would_be_read_differently_is_refused() {
    // Two breaks, and only one line for them to show on.
    let run = morboy_on(["fmt"], "5. Ann: A1\n9. Bob: miss");
    assert_eq!((run.exit, run.stdout.as_str()), (2, ""));
    assert!(
        run.stderr.contains("game 1 would be read differently"),
        "{}",
        run.stderr
    );
}

#[test]
fn what_is_no_record_is_refused() {
    for (input, cause) in [
        ("", "empty"),
        ("hello there", "no game"),
        ("%PDF-1.7", "PDF"),
    ] {
        for command in ["fmt", "fix"] {
            let run = morboy_on([command], input);
            assert!(
                run.exit == 2 && run.stderr.contains(cause),
                "{}",
                run.stderr
            );
        }
    }
}

#[test]
fn a_line_that_is_already_canonical_is_not_copied_into_a_comment() {
    let record = "Battleship\n\nFleet Ann r n: A1–B1, E4\n\nResigns: Ann r n\n";
    assert_eq!(formatted(record), record);
}

#[test]
fn a_key_of_two_words_leaves_neither_in_its_value() {
    let record = format!("Дата проведения: 24.12.2026\nМесто игры: школа\n{FLEETS}");
    assert_has(&record, "Дата: 24.12.2026\nМесто: школа\n");
}

#[test]
fn cells_in_talk_become_a_comment_and_suggest_no_rules() {
    for talk in ["три попадания подряд: Е7, Ж7, З7", "вот досада: А1, Б1"]
    {
        let record = format!("Игроки: Лена, Миша\nМиша: А9 мимо\nЛена: {talk}\n");
        assert_has(&record, &format!("\n# Лена: {talk}\n"));
        let ruling = serde_json::to_value(crate::support::ruling(&record)).unwrap();
        assert_eq!(ruling["rules"]["preset"], "classic", "{talk}");
    }
}
