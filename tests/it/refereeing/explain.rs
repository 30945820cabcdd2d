//! `morboy explain`, and the examples that it prints.

use std::collections::BTreeSet;

use morboy::Options;

use crate::support::{morboy, read};

/// Every code, as the command lists them.
pub fn codes() -> Vec<String> {
    let list = morboy(["explain"]).stdout;
    let rows = list.lines().filter(|line| line.starts_with(' '));
    rows.map(|row| row.split_whitespace().next().unwrap().to_owned())
        .collect()
}

/// The faulty record and the mended one, as the page prints them.
pub fn examples(page: &str) -> Vec<String> {
    let record = |paragraph: &str| {
        let lines = paragraph
            .lines()
            .filter_map(|line| line.strip_prefix("    "));
        lines.map(|line| format!("{line}\n")).collect::<String>()
    };
    page.split("\n\n")
        .map(record)
        .filter(|record| !record.is_empty())
        .collect()
}

fn drawn(record: &str) -> Vec<&'static str> {
    let rulings = Options::new().hints(true).check(record).unwrap();
    let findings = rulings.iter().flat_map(|ruling| ruling.findings());
    findings.map(|found| found.code()).collect()
}

#[test]
fn each_faulty_example_draws_its_code_alone_and_each_mended_one_nothing() {
    for code in codes() {
        for language in ["ru", "en"] {
            let run = morboy(["explain", &code, "--lang", language]);
            assert_eq!((run.exit, &*run.stderr), (0, ""));
            let [faulty, mended] = examples(&run.stdout).try_into().unwrap();
            // Answers can be impossible only where the fleet is missing.
            let cause = (code == "impossible-answers").then_some("missing-fleet");
            assert_eq!(
                drawn(&faulty),
                [cause.as_slice(), &[&code]].concat(),
                "{faulty}"
            );
            assert_eq!(drawn(&mended), cause.as_slice(), "{mended}");
            let sample = read(&format!("samples/findings/{language}/{code}.txt"));
            assert!(faulty.lines().eq(sample.lines()), "{code}");
        }
    }
}

#[test]
fn the_list_has_every_code_that_has_a_sample() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/findings/ru");
    let name = |file: std::fs::DirEntry| file.file_name().to_string_lossy().replace(".txt", "");
    let sampled: BTreeSet<_> = std::fs::read_dir(folder)
        .unwrap()
        .flatten()
        .map(name)
        .collect();
    assert_eq!(BTreeSet::from_iter(codes()), sampled);
}

#[test]
fn the_list_and_a_page_read_well() {
    for language in ["ru", "en"] {
        let list = morboy(["explain", "--lang", language]).stdout;
        let page = morboy(["explain", "hit-on-single-deck", "--lang", language]).stdout;
        insta::assert_snapshot!(language, list + "\n" + &page);
    }
}

#[test]
fn a_code_may_be_pasted_as_a_report_shows_it() {
    let page = morboy(["explain", "false-miss"]).stdout;
    for pasted in ["ошибка[false-miss]:", "FALSE_MISS"] {
        assert_eq!(morboy(["explain", pasted]).stdout, page, "{pasted}");
    }
}

#[test]
fn an_unknown_code_gets_the_nearest_one() {
    for (asked, nearest) in [
        ("flase-miss", "false-miss"),
        ("ship-touch", "ships-touch"),
        ("single-deck", "hit-on-single-deck"),
    ] {
        let run = morboy(["explain", asked]);
        assert_eq!((run.exit, &*run.stdout), (2, ""));
        assert!(
            run.stderr.contains(&format!("the nearest is {nearest}.")),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn everyday_words_find_their_topic_in_either_language() {
    for (words, code) in [
        ("подсмотрел", "fleet-seen"),
        ("Он ПОДГЛЯДЫВАЛ!", "fleet-seen"),
        ("peeked", "fleet-seen"),
        ("двигал", "broken-seal"),
        ("ты передвинула корабль", "broken-seal"),
        ("moved", "broken-seal"),
        ("врёт", "false-miss"),
        ("опечатка", "likely-typo"),
        ("touch", "ships-touch"),
    ] {
        let run = morboy(["explain"].into_iter().chain(words.split(' ')));
        let page = morboy(["explain", code]).stdout;
        assert_eq!((run.exit, run.stdout), (0, page), "{words}");
    }
}

#[test]
fn words_on_two_topics_list_both_and_words_on_none_say_so() {
    let run = morboy(["explain", "подсмотрел и двигал"]);
    let listed = run
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    assert_eq!(Vec::from_iter(listed), ["broken-seal", "fleet-seen"]);
    let run = morboy(["explain", "--lang", "ru", "погода"]);
    assert_eq!((run.exit, &*run.stdout), (2, ""));
    assert!(
        run.stderr.contains("«погода» ничего не нашлось"),
        "{}",
        run.stderr
    );
}

#[test]
fn the_manual_lists_every_code_with_its_severity() {
    let manual = read("docs/findings.md");
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `"));
    let listed: BTreeSet<String> = rows
        .filter_map(|row| row.split_once("` | "))
        .map(|(code, rest)| format!("{}[{code}]", rest.split(' ').next().unwrap()))
        .filter(|kind| {
            ["error[", "warning[", "advice["]
                .iter()
                .any(|severity| kind.starts_with(severity))
        })
        .collect();
    let kind = |code: String| {
        morboy(["explain", &code])
            .stdout
            .split(':')
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(listed, codes().into_iter().map(kind).collect());
}
