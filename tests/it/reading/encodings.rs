//! However a record is saved, the ruling and its places are the same.

use encoding_rs::{IBM866, KOI8_R, WINDOWS_1251};
use morboy::{Encoding, Options};
use unicode_normalization::UnicodeNormalization;

const HEADER: &str = "Столбцы: А-Й\nФлот Алёша: А1-Г1, А3-В3, Д3-Ж3, А5-Б5, Г5-Д5, Ж5-З5, А7, В7, Д7, Й7\n\
                      Флот Майя: А1-А4, В1-В3, Д1-Д3, Ж1-Ж2, А6-Б6, Г6-Д6, И5, А8, В8, Й9\n";
const SHOT: &str = "Майя: Й7 ранил\n";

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
    let saved: [Vec<u8>; 12] = [
        text.clone().into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\n\u{feff}").into(),
        text.replace(' ', "\u{a0}").into(),
        wide(&format!("\u{feff}{text}"), u16::to_le_bytes),
        wide(&format!("\u{feff}{text}"), u16::to_be_bytes),
        wide(&text, u16::to_le_bytes),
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
        read(&bytes, &Options::new()),
        "Алёша Майя 4:15 syntax, 5:11 hit-on-single-deck"
    );
}

#[test]
fn a_named_encoding_outranks_detection() {
    let text = record();
    let (bytes, ..) = IBM866.encode(&text);
    assert!(read(&bytes, &Options::new().encoding(Encoding::Cp866)).starts_with("Алёша Майя"));
    let misread = Options::new()
        .encoding(Encoding::Windows1251)
        .read(&*bytes)
        .next()
        .unwrap();
    assert!(misread.is_err() || misread.is_ok_and(|ruling| ruling.players() != ["Алёша", "Майя"]));
}
