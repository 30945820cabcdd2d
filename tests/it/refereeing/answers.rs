//! Answers, and what may be left unknown about them.

use morboy::{Options, Severity};

use super::table::{CLASSIC, TRAINING, holds, holds_with, text};
use crate::support::ruling;

#[test]
fn a_wrong_word_for_a_hit_moves_no_turn() {
    holds(
        TRAINING,
        &[
            ("Лена: Д5 ранил <- hit-on-single-deck", "next Лена"),
            (
                "Лена: Д5 ранил <- hit-on-single-deck / Лена: Г5 мимо",
                "next Миша",
            ),
            (
                "Лена: Б2 ранил / Лена: В2 ранил <- sunk-called-hit / Лена: Д5 потоплен",
                "wins Лена",
            ),
            (
                "Лена: Б2 потоплен <- hit-called-sunk / Лена: В2 потоплен",
                "next Лена, affected",
            ),
        ],
    );
}

#[test]
fn after_a_false_miss_or_hit_either_player_may_go_on() {
    holds(
        TRAINING,
        &[
            ("Лена: Б2 мимо <- false-miss", "next either, affected"),
            (
                "Лена: Б2 мимо <- false-miss / Лена: А4 мимо",
                "next Миша, affected",
            ),
            (
                "Лена: Б2 мимо <- false-miss / Миша: А4 мимо",
                "next Лена, affected",
            ),
            (
                "Лена: А4 ранил <- false-hit / Лена: А5 мимо",
                "next Миша, affected",
            ),
            (
                "Лена: А4 потоплен <- false-hit / Миша: А5 мимо",
                "next Лена, affected",
            ),
        ],
    );
}

#[test]
fn a_denied_deck_counts_as_hit() {
    holds(
        TRAINING,
        &[
            (
                "Лена: Б2 мимо <- false-miss / Лена: В2 ранил / Лена: Д5 потоплен",
                "wins Лена, affected",
            ),
            (
                "Лена: Б2 мимо <- false-miss / Лена: В2 потоплен",
                "next Лена, affected",
            ),
            (
                "Лена: Б2 мимо <- false-miss / Лена: Б2 ранил <- repeated-shot",
                "next Лена, affected",
            ),
        ],
    );
}

#[test]
fn a_false_repeat_is_no_shot_unless_the_cell_was_dotted() {
    holds(
        TRAINING,
        &[
            (
                "Лена: Б2 повтор <- false-repeat / Лена: Б2 ранил",
                "next Лена, affected",
            ),
            (
                "Лена: Б2 повтор <- false-repeat / Миша: А4 мимо",
                "next Лена, affected",
            ),
            (
                "Лена: Д5 потоплен / Лена: Г4 повтор / Лена: А4 мимо",
                "next Миша",
            ),
            (
                "Лена: Д5 потоплен / Лена: Г4 повтор / Миша: А4 мимо",
                "next Лена",
            ),
            (
                "Лена: Б2 ранил / Лена: А1 повтор <- false-repeat",
                "next either, affected",
            ),
            (
                "Касание: можно / Лена: Д5 потоплен / Лена: Г5 повтор <- false-repeat",
                "next either, affected",
            ),
            (
                "Касание: углами / Лена: Д5 потоплен / Лена: Г4 повтор <- false-repeat",
                "next either, affected",
            ),
        ],
    );
}

#[test]
fn the_true_answer_stands_in_for_a_missing_one() {
    holds(
        TRAINING,
        &[
            (
                "Лена: Б2 <- missing-answer / Лена: В2 потоплен",
                "next Лена",
            ),
            (
                "Лена: А4 <- missing-answer / Лена: Б2 ранил <- out-of-turn",
                "next Лена, affected",
            ),
            (
                "Лена: Б2 ранил / Лена: В2 потоплен / Лена: Д5 <- missing-answer",
                "wins Лена",
            ),
        ],
    );
}

