//! A game that left only the two players' sheets, each with the opponent's marks.

use insta::assert_snapshot;
use morboy::{Cell, Mark, Player};

use super::drawn;
use crate::support::{Folder, ruling};

const LENA: &str = "\
Имя: Лена
Мой флот
  А Б В Г Д
1 × × _ _ _
2 _ _ _ _ _
3 _ _ • _ _
4 _ _ _ _ ×
5 _ _ _ _ _

Мои выстрелы
  А Б В Г Д
1 • _ _ _ _
2 _ × × _ _
3 _ _ _ _ _
4 _ _ _ _ _
5 _ _ _ • _
";

/// It lacks the cross on Д4 that would win the game.
const MISHA: &str = "\
Имя: Миша
Мой флот
  А Б В Г Д
1 • _ _ _ _
2 _ × × _ _
3 _ _ _ _ _
4 _ _ _ _ _
5 _ _ _ • ■

Мои выстрелы
  А Б В Г Д
1 × × _ _ _
2 _ _ _ _ _
3 _ _ • _ _
4 _ _ _ _ _
5 _ _ _ _ _
";

fn both() -> String {
    format!("{LENA}\n{MISHA}")
}

#[test]
fn all_four_grids_are_drawn_and_their_difference_is_explained() {
    assert_snapshot!(drawn(&["show"], &both()));
    let svg = drawn(&["show", "--format", "svg"], &both());
    assert_eq!(svg.matches("role=\"img\"").count(), 4);
}

#[test]
fn a_cross_on_only_one_sheet_is_a_doubt() {
    let ruling = ruling(&both());
    let marks = [(1, 1), (3, 3), (5, 4)]
        .map(|(column, row)| ruling.end().mark(Player::One, Cell::new(column, row)));
    assert_eq!(marks, [Mark::Hit, Mark::Miss, Mark::Doubt].map(Some));
}

#[test]
fn each_sheet_may_be_in_a_file_of_its_own() {
    let folder = Folder::new()
        .with("lena.txt", LENA)
        .with("misha.txt", MISHA);
    assert_eq!(
        folder.run("show lena.txt misha.txt").stdout,
        drawn(&["show"], &both())
    );
    let page = folder.run("report lena.txt misha.txt").stdout;
    assert!(
        page.contains("sheets-differ") && page.contains("Выстрелы: Миша"),
        "{page}"
    );
    assert_eq!(folder.run("report lena.txt misha.txt -o misha.txt").exit, 2);
}
