//! A tournament's own text.

use morboy::{GameResult, Language, Scorebook};

use super::{listed, table};
use crate::support::read;

fn text(book: &Scorebook) -> String {
    let written = book.to_text(Language::Russian);
    written.unwrap_or_else(|error| error.to_string())
}

fn entered(list: &str) -> String {
    let mut book = Scorebook::default();
    book.enter(list);
    text(&book)
}

#[test]
fn a_text_that_was_written_reads_back_the_same() {
    let written = "Турнир: Кубок 5А\nСистема: круговая\nУчастник: Пётр Иванов = Петька\nУчастник: Вера\n\
        Участник: <b>Зоя</b>\nОтсутствует: Вера\n\nТур 1\n# в классе\nПётр Иванов – Вера ½:½ # по звонку\n\
        Без пары: <b>Зоя</b>\n\nТур 2\n<b>Зоя</b> – Пётр Иванов ?:?\n";
    assert_eq!(text(&Scorebook::read(written).unwrap()), written);
}

#[test]
fn loose_results_get_entrants_and_lose_no_words() {
    let loose =
        "Итоги\n1 тур\nВера;Глеб;2;1\nЗоя победила Тимура\nРешение: ничья\nКатя – Егор отложено\n";
    let mut book = Scorebook::read(loose).unwrap();
    let points = |text: &str| listed(&table(text)["players"], &["name", "points"]);
    assert_eq!(points(&text(&book))[..4], points(loose));
    book.rounds[1].games[2].result = Some(GameResult::Second);
    let entrants =
        ["Вера", "Глеб", "Зоя", "Тимур", "Катя", "Егор"].map(|name| format!("Участник: {name}\n"));
    let rounds = "Итоги\n\nТур 1\n# Решение: ничья\nВера – Глеб 1:0 # Вера;Глеб;2;1\n\
        Зоя – Тимур ½:½ # Зоя победила Тимура\nКатя – Егор 0:1 # Катя – Егор отложено\n";
    assert_eq!(text(&book), entrants.concat() + rounds);
}

#[test]
fn a_record_a_class_list_and_one_result_are_no_scorebooks() {
    let with_record = format!(
        "Оля – Ким 1:0\nКим – Оля 1:0\n{}",
        read("samples/training.txt")
    );
    for other in [&with_record, "Петя\nМаша\nЗоя", "Оля – Ким 1:0", ""] {
        assert!(Scorebook::read(other).is_none(), "{other}");
    }
}

#[test]
fn a_class_list_is_taken_as_people_paste_it() {
    for list in [
        "1. Иванов Пётр\r\n\r\n2) Вера\r\n",
        "1\tИванов\tПётр\n2 Вера",
        "Иванов Пётр, Вера",
    ] {
        assert_eq!(entered(list), "Участник: Иванов Пётр\nУчастник: Вера\n");
    }
    assert!(
        entered("Саша\nВера\nсаша")
            .contains("lines 1 and 3; leave it to one of them, or add surnames")
    );
    assert!(entered("Список:\nВера").contains("“Список:” would be misread"));
}

#[test]
fn entrants_with_one_name_are_reported_by_the_table() {
    let counted = table("Entrant: Ann\nEntrant: ann\nAnn - Bob 1:0");
    assert!(listed(&counted["not_counted"], &["message"])[0].contains("lines 1 and 2"));
}
