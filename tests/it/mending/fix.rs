//! What `morboy fix` mends, and what it leaves.

use super::writing::Folder;
use super::{FLEETS, manual_block};
use crate::support::morboy_on;

/// The text after `fix --write`, having made sure that a second run finds nothing.
fn fixed(flags: &[&str], text: &str) -> String {
    let folder = Folder::with(text);
    let args = [&["fix", "--write"], flags].concat();
    assert_eq!(folder.run(&args).exit, 0, "{text}");
    assert_eq!(folder.run(&args).stdout, "", "{text}");
    String::from_utf8(folder.bytes()).unwrap()
}

#[track_caller]
fn assert_log(flags: &[&str], before: &str, after: &str) {
    let output = fixed(flags, &format!("{FLEETS}{before}"));
    assert_eq!(output, format!("{FLEETS}{after}"));
}

#[track_caller]
fn assert_kept(flags: &[&str], log: &str) {
    assert_log(flags, log, log);
}

#[test]
fn the_manuals_diff_is_what_is_printed_and_the_file_stays() {
    let diff = manual_block("---");
    let old = diff.lines().skip(3).filter(|line| !line.starts_with('+'));
    let old: String = old.map(|line| format!("{}\n", &line[1..])).collect();
    let folder = Folder::with(&old);
    let run = folder.run(&["fix"]);
    assert_eq!((run.exit, run.stdout), (0, diff));
    assert_eq!(folder.bytes(), old.as_bytes());
}

#[test]
fn look_alikes_are_mended_but_a_latin_b_is_not() {
    assert_log(
        &[],
        "Лена: a1 мимо\nМиша: B3 мимо",
        "Лена: а1 мимо\nМиша: B3 мимо",
    );
}

#[test]
fn a_whole_line_in_the_wrong_layout_is_mended() {
    assert_log(
        &[],
        "Ktyf: f1 vbvj\nМиша: Г1 мимо\nЛена: ,3 мимо",
        "Лена: а1 мимо\nМиша: Г1 мимо\nЛена: б3 мимо",
    );
}

#[test]
fn typos_in_keys_values_answers_and_names_are_mended() {
    let fleets = "Флот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5";
    let before =
        format!("Правила: учебнве\nНачинаит: Лена\n{fleets}\nЛена: А1 мимл\nМища: Г1 мимо");
    let after = format!("Правила: учебные\nНачинает: Лена\n{fleets}\nЛена: А1 мимо\nМиша: Г1 мимо");
    assert_eq!(fixed(&[], &before), after);
}

#[test]
fn a_name_is_not_mended_into_a_call_out_of_turn() {
    assert_kept(
        &[],
        "Лена: А1 мимо\nЛенв: Г1 мимо\nЛена: Г2 мимо\nМиша: В3 мимо",
    );
}

#[test]
fn what_stays_unreadable_is_listed() {
    let run = morboy_on(["fix"], format!("{FLEETS}Лена: А1 бабах"));
    assert_eq!((run.exit, run.stdout.as_str()), (0, ""));
    assert!(run.stderr.contains("исправлений нет") && run.stderr.contains("-:4:10:"));
}

#[test]
fn numbers_are_mended_only_where_they_break() {
    let log =
        |[a, b, c]: [u8; 3]| format!("{a}) Лена: А1 мимо\n{b}) Миша: Г1 мимо\n{c}) Лена: А2 мимо");
    assert_log(&[], &log([1, 3, 4]), &log([1, 2, 3]));
    assert_log(&[], &log([1, 1, 3]), &log([1, 2, 3]));
    assert_kept(&[], &log([1, 1, 1]));
    let past_the_end = |[a, b]: [u8; 2]| {
        format!("1. Миша: Д4 убил\n{a}. Миша: А1 ранил, Б1 убил\n{b}. Лена: Б2 ранил")
    };
    assert_log(&[], &past_the_end([3, 5]), &past_the_end([2, 4]));
}

#[test]
fn each_game_of_a_file_is_mended() {
    let file =
        |miss| format!("Лена: А1 {miss}\nПартия 2\nЛена: А3 мимо\nПартия 3\nЛена: А2 {miss}\n");
    assert_eq!(fixed(&[], &file("мимл")), file("мимо"));
}

#[test]
fn a_harmless_slip_is_corrected_only_on_request() {
    let log = "Лена: Д5 ранила! # хм\nЛена: Б2 ранил\nЛена: А5 мимо";
    assert_kept(&[], log);
    assert_log(
        &["--answers"],
        log,
        &log.replace("ранила", "ранила → потоплен"),
    );
    assert_kept(
        &["--answers"],
        "Лена: б2\nМиша: ранен\nЛена: в2\nМиша: попала",
    );
}

#[test]
fn a_slip_that_may_have_misled_is_left() {
    for log in [
        "Лена: Д5 ранил\nЛена: Г5 мимо",
        "Лена: Д5 ранил\nЛена: А5 мимо\nМиша: Г1 мимо\nЛена: Д4 мимо",
        "Лена: Д5 ранил\nЛена: ? мимо",
        "Лена: Д5 ранил\nЛена: Б2 ранил\nЛена: В2 убил\nЛена: А5 мимо",
    ] {
        assert_kept(&["--answers"], log);
    }
}

#[test]
fn other_wrong_answers_turns_and_layouts_are_never_rewritten() {
    assert_kept(
        &["--answers"],
        "Лена: Д5 мимо\nМиша: Г1 ранил\nМиша: А1 убил\nЛена: А5 мимо",
    );
    let touching = "Правила: учебные\nФлот Лена: А1–Б1, В2\nЛена: А1 мимо";
    assert_eq!(fixed(&["--answers"], touching), touching);
}

#[test]
fn the_diff_spells_out_controls_and_marks_a_missing_last_line_end() {
    let diff = morboy_on(["fix"], "# \u{1b}[2J\tx\nAnn: A1 misss").stdout;
    let no_end = "\\ No newline at end of file";
    let hunk = format!(" # \\u{{1b}}[2J\tx\n-Ann: A1 misss\n{no_end}\n+Ann: A1 miss\n{no_end}\n");
    assert!(diff.ends_with(&hunk), "{diff}");
}
