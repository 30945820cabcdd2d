//! What `check` prints for the samples: the words, and the JSON against its schema.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::explain::{codes, examples};
use crate::support::{morboy, morboy_on, read, schema};

const GAMES: [&str; 8] = [
    "training.txt",
    "one-deck.txt",
    "classic.txt",
    "disputed.txt",
    "short-i.txt",
    "english.txt",
    "chat.txt",
    "tournament",
];

fn check(path: &str, flags: &[&str]) -> String {
    let output = morboy([&["check", "--hints", path], flags].concat()).stdout;
    output.replace("\\\\", "/").replace('\\', "/")
}

fn rulings(path: &str) -> Vec<Value> {
    let lines = morboy(["check", "--hints", "--moves", "--format", "json", path]).stdout;
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_sample_games_are_reported_as_before() {
    for format in ["human", "json"] {
        let reports = GAMES.map(|game| check(&format!("samples/{game}"), &["--format", format]));
        insta::assert_snapshot!(format!("games-{format}"), reports.join("\n"));
    }
}

#[test]
fn each_code_is_reported_as_before_in_both_languages() {
    for language in ["ru", "en"] {
        for format in ["human", "json"] {
            let report = check(
                &format!("samples/findings/{language}"),
                &["--format", format],
            );
            insta::assert_snapshot!(format!("findings-{language}-{format}"), report);
        }
    }
}

/// Words of three small letters or more in one alphabet; names, cells and headings have capitals.
fn words(text: &str, is_letter: fn(char) -> bool) -> BTreeSet<&str> {
    let is_word = |word: &&str| word.chars().count() > 2 && word.chars().skip(1).all(is_letter);
    text.split(|c: char| !c.is_alphabetic())
        .filter(is_word)
        .collect()
}

#[test]
fn output_is_wholly_in_one_language() {
    let is_latin: fn(char) -> bool = |c| c.is_ascii_lowercase();
    let is_cyrillic: fn(char) -> bool = |c| matches!(c, 'а'..='я' | 'ё');
    let mut codes = codes();
    codes.sort_by_key(|code| std::cmp::Reverse(code.len()));
    let names = [
        "samples/findings/ru",
        ".txt",
        "morboy fix",
        "morboy explain",
        "morboy seal",
        "morboy",
        "expect",
        "fd1957169983cacfd98bcbf2b3e3ff59",
        "--hints",
        "--all",
        "stdin",
    ];
    for (language, is_foreign) in [("ru", is_latin), ("en", is_cyrillic)] {
        let mut text = check(&format!("samples/findings/{language}"), &[]);
        text += &morboy(["explain", "--lang", language]).stdout;
        for code in &codes {
            let page = morboy(["explain", code, "--lang", language]).stdout;
            text += &morboy_on(["check", "-"], &examples(&page)[1]).stdout;
            text += &page;
        }
        let mut text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        for name in codes.iter().map(String::as_str).chain(names) {
            text = text.replace(name, "");
        }
        assert_eq!(words(&text, is_foreign), BTreeSet::new(), "in {language}");
    }
}

#[test]
fn every_sample_s_json_fits_the_schema() {
    let validator = schema::closed(schema::published("ruling"));
    let mut rulings = rulings("samples");
    rulings.push(json!(morboy::check("А1 мимо").unwrap()[0]));
    assert!(rulings.len() > 2 * codes().len());
    for ruling in rulings {
        let errors: Vec<_> = validator
            .iter_errors(&ruling)
            .map(|error| error.to_string())
            .collect();
        assert!(errors.is_empty(), "{errors:?}");
    }
}

#[test]
fn the_schema_takes_added_fields_and_codes_but_no_broken_promise() {
    let validator = jsonschema::validator_for(&schema::published("ruling")).unwrap();
    let line = rulings("samples/one-deck.txt")[0].to_string();
    for (old, new, is_valid) in [
        ("hit-on-single-deck", "a-later-code", true),
        ("\"shots\"", "\"later\":1,\"shots\"", true),
        ("\"severity\"", "\"later\":1,\"severity\"", true),
        ("\"preset\"", "\"later\":1,\"preset\"", true),
        ("\"shots\"", "\"shot_count\"", false),
        ("\"finished\"", "\"unfinished\"", false),
        ("\"winner\":\"Миша\"", "\"winner\":null", false),
        ("\"line\":16", "\"line\":0", false),
    ] {
        assert!(line.contains(old), "{old}");
        let changed = serde_json::from_str(&line.replace(old, new)).unwrap();
        assert_eq!(validator.is_valid(&changed), is_valid, "{old} → {new}");
    }
}

#[test]
fn the_manual_describes_every_field_of_the_schema() {
    let (schema, manual) = (schema::published("ruling"), read("docs/json.md"));
    for object in [
        &schema,
        &schema["$defs"]["rules"],
        &schema["$defs"]["finding"],
        &schema["$defs"]["call"],
    ] {
        for field in object["properties"].as_object().unwrap().keys() {
            assert!(manual.contains(&format!("`{field}`")), "{field}");
        }
    }
}
