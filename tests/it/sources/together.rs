//! Tabs, files opened together, and folders.

use super::packing::{docx, xlsx, zip};
use super::{FLEETS, LOG, outcomes};
use crate::support::Folder;

/// One player's fleet and shots.
fn side(name: &str) -> String {
    let lines = FLEETS.lines().chain(LOG.lines());
    let own = lines.filter(|line| line.contains(name) || line.starts_with("Правила"));
    own.map(|line| format!("{line}\n")).collect()
}

/// The games of these texts, which must be the same as a workbook's tabs and as files.
fn joined(texts: &[&str]) -> Vec<String> {
    let addresses = Vec::from_iter((1..20).map(|row| format!("A{row}")));
    let cells = |text| Vec::from_iter(addresses.iter().map(String::as_str).zip(str::lines(text)));
    let sheets = Vec::from_iter(texts.iter().copied().map(cells));
    let as_tabs = outcomes(xlsx(&Vec::from_iter(sheets.iter().map(Vec::as_slice))));
    let files = Vec::from_iter(texts.iter().map(|&text| ("a.txt", text)));
    assert_eq!(outcomes(morboy::join(&files)), as_tabs);
    as_tabs
}

#[test]
fn a_tab_with_both_players_play_is_a_game_of_its_own() {
    let game = format!("{FLEETS}{LOG}");
    let others = game.replace("Лена", "Вера").replace("Миша", "Глеб");
    assert_eq!(
        joined(&[&game, &game, &others]),
        ["Миша 8", "Миша 8", "Глеб 8"]
    );
}

#[test]
fn tabs_that_each_hold_a_part_are_one_game() {
    let [lena, misha] = ["Лена", "Миша"].map(side);
    assert_eq!(joined(&[&lena, &misha]), ["Миша 8"]);
    assert_eq!(joined(&[&lena, &misha, &misha, &lena]), ["Миша 8"; 2]);
    assert_eq!(joined(&[FLEETS, "Морской бой", LOG]), ["Миша 8"]);
}

#[test]
fn two_logs_of_each_players_own_shots_are_one_dispute() {
    let folder = Folder::new()
        .with("a", side("Лена"))
        .with("b", side("Миша"));
    let run = folder.run("dispute --format json a b");
    let ruling: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.exit, ruling["winner"].as_str()), (0, Some("Миша")));
}

#[test]
fn a_folder_gives_its_documents_but_not_what_morboy_made_of_them() {
    let game = format!("{FLEETS}{LOG}");
    let folder = Folder::new()
        .with("a.docx", include_bytes!("files/document.docx"))
        .with("b.XLSX", include_bytes!("files/workbook.xlsx"))
        .with("c.json", include_bytes!("files/telegram-result.json"))
        .with("d.html", include_bytes!("files/telegram-messages.html"))
        .with("e.zip", include_bytes!("files/whatsapp-export.zip"))
        .with("f.csv", &game)
        .with("~$a.docx", "Word's lock")
        .with("photos.zip", zip(&[("a.jpg", "")]))
        .with("school.html", "<html><body>А1 мимо</body></html>");
    for command in [
        "report f.csv -o r.html",
        "standings . --format csv -o s.csv",
        "standings . --format json -o s.json",
    ] {
        assert_eq!(folder.run(command).exit, 0, "{command}");
    }
    let run = folder.run("check --format json .");
    assert_eq!(
        (run.exit, run.stdout.lines().count(), run.stderr.as_str()),
        (0, 6, "")
    );

    let folder = folder
        .with("g.txt", &game)
        .with("empty.docx", docx("<w:p/>"));
    assert!(
        folder
            .run("check .")
            .stderr
            .contains("empty.docx: the document has no text")
    );
    assert_eq!(folder.run("fmt --write .").exit, 0);
    assert_eq!(folder.bytes("f.csv"), game.as_bytes());
}

#[test]
fn a_book_hides_no_file_that_is_opened_with_it() {
    let game = format!("{FLEETS}{LOG}");
    let book = format!("Лена: Д5 убил\n\n```morboy\n{game}```\n");
    let files = [("a.md", book.as_str()), ("b.txt", game.as_str())];
    assert_eq!(outcomes(morboy::join(&files)), ["Миша 8"; 2]);
}

#[test]
fn a_log_of_turns_with_short_answers_is_one_game() {
    let log = "M = Maya, I = Ivy\n\
        Maya fleet: C5-F5, D7-F7, C2-E2, H10-I10, E9-E10, I4-J4, I8, A5, C9, I1\n\
        Ivy fleet: D1-G1, J3-J5, C4-E4, G9-H9, A3-A4, C8-D8, E6, G7, J8, E10\n\
        M: G2 m\nI: C5 h, I4 h, J4 s, C4 m\nM: D1 h, E1 h, C4 h, B4 m\nI: D5 h, E5 h, E6 m\n\
        M: G9 h, G8 m\nI: C2 h, D4 m\nM: D4 h, F1 h, J4 h, J3 h, A4 h, J5 s, G10 m\nI: F5 s, I8 s, D2 h\n";
    assert_eq!(outcomes(log), ["nobody 26"]);
}
