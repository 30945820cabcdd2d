//! Help, usage errors, completions and the manual page.

use super::{has_cyrillic, piped, with_variable};
use crate::support::{self, Run};

const SUBCOMMANDS: [&str; 15] = [
    "check",
    "explain",
    "fmt",
    "fix",
    "new",
    "dispute",
    "show",
    "report",
    "sheet",
    "standings",
    "pair",
    "scan",
    "seal",
    "completions",
    "man",
];

fn in_russia(arguments: &str) -> Run {
    with_variable("LC_ALL", "ru_RU.UTF-8", arguments, "")
}

/// Flags, commands and values are in lower case, so a capital gives away an English sentence.
fn english_in(text: &str) -> Vec<&str> {
    let proper = [
        "JSON",
        "JPEG",
        "PNG",
        "HTML",
        "SVG",
        "CSV",
        "PDF",
        "Excel",
        "WHATWG",
        "Word",
        "Markdown",
        "Telegram",
        "WhatsApp",
        "SHA",
        "MORBOY_LANG",
        "String",
        "Out",
        "Invoke",
        "Expression",
    ];
    let words = text.split(|c: char| !c.is_alphabetic() && c != '_');
    let is_english =
        |word: &&str| word.len() > 1 && word.starts_with(|c: char| c.is_ascii_uppercase());
    words
        .filter(is_english)
        .filter(|word| !proper.contains(word))
        .collect()
}

#[test]
fn every_help_is_wholly_in_the_systems_language_and_has_examples() {
    for subcommand in SUBCOMMANDS.into_iter().chain([""]) {
        let arguments = format!("{subcommand} --help");
        let (russian, english) = (in_russia(&arguments), piped(&arguments, ""));
        assert_eq!((russian.exit, english.exit), (0, 0));
        assert!(
            russian.stdout.contains("Примеры:\n  "),
            "{}",
            russian.stdout
        );
        assert_eq!(english_in(&russian.stdout), [""; 0], "{}", russian.stdout);
        let (reference, _) = english.stdout.split_once("Examples:\n  ").unwrap();
        // A description may quote a record's Russian, but the frame round it is English.
        let mut frame = reference.lines().filter(|line| !line.starts_with(' '));
        assert!(!frame.any(has_cyrillic), "{reference}");
    }
}

#[test]
fn the_help_on_check_reads_well() {
    insta::assert_snapshot!("check_ru", in_russia("check --help").stdout);
    insta::assert_snapshot!("check_en", piped("check --help", "").stdout);
}

#[test]
fn every_way_of_asking_gives_the_same_help() {
    let help = in_russia("check --help").stdout;
    assert_eq!(in_russia("check -h").stdout, help);
    assert_eq!(in_russia("help check").stdout, help);
    assert_eq!(piped("check --help --lang ru", "").stdout, help);
    assert_eq!(piped("--lang=ru check --help", "").stdout, help);
    assert_eq!(
        with_variable("MORBOY_LANG", "ru", "check --help", "").stdout,
        help
    );
    assert!(!has_cyrillic(&in_russia("--lang en check --help").stdout));
}

#[test]
fn the_command_alone_prints_its_help() {
    let (alone, help) = (piped("", ""), piped("--help", "").stdout);
    assert_eq!((&alone.stderr, alone.exit), (&help, 2));
    for subcommand in SUBCOMMANDS {
        assert!(help.contains(&format!("\n  {subcommand} ")), "{subcommand}");
    }
}

#[test]
fn the_version_is_the_packages() {
    let run = piped("--version", "");
    assert_eq!(
        (run.stdout, run.exit),
        (format!("morboy {}\n", env!("CARGO_PKG_VERSION")), 0)
    );
}

#[test]
fn a_usage_error_says_what_is_wrong_in_either_language() {
    let mistakes = [
        "game.txt",
        "chek",
        "check --formt json",
        "check --format xml",
        "check --rules",
        "check --jobs 0",
        "check --jobs two",
        "check --all --all",
        "check --all=yes",
        "check --\x1b[2J",
        "completions",
        "man page",
    ];
    let mut transcript = String::new();
    for arguments in mistakes {
        let (russian, english) = (in_russia(arguments), piped(arguments, ""));
        assert_eq!(english_in(&russian.stderr), [""; 0], "{}", russian.stderr);
        for run in [russian, english] {
            assert_eq!((run.exit, run.stdout.as_str()), (2, ""), "{arguments}");
            transcript.extend(run.stderr.split_inclusive('\n').take(1));
        }
    }
    insta::assert_snapshot!("usage_errors", transcript);
    insta::assert_snapshot!(in_russia("check --быстро").stderr, @r"
    morboy: неизвестный параметр «--быстро»

    Запуск: morboy check [ПАРАМЕТРЫ] [ПУТЬ]...
    Подробнее: morboy check --help
    ");
}

#[test]
fn each_shells_completions_know_every_subcommand() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let run = piped(&format!("completions {shell}"), "");
        assert_eq!(run.exit, 0);
        for word in SUBCOMMANDS.into_iter().chain(["strict"]) {
            assert!(run.stdout.contains(word), "{shell} lacks {word}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_subcommand_and_a_value() {
    let script = piped("completions bash", "").stdout
        + r#"
        COMP_WORDS=(morboy sta) COMP_CWORD=1; _morboy morboy sta morboy; echo "${COMPREPLY[*]}"
        COMP_WORDS=(morboy check --rules t) COMP_CWORD=3; _morboy morboy t --rules; echo "${COMPREPLY[*]}"
        "#;
    let run = support::run(&mut std::process::Command::new("bash"), script);
    assert_eq!(run.stdout, "standings\ntraining\n", "{}", run.stderr);
}

/// The long flags that a subcommand's help lists.
fn flags(subcommand: &str) -> Vec<String> {
    let help = piped(&format!("{subcommand} --help"), "").stdout;
    let entries = help
        .lines()
        .filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    let flags = entries.filter_map(|line| line.split(' ').find(|word| word.starts_with("--")));
    let flags: Vec<_> = flags.map(str::to_owned).collect();
    assert!(flags.len() >= 3, "{help}");
    flags
}

#[test]
fn the_manual_page_covers_every_subcommand_and_flag() {
    let page = piped("man", "").stdout.replace("\\-", "-");
    assert!(page.contains("\n.TH MORBOY 1 "));
    for subcommand in SUBCOMMANDS {
        let (common, _) = page.split_once(".SH \"morboy ").unwrap();
        let (_, rest) = page
            .split_once(&format!(".SH \"morboy {subcommand}\""))
            .unwrap();
        let (own, _) = rest.split_once(".SH").unwrap();
        for flag in flags(subcommand) {
            assert!(
                own.contains(&flag) || common.contains(&flag),
                "{subcommand} {flag}"
            );
        }
    }
    let russian = in_russia("man").stdout;
    assert!(russian.contains("\n.SH ИМЯ\n"));
    for english in [
        "NAME", "SYNOPSIS", "OPTIONS", "EXTRA", "default:", "Possible",
    ] {
        assert!(!russian.contains(english), "{english}");
    }
}

#[test]
fn the_docs_cover_every_flag_of_their_subcommands() {
    let docs = support::read("docs/command.md") + &support::read("docs/tournaments.md");
    for subcommand in [
        "",
        "check",
        "standings",
        "pair",
        "explain",
        "completions",
        "man",
    ] {
        for flag in flags(subcommand) {
            assert!(docs.contains(&format!("`{flag}")), "{subcommand} {flag}");
        }
    }
}
