//! The sentences that open every kind of ruling, side by side.

use morboy::{Language, Options, Role, Ruling};

use super::FLEETS;
use crate::support::{morboy_on, ruling};

/// What the words in capitals stand for in `openings.txt`. The seal is that of Лена's fleet.
const PARTS: [(&str, &str); 8] = [
    ("FLEETS", FLEETS.trim_ascii_end()),
    (
        "WON",
        "Лена: А1 мимо / Миша: А1 ранил / Миша: Б1 потоплен / Миша: Д4 потоплен",
    ),
    (
        "LIED",
        "Лена: Д5 мимо / Миша: А1 ранил / Миша: Б1 потоплен / Миша: Д4 потоплен",
    ),
    ("SEALS", "Печать Лена: SEAL / Печать Миша: SEAL"),
    ("KEYS", "Ключ Лена: KEY / Ключ Миша: KEY"),
    ("SEAL", "fd1957169983cacfd98bcbf2b3e3ff59"),
    ("KEY", "000102030405060708090a0b0c0d0e0f"),
    (" / ", "\n"),
];

pub(super) fn record(row: &str) -> String {
    (PARTS.iter()).fold(row.to_owned(), |row, (name, part)| row.replace(name, part))
}

/// Each kind of ruling, with a record that draws it.
pub(super) fn kinds() -> impl Iterator<Item = (&'static str, String)> {
    let rows = include_str!("openings.txt").lines();
    rows.map(|row| row.split_once(": ").unwrap())
        .map(|(kind, row)| (kind, record(row)))
}

fn of_kind(wanted: &str) -> String {
    kinds().find(|&(kind, _)| kind == wanted).unwrap().1
}

#[test]
fn every_kind_of_ruling_opens_with_what_to_do() {
    for (tag, language) in [("ru", Language::Russian), ("en", Language::English)] {
        let mut all = String::new();
        for (kind, record) in kinds() {
            let ruling = &Options::new().language(language).check(&record).unwrap()[0];
            let summary = ruling.summary().join(" ");
            let sentences = summary.split(['.', '?']).filter(|own| !own.is_empty());
            assert!(sentences.count() <= 3, "{summary}");
            all += &format!("{kind}\n    {summary}\n");
            all.extend(ruling.remarks().iter().map(|own| format!("    + {own}\n")));
        }
        insta::assert_snapshot!(tag, all);
    }
}

#[test]
fn a_win_stands_unless_the_winner_gained_by_a_fault() {
    for (kind, stands) in [
        ("a clean win", Some(true)),
        ("a game in progress", None),
        ("an unchecked copy", Some(true)),
        ("an unchecked copy with a charge", None),
        ("the winner lied", Some(false)),
        ("the misled player won", Some(true)),
        ("both lied", Some(false)),
        ("a shot after the end", Some(true)),
        ("the winner's seal is broken", Some(false)),
        ("the loser's seal is broken", Some(true)),
        ("a dot on the winner's ship", Some(false)),
        ("a decision", Some(true)),
        ("a draw", None),
    ] {
        assert_eq!(ruling(&of_kind(kind)).stands(), stands, "{kind}");
    }
}

#[test]
fn an_unchecked_copy_says_so_wherever_its_ruling_is_given() {
    let clean = of_kind("an unchecked copy");
    for record in [clean.clone(), clean.replace("А1 мимо", "А1 мимл")] {
        for command in ["check", "dispute", "show", "report"] {
            let output = morboy_on([command, "-"], &record).stdout;
            assert!(output.contains("Эта копия не сверена"), "{output}");
        }
    }
}

#[test]
fn a_clean_dispute_acquits_nobody_of_moving_an_unsealed_ship() {
    let warns = |ruling: &Ruling| {
        let mut passages = ruling.dispute().passages().into_iter();
        passages.any(|own| own.role == Role::Remark && own.text.contains("следа не останется"))
    };
    let clean = of_kind("a clean win");
    assert!(warns(&ruling(&clean)));
    let seal = |line: &str| {
        let layout = ruling(&format!("Правила: учебные\n{line}"));
        format!("{}\n", layout.seal([7; 16]).unwrap())
    };
    let seals: Vec<String> = FLEETS.lines().skip(1).map(seal).collect();
    assert!(warns(&ruling(&(seals[0].clone() + &clean))));
    assert!(!warns(&ruling(&(seals.concat() + &clean))));
}

#[test]
fn a_question_is_not_counted_as_a_fault() {
    let record = record("FLEETS / Лена: Д5 ранил / Лена: А1 мимо / Миша: В3 мимл");
    let output = morboy_on(["check", "-"], record).stdout;
    assert!(output.ends_with("Всего 1 ошибка, 1 вопрос.\n"), "{output}");
}

#[test]
fn a_dispute_tells_of_each_finding_once_when_it_opens_with_a_question() {
    let passages = ruling(&of_kind("a question beside a slip"))
        .dispute()
        .passages();
    for words in ["непонятный ответ", "однопалубный"] {
        let telling = passages.iter().filter(|own| own.text.contains(words));
        assert_eq!(telling.count(), 1, "{passages:?}");
    }
}
