//! Turns the paths on the command line into files to read.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use morboy::{Language, Options, ReadError, ReadErrorKind};
use walkdir::{DirEntry, WalkDir};

use super::console::Console;
use super::help;
use super::words::say;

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
    Io(Arc<ReadError>),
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
                "в этой папке нет ни файлов .txt, ни файлов .md с блоками morboy; другие файлы нужно назвать по имени",
                "this folder has no .txt files, and no .md files with morboy blocks; other files must be named"
            ),
            Self::Loop => say!(
                language,
                "ссылка ведёт по кругу, в папку выше",
                "the link loops back to a folder above it"
            ),
            Self::Io(error) => error.message(language),
        }
    }
}

/// The help on the paths that [`gather`] takes.
pub(super) fn help() -> &'static str {
    help::text(
        "Файлы с партиями, папки с файлами .txt и .md или «-» для стандартного ввода",
        "Records, folders of .txt and .md files, or - for standard input",
    )
}

/// The files named, the records below the folders named, or a pipe if nothing is named. Each comes once.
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
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_file() && holds_records(entry.path()) => {
                    inputs.push(Ok(Input::File(entry.into_path())))
                }
                Ok(_) => {}
                // An editor's lock is a hidden link that leads nowhere.
                Err(error) if error.depth() > 0 && error.path().is_some_and(has_hidden_name) => {}
                Err(error) => {
                    let place = error.path().unwrap_or(path).to_owned();
                    let failure = error.into_io_error().map(|error| Arc::new(error.into()));
                    let obstacle = failure.map_or(Obstacle::Loop, Obstacle::Io);
                    inputs.push(unreachable(&place, obstacle));
                }
            }
        }
        if inputs.len() == before {
            inputs.push(unreachable(path, Obstacle::NoTextFiles));
        }
    }
    let mut seen = HashSet::new();
    inputs.retain(|input| match input {
        Ok(Input::File(path)) => path
            .canonicalize()
            .map_or(true, |real| seen.insert(Some(real))),
        Ok(Input::Stdin) => seen.insert(None),
        Err(_) => true,
    });
    inputs
}

/// A folder that is named is read, hidden or not.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && has_hidden_name(entry.path())
}

fn has_hidden_name(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn holds_records(path: &Path) -> bool {
    let is = |kind: &str| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(kind))
    };
    is("txt") || (is("md") || is("markdown")) && has_tagged_block(path)
}

/// True as well of a file that cannot be opened, so that it is reported.
fn has_tagged_block(path: &Path) -> bool {
    let options = Options::new().file_name(&path.to_string_lossy());
    match File::open(path).map(|file| options.split(file).next()) {
        Ok(Some(Ok(game))) => game.is_tagged_block(),
        Ok(Some(Err(error))) => error.kind() == ReadErrorKind::Io,
        Ok(None) => false,
        Err(_) => true,
    }
}
