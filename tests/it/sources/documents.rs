//! Office documents and exported chats: the text that each becomes, and those that give none.

use morboy::{Language, Options};

use super::packing::{docx, ods, ods_block, xlsx, zip};
use super::text;
use crate::support::{Folder, morboy_on};

const WORKBOOK: &[u8] = include_bytes!("files/workbook.xlsx");
const WHATSAPP: &[u8] = include_bytes!("files/whatsapp-export.zip");
const TRAINING_GAMES: [&[u8]; 5] = [
    WORKBOOK,
    WHATSAPP,
    include_bytes!("files/document.docx"),
    include_bytes!("files/telegram-messages.html"),
    include_bytes!("files/telegram-result.json"),
];

#[test]
fn each_kind_is_told_by_its_content_and_judged() {
    for bytes in TRAINING_GAMES {
        let ruling = Options::new().read(bytes).next().unwrap().unwrap();
        assert_eq!((ruling.winner(), ruling.shots()), (Some("Миша"), 8));
        assert_eq!(morboy_on(["check"], bytes).exit, 0);
    }
}

#[test]
fn a_document_is_printed_tidy_but_never_rewritten() {
    for bytes in TRAINING_GAMES {
        let folder = Folder::new().with("game.txt", bytes);
        assert!(
            folder
                .run("fmt game.txt")
                .stdout
                .contains("8. Миша: Д4 потоплен")
        );
        for command in ["fmt", "fix"] {
            let run = folder.run(&format!("{command} --write game.txt"));
            assert!(
                run.exit == 2 && run.stderr.contains("только читает"),
                "{}",
                run.stderr
            );
            assert_eq!(folder.bytes("game.txt"), bytes);
        }
    }
}

#[test]
fn a_workbook_keeps_its_rows_and_columns_sheet_after_sheet() {
    let first = [("B2", "Лена"), ("D2", "5\nкласс"), ("B4", "x")];
    assert_eq!(
        text(xlsx(&[&first, &[("A1", "конец")]])),
        "\n\tЛена\t\t5 класс\n\n\tx\t\t\n\nконец\n\n"
    );
}

#[test]
fn an_open_document_repeats_cells_and_leaves_comments_out() {
    let rows = [
        ods_block("Х", [2, 2], 1),
        ods_block("", [1000, 1], 0),
        ods_block(
            "А1<text:s text:c=\"2\"/>&amp;<office:annotation><text:p>Б2 убил</text:p></office:annotation>",
            [1, 1],
            0,
        ),
        ods_block("", [16_384, 1_000_000], 0),
    ];
    assert_eq!(text(ods(&rows.concat())), "\tХ\tХ\n\tХ\tХ\n\nА1  &\t\t\n\n");
}

