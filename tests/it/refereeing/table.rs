//! Examples as table rows: a record with its findings written in, and how the game then stands.
//!
//! In a row ` / ` parts the lines, and ` <- code code` after a line lists all that it draws.
//! A standing is `wins NAME`, `next NAME`, `next either`, `void` or `undecided`,
//! followed by `, affected` if play was.

use morboy::{Options, Ruling, Status};

/// The fleets of `samples/training.txt`.
pub const TRAINING: &str = "Правила: учебные / Флот Лена: А1–Б1, Д4 / Флот Миша: Б2–В2, Д5";

/// Legal classic fleets, on the usual sheet.
pub const CLASSIC: &str = "Флот Лена: А1–Г1, А3–В3, А5–В5, А7–Б7, А9–Б9, Г7–Д7, Е1, Ж3, И5, К10 \
    / Флот Миша: А1–Г1, А3–В3, А5–В5, А7–Б7, А9–Б9, К5–К6, Е1, Ж3, З8, И10";

pub fn text(row: &str) -> String {
    let bare = |line: &str| line.split(" <- ").next().unwrap().to_owned() + "\n";
    row.split(" / ").map(bare).collect()
}

fn standing(ruling: &Ruling) -> String {
    let standing = match ruling.status() {
        Status::Finished => format!("wins {}", ruling.winner().unwrap()),
        Status::Unfinished => format!("next {}", ruling.next().unwrap_or("either")),
        status => format!("{status:?}").to_lowercase(),
    };
    standing
        + if ruling.play_affected() {
            ", affected"
        } else {
            ""
        }
}

/// The row as the ruling would write it.
fn annotated(text: &str, ruling: &Ruling) -> String {
    let with_codes = |(number, line): (usize, &str)| {
        let own = ruling
            .findings()
            .iter()
            .filter(|found| found.line() == number);
        let codes: Vec<_> = own.map(|found| found.code()).collect();
        match codes.is_empty() {
            true => line.to_owned(),
            false => format!("{line} <- {}", codes.join(" ")),
        }
    };
    (1..)
        .zip(text.lines())
        .map(with_codes)
        .collect::<Vec<_>>()
        .join(" / ")
}

#[track_caller]
pub fn holds(header: &str, rows: &[(&str, &str)]) {
    holds_with(&Options::new(), header, rows);
}

#[track_caller]
pub fn holds_with(options: &Options, header: &str, rows: &[(&str, &str)]) {
    let mut failures = String::new();
    for &(row, expected) in rows {
        let row = [header, row].join(if header.is_empty() { "" } else { " / " });
        let text = text(&row);
        let rulings = options.check(&text).unwrap();
        let got = (
            annotated(&text, &rulings[0]),
            standing(&rulings[0]),
            rulings.len(),
        );
        if got != (row.clone(), expected.to_owned(), 1) {
            failures += &format!(
                "\nwanted {row} => {expected}\n   got {} => {} ({} games)\n",
                got.0, got.1, got.2
            );
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
