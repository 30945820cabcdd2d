//! The dots and crosses on the sheets, with a log and without one.

use super::table::{TRAINING, holds};

#[test]
fn sheets_alone_tell_the_winner() {
    holds(
        TRAINING,
        &[
            (
                "Выстрелы Лена: / _ _ _ _ _ / _ X X _ _ / _ _ _ _ _ / • _ _ _ _ / _ _ _ _ X / Выстрелы Миша: / X _ • _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _",
                "wins Лена",
            ),
            (
                "Выстрелы Лена: / _ _ _ _ _ / _ X X _ _ / _ _ _ _ _ / • _ _ _ _ / _ _ _ _ X / Выстрелы Миша: / X X _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ X / _ _ _ _ _",
                "undecided",
            ),
            (
                "Выстрелы Лена: / _ _ _ _ _ / _ X • _ _ <- wrong-mark / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _",
                "next either",
            ),
            (
                "Выстрелы Лена: / X _ _ _ _ <- wrong-mark / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _",
                "next either",
            ),
            (
                "Выстрелы Лена: / _ _ _ _ _ / _ X X _ _ / _ _ _ _ _ / • _ _ _ _ / _ _ _ _ X / Выстрелы Миша: / X _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / Победитель: Миша <- wrong-result",
                "wins Лена",
            ),
        ],
    );
}

#[test]
fn marks_are_held_to_the_log() {
    holds(
        &format!("{TRAINING} / Лена: Б2 ранил"),
        &[
            (
                "Выстрелы Лена: / _ _ _ _ _ / _ X _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _",
                "next Лена",
            ),
            (
                "Выстрелы Лена: / _ _ _ _ _ / _ X X _ _ <- wrong-mark / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _",
                "next Лена",
            ),
            (
                "Лена: А1 мимо <- unmarked-shot / Выстрелы Лена: / _ _ _ _ _ / _ X _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _",
                "next Миша",
            ),
            (
                "Лена: В2 потоплен / Выстрелы Лена: / • • • • _ / • X X • _ / • • • • _ / _ _ _ _ _ / _ _ _ _ _",
                "next Лена",
            ),
            (
                "Лена: В2 мимо <- false-miss / Выстрелы Лена: / _ _ _ _ _ / _ X • _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _",
                "next either, affected",
            ),
            (
                "Лена: ? потоплен <- forgotten-cell / Выстрелы Лена: / _ _ _ _ _ / _ X X _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn a_full_stop_is_a_dot_only_beside_another_sign_for_untried_cells() {
    holds(
        TRAINING,
        &[
            (
                "Выстрелы Лена: / . . . . . / . X . . . / . . . . . / . . . . . / . . . . .",
                "next either",
            ),
            (
                "Выстрелы Лена: / _ _ _ _ _ / _ X . _ _ <- wrong-mark / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _",
                "next either",
            ),
        ],
    );
}
