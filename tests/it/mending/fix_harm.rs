//! What `fix` must leave as it is.

use morboy::{Mending, Options};

use super::FLEETS;

const LOG: &str = "1. Лена: А1 мимо\n2. Миша: А1 ранил\n3. Миша: Б1 потоплен\n4. Миша: В3 мимо\n\
    5. Лена: Б2 ранил\n6. Лена: В2 потоплен\n7. Лена: Г5 мимо\n8. Миша: Д4 потоплен\n";

fn game(old: &str, new: &str) -> String {
    let clean = format!("{FLEETS}{LOG}");
    assert!(clean.contains(old));
    clean.replacen(old, new, 1)
}

fn fixed(text: &str) -> String {
    Options::new()
        .fix(text, Mending::Answers)
        .unwrap()
        .text()
        .to_owned()
}

#[track_caller]
fn assert_kept(old: &str, new: &str) {
    assert_eq!(fixed(&game(old, new)), game(old, new));
}

#[test]
fn a_typo_in_a_fleets_name_is_mended_rather_than_spread() {
    assert_eq!(fixed(&game("Флот Миша", "Флот Мишс")), game("", ""));
}

#[test]
fn a_third_persons_name_stays() {
    for line in ["Маша: привет", "Маша: А2 мимо", "Маша: я бы сходила в Б2"]
    {
        assert_kept("3. ", &format!("{line}\n3. "));
    }
    assert_kept("4. Миша", "4. Маша");
}

#[test]
fn no_word_is_made_a_free_text_key() {
    for line in [
        "Дача: у бабушки",
        "Тут: шумно",
        "Тесто: готово",
        "Судьба: злая",
    ] {
        assert_kept("Правила", &format!("{line}\nПравила"));
        assert_kept("3. ", &format!("{line}\n3. "));
    }
}

#[test]
fn only_a_line_that_becomes_plain_is_mended() {
    for line in ["Кабинет a1", "надо было a2, убил бы", "мима шёл кот"]
    {
        assert_kept("3. ", &format!("{line}\n3. "));
    }
    assert_kept(
        "4. Миша: В3 мимо",
        "4. Миша долго думает и бьёт в a3, но там мимо",
    );
    assert_eq!(fixed(&game("В3 мимо", "В3 мимл")), game("", ""));
}

#[test]
fn numbers_that_show_a_slip_in_copying_stay() {
    let [third, fourth] = ["3. Миша: Б1 потоплен\n", "4. Миша: В3 мимо\n"];
    assert_kept(fourth, "");
    assert_kept(fourth, &fourth.repeat(2));
    assert_kept(&[third, fourth].concat(), &[fourth, third].concat());
    assert_eq!(fixed(&game("4. ", "44. ")), game("", ""));
}

#[test]
fn a_grids_labels_stay_though_a_row_looks_like_a_call() {
    for row in ["?", "А1", "0, 0, 0, 0, x тут корабль"] {
        let grid = format!(
            "Выстрелы Лена:\n  А Б В Г Д\n1. о о о о о\n2. о о о о о\n3. {row}\n4. о о о о о\n5. о о о о о\n"
        );
        for text in [
            format!("{FLEETS}{grid}"),
            format!("{FLEETS}{grid}{LOG}"),
            format!("{FLEETS}{LOG}{grid}"),
        ] {
            assert_eq!(fixed(&text), text);
        }
    }
    let grid =
        "Выстрелы Лена:\n1 • _ _ _ _\n2 _ × × _ _\n3 _ _ _ _ _\n4 _ _ _ _ _\n5 _ _ _ • _\n1. ";
    let clean = game("1. ", grid);
    assert_eq!(fixed(&clean.replace("\n1. ", "\n11. ")), clean);
}

#[test]
fn a_likely_typo_in_a_fleet_is_not_applied() {
    let text = crate::support::read("samples/findings/ru/likely-typo.txt");
    assert_eq!(
        crate::support::ruling(&text).findings()[0].code(),
        "likely-typo"
    );
    assert_eq!(fixed(&text), text);
}
