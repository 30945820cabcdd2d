use insta::assert_snapshot;

use super::records::{FLEETS, TROUBLED};
use crate::support::morboy_on;

/// The picture in each diagnostic that has one, under its code.
fn pictures(record: &str) -> String {
    let report = morboy_on(["check", "-"], record).stdout;
    let picture = |finding: &str| {
        let code = finding.split(['[', ']']).nth(1)?;
        let after_excerpt = finding.rsplit_once("╰────\n")?.1.lines();
        let lines: Vec<&str> = after_excerpt
            .take_while(|line| line.starts_with("    "))
            .collect();
        (!lines.is_empty()).then(|| format!("{code}\n{}\n", lines.join("\n")))
    };
    report.split("\n\n").filter_map(picture).collect()
}

#[test]
fn ships_answers_and_columns_are_drawn_cropped() {
    assert_snapshot!(pictures(TROUBLED));
}

#[test]
fn a_ship_is_followed_over_the_edge() {
    assert_snapshot!(pictures(
        "Правила: учебные\nФлот Лена: А1, Д5–Д6\nФлот Миша: А1–Б1, Д5"
    ));
}

#[test]
fn nothing_is_drawn_where_it_would_say_nothing() {
    let far_from_any_ship = format!("{FLEETS}Лена: А5 ранил");
    let wholly_off_the_board = "Правила: учебные\nФлот Лена: А1–Б1, Д9";
    let too_large = "Board: 26x26\nShips: 2\nFleet Ann: A1+Z26";
    for record in [&far_from_any_ship, wholly_off_the_board, too_large] {
        assert_eq!(morboy_on(["check", "-"], record).exit, 1);
        assert_eq!(pictures(record), "");
    }
}
