//! Which call `--at N` means.

use super::records::{FLEETS, TRAINING};
use super::{drawn, refusal};

/// The caption under the boards.
fn at(number: u32, log: &str) -> String {
    let text = drawn(
        &["show", "--at", &number.to_string()],
        &format!("{FLEETS}{log}"),
    );
    let caption = text.rsplit("\n\n").next().unwrap();
    caption.lines().next().unwrap().to_owned()
}

fn with_a_repeat([one, two, three, four]: [&str; 4]) -> String {
    format!(
        "{one} Лена: А1 мимо\n{two} Миша: В3 мимо\n{three} Лена: А1 повтор\n{four} Лена: Г5 мимо\n"
    )
}

#[test]
fn zero_is_before_the_first_shot() {
    assert_eq!(at(0, "Лена: А1 мимо"), "До первого выстрела");
}

#[test]
fn a_repeat_with_a_number_of_its_own_keeps_it() {
    let log = with_a_repeat(["1.", "2.", "3.", "4."]);
    assert_eq!(at(3, &log), "3. Лена: А1 повтор (не выстрел)");
    assert_eq!(at(4, &log), "4. Лена: Г5 мимо");
}

#[test]
fn a_repeat_is_otherwise_not_counted() {
    for numbers in [["1.", "2.", "3.", "3."], ["1.", "2.", "2.", "3."], [""; 4]] {
        assert_eq!(at(2, &with_a_repeat(numbers)), "2. Миша: В3 мимо");
        assert_eq!(at(3, &with_a_repeat(numbers)), "3. Лена: Г5 мимо");
    }
}

#[test]
fn a_gap_in_the_numbers_is_followed() {
    let log = "1. Лена: А1 мимо\n4. Миша: В3 мимо\n5. Лена: Г5 мимо";
    assert_eq!(at(3, log), "1. Лена: А1 мимо");
    assert_eq!(at(4, log), "4. Миша: В3 мимо");
}

#[test]
fn a_mistyped_number_moves_no_other() {
    for typo in [1, 20] {
        let log = format!("1. Лена: А1 мимо\n{typo}. Миша: В3 мимо\n3. Лена: Г5 мимо");
        assert_eq!(at(2, &log), "2. Миша: В3 мимо");
        assert_eq!(at(3, &log), "3. Лена: Г5 мимо");
    }
}

#[test]
fn two_swapped_lines_keep_their_numbers() {
    let log = "1. Лена: А1 мимо\n3. Лена: Г5 мимо\n2. Миша: В3 мимо\n4. Миша: В4 мимо";
    assert_eq!(at(2, log), "2. Миша: В3 мимо");
    assert!(drawn(&["report"], &format!("{FLEETS}{log}")).contains("<b>3.</b> <span>Лена: Г5"));
}

#[test]
fn numbers_that_count_turns_give_way_to_counting_shots() {
    let log = "1. Лена: Б2 ранил, В2 потоплен, А1 мимо\n2. Миша: В3 мимо";
    assert_eq!(at(2, log), "2. Лена: В2 потоплен");
    assert_eq!(at(4, log), "4. Миша: В3 мимо");
}

#[test]
fn past_the_end_the_shots_are_counted() {
    assert_eq!(
        refusal(&["show", "-", "--at", "9"], TRAINING),
        "morboy: -: выстрела 9 нет: в записи 8 выстрелов\n"
    );
    let record = FLEETS.to_owned() + &with_a_repeat(["1.", "2.", "3.", "4."]);
    assert_eq!(
        refusal(&["show", "-", "--at", "5", "--lang", "en"], &record),
        "morboy: -: there is no shot 5: the record has 3 shots, and its last number is 4\n"
    );
}
