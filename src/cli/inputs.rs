//! Turns the paths on the command line into files to read.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::console::Console;
use super::help;
use crate::Language;
use crate::language::say;
use crate::render::wording;

#[derive(Clone, Debug)]
pub(super) enum Input {
    Stdin,
    File(PathBuf),
}

impl Input {
    pub(super) fn of(path: &Path) -> Self {
        if path == Path::new("-") {
            Self::Stdin
        } else {
            Self::File(path.to_owned())
        }
    }

    /// The name that reports show.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Stdin => "-".to_owned(),
            Self::File(path) => path.to_string_lossy().into_owned(),
        }
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin().lock()),
            Self::File(path) => Box::new(File::open(path)?),
        })
    }
}

/// A path that gives nothing to read, and why.
#[derive(Clone, Debug)]
pub(super) struct Unreachable {
    /// Empty if no path was given.
    pub(super) name: String,
    /// The obstacle, in the console's language.
    pub(super) reason: String,
    pub(super) obstacle: Obstacle,
}

#[derive(Clone, Debug)]
pub(super) enum Obstacle {
    NothingNamed,
    NoTextFiles,
    Loop,
    Io(Arc<io::Error>),
}

impl Obstacle {
    pub(super) fn describe(&self, language: Language) -> String {
        match self {
            Self::NothingNamed => say!(
                language,
                "укажите после команды файл с партией или папку",
                "name a record or a folder after the command"
            ),
            Self::NoTextFiles => say!(
                language,
                "в этой папке нет файлов .txt; другие файлы нужно назвать по имени",
                "this folder has no .txt files; other files must be named"
            ),
            Self::Loop => say!(
                language,
                "ссылка ведёт по кругу, в папку выше",
                "the link loops back to a folder above it"
            ),
            Self::Io(error) => wording::io_failure(error, language),
        }
    }
}

/// The help on the paths that [`gather`] takes.
pub(super) fn help() -> &'static str {
    help::text(
        "Файлы с партиями, папки с файлами .txt или «-» для стандартного ввода",
        "Records, folders of .txt records, or - for standard input",
    )
}

/// The files named, every `.txt` below the folders named, or a pipe if nothing is named.
pub(super) fn gather(paths: &[PathBuf], console: &Console) -> Vec<Result<Input, Unreachable>> {
    let unreachable = |path: &Path, obstacle: Obstacle| {
        Err(Unreachable {
            name: path.to_string_lossy().into_owned(),
            reason: obstacle.describe(console.language()),
            obstacle,
        })
    };
    if paths.is_empty() && io::stdin().is_terminal() {
        return vec![unreachable(Path::new(""), Obstacle::NothingNamed)];
    }
    if paths.is_empty() {
        return vec![Ok(Input::Stdin)];
    }
    let mut inputs = Vec::new();
    for path in paths {
        let before = inputs.len();
        if path == Path::new("-") || !path.is_dir() {
            inputs.push(Ok(Input::of(path)));
            continue;
        }
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) if entry.file_type().is_file() && is_text_file(entry.path()) => {
                    inputs.push(Ok(Input::File(entry.into_path())))
                }
                Ok(_) => {}
                Err(error) => {
                    let place = error.path().unwrap_or(path).to_owned();
                    let failure = error.into_io_error().map(Arc::new);
                    let obstacle = failure.map_or(Obstacle::Loop, Obstacle::Io);
                    inputs.push(unreachable(&place, obstacle));
                }
            }
        }
        if inputs.len() == before {
            inputs.push(unreachable(path, Obstacle::NoTextFiles));
        }
    }
    inputs
}

fn is_text_file(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
}
