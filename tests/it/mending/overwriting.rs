//! What `-o` may replace, in every subcommand that has it.

use super::FLEETS;
use crate::support::Folder;

const DRAWINGS: [&str; 6] = [
    "report game.txt",
    "sheet",
    "show game.txt --format svg",
    "standings game.txt --format html",
    "standings game.txt --format csv",
    "standings game.txt --format csv --lang en",
];

const TEXTS: [&str; 4] = [
    "new",
    "fmt game.txt",
    "show game.txt",
    "standings game.txt --format json",
];

fn folder() -> Folder {
    Folder::new().with("game.txt", format!("{FLEETS}Лена: а1 мимо\n"))
}

#[test]
fn what_a_person_may_have_written_needs_force() {
    for command in DRAWINGS.into_iter().chain(TEXTS) {
        let printed = folder().run(command).stdout;
        for old in [
            "Ann: A1 miss\n",
            "Ключ Лена: 000102030405060708090a0b0c0d0e0f\n",
            "\u{feff}Место;Игрок;Класс\r\n1;Лена;5А\r\n",
            "<!DOCTYPE html><html lang=\"ru\"><body>Лена: а1 мимо",
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\"></svg>",
        ] {
            let folder = folder().with("out", old);
            let refused = folder.run(&format!("{command} -o out"));
            assert!(
                refused.exit == 2 && refused.stderr.contains("--force"),
                "{command}"
            );
            assert_eq!(folder.bytes("out"), old.as_bytes(), "{command}");
            assert_eq!(folder.run(&format!("{command} -o out --force")).exit, 0);
            assert_eq!(folder.bytes("out"), printed.as_bytes(), "{command}");
        }
    }
}

#[test]
fn an_empty_file_or_the_same_bytes_are_replaced_but_not_those_with_more() {
    for command in TEXTS {
        let (folder, write) = (folder().with("out", ""), format!("{command} -o out"));
        assert_eq!(
            [0, 0],
            [(); 2].map(|()| folder.run(&write).exit),
            "{command}"
        );
        let filled_in = folder.run(command).stdout + "Миша: Б1 ранил\n";
        assert_eq!(
            folder.with("out", filled_in).run(&write).exit,
            2,
            "{command}"
        );
    }
}

#[test]
fn a_page_picture_or_table_of_morboys_own_is_replaced() {
    for command in DRAWINGS {
        let folder = folder();
        assert_eq!(folder.run(&format!("{command} -o out")).exit, 0);
        assert_eq!(folder.run("new -o out").exit, 0, "{command}");
        assert_eq!(folder.bytes("out"), folder.run("new").stdout.as_bytes());
    }
}

#[test]
fn not_even_force_writes_over_the_record_that_was_read() {
    let folder = folder();
    let before = folder.bytes("game.txt");
    assert_eq!(folder.run("report game.txt -o game.txt --force").exit, 2);
    assert_eq!(folder.bytes("game.txt"), before);
}

/// Only root can give a file away; for anyone else, this holds the owner to their own.
#[cfg(unix)]
#[test]
fn a_rewritten_file_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};

    let folder = folder();
    let path = folder.path().join("game.txt");
    let owner = || path.metadata().map(|own| (own.uid(), own.gid())).unwrap();
    let _ = chown(&path, Some(1234), Some(4321));
    let before = owner();
    assert_eq!(folder.run("fmt --write game.txt").exit, 0);
    assert!(
        folder
            .bytes("game.txt")
            .starts_with("Морской бой".as_bytes())
    );
    assert_eq!(owner(), before);
}
