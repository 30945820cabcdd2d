//! `morboy pair`.

use crate::support::{Folder, Run};

const CLASS: &str = "1. Петя\n2. Маша\n3. Вера\n4. Глеб\n5. Зоя\n";
const FIRST: &str = "Тур 1\nПетя – Маша 1:0\nВера – Глеб 0:1\nБез пары: Зоя\n";

fn pair(roster: &str, results: &str, flags: &str) -> Run {
    let folder = Folder::new()
        .with("class.txt", roster)
        .with("results.txt", results);
    folder.run(&format!("pair results.txt --roster class.txt {flags}"))
}

#[test]
fn with_no_games_it_is_round_one_in_the_language_of_the_names() {
    let run = Folder::new()
        .with("class.txt", CLASS)
        .run("pair --roster class.txt");
    let round = FIRST.replace("1:0", "?:?").replace("0:1", "?:?");
    assert_eq!(
        (run.stdout, run.stderr, run.exit),
        (round, String::new(), 0)
    );
    assert_eq!(pair("Ann\nBob", "", "").stdout, "Round 1\nAnn – Bob ?:?\n");
}

#[test]
fn the_absent_are_left_out_and_winners_meet() {
    let run = pair(CLASS, FIRST, "--absent зоя --format json");
    let round = r#"{"round":2,"pairs":[["Глеб","Петя"],["Маша","Вера"]],"bye":null}"#;
    assert_eq!(run.stdout.trim(), round);
}

#[test]
fn what_cannot_be_avoided_is_said() {
    let run = pair("Ann\nBob", "Round 1\nAnn - Bob 1:0", "");
    assert_eq!(
        (run.stdout.as_str(), run.exit),
        ("\nRound 2\nBob – Ann ?:?\n", 0)
    );
    assert!(
        run.stderr.contains("cannot be avoided: Bob – Ann"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_withdrawn_player_is_named_and_leaves_the_points_that_were_won() {
    let run = pair(
        "Петя\nВера\nГлеб\nИра",
        &FIRST.replace("Без пары: Зоя", ""),
        "",
    );
    assert!(run.stdout.contains("Глеб – Петя"), "{}", run.stdout);
    assert!(run.stderr.contains("выбывшими: Маша."), "{}", run.stderr);
}

#[test]
fn nothing_is_paired_while_something_is_unclear() {
    let with = |line: &str| FIRST.replace("Вера – Глеб 0:1", line);
    let crowd = String::from_iter((0..501).map(|number| format!("Player{number}\n")));
    for (roster, results, flags, cause) in [
        (
            CLASS,
            with("Вера – Глеб ?:?"),
            "",
            "line 3, Вера and Глеб: not yet played",
        ),
        (
            CLASS,
            with("Вера – Глеб 12:30"),
            "",
            "line 3, Вера and Глеб: the result is unreadable",
        ),
        (
            CLASS,
            with("Маша – Петя 0:1"),
            "",
            "entered twice in this round",
        ),
        (
            CLASS,
            FIRST.to_owned(),
            "--absent Ким",
            "“Ким” is not in the roster",
        ),
        ("Ann", String::new(), "", "from 2 to 500 players, not 1"),
        (&crowd, String::new(), "", "from 2 to 500 players, not 501"),
        ("Ann\nBob - Cat", String::new(), "", "would be misread"),
    ] {
        let run = pair(roster, &results, &format!("--lang en {flags}"));
        assert_eq!((run.stdout.as_str(), run.exit), ("", 2), "{cause}");
        assert!(run.stderr.contains(cause), "{cause} in {}", run.stderr);
    }
}

#[test]
fn a_tournaments_own_text_needs_no_roster() {
    let text = "Entrant: Ann\nEntrant: Bob\nEntrant: Cat\nAbsent: Bob\n";
    let folder = Folder::new().with("cup.txt", text);
    for arguments in [
        "pair cup.txt",
        "pair --roster cup.txt",
        "pair . --roster cup.txt",
    ] {
        assert_eq!(folder.run(arguments).stdout, "Round 1\nAnn – Cat ?:?\n");
    }
}
