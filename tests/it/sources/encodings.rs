//! However a record is saved, the ruling and its places are the same.

use encoding_rs::{IBM866, KOI8_R, WINDOWS_1251, WINDOWS_1252};
use morboy::{Encoding, Options};
use unicode_normalization::UnicodeNormalization;

use crate::support::{Folder, morboy_on};

const HEADER: &str = "Столбцы: А-Й\nФлот Алёша: А1-Г1, А3-В3, Д3-Ж3, А5-Б5, Г5-Д5, Ж5-З5, А7, В7, Д7, Й7\n\
                      Флот Майя: А1-А4, В1-В3, Д1-Д3, Ж1-Ж2, А6-Б6, Г6-Д6, И5, А8, В8, Й9\n";
const SHOT: &str = "Майя: Й7 ранил\n";

fn named(label: &str) -> Encoding {
    Encoding::for_label(label).unwrap()
}

fn record() -> String {
    [HEADER, SHOT].concat()
}

/// The players, and each finding's place.
fn read(bytes: &[u8], options: &Options) -> String {
    let rulings: Vec<_> = options.read(bytes).map(Result::unwrap).collect();
    let findings = rulings.iter().flat_map(|ruling| ruling.findings());
    let places: Vec<String> = findings
        .map(|finding| format!("{}:{} {}", finding.line(), finding.column(), finding.code()))
        .collect();
    format!("{} {}", rulings[0].players().join(" "), places.join(", "))
}

#[test]
fn every_encoding_and_line_end_is_detected() {
    let text = record();
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let saved: [Vec<u8>; 11] = [
        text.clone().into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\n\u{feff}").into(),
        text.replace(' ', "\u{a0}").into(),
        wide(&format!("\u{feff}{text}"), u16::to_le_bytes),
        wide(&format!("\u{feff}{text}"), u16::to_be_bytes),
        WINDOWS_1251.encode(&text).0.into(),
        IBM866.encode(&text).0.into(),
        KOI8_R.encode(&text).0.into(),
    ];
    for (index, bytes) in saved.iter().enumerate() {
        assert_eq!(
            read(bytes, &Options::new()),
            "Алёша Майя 4:10 hit-on-single-deck",
            "form {index}"
        );
    }
}

#[test]
fn columns_count_the_characters_as_saved() {
    let decomposed: String = record().nfd().collect();
    assert_eq!(
        read(decomposed.as_bytes(), &Options::new()),
        "Алёша Майя 4:12 hit-on-single-deck"
    );
    let with_invisible = record().replace("Й7 ранил", "Й\u{200b}7 ра\u{ad}нил");
    assert_eq!(
        read(with_invisible.as_bytes(), &Options::new()),
        "Алёша Майя 4:11 hit-on-single-deck"
    );
}

#[test]
fn a_legacy_encoding_is_detected_after_a_long_plain_start() {
    let text = "# plain\n".repeat(20_000) + &record();
    assert_eq!(
        read(&WINDOWS_1251.encode(&text).0, &Options::new()),
        "Алёша Майя 20004:10 hit-on-single-deck"
    );
}

#[test]
fn a_broken_byte_spoils_only_its_line() {
    let bytes = [
        record().replace(SHOT, "Майя: А9 мимо").as_bytes(),
        b" \xff\n",
        "Алёша: Й9 ранил".as_bytes(),
    ]
    .concat();
    assert_eq!(
        read(&bytes, &Options::new().encoding(Encoding::UTF_8)),
        "Алёша Майя 4:15 syntax, 5:11 hit-on-single-deck"
    );
}

#[test]
fn a_named_encoding_outranks_detection() {
    let text = record();
    let (bytes, ..) = IBM866.encode(&text);
    assert!(read(&bytes, &Options::new().encoding(named("cp866"))).starts_with("Алёша Майя"));
    let misread = Options::new()
        .encoding(named("windows-1251"))
        .read(&*bytes)
        .next()
        .unwrap();
    assert!(misread.is_err() || misread.is_ok_and(|ruling| ruling.players() != ["Алёша", "Майя"]));
}

#[test]
fn a_byte_order_mark_outranks_a_named_encoding() {
    let marked = format!("\u{feff}{}", record());
    let options = Options::new().encoding(named("cp866"));
    assert!(read(marked.as_bytes(), &options).starts_with("Алёша Майя"));
}

#[test]
fn a_western_file_is_read_and_saved_as_it_was() {
    let saved = |text: &str| WINDOWS_1252.encode(text).0.into_owned();
    let folder = Folder::new().with("a.txt", saved("# it’s a draw\nRenée: a1 miss\n"));
    assert_eq!(folder.run("fmt --write a.txt").exit, 0);
    assert_eq!(
        folder.bytes("a.txt"),
        saved("Battleship\n\n# it’s a draw\n1. Renée: A1 miss\n")
    );
}

#[test]
fn a_terse_legacy_file_names_the_guess_and_opens_with_the_flag() {
    let (bytes, ..) = IBM866.encode("А1 м\n");
    for command in ["check", "fmt", "fix"] {
        let run = morboy_on([command], &bytes);
        assert!(
            run.exit == 2
                && run.stderr.contains("which this file seems to be in")
                && run.stderr.contains("--encoding"),
            "{}",
            run.stderr
        );
        assert_eq!(morboy_on([command, "--encoding", "cp866"], &bytes).exit, 0);
    }
}

#[test]
fn the_flag_takes_any_standard_label_and_its_own_short_names() {
    let text = "Лена: А1 мимо\n";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(
        morboy_on(["check"], &wide)
            .stderr
            .contains("--encoding utf-16le")
    );
    for (labels, bytes) in [
        (["utf-16", "UTF16"], wide),
        (["1251", "x-cp1251"], WINDOWS_1251.encode(text).0.into()),
        (
            ["iso-8859-5", "cyrillic"],
            encoding_rs::ISO_8859_5.encode(text).0.into(),
        ),
    ] {
        for label in labels {
            let run = morboy_on(["fmt", "--encoding", label], &bytes);
            assert!(run.stdout.ends_with(text), "{label}: {}", run.stderr);
        }
    }
    let run = morboy_on(["check", "--encoding", "klingon"], text);
    assert!(
        run.exit == 2 && run.stderr.contains("koi8-r"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_record_may_begin_with_the_signature_of_another_kind_of_file() {
    for name in ["BMW", "MZ", "ID3"] {
        assert_eq!(
            morboy_on(["check"], format!("{name}: A1 miss\n")).stderr,
            ""
        );
    }
}

#[test]
fn the_encoding_that_was_just_tried_is_not_advised() {
    let (bytes, ..) = WINDOWS_1251.encode("Купить хлеба и молока, а потом позвонить бабушке.\n");
    let said = morboy_on(["check"], &bytes).stderr;
    let (tried, advice) = said.split_once(';').unwrap();
    assert!(
        tried.contains("windows-1251") && advice.contains("--encoding cp866"),
        "{said}"
    );
    assert!(!advice.contains("1251"), "{said}");
}
