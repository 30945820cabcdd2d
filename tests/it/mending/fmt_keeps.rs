//! House rules, seals, sheets, results and doubts through `fmt`.

use super::{FLEETS, assert_exact, formatted};
use crate::support::{Folder, morboy_on};

const SEAL: &str = "Печать Лена: fd1957169983cacfd98bcbf2b3e3ff59";
const KEY: &str = "Ключ Лена: 000102030405060708090a0b0c0d0e0f";

#[test]
fn house_rules_in_any_words_become_header_lines() {
    for (written, line) in [
        ("изгибы: можно", "Изгибы: можно"),
        ("потопление: не объявляют", "Потопление: не объявляют"),
        ("очередность: залп 3", "Очерёдность: залп 3"),
        ("Играем залпами", "Очерёдность: залп"),
    ] {
        let output = formatted(&format!("{written}\n{FLEETS}Лена: А1 мимо"));
        assert!(output.contains(&format!("\n{line}\n")), "{output}");
    }
}

#[test]
fn a_seal_stays_on_its_side_of_the_first_call() {
    let shot = "1. Лена: А1 мимо";
    for lines in [[SEAL, shot, KEY], [shot, SEAL, KEY], [SEAL, KEY, shot]] {
        let output = formatted(&format!("{FLEETS}{}", lines.join("\n")));
        assert!(
            lines.map(|line| output.find(line).unwrap()).is_sorted(),
            "{output}"
        );
    }
}

#[test]
fn a_seen_fleet_and_a_named_ship_are_kept() {
    let output = formatted(&format!(
        "{FLEETS}Видит флот: Миша\nЛена: д5 убил двухпалубный"
    ));
    assert!(
        output.ends_with("1. Лена: Д5 потоплен 2-палубный\n\nВидит флот: Миша\n"),
        "{output}"
    );
    for class in ["carrier", "battleship", "cruiser", "destroyer", "submarine"] {
        let output = formatted(&format!("Fleet Bob: B2-C2, E5\nAnn: E5 sunk {class}"));
        assert!(output.ends_with(&format!("sunk {class}\n")), "{output}");
    }
}

#[test]
fn every_mark_on_a_fleets_own_grid_is_kept() {
    let grid = |top: &str| {
        format!("  А Б В Г Д\n1 {top}\n2 _ _ _ _ _\n3 _ _ • _ _\n4 _ _ _ _ _\n5 _ _ _ _ _\n")
    };
    for top in ["× ■ _ _ ■", "× × _ _ ×", "■ ■ _ _ ■"] {
        let output = formatted(&format!(
            "Лена\nМой флот\n{}Флот Миша: Б2–В2, Д5",
            grid(top)
        ));
        assert!(
            output.contains(&format!("Имя: Лена\nМой флот\n{}", grid(top))),
            "{output}"
        );
    }
}

#[test]
fn listed_marks_become_a_grid() {
    let output = formatted(&format!(
        "{FLEETS}Выстрелы Лена:\nпопадания: Б2, В2\nмимо: А2"
    ));
    assert!(output.contains("\n2 • × × _ _\n"), "{output}");
}

#[test]
fn a_doubtful_line_is_read_at_best_under_its_original_and_never_written_over() {
    let doubtful = "Миша: ну вроде мимо шло";
    let text = format!("{FLEETS}Лена: б2\n{doubtful}\nМиша: Г1 мимо\n");
    let run = morboy_on(["fmt"], &text);
    assert!(
        run.exit == 2 && run.stderr.contains("-:5:"),
        "{}",
        run.stderr
    );
    assert!(
        run.stdout
            .contains(&format!("\n# {doubtful}\n1. Лена: Б2 мимо\n")),
        "{}",
        run.stdout
    );
    assert_exact(&run.stdout);
    for copy in [&run.stdout, &morboy_on(["fmt"], &run.stdout).stdout] {
        assert!(copy.starts_with("Морской бой\nНе сверено: "), "{copy}");
        assert_eq!(copy.matches("Не сверено").count(), 1, "{copy}");
    }
    let folder = Folder::new().with("a.txt", &text);
    for flags in ["--write", "--check", "-o b.txt"] {
        assert_eq!(folder.run(&format!("fmt {flags} a.txt")).exit, 2);
    }
    assert_eq!(
        (folder.bytes("a.txt"), folder.bytes("b.txt")),
        (text.into(), run.stdout.into())
    );
}

#[test]
fn a_message_that_is_quoted_in_a_comment_is_not_read_again() {
    let chat = "[24.12.2026, 18:14] Миша: г4\n[24.12.2026, 18:15] Миша: *д4\n[24.12.2026, 18:16] Лена: убил";
    let output = formatted(&format!("{FLEETS}{chat}"));
    assert!(
        output.contains("\n# [24.12.2026, 18:14] Миша: г4\n"),
        "{output}"
    );
}

#[test]
fn a_sender_with_an_abbreviation_in_brackets_keeps_the_name() {
    let chat =
        "[18:10] Лена (сосед. дом): а1\n[18:11] Миша: мимо. б1\n[18:12] Лена (сосед. дом): ранил\n";
    assert!(formatted(chat).contains("1. Лена (сосед. дом): А1 мимо"));
}

#[test]
fn free_turns_are_kept_and_a_legend_is_spent() {
    let text = "Очерёдность: любая\nОбозначения: 🔥 ранил\nЛена: А1 мимо\nЛена: Б2 🔥\n";
    let copy = super::formatted(&format!("{}{text}", super::FLEETS));
    for line in [
        "Очерёдность: любая",
        "# Обозначения: 🔥 ранил",
        "2. Лена: Б2 ранил",
    ] {
        assert!(copy.lines().any(|own| own == line), "{copy}");
    }
}
