//! What the tests share: running the command, and looking at rulings.

mod folder;
pub mod games;
pub mod schema;

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub use folder::Folder;
use morboy::{Choice, Ruling, Severity};
use proptest::test_runner::{Config, RngSeed};

pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub exit: i32,
}

/// The binary built with the tests, or the one that `MORBOY` names: the slow tests want a release build.
fn binary() -> String {
    std::env::var("MORBOY").unwrap_or(env!("CARGO_BIN_EXE_morboy").to_owned())
}

/// The command, in the project's folder, with nothing of the machine's settings.
pub fn command() -> Command {
    let mut command = Command::new(binary());
    command
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("LC_ALL", "C.UTF-8");
    for name in ["MORBOY_LANG", "NO_COLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

pub fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = std::thread::scope(|scope| {
        // The command may end without reading it all.
        scope.spawn(move || pipe.write_all(input));
        child.wait_with_output().unwrap()
    });
    Run {
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        exit: output.status.code().expect("the command was killed"),
    }
}

pub fn morboy<S: AsRef<OsStr>>(args: impl IntoIterator<Item = S>) -> Run {
    morboy_on(args, "")
}

pub fn morboy_on<S: AsRef<OsStr>>(
    args: impl IntoIterator<Item = S>,
    stdin: impl AsRef<[u8]>,
) -> Run {
    run(command().args(args), stdin)
}

/// A file of the project, by its path from the top.
pub fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The ruling on a text of one game.
pub fn ruling(text: &str) -> Ruling {
    let mut rulings = morboy::check(text).unwrap();
    assert_eq!(rulings.len(), 1, "{text}");
    rulings.remove(0)
}

/// The record after a choice.
pub fn chosen(ruling: &Ruling, choice: &Choice) -> String {
    let mut text = ruling.text().to_owned();
    text.replace_range(choice.range.clone(), &choice.replacement);
    text
}

/// Every error and warning, as `line:code`.
pub fn faults(ruling: &Ruling) -> Vec<String> {
    let serious = ruling
        .findings()
        .iter()
        .filter(|finding| finding.severity() > Severity::Advice);
    serious
        .map(|finding| format!("{}:{}", finding.line(), finding.code()))
        .collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(20_261_224),
        failure_persistence: None,
        ..Config::default()
    }
}
