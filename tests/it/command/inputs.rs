//! Files, folders and pipes, and those that cannot be read.

use super::{CLEAN, Folder, faulty, files, has_cyrillic, piped};

#[test]
fn files_are_read_in_the_order_named() {
    let folder = Folder::new().with("а.txt", CLEAN).with("я.txt", CLEAN);
    assert_eq!(
        files(&folder.run("check --format json я.txt а.txt")),
        ["я.txt", "а.txt"]
    );
}

#[test]
fn a_folder_gives_every_txt_below_it_in_name_order() {
    let names = [
        "класс/b.txt",
        "класс/тур 2/a.txt",
        "класс/a.TXT",
        "класс/c.md",
        "класс/d.log",
    ];
    let folder = names
        .iter()
        .fold(Folder::new(), |folder, name| folder.with(name, CLEAN));
    let run = folder.run("check --format json класс");
    assert_eq!(
        files(&run),
        ["класс/a.TXT", "класс/b.txt", "класс/тур 2/a.txt"]
    );
    assert_eq!(run.exit, 0);
    let named = folder.run("check --format json класс/c.md класс/d.log");
    assert_eq!(files(&named), ["класс/c.md", "класс/d.log"]);
}

#[test]
fn a_folder_with_no_records_is_no_success() {
    let run = Folder::new().with("games/a.md", CLEAN).run("check games");
    assert_eq!(run.exit, 2);
    assert!(
        run.stderr
            .starts_with("morboy: games: this folder has no .txt"),
        "{}",
        run.stderr
    );
}

#[test]
fn standard_input_is_read_for_a_dash_or_for_no_path() {
    for arguments in ["check --format json", "check --format json -"] {
        assert_eq!(files(&piped(arguments, CLEAN)), ["-"]);
    }
}

#[test]
fn what_is_no_record_gets_one_sentence_and_the_rest_is_checked() {
    let foreign: [(&str, &[u8], &str); 7] = [
        ("empty.txt", b"", "the file is empty"),
        ("blank.txt", b"\xef\xbb\xbf \r\n\n", "the file is empty"),
        ("list.txt", b"Buy bread and milk.\n", "no game"),
        (
            "data.txt",
            b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0\x01\0\0\0",
            "binary",
        ),
        ("game.pdf", b"%PDF-1.7\n", "PDF"),
        ("game.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture"),
        ("photo.txt", b"\xff\xd8\xff\xe0\0\x10JFIF\0", "picture"),
    ];
    for (name, bytes, cause) in foreign {
        let folder = Folder::new().with(name, bytes).with("good.txt", faulty());
        let run = folder.run(&format!("check --format json {name} good.txt"));
        assert_eq!(
            (run.exit, files(&run)),
            (2, vec!["good.txt".to_owned()]),
            "{name}"
        );
        assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
        let sentence = run
            .stderr
            .strip_prefix(&format!("morboy: {name}: "))
            .unwrap();
        assert!(sentence.contains(cause), "{name}: {sentence}");
        assert!(has_cyrillic(
            &folder.run(&format!("check --lang ru {name}")).stderr
        ));
    }
}

#[test]
fn a_missing_file_is_named_and_the_rest_is_checked() {
    let run = Folder::new()
        .with("a.txt", CLEAN)
        .run("check --format json нет.txt a.txt");
    assert_eq!(
        run.stderr,
        "morboy: нет.txt: there is no such file or folder\n"
    );
    assert_eq!((run.exit, files(&run)), (2, vec!["a.txt".to_owned()]));
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;
    use crate::support;

    #[test]
    fn bad_links_are_named_and_lose_no_other_result() {
        let folder = Folder::new()
            .with("games/a.txt", CLEAN)
            .with("games/z.txt", CLEAN);
        for (link, target) in [
            ("dangling.txt", "gone"),
            ("itself.txt", "itself.txt"),
            ("linked.txt", "a.txt"),
            ("up", "."),
        ] {
            symlink(target, folder.path().join("games").join(link)).unwrap();
        }
        let run = folder.run("check --format json games");
        assert_eq!(files(&run), ["games/a.txt", "games/z.txt"]);
        assert_eq!(run.exit, 2);
        insta::assert_snapshot!(run.stderr, @r"
        morboy: games/dangling.txt: there is no such file or folder
        morboy: games/itself.txt: the links form a loop
        morboy: games/up: the link loops back to a folder above it
        ");
    }

    #[test]
    fn a_file_without_permission_is_named_and_loses_no_other_result() {
        const NOBODY: u32 = 65534;
        let folder = Folder::new().with("a.txt", CLEAN).with("b.txt", CLEAN);
        let permit = |name, mode| {
            fs::set_permissions(folder.path().join(name), Permissions::from_mode(mode)).unwrap()
        };
        permit("a.txt", 0o000);
        permit("b.txt", 0o644);
        permit(".", 0o755);
        let mut command = folder.command("");
        // Root reads anything, so a copy of the command is run as an ordinary user. Another
        // process copies it: a file that this one held open for writing might be too busy to run.
        if folder.path().metadata().unwrap().uid() == 0 {
            let copy = folder.path().join("morboy");
            let mut install = Command::new("install");
            install.arg(command.get_program()).arg(&copy);
            assert!(install.status().unwrap().success());
            command = Command::new(copy);
            command.current_dir(folder.path()).uid(NOBODY);
        }
        let run = support::run(
            command.args(["check", "--lang=en", "--format=json", "a.txt", "b.txt"]),
            "",
        );
        assert_eq!(run.stderr, "morboy: a.txt: permission is denied\n");
        assert_eq!((run.exit, files(&run)), (2, vec!["b.txt".to_owned()]));
    }

    #[test]
    fn a_file_name_cannot_act_on_the_terminal() {
        let folder = Folder::new()
            .with("a\x1b[2J.txt", faulty())
            .with("b\x1b[2J.txt", "");
        for arguments in ["check .", "check --format short .", "standings ."] {
            let run = folder.run(arguments);
            let output = run.stdout + &run.stderr;
            assert!(
                output.contains("\\u{1b}[2J.txt") && !output.contains('\x1b'),
                "{output}"
            );
        }
    }

    /// Other systems refuse to make such a name.
    #[cfg(target_os = "linux")]
    #[test]
    fn names_need_not_be_utf_8() {
        use std::ffi::OsStr;
        use std::os::unix::ffi::OsStrExt;

        let name = OsStr::from_bytes(b"\xef\xe0/\xe8.txt");
        let folder = Folder::new().with(name, CLEAN);
        let named = support::run(folder.command("check --format json").arg(name), "");
        assert_eq!(files(&named), ["\u{fffd}\u{fffd}/\u{fffd}.txt"]);
        assert_eq!(
            files(&folder.run("check --format json .")),
            ["./\u{fffd}\u{fffd}/\u{fffd}.txt"]
        );
    }
}
