//! How a game ends other than by its last call: a decision, a resignation, the rest of a salvo.

use morboy::Options;

use super::table::{TRAINING, holds};

#[test]
fn a_decision_outranks_the_play() {
    holds(
        TRAINING,
        &[
            ("Лена: А1 мимо / Решение: Лена", "wins Лена"),
            ("Лена: А1 мимо / Решение: Миша (по времени)", "wins Миша"),
            ("Лена: А1 мимо / Решение: ничья", "drawn"),
            ("Лена: А1 мимо / Decision: draw", "drawn"),
            (
                "Лена: А1 мимо / Победитель: Миша / Решение: Лена",
                "wins Лена",
            ),
            ("Лена: А1 мимо / Решение: Лена / Решение: Лена", "wins Лена"),
            (
                "Лена: Д5 мимо <- false-miss / Миша: А1 ранил, Б1 убил, Д4 убил / Решение: Лена",
                "wins Лена, affected",
            ),
            (
                "Видит флот: Миша <- fleet-seen / Решение: Лена",
                "wins Лена",
            ),
        ],
    );
}

#[test]
fn an_unclear_decision_is_a_question() {
    holds(
        TRAINING,
        &[
            ("Лена: А1 мимо / Решение: Зоя <- syntax", "undecided"),
            ("Лена: А1 мимо / Решение: переиграть <- syntax", "undecided"),
            (
                "Лена: А1 мимо / Решение: Лена / Решение: Миша <- syntax",
                "undecided",
            ),
            (
                "Лена: А1 мимо / Решение: Лена / Решение: ничья <- syntax",
                "undecided",
            ),
        ],
    );
}

#[test]
fn the_rest_of_the_winning_salvo_is_no_shot_after_the_end() {
    holds(
        &format!("{TRAINING} / Очерёдность: залп / Лена: Б2 ранил, В2 убил / Миша: В3 мимо"),
        &[
            ("Лена: Д5 убил, А5 мимо", "wins Лена"),
            (
                "Лена: Д5 убил / Лена: А5 мимо / Лена: А4 мимо <- shot-after-end",
                "wins Лена",
            ),
            (
                "Лена: Д5 убил / Миша: А5 мимо <- shot-after-end",
                "wins Лена",
            ),
        ],
    );
}

#[test]
fn a_win_by_resignation_is_a_resignation() {
    holds(
        TRAINING,
        &[("Лена: А1 мимо / Миша wins by resignation", "wins Миша")],
    );
}

#[test]
fn a_block_goes_on_with_the_game_before_it() {
    let found = |book: &str| {
        let rulings = Options::new().file_name("a.md").check(book).unwrap();
        let findings = rulings.iter().flat_map(|ruling| ruling.findings());
        let findings = findings.map(|own| format!("{}:{}", own.line(), own.code()));
        (rulings.len(), Vec::from_iter(findings).join(" "))
    };
    let start = format!(
        "```morboy\n{}\nЛена: А1 мимо\n```\n",
        TRAINING.replace(" / ", "\n")
    );
    let sequel = "```morboy continue\nМиша: А1 мимо\n```\n";
    let book = format!("{start}\nА если бы Лена: Б2 убил?\n\n{sequel}");
    assert_eq!(found(&book), (1, "11:false-miss".to_owned()));
    assert_eq!(found(sequel), (1, "1:syntax".to_owned()));
}

#[test]
fn an_unreadable_decision_may_be_answered_with_a_draw() {
    let mut text = super::table::text(&format!("{TRAINING} / Решение: Лена и Миша"));
    let choices = crate::support::ruling(&text).findings()[0].choices();
    let draw = choices
        .into_iter()
        .find(|own| own.label.contains("ничья"))
        .unwrap();
    text.replace_range(draw.range, &draw.replacement);
    assert_eq!(
        crate::support::ruling(&text).status(),
        morboy::Status::Drawn
    );
}
