//! The summary, and output that cannot be written.

use std::process::Stdio;

use super::{CLEAN, ENGLISH, Folder, faulty, json_lines, piped, unreadable};

fn mixed_folder() -> Folder {
    let games = [CLEAN, &faulty(), &unreadable(), &faulty(), ENGLISH].concat();
    Folder::new().with("a.txt", games).with("b.txt", "")
}

#[test]
fn several_games_end_with_a_summary() {
    let summary = |arguments| {
        let report = mixed_folder().run(arguments).stdout;
        report.rsplit("\n\n").next().unwrap().to_owned()
    };
    insta::assert_snapshot!(summary("check ."), @r"
    Всего 5 партий: без ошибок — 2, с ошибками — 2, не прочитано — 1.
    Не прочитано файлов: 1.
      2  hit-on-single-deck
      1  syntax
    ");
    insta::assert_snapshot!(summary("check --lang en a.txt"), @r"
    5 games in all: 2 clean, 2 faulty, 1 unreadable.
      2  hit-on-single-deck
      1  syntax
    ");
}

#[test]
fn one_game_has_no_summary() {
    assert!(
        piped("check", CLEAN)
            .stdout
            .ends_with("В записи ошибок нет.\n")
    );
}

#[test]
fn the_summary_stays_out_of_what_programs_read() {
    let short = mixed_folder().run("check --format short a.txt");
    assert_eq!(short.stdout.lines().count(), 3);
    assert!(short.stderr.starts_with("Всего 5 партий"));
    let json = mixed_folder().run("check --format json a.txt");
    assert_eq!((json_lines(&json).len(), json.stderr.as_str()), (5, ""));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_with_the_code_so_far() {
    // Unfinished games are each listed by `standings`, so every output overflows the buffers.
    let unfinished = CLEAN.replace("8. Миша: Д4 потоплен\n", "");
    let folder = Folder::new().with("a.txt", faulty() + &unfinished.repeat(1500));
    for (arguments, exit) in [
        ("check -j1 a.txt", 1),
        ("check -j2 --format json a.txt", 1),
        ("standings a.txt", 1),
        ("standings --format csv a.txt", 1),
        ("standings --format json a.txt", 1),
        ("completions zsh", 0),
        ("--help", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(arguments);
        let output = command
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
        assert_eq!(output.status.code(), Some(exit), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_once() {
    let folder = Folder::new()
        .with("a.txt", CLEAN)
        .with("long.txt", CLEAN.repeat(1000));
    for arguments in [
        "check a.txt",
        "check -j2 long.txt",
        "standings --format csv a.txt",
        "completions bash",
        "man",
        "--help",
    ] {
        let disk = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let output = folder.command(arguments).stdout(disk).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stderr),
            "morboy: the output cannot be written: the disk is full\n",
            "{arguments}"
        );
        assert_eq!(output.status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn the_json_of_a_game_with_very_many_findings_is_whole_and_in_its_place() {
    let long = CLEAN.replace("4. Миша", &("Миша: А1 повтор\n".repeat(1500) + "4. Миша"));
    let games = json_lines(&piped(
        "check --format json",
        [CLEAN, &long, CLEAN].concat(),
    ));
    let findings = |game: &serde_json::Value| game["findings"].as_array().unwrap().len();
    assert_eq!(games.iter().map(findings).collect::<Vec<_>>(), [0, 1500, 0]);
}
