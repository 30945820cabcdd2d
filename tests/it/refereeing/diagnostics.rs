//! Findings as miette diagnostics, and text that miette or nom would get wrong unaided.

use miette::{Diagnostic, GraphicalReportHandler, GraphicalTheme, NarratableReportHandler};
use morboy::{Finding, Options};

use super::table::{TRAINING, text};
use crate::support::{faults, morboy_on, ruling};

/// The training fleets on lines 1 to 3, then this, with no line end added.
fn record(rest: &str) -> String {
    text(TRAINING) + rest
}

fn drawn(finding: &Finding) -> String {
    let mut out = String::new();
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor());
    handler
        .with_width(80)
        .render_report(&mut out, finding)
        .unwrap();
    out
}

/// What the command prints, and what a library user's miette draws.
fn reports(record: &str) -> [String; 2] {
    let by_miette = ruling(record).findings().iter().map(drawn).collect();
    [morboy_on(["check", "-"], record).stdout, by_miette]
}

#[test]
fn a_finding_is_a_diagnostic_that_carries_its_own_source() {
    let options = Options::new().file_name("game.txt");
    let finding = options.check(&record("Лена: Д5 ранил")).unwrap()[0].findings()[0].clone();
    assert_eq!(
        Diagnostic::severity(&finding),
        Some(miette::Severity::Error)
    );
    let primary = finding
        .labels()
        .unwrap()
        .find(|label| label.primary())
        .unwrap();
    let source = finding
        .source_code()
        .unwrap()
        .read_span(primary.inner(), 0, 0)
        .unwrap();
    assert_eq!(
        (source.name(), source.line(), source.column()),
        (Some("game.txt"), 3, 9)
    );
    let mut narrated = String::new();
    NarratableReportHandler::new()
        .render_report(&mut narrated, &finding)
        .unwrap();
    assert!(narrated.contains("верный ответ — «потоплен»"), "{narrated}");
    insta::assert_snapshot!(drawn(&finding));
    assert!(
        miette::Report::new(finding.clone())
            .to_string()
            .contains("однопалубный")
    );
}

#[test]
fn columns_count_characters_after_cyrillic() {
    for report in reports(&record("Лена: Д5 ранил\n")) {
        assert!(report.contains(":4:10]"), "{report}");
    }
}

#[test]
fn a_label_far_into_a_line_is_clipped_and_keeps_its_column() {
    for report in reports(&record(&format!("Лена: Д5{}ранил\n", " ".repeat(70_000)))) {
        assert!(
            report.contains(":4:70009]") && report.contains("ранил\n"),
            "{report}"
        );
        assert!(report.len() < 3_000, "{} bytes", report.len());
    }
}

#[test]
fn control_characters_are_shown_escaped() {
    for unsafe_one in ['\u{1b}', '\u{7}', '\0', '\u{202e}', '\u{9b}'] {
        for report in reports(&record(&format!("Лена: Д5 ранил # {unsafe_one}[2J\n"))) {
            assert!(!report.contains(unsafe_one), "{report:?}");
            assert!(
                report.contains(&format!("{}[2J", unsafe_one.escape_unicode())),
                "{report}"
            );
        }
    }
}

#[test]
fn a_lone_carriage_return_ends_a_line() {
    let record = record("Лена: Д5 ранил\n");
    assert_eq!(reports(&record.replace('\n', "\r")), reports(&record));
}

#[test]
fn a_line_cut_short_by_the_end_of_the_file_keeps_its_label() {
    for rest in ["Поле: 5×", "Игроки: Лена,", "Лена: мимо"] {
        let record = record(rest);
        assert_eq!(
            faults(&ruling(&record)).first().map(|fault| &fault[..2]),
            Some("4:"),
            "{rest}"
        );
        for report in reports(&record) {
            assert!(report.contains(rest) && report.contains("╰── "), "{report}");
        }
    }
}

#[test]
fn a_two_digit_row_at_the_very_end_is_read_whole() {
    let ruling = ruling("Ships: 1\nFleet Ann: A1\nAnn: A10 sunk\nFleet Bob: A10");
    assert_eq!((ruling.winner(), faults(&ruling)), (Some("Ann"), vec![]));
}

#[test]
fn a_kelvin_sign_is_read_as_k_or_reported() {
    for last in ["Ann: \u{212a}1 sunk", "Ann: K1 sun\u{212a}"] {
        let ruling = ruling(&format!(
            "Board: 11x11\nShips: 1\nFleet Ann: A1\nFleet Bob: K1\n{last}"
        ));
        let is_read = ruling.winner() == Some("Ann") && ruling.findings().is_empty();
        assert!(is_read || faults(&ruling) == ["5:syntax"], "{ruling:?}");
    }
}
