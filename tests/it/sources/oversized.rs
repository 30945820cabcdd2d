//! Files that are small on the disk and huge once read, and games too large to rewrite.

use std::io::{self, Read};

use morboy::{Options, ReadErrorKind};

use super::packing::{ods, ods_block, xlsx, xlsx_of};

const RECORD: &str = "Ann: A1 miss";

fn far_corners() -> [Vec<u8>; 2] {
    let rows = [
        ods_block(RECORD, [1, 1], 0),
        ods_block("", [1, 1_048_574], 0),
        ods_block("end", [1, 1], 16_383),
    ];
    [
        ods(&rows.concat()),
        xlsx(&[&[("A1", RECORD), ("XFD1048576", "end")]]),
    ]
}

/// A range merged over a million rows, and a style on each of so many rows.
fn vast_looks(rows: usize) -> [Vec<u8>; 3] {
    let first = format!(r#"<row><c t="inlineStr"><is><t>{RECORD}</t></is></c></row>"#);
    let styled = r#"<row s="2"><c s="2"/></row>"#.repeat(rows);
    let merged = r#"<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>"#;
    let spanned = r#"<table:table-row table:number-rows-repeated="1048575"><table:table-cell table:style-name="a"
        table:number-rows-spanned="1048575" table:number-columns-spanned="16384"/></table:table-row>"#;
    [
        xlsx_of(&[format!("<sheetData>{first}</sheetData>{merged}")]),
        xlsx_of(&[format!("<sheetData>{first}{styled}</sheetData>")]),
        ods(&(ods_block(RECORD, [1, 1], 0) + spanned)),
    ]
}

#[test]
fn a_look_over_a_whole_sheet_changes_nothing() {
    for bytes in vast_looks(1000) {
        assert_eq!(super::text(bytes).trim(), RECORD);
    }
}

fn filled_sheet() -> Vec<u8> {
    ods(&ods_block(RECORD, [16_384, 1_048_576], 0))
}

#[test]
fn a_cell_in_a_sheets_last_corner_costs_nothing() {
    for bytes in far_corners() {
        let saved = Options::new().open(bytes.as_slice()).unwrap();
        assert_eq!(saved.text().lines().count(), 1003);
        assert_eq!(morboy::check(saved.text()).unwrap()[0].shots(), 1);
    }
}

#[test]
fn unpacked_text_has_a_limit() {
    let bytes = filled_sheet();
    let ruling = Options::new()
        .read(bytes.as_slice())
        .next()
        .unwrap()
        .unwrap();
    let finding = &ruling.findings()[0];
    assert_eq!(finding.code(), "limit");
    assert!(finding.to_string().contains(" 32 "), "{finding}");
}

#[test]
fn opening_stops_at_a_game_that_is_too_large() {
    for filler in [b'\n', b'x'] {
        let mut filler = io::repeat(filler).take(16 << 20);
        let stream = RECORD.as_bytes().chain(&mut filler);
        let error = Options::new().open(stream).unwrap_err();
        assert!(filler.limit() > 15 << 20);
        assert_eq!(error.kind(), ReadErrorKind::TooLarge);
    }
}

#[cfg(target_os = "linux")]
mod memory_cap {
    use std::io::{Cursor, Write};

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::support::Folder;

    /// Two gigabytes of spaces.
    fn bomb(member: &str) -> Vec<u8> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive
            .start_file(member, SimpleFileOptions::default())
            .unwrap();
        let block = vec![b' '; 1 << 20];
        (0..2048).for_each(|_| archive.write_all(&block).unwrap());
        archive.finish().unwrap().into_inner()
    }

    #[test]
    #[ignore = "packs gigabytes"]
    fn documents_stop_at_their_limits() {
        let bombs = ["_chat.txt", "word/document.xml", "xl/workbook.xml"].map(bomb);
        let heavy = [&b"PK\x03\x04"[..], &vec![0; 101 << 20]].concat();
        for bytes in bombs.into_iter().chain([filled_sheet(), heavy]) {
            let run = Folder::new()
                .with("big", bytes)
                .run_capped(256, "check --format short big");
            assert!(
                run.exit == 2 && run.stdout.contains("[limit]"),
                "{}",
                run.stderr
            );
        }
        for bytes in far_corners().into_iter().chain(vast_looks(1_048_575)) {
            assert_eq!(
                Folder::new()
                    .with("big", bytes)
                    .run_capped(256, "check big")
                    .exit,
                0
            );
        }
    }

    #[test]
    #[ignore = "writes over 100 MB"]
    fn an_oversized_game_is_not_loaded_to_be_rewritten() {
        let folder = Folder::new().with("big.txt", "Ann: A1 miss\n".repeat(8_000_000));
        for command in ["fmt big.txt", "fix --write big.txt"] {
            let run = folder.run_capped(64, command);
            assert!(
                run.exit == 2 && run.stderr.contains("limit"),
                "{}",
                run.stderr
            );
        }
    }
}
