//! The training game, written in many habits. Each must be ruled as the tidy record is.

use crate::support::{faults, ruling};

pub(super) const FLEETS: &str = "Флот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n";
pub(super) const LOG: &str = "1. Лена: А1 мимо\n2. Миша: А1 ранил\n3. Миша: Б1 потоплен\n4. Миша: В3 мимо\n\
                   5. Лена: Б2 ранил\n6. Лена: В2 потоплен\n7. Лена: Г5 мимо\n8. Миша: Д4 потоплен\n";

/// The records of a file, each under a line `=== what it shows`.
pub(super) fn records(file: &str) -> impl Iterator<Item = (&str, String)> {
    file.split("=== ").skip(1).map(|entry| {
        let (name, record) = entry.split_once('\n').unwrap();
        (
            name,
            record
                .replace("{escape}", "\u{1b}")
                .replace("{fleets}\n", FLEETS)
                .replace("{log}\n", LOG),
        )
    })
}

/// A name may end with `-> winner`, where that is not Миша.
fn assert_all_are_the_training_game(file: &str) {
    let misread: Vec<String> = records(file)
        .filter_map(|(name, record)| {
            let winner = name.split_once(" -> ").map_or("Миша", |(_, winner)| winner);
            let ruling = ruling(&record);
            let is_right = ruling.winner() == Some(winner)
                && ruling.shots() == 8
                && faults(&ruling).is_empty();
            (!is_right).then(|| {
                format!(
                    "{name}: {} shots, {:?} wins, {:?}",
                    ruling.shots(),
                    ruling.winner(),
                    faults(&ruling)
                )
            })
        })
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn logs_in_any_punctuation_and_order_are_read() {
    assert_all_are_the_training_game(include_str!("records/logs.txt"));
}

#[test]
fn chats_are_read_and_small_talk_is_not() {
    assert_all_are_the_training_game(include_str!("records/chats.txt"));
}

#[test]
fn stories_are_read() {
    assert_all_are_the_training_game(include_str!("records/stories.txt"));
}

#[test]
fn fleets_headers_and_results_in_free_wording_are_read() {
    assert_all_are_the_training_game(include_str!("records/fleets.txt"));
}

#[test]
fn talk_and_names_that_look_like_play_are_not_play() {
    assert_all_are_the_training_game(include_str!("records/talk.txt"));
}
