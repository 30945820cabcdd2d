//! A name has at most 200 characters.

use morboy::Code;

use crate::support::{faults, morboy_on, ruling};

/// Each place that a name may stand in, on the record's first line.
const PLACES: [&str; 4] = [
    "Игроки: @, Миша\nМиша: А1 мимо\n",
    "Флот @: А1–Б1, Д4\nМиша: В3 мимо\n",
    "1. @: А1 мимо\n2. Миша: В3 мимо\n",
    "[24.12.2026, 18:00] @: а1\n[24.12.2026, 18:01] Миша: мимо\n",
];

#[test]
fn a_name_at_the_limit_is_a_player() {
    let name = "Ы".repeat(200);
    for place in PLACES {
        let ruling = ruling(&place.replace('@', &name));
        assert!(ruling.players().contains(&name.as_str()), "{place}");
        let mut findings = ruling.findings().iter();
        assert!(findings.all(|finding| finding.kind() != Code::Limit));
    }
}

#[test]
fn a_name_past_the_limit_is_refused_where_it_stands() {
    for place in PLACES {
        let ruling = ruling(&place.replace('@', &"Ы".repeat(201)));
        assert_eq!(faults(&ruling), ["1:limit"], "{place}");
        assert!(ruling.findings()[0].to_string().contains("200"));
    }
}

/// Tidying would write the name on every line: gigabytes from these 343 KiB.
#[test]
fn fmt_refuses_a_huge_name_over_many_nameless_shots() {
    let shots = "A1 miss\n".repeat(18_000);
    let name = "x".repeat((343 << 10) - shots.len());
    let record = format!("Players: {name}, Bob\n{shots}");
    assert_eq!(faults(&ruling(&record)), ["1:limit"]);
    let run = morboy_on(["fmt"], record);
    assert_eq!((run.exit, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("200"), "{}", run.stderr);
    assert!(run.stderr.len() < 2_000, "the name is quoted whole");
}
