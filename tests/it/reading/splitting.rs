//! Where one game ends and the next begins.

const GAME: &str = "Флот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n1. Лена: А1 мимо\n";

/// The shots of each game, where `@` stands for a game of one shot.
fn shots(text: &str) -> Vec<usize> {
    morboy::check(&text.replace('@', GAME))
        .unwrap()
        .iter()
        .map(morboy::Ruling::shots)
        .collect()
}

#[test]
fn a_title_after_play_begins_a_game() {
    for title in [
        "Морской бой",
        "BATTLESHIP",
        "Партия 2",
        "## Game 2: Ann vs Bob",
        "**Игра №2**",
        "Вторая партия",
        "2-я партия",
        "=== Партия 2 ===",
        "\u{feff}Морской бой;;;",
        "Морской бой 5×5",
    ] {
        assert_eq!(shots(&format!("@{title}\n@")), [1, 1], "{title}");
    }
}

#[test]
fn a_title_before_play_or_after_the_last_game_makes_no_game() {
    assert_eq!(
        shots("Морской бой\nДата: 24.12.2026\nПартия 1\n@Партия 2\n\n"),
        [1]
    );
}

#[test]
fn talk_of_the_game_is_no_title() {
    for talk in [
        "Морской бой окончен",
        "Лена: морской бой!",
        "Лена, [24.12.2026 18:10]\nморской бой",
        "Game over",
        "партия 2?",
    ] {
        assert_eq!(
            shots(&format!("@{talk}\n2. Миша: А1 ранил\n")),
            [2],
            "{talk}"
        );
    }
}

#[test]
fn a_rule_splits_only_before_something_that_the_game_already_has() {
    assert_eq!(shots("@---\n\n@"), [1, 1]);
    assert_eq!(shots("Дата: 1.1.2026\n@***\nДата: 2.1.2026\n@"), [1, 1]);
    assert_eq!(shots("First: Лена\n@---\nFirst: Лена\n@"), [1, 1]);
    assert_eq!(shots("@---\n1. Лена: Б2 ранил\n"), [1, 1]);
    assert_eq!(shots("@---\nФлот Лены: А1–Б1, Д4\n"), [1, 0]);
    assert_eq!(
        shots("@---\n2. Миша: А1 ранил\n---\nПобедитель: Миша\n"),
        [2]
    );
    assert_eq!(shots("Столбцы Лена: А–Д\n---\nСтолбцы Миша: А–Д\n@"), [1]);
}

#[test]
fn lines_are_counted_through_the_whole_file() {
    let rulings = morboy::check(&format!("{GAME}Партия 2\r\n{GAME}2. Миша: Д4 ранил")).unwrap();
    assert_eq!(
        (
            rulings[1].game(),
            rulings[1].findings().last().unwrap().line()
        ),
        (2, 8)
    );
}

const OTHER_GAME: &str =
    "Флот Лена: А1–А2, Д5\nФлот Миша: В3–Г3, А5\n1. Лена: А5 потоплен\n2. Лена: В3 ранил\n";

#[test]
fn both_players_new_fleets_begin_a_game_if_shots_follow() {
    assert_eq!(shots(&format!("@{OTHER_GAME}@")), [1, 2, 1]);
    assert_eq!(shots(&format!("@{OTHER_GAME}").replace("2. ", "")), [1, 2]);
    assert_eq!(shots("@Флот Лена: А1–А2, Д5\nФлот Миша: В3–Г3, А5\n"), [1]);
    assert_eq!(shots("@Флот Лена: А1–А2, Д5\n2. Миша: А1 ранил\n"), [2]);
    assert_eq!(
        shots("@Флот Лена: А1+Б1, Д4\nФлот Миша: Д5, Б2–В2\n2. Миша: А1 ранил\n"),
        [2]
    );
}

#[test]
fn a_heading_goes_with_the_fleets_under_it_and_a_result_with_the_shots_over_it() {
    let text = format!("{GAME}Сдаётся: Миша\n\nДата: 19.03.2026\n{OTHER_GAME}");
    let rulings = morboy::check(&text).unwrap();
    assert_eq!(rulings[0].winner(), Some("Лена"));
    assert!(rulings[1].text().starts_with("Дата"), "{rulings:?}");
}