#[test]
fn the_last_word_of_a_corrected_answer_is_judged() {
    holds(
        TRAINING,
        &[
            ("Лена: Д5 мимо -> потоплен <- corrected-answer", "next Лена"),
            (
                "Лена: Д5 потоплен → ранил <- corrected-answer hit-on-single-deck",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn an_answer_is_wrong_only_if_no_forgotten_cell_makes_it_right() {
    holds(
        TRAINING,
        &[
            (
                "Лена: ? ранил <- forgotten-cell / Лена: В2 потоплен",
                "next Лена",
            ),
            (
                "Лена: ? ранил <- forgotten-cell / Лена: В2 ранил",
                "next Лена",
            ),
            (
                "Лена: ? мимо <- forgotten-cell / Миша: А4 мимо / Лена: В2 потоплен <- hit-called-sunk",
                "next Лена, affected",
            ),
            (
                "Лена: ? мимо <- forgotten-cell / Миша: А4 мимо / Лена: А3 повтор / Лена: А2 мимо",
                "next Миша",
            ),
            (
                "Лена: ? ранил <- forgotten-cell / Лена: Д5 ранил <- hit-on-single-deck",
                "next Лена",
            ),
            (
                "Лена: ? ранил <- forgotten-cell / Лена: Б2 мимо <- false-miss",
                "next either, affected",
            ),
            (
                "Лена: ? ранил <- forgotten-cell / Лена: ? потоплен <- forgotten-cell / Лена: ? потоплен <- forgotten-cell",
                "wins Лена",
            ),
            (
                "Лена: ? мимо <- forgotten-cell / Лена: А2 мимо <- out-of-turn",
                "next Миша, affected",
            ),
        ],
    );
}

#[test]
fn an_unreadable_line_hides_no_other_fault_and_makes_none() {
    holds(
        TRAINING,
        &[
            (
                "Лена: Б2 рнаил <- syntax / Лена: В2 потоплен / Лена: Д5 ранил <- hit-on-single-deck",
                "wins Лена",
            ),
            (
                "Лена: А4 бултых <- syntax / Миша: А1 мимо <- false-miss",
                "next either, affected",
            ),
        ],
    );
}

#[test]
fn the_answers_of_a_hidden_fleet_are_trusted_while_some_fleet_fits() {
    holds(
        "Правила: учебные / Флот Лена: А1–Б1, Д4",
        &[
            (
                "Миша: А3 мимо <- missing-fleet / Лена: Б2 ранил / Лена: В2 потоплен / Лена: Д5 потоплен",
                "wins Лена",
            ),
            (
                "Миша: А3 мимо <- missing-fleet / Лена: Б2 потоплен / Лена: В3 ранил <- impossible-answers",
                "next Лена",
            ),
            (
                "Миша: А3 мимо <- missing-fleet / Лена: Б2 <- missing-answer / Миша: А4 мимо",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn hints_point_out_cells_that_were_proved_empty() {
    holds_with(
        &Options::new().hints(true),
        CLASSIC,
        &[
            (
                "Лена: Ж3 потоплен / Лена: З3 мимо <- wasted-shot",
                "next Миша",
            ),
            ("Лена: Б3 ранил / Лена: В4 мимо <- wasted-shot", "next Миша"),
            (
                "Лена: Б3 ранил / Лена: А3 ранил / Лена: Б4 мимо <- wasted-shot",
                "next Миша",
            ),
            ("Лена: Б3 ранил / Лена: Б4 мимо", "next Миша"),
            (
                "Лена: Б3 ранил / Лена: В3 ранил / Лена: Г3 мимо",
                "next Миша",
            ),
            (
                "Касание: углами / Лена: Ж3 потоплен / Лена: З4 мимо",
                "next Миша",
            ),
            (
                "Касание: можно / Лена: Ж3 потоплен / Лена: З3 мимо",
                "next Миша",
            ),
        ],
    );
}

#[test]
fn hints_point_out_cells_where_no_ship_afloat_fits() {
    let walled_in = "Очерёдность: залп 9 / Лена: А2 мимо / Лена: Б1 мимо";
    holds_with(
        &Options::new().hints(true),
        &format!("{TRAINING} / {walled_in}"),
        &[
            ("Лена: А1 мимо", "next Лена"),
            (
                "Лена: Д5 потоплен / Лена: А1 мимо <- wasted-shot",
                "next Лена",
            ),
            (
                "Лена: Д5 ранил <- hit-on-single-deck / Лена: А1 мимо",
                "next Лена",
            ),
        ],
    );
}

#[test]
fn there_are_no_hints_unless_asked_for() {
    holds(
        CLASSIC,
        &[("Лена: Ж3 потоплен / Лена: З3 мимо", "next Миша")],
    );
}

#[test]
fn a_repeat_is_an_error_only_if_answered_as_a_new_shot_and_never_counts() {
    for (answer, severity) in [
        ("повтор", Severity::Warning),
        ("", Severity::Warning),
        ("ранил", Severity::Error),
    ] {
        let ruling = ruling(&text(&format!(
            "{TRAINING} / Лена: Б2 ранил / Лена: Б2 {answer}"
        )));
        assert_eq!(
            (ruling.findings()[0].severity(), ruling.shots()),
            (severity, 1),
            "{answer}"
        );
    }
}
