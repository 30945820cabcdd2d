//! `--write` and `--check`: encodings, line ends, and files left whole.

use std::fs;
use std::path::PathBuf;

use encoding_rs::{IBM866, WINDOWS_1251};
use tempfile::TempDir;

use crate::support::{Run, command, morboy_on, run};

const NAME: &str = "партия.txt";
const LOOSE: &str = "Флот Лена: а1-б1, д4\nЛена: а1 мимо\n";
const CANONICAL: &str = "Морской бой\n\nФлот Лена: А1–Б1, Д4\n\n1. Лена: А1 мимо\n";

/// A temporary folder with one record in it.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.path(NAME), bytes).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs the command with the record as its last argument.
    pub fn run(&self, args: &[&str]) -> Run {
        run(command().current_dir(&self.0).args(args).arg(NAME), "")
    }

    pub fn bytes(&self) -> Vec<u8> {
        fs::read(self.path(NAME)).unwrap()
    }
}

/// The ways in which a text may be saved, each able to hold a dash.
const SAVINGS: [fn(&str) -> Vec<u8>; 5] = [
    |text| text.into(),
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
    |text| text.replace('\n', "\r").into(),
    |text| WINDOWS_1251.encode(&text.replace('\n', "\r\n")).0.into(),
    |text| {
        let marked = format!("\u{feff}{text}");
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
    },
];

#[test]
fn fmt_keeps_the_encoding_and_the_line_ends_and_check_agrees() {
    for save in SAVINGS {
        let folder = Folder::with(save(LOOSE));
        let check = folder.run(&["fmt", "--check"]);
        assert!(check.exit == 1 && check.stdout.starts_with(NAME));
        assert_eq!(folder.bytes(), save(LOOSE));
        assert_eq!(folder.run(&["fmt", "--write"]).exit, 0);
        assert_eq!(folder.bytes(), save(CANONICAL));
        assert_eq!(folder.run(&["fmt", "--check"]).exit, 0);
    }
}

#[test]
fn fmt_says_when_it_has_to_change_to_utf_8() {
    let folder = Folder::with(IBM866.encode(LOOSE).0);
    let run = folder.run(&["fmt", "--write"]);
    assert!(
        run.exit == 0 && run.stderr.contains("UTF-8"),
        "{}",
        run.stderr
    );
    assert_eq!(folder.bytes(), CANONICAL.as_bytes());
}

#[test]
fn fix_changes_no_other_byte() {
    let text = |word| format!("  Лена :  А1   {word}  # так\u{a0}и было \n\n\nМиша – А2 мимо");
    for save in SAVINGS {
        let folder = Folder::with(save(&text("мимл")));
        assert_eq!(folder.run(&["fix", "--write"]).exit, 0);
        assert_eq!(folder.bytes(), save(&text("мимо")));
    }
}

#[test]
fn fix_uses_a_plain_arrow_where_the_encoding_has_no_other() {
    let text = "Флот Лена: А1-Б1, Д4\r\nМиша: Д4 ранил";
    let folder = Folder::with(IBM866.encode(text).0);
    folder.run(&["fix", "--answers", "--write"]);
    assert_eq!(
        IBM866.decode(&folder.bytes()).0,
        format!("{text} -> потоплен")
    );
}

#[test]
fn bytes_that_cannot_be_decoded_are_never_lost() {
    let bytes = [
        "\u{feff}Лена: А1 мимо\nМиша: A2 мимо # ".as_bytes(),
        b"\xff\n",
    ]
    .concat();
    for command in ["fmt", "fix"] {
        let folder = Folder::with(&bytes);
        let run = folder.run(&[command, "--write"]);
        assert!(
            run.exit == 2 && run.stderr.contains("--encoding"),
            "{}",
            run.stderr
        );
        assert_eq!(folder.bytes(), bytes);
    }
}

#[test]
fn a_refused_file_stays_and_the_next_is_still_done() {
    let folder = Folder::with(LOOSE);
    fs::write(folder.path("bad.txt"), "Лена: А1 бабах").unwrap();
    let run = folder.run(&["fmt", "--write", "bad.txt", "absent.txt"]);
    assert!(run.exit == 2 && run.stderr.contains("absent.txt"));
    assert_eq!(
        fs::read_to_string(folder.path("bad.txt")).unwrap(),
        "Лена: А1 бабах"
    );
    assert_eq!(folder.bytes(), CANONICAL.as_bytes());
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn a_read_only_file_is_left_whole() {
    let folder = Folder::with(LOOSE);
    let mut permissions = fs::metadata(folder.path(NAME)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path(NAME), permissions).unwrap();
    let run = folder.run(&["fmt", "--write"]);
    assert!(run.exit == 2 && run.stderr.contains("нет прав доступа"));
    assert_eq!(folder.bytes(), LOOSE.as_bytes());
}

#[test]
fn standard_input_cannot_be_written() {
    for command in ["fmt", "fix"] {
        let run = morboy_on([command, "--write", "-"], LOOSE);
        assert!(run.exit == 2 && run.stderr.contains("needs a file"));
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(LOOSE);
    let real = folder.path("real.txt");
    fs::rename(folder.path(NAME), &real).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.txt", folder.path(NAME)).unwrap();
    assert_eq!(folder.run(&["fmt", "--write"]).exit, 0);
    assert!(folder.path(NAME).is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), CANONICAL);
    assert_eq!(
        fs::metadata(&real).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn a_fair_copy_goes_to_a_new_file_but_never_over_its_source() {
    let folder = Folder::with(WINDOWS_1251.encode(LOOSE).0);
    let copy = || fs::read_to_string(folder.path("copy.txt")).unwrap();
    let run = folder.run(&["fmt", "-o", "copy.txt"]);
    assert_eq!(
        (run.exit, run.stdout.as_str(), copy().as_str()),
        (0, "", CANONICAL)
    );
    assert_eq!(folder.run(&["fmt", "-o", NAME]).exit, 2);
    assert_eq!(folder.bytes(), &*WINDOWS_1251.encode(LOOSE).0);
    assert_eq!(
        folder
            .run(&["fmt", "-o", "copy.txt", "absent.txt", "copy.txt"])
            .exit,
        2
    );
    assert_eq!(copy(), CANONICAL);
}
