//! Whose turn it is, the numbers of the lines, and how a game ends.

use super::table::{TRAINING, holds};

#[test]
fn a_turn_lasts_until_a_miss() {
    holds(
        TRAINING,
        &[
            ("Начинает: Миша", "next Миша"),
            ("Миша: А4 мимо", "next Лена"),
            (
                "Начинает: Лена / Миша: А4 мимо <- out-of-turn / Лена: А4 мимо",
                "next Миша, affected",
            ),
            (
                "Лена: А4 мимо / Лена: Б2 ранил <- out-of-turn / Лена: В2 потоплен",
                "next Лена, affected",
            ),
            (
                "Лена: Б2 ранил / Миша: А4 мимо <- out-of-turn / Лена: В2 потоплен",
                "next Лена, affected",
            ),
        ],
    );
}

#[test]
fn alternate_turns_pass_after_every_shot() {
    holds(
        &format!("{TRAINING} / Очерёдность: по очереди"),
        &[
            ("Лена: Б2 ранил / Миша: А1 ранил", "next Лена"),
            (
                "Лена: Б2 ранил / Лена: В2 потоплен <- out-of-turn",
                "next Миша, affected",
            ),
            ("Лена: Б2 мимо <- false-miss", "next Миша, affected"),
            (
                "Лена: Б2 ранил / Миша: А4 мимо / Лена: Б2 повтор <- repeated-shot",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn unnamed_calls_follow_the_answers_as_spoken() {
    holds(
        TRAINING,
        &[
            ("А4 мимо / А1 ранил", "next Миша"),
            ("Начинает: Миша / А1 ранил / А2 мимо", "next Лена"),
            ("Б2 мимо <- false-miss / А1 ранил", "next Миша, affected"),
        ],
    );
}

#[test]
fn a_call_that_is_no_shot_leaves_the_turn_where_it_was() {
    holds(
        TRAINING,
        &[
            (
                "Лена: Б2 ранил / Лена: Б2 повтор <- repeated-shot / Лена: А4 мимо",
                "next Миша",
            ),
            (
                "Лена: Б2 ранил / Лена: Б2 повтор <- repeated-shot / Миша: А4 мимо <- out-of-turn",
                "next Лена, affected",
            ),
            (
                "Лена: Б2 ранил / Лена: Б2 мимо <- repeated-shot / Миша: А4 мимо",
                "next Лена, affected",
            ),
            (
                "Лена: Б2 ранил / Лена: Б2 мимо <- repeated-shot / Лена: А4 мимо",
                "next Миша",
            ),
            ("Лена: А4 мимо / Миша: А4 мимо", "next Лена"),
            (
                "Лена: Е1 мимо <- shot-off-board / Миша: А4 мимо",
                "next Лена, affected",
            ),
            (
                "Лена: А6 мимо <- shot-off-board / Лена: А4 мимо",
                "next Миша",
            ),
            ("Лена: А6 <- shot-off-board", "next Лена"),
            ("Лена: А0 <- doubtful-reading", "next either"),
        ],
    );
}

#[test]
fn each_break_in_the_numbers_is_one_finding() {
    holds(
        TRAINING,
        &[
            (
                "1. Лена: А4 мимо / 1. Миша: А4 мимо <- shot-number / 3. Лена: А3 мимо",
                "next Миша",
            ),
            (
                "1. Лена: А4 мимо / 3. Миша: А4 мимо <- shot-number / 4. Лена: А3 мимо",
                "next Миша",
            ),
            (
                "1. Лена: А4 мимо / 3. Миша: А4 мимо <- shot-number / 4. Лена: А3 мимо / 9. Миша: А3 мимо <- shot-number",
                "next Лена",
            ),
            (
                "1. Лена: А6 <- shot-off-board / 1. Лена: А4 мимо / 2. Миша: А4 мимо",
                "next Лена",
            ),
            (
                "1. Лена: Б2 ранил / 2. Лена: Б2 повтор <- repeated-shot / 2. Лена: А4 мимо",
                "next Миша",
            ),
            (
                "1. Лена: Б2 ранил / 2. Лена: Б2 повтор <- repeated-shot / 3. Лена: А4 мимо",
                "next Миша",
            ),
            ("1. Лена: Б2 ранил, А4 мимо / 2. Миша: А4 мимо", "next Лена"),
            ("1. Лена: Б2 ранил, А4 мимо / 3. Миша: А4 мимо", "next Лена"),
        ],
    );
}

#[test]
fn the_first_to_hit_every_deck_wins_and_nothing_later_is_judged() {
    holds(
        TRAINING,
        &[
            (
                "Миша: А1 ранил / Миша: Б1 потоплен / Миша: А4 мимо / Лена: Б2 ранил / Лена: В2 потоплен / Лена: Д5 потоплен",
                "wins Лена",
            ),
            (
                "Лена: Б2 ранил / Лена: В2 потоплен / Лена: Д5 потоплен / Миша: Д4 мимо <- shot-after-end / Миша: А9 ранил",
                "wins Лена",
            ),
            (
                "Лена: Б2 ранил / Лена: В2 потоплен / Лена: Д5 мимо <- false-miss / Миша: Д4 потоплен <- shot-after-end",
                "wins Лена, affected",
            ),
            (
                "Лена: Б2 ранил / Лена: В2 потоплен / Лена: А4 потоплен <- false-hit",
                "next either, affected",
            ),
        ],
    );
}

#[test]
fn a_named_winner_is_held_to_the_ruling() {
    holds(
        TRAINING,
        &[
            (
                "Лена: Б2 ранил / Лена: В2 потоплен / Лена: Д5 потоплен / Победитель: Лена",
                "wins Лена",
            ),
            (
                "Лена: Б2 ранил / Лена: В2 потоплен / Лена: Д5 потоплен / Победитель: Миша <- wrong-result",
                "wins Лена",
            ),
            (
                "Лена: Б2 ранил / Победитель: Лена <- wrong-result",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn resigning_ends_only_a_game_that_is_still_open() {
    holds(
        TRAINING,
        &[
            ("Лена: Б2 ранил / Сдаётся: Лена", "wins Миша"),
            (
                "Лена: Б2 ранил / Сдаётся: Миша / Победитель: Лена",
                "wins Лена",
            ),
            (
                "Лена: Б2 ранил / Сдаётся: Лена / Победитель: Лена <- wrong-result",
                "wins Миша",
            ),
            (
                "Лена: Б2 ранил / Лена: В2 потоплен / Лена: Д5 потоплен / Сдаётся: Лена",
                "wins Лена",
            ),
        ],
    );
}

#[test]
fn a_result_that_hangs_on_an_unknown_is_undecided() {
    holds(
        TRAINING,
        &[
            (
                "Лена: Б2 ранил / Лена: В2 потоплен / Лена: ? <- forgotten-cell missing-answer",
                "undecided",
            ),
            (
                "Лена: Б2 ранил / Лена: В2 потоплен / Лена: ? <- forgotten-cell missing-answer / Победитель: Лена",
                "undecided",
            ),
            ("Лена: ? <- forgotten-cell missing-answer", "next either"),
        ],
    );
}
