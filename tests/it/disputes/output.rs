//! The whole output, for people and for programs.

use super::{FLEETS, ruling_with, run, sample};
use crate::support;

/// Each dispute's name and records.
fn disputes() -> Vec<(&'static str, Vec<String>)> {
    let single = [
        "moved-ship",
        "shifted",
        "fleets-swapped",
        "hidden-fleet",
        "impossible-answers",
        "sheets-only",
    ];
    let mut all: Vec<_> = single.map(|name| (name, vec![sample(name)])).into();
    all.push((
        "two-copies",
        vec![sample("copy-lena"), sample("copy-misha")],
    ));
    all
}

fn texts(records: &[String]) -> Vec<&str> {
    records.iter().map(String::as_str).collect()
}

#[test]
fn the_ruling_reads_well_in_both_languages() {
    for (name, records) in disputes() {
        for language in ["ru", "en"] {
            let run = run(&texts(&records), &["--count", "--lang", language]);
            insta::assert_snapshot!(format!("{name}-{language}"), run.stdout);
        }
    }
}

#[test]
fn json_speaks_both_languages() {
    let wrong = sample("copy-misha").replace("Б2 ранил", "Б2 мимо");
    for language in ["ru", "en"] {
        let run = run(
            &[&sample("copy-lena"), &wrong],
            &["--format", "json", "--lang", language],
        );
        insta::assert_snapshot!(format!("json-{language}"), run.stdout);
    }
}

#[test]
fn json_follows_its_schema() {
    let mut added = support::schema::published("dispute");
    let ruling = support::schema::published("ruling");
    for field in ruling["properties"].as_object().unwrap().keys() {
        added["properties"][field] = true.into();
    }
    added["properties"]["exit"] = true.into();
    let validator = support::schema::closed(added);
    for (name, records) in disputes() {
        let mut ruling = ruling_with(&texts(&records), &["--count"]);
        let errors: Vec<String> = validator
            .iter_errors(&ruling)
            .map(|error| error.to_string())
            .collect();
        assert_eq!(errors, [""; 0], "{name}");
        ruling["explanations"] = serde_json::json!([{"player": "Ann", "kind": "ship-moved"}]);
        assert!(!validator.is_valid(&ruling));
    }
}

#[test]
fn json_begins_with_all_that_check_prints() {
    let path = "samples/disputes/moved-ship.txt";
    let [check, dispute] = ["check", "dispute"]
        .map(|command| support::morboy([command, "--format", "json", path]).stdout);
    assert!(
        dispute.starts_with(check.strip_suffix("}\n").unwrap()),
        "{dispute}"
    );
}

#[test]
fn a_name_cannot_act_on_the_terminal() {
    let record =
        format!("{FLEETS}Лена: Б2 мимо\nМиша: В3 мимо\n").replace("Миша", "Ми\u{202e}ша\u{1b}[2J");
    let output = run(&[&record, &record], &[]).stdout;
    assert!(
        output.contains("Лена") && !output.contains(['\u{1b}', '\u{202e}']),
        "{output}"
    );
}
