//! What is struck out, hidden, painted, merged or numbered.

use std::fs;

use super::packing::{docx, docx_with, xlsx_of};
use super::{FLEETS, LOG, outcomes, text};

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/sources/files");

/// Each was saved by `soffice --headless --convert-to KIND` (LibreOffice 7.4) from the `.fods` or `.fodt` beside it.
fn saved_by_libreoffice(kind: &str) -> Vec<u8> {
    fs::read(format!("{FILES}/libreoffice/styled.{kind}")).unwrap()
}

#[test]
fn what_libreoffice_saves_is_read_as_it_shows() {
    for kinds in [["xlsx", "ods"], ["docx", "odt"]] {
        let [one, other] = kinds.map(saved_by_libreoffice);
        assert_eq!(outcomes(&one), ["Миша 8", "Вера 3"], "{kinds:?}");
        assert_eq!(text(&one), text(other));
        insta::assert_snapshot!(kinds[0], text(one).replace('\t', "|"));
    }
}

#[test]
fn each_way_of_marking_a_document_holds_the_training_game() {
    let files = Vec::from_iter(fs::read_dir(format!("{FILES}/exports")).unwrap().flatten());
    assert_eq!(files.len(), 8);
    for file in files {
        assert_eq!(
            outcomes(fs::read(file.path()).unwrap()),
            ["Миша 8"],
            "{file:?}"
        );
    }
}

fn run(properties: &str, words: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{words}</w:t></w:r>")
}

fn paragraphs(lines: &str) -> String {
    let paragraph = |line| format!("<w:p>{}</w:p>", run("", line));
    lines.lines().map(paragraph).collect()
}

#[test]
fn word_strikes_and_hides_by_runs_and_by_styles() {
    let styles = r#"<w:styles>
        <w:style w:styleId="a"><w:basedOn w:val="b"/></w:style>
        <w:style w:styleId="b"><w:basedOn w:val="a"/><w:rPr><w:dstrike/></w:rPr></w:style>
        <w:style w:styleId="unlisted"><w:hidden/></w:style></w:styles>"#;
    let lines = [
        run("<w:strike/>", "Лена: ") + &run("<w:vanish/>", "А1") + &run("", " мимо"),
        r#"<w:pPr><w:pStyle w:val="a"/></w:pPr>"#.to_owned()
            + &run("", "Б1 ")
            + &run(r#"<w:strike w:val="0"/>"#, "Б2"),
        "<w:pPr><w:rPr><w:strike/></w:rPr></w:pPr>".to_owned() + &run("", "В1"),
        run(
            "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>",
            "Г1",
        ),
        run(r#"<w:rStyle w:val="unlisted"/>"#, "Д1"),
    ];
    let body = lines.map(|line| format!("<w:p>{line}</w:p>")).concat();
    assert_eq!(
        text(docx_with(&body, styles)),
        "~~Лена: А1~~ мимо\n~~Б1~~ Б2\nВ1\nГ1\nД1\n"
    );
}

#[test]
fn excel_strikes_a_cells_first_run_by_the_cells_own_font() {
    let cell =
        |style: u8, runs: &str| format!(r#"<c s="{style}" t="inlineStr"><is>{runs}</is></c>"#);
    let cells = [
        cell(1, "<r><t>мимо</t></r><r><rPr/><t> ранил</t></r>"),
        cell(0, "<r><rPr><strike/></rPr><t>мимо</t></r>"),
        cell(0, "<t>мимо</t>"),
    ];
    let sheet = format!("<sheetData><row>{}</row></sheetData>", cells.concat());
    assert_eq!(
        text(xlsx_of(&[&sheet])),
        "~~мимо~~ ранил\t~~мимо~~\tмимо\n\n"
    );
}

#[test]
fn a_charge_that_hangs_on_a_strike_is_a_question() {
    let with = |old: &str, new: &str| outcomes(format!("{FLEETS}{LOG}").replace(old, new));
    assert_eq!(with("Б2 ранил", "Б2 ~~мимо~~ ранил"), ["Миша 8"]);
    assert_eq!(
        with("Лена: Г5", "~~Лена: Д5 потоплен~~\nЛена: Г5"),
        ["Миша 8"]
    );
    for (old, new) in [
        ("А1–Б1", "~~А1–Б1~~"),
        ("Миша: В3 мимо", "~~Миша: В3 мимо~~"),
    ] {
        let [outcome] = &with(old, new)[..] else {
            panic!("{new}");
        };
        let mut faults = outcome.split(' ').skip(2).peekable();
        assert!(faults.peek().is_some(), "{outcome}");
        assert!(
            faults.all(|own| own.ends_with("doubtful-reading")),
            "{outcome}"
        );
    }
}

/// Лена's fleet as a table in which these cells are shaded, and then the rest of the game.
fn with_shaded(cells: &[&str], has_labels: bool) -> Vec<u8> {
    let cell = |(letter, row): (&str, &str)| {
        let shade = match cells.contains(&format!("{letter}{row}").as_str()) {
            true => r#"<w:tcPr><w:shd w:val="clear" w:fill="808080"/></w:tcPr>"#,
            false => "",
        };
        let label = [letter, row].concat();
        let label = if label.chars().count() == 1 {
            &label
        } else {
            ""
        };
        format!("<w:tc>{shade}{}</w:tc>", paragraphs(label))
    };
    let first = usize::from(!has_labels);
    let row = |row: &&str| {
        let letters = ["", "А", "Б", "В", "Г", "Д"].into_iter().skip(first);
        format!(
            "<w:tr>{}</w:tr>",
            String::from_iter(letters.map(|letter| cell((letter, row))))
        )
    };
    let rows = String::from_iter(["", "1", "2", "3", "4", "5"][first..].iter().map(row));
    let [above, below] = [
        "Правила: учебные\nФлот Лена",
        &format!("Флот Миша: Б2–В2, Д5\n{LOG}"),
    ]
    .map(paragraphs);
    docx(&format!("{above}<w:tbl>{rows}</w:tbl>{below}"))
}

#[test]
fn painted_cells_are_decks_and_a_charge_that_hangs_on_them_is_a_question() {
    for has_labels in [true, false] {
        assert_eq!(
            outcomes(with_shaded(&["А1", "Б1", "Д4"], has_labels)),
            ["Миша 8"]
        );
        let with_painted_miss = outcomes(with_shaded(&["А1", "Б1", "Д4", "В3"], has_labels));
        let faults = Vec::from_iter(with_painted_miss[0].split([' ', ':']).skip(3).step_by(2));
        assert_eq!(faults, ["doubtful-reading"], "{with_painted_miss:?}");
    }
}