#[test]
fn word_gives_what_is_on_the_page() {
    let paragraph = r#"<w:p><w:pPr><w:tabs><w:tab w:val="left"/></w:tabs></w:pPr>
        <w:r><w:t>А</w:t></w:r><w:r><w:t>1</w:t><w:noBreakHyphen/><w:t>Б1</w:t><w:tab/></w:r>
        <w:del><w:r><w:delText>мимо</w:delText></w:r></w:del><w:r><w:t>ранил</w:t><w:br/><w:t>&#1044;4</w:t></w:r></w:p>"#;
    assert_eq!(text(docx(paragraph)), "А1-Б1\tранил\nД4\n");
    let cell = |properties: &str, text: &str| {
        format!("<w:tc>{properties}<w:p><w:t>{text}</w:t></w:p></w:tc>")
    };
    let wide = cell(r#"<w:gridSpan w:val="2"/>"#, "Лена");
    let table = format!("<w:tbl><w:tr>{wide}{}</w:tr></w:tbl>", cell("", "А1"));
    assert_eq!(text(docx(&table)), "Лена\t\tА1\n\n");
    let frame =
        format!("<w:tbl><w:tr><w:tc><w:p><w:t>Флот</w:t></w:p>{table}</w:tc></w:tr></w:tbl>");
    assert_eq!(text(docx(&frame)).trim(), "Флот\nЛена\t\tА1");
}

#[test]
fn the_chat_is_picked_from_among_attachments() {
    let members = [
        ("заметки.txt", "нет"),
        ("Чат WhatsApp с Леной.txt", "да"),
        ("a.jpg", ""),
    ];
    assert_eq!(text(zip(&members)), "да");
    assert_eq!(
        text(zip(&[("партия.TXT", "да"), ("__MACOSX/._партия.txt", "")])),
        "да"
    );
}

#[test]
fn both_of_telegrams_exports_give_the_same_lines() {
    let json = r#"{"name": "Б2", "messages": [
        {"type": "service", "date": "2026-12-24T17:59:00", "actor": "Лена", "text": ""},
        {"date": "2026-12-24T18:00:07", "from": "Лена", "text": ["а1 ", {"type": "bold", "text": "<&>"}, "\nб2"]},
        {"date": "2026-12-24T18:01:00", "from": "Лена", "photo": "a.jpg", "text": ""},
        {"date": "2026-12-24T18:02:00", "from": "Лена", "forwarded_from": "Миша", "text": "мимо"},
        {"date": "2026-12-24T18:03:00", "from": "Лена", "reply_to_message_id": 2, "text": "ой"}]}"#;
    let message = |minute: u8, body: &str| {
        format!(
            r#"<div class="message default"><div class="body">
            <div class="pull_right date details" title="24.12.2026 18:0{minute}:07 UTC+03:00">18:00</div>{body}</div></div>"#
        )
    };
    let messages = [
        message(
            0,
            r#"<div class="from_name"> Лена </div><div class="text"> а1 <strong>&lt;&amp;&gt;</strong><br>б2 </div>"#,
        ),
        message(
            1,
            r#"<div class="media_wrap"><div class="title bold">Photo</div></div>"#,
        ),
        message(
            2,
            r#"<div class="forwarded body"><div class="from_name">Миша <span class="date details"> 01.12.2026</span></div><div class="text">мимо</div></div>"#,
        ),
        message(
            3,
            r#"<div class="reply_to details">In reply to <a>this message</a></div><div class="text">ой</div>"#,
        ),
    ];
    let html = format!(
        r#"<!DOCTYPE html><html><body><div class="text bold">Б2</div><div class="history">{}</div></body></html>"#,
        messages.concat()
    );
    let lines = "[24.12.2026, 18:00] Лена: а1 <&>\nб2\n[24.12.2026, 18:02] Миша: мимо\n[24.12.2026, 18:03] Лена: ой\n";
    assert_eq!([text(json), text(html)], [lines; 2]);
}

#[test]
fn a_document_that_gives_no_text_says_why_and_the_next_file_is_read() {
    let mut locked = zip(&[("_chat.txt", "Ann: A1 miss")]);
    let directory = locked
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    for flags in [6, directory + 8] {
        locked[flags] |= 1;
    }
    let compound = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
    let package = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes);
    let failures: [(Vec<u8>, &str); 14] = [
        (WORKBOOK[..WORKBOOK.len() / 2].into(), "damaged"),
        (docx("<w:p><w:t>А1"), "damaged"),
        (zip(&[("xl/workbook.xml", "<")]), "damaged"),
        (TRAINING_GAMES[3][..2000].into(), "damaged"),
        (TRAINING_GAMES[4][..2000].into(), "damaged"),
        (locked, "password"),
        (
            compound.iter().copied().chain(package).collect(),
            "password",
        ),
        (
            zip(&[("META-INF/manifest.xml", "<manifest:encryption-data/>")]),
            "password",
        ),
        (compound.into(), "old Word"),
        (docx("<w:p/>"), "no text"),
        (xlsx(&[&[]]), "no text"),
        (zip(&[("a.jpg", "")]), "no chat"),
        (
            br#"{"chats": {"list": [{"messages": []}]}}"#.into(),
            "all Telegram chats",
        ),
        (b"<html><body>Ann: A1 miss</body></html>".into(), "web page"),
    ];
    for (bytes, cause) in failures {
        let folder = Folder::new().with("bad", &bytes).with("good", WHATSAPP);
        let run = folder.run("check --format json bad good");
        assert_eq!(
            (
                run.exit,
                run.stdout.lines().count(),
                run.stderr.lines().count()
            ),
            (2, 1, 1),
            "{cause}"
        );
        assert!(run.stderr.contains(cause), "{cause}: {}", run.stderr);
        let error = Options::new().open(bytes.as_slice()).unwrap_err();
        assert!(!error.message(Language::Russian).is_ascii());
    }
}

#[test]
fn no_changed_byte_of_a_document_panics() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut refused = 0;
    for document in TRAINING_GAMES.into_iter().cycle().take(200) {
        let mut bytes = document.to_vec();
        bytes[random.usize(..document.len())] = random.u8(..);
        refused += usize::from(Options::new().open(bytes.as_slice()).is_err());
    }
    assert!((1..200).contains(&refused));
}
