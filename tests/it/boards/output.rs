//! Where `-o` writes, and where it will not.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::drawn;
use super::records::TRAINING;
use crate::support::{Run, command, run};

const COMMANDS: [&[&str]; 3] = [&["show"], &["report"], &["sheet", "--example"]];

fn folder_with_a_game() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("game.txt"), TRAINING).unwrap();
    folder
}

fn draw_to(output: &str, args: &[&str], folder: &Path) -> Run {
    run(
        command()
            .current_dir(folder)
            .args(args)
            .args(["game.txt", "-o", output]),
        "",
    )
}

#[test]
fn the_file_gets_what_would_have_been_printed_and_nothing_else_is_left() {
    let folder = folder_with_a_game();
    for args in COMMANDS {
        let done = draw_to("out", args, folder.path());
        assert_eq!((done.exit, done.stdout.as_str()), (0, ""));
        let written = fs::read_to_string(folder.path().join("out")).unwrap();
        assert_eq!(written, drawn(args, TRAINING));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        fs::remove_file(folder.path().join("out")).unwrap();
    }
}

#[test]
fn the_record_is_never_written_over_by_any_name() {
    let folder = folder_with_a_game();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("below")).unwrap();
    fs::hard_link(path("game.txt"), path("hard")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("game.txt", path("soft")).unwrap();
    let names = ["game.txt", "below/../game.txt", "hard"].into_iter();
    for name in names.chain(cfg!(unix).then_some("soft")) {
        for args in COMMANDS {
            let refused = draw_to(name, args, folder.path());
            assert_eq!(refused.exit, 2);
            assert!(refused.stderr.contains("сама запись"), "{}", refused.stderr);
            assert_eq!(fs::read_to_string(path(name)).unwrap(), TRAINING);
        }
    }
}

#[test]
fn nor_is_a_record_that_came_as_standard_input() {
    let folder = folder_with_a_game();
    let game = folder.path().join("game.txt");
    let mut report = command();
    report.args(["report", "-", "-o"]).arg(&game);
    let output = report
        .stdin(fs::File::open(&game).unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(fs::read_to_string(game).unwrap(), TRAINING);
}

#[test]
fn a_failure_leaves_the_old_file_whole() {
    let folder = folder_with_a_game();
    let old = folder.path().join("out");
    fs::write(&old, "old").unwrap();
    assert_eq!(
        draw_to("out", &["show", "--at", "99"], folder.path()).exit,
        2
    );
    assert_eq!(fs::read_to_string(old).unwrap(), "old");
}

#[test]
fn a_missing_folder_is_named() {
    let refused = draw_to("nowhere/out", &["report"], folder_with_a_game().path());
    assert_eq!(refused.exit, 2);
    assert!(
        refused.stderr.contains("nowhere/out: не удаётся записать"),
        "{}",
        refused.stderr
    );
}
