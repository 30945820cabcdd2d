//! Turns the paths on the command line into files to read.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::console::Console;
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
    pub(super) name: String,
    pub(super) reason: String,
}

/// The files named, every `.txt` below the folders named, or a pipe if nothing is named.
pub(super) fn gather(paths: &[PathBuf], console: &Console) -> Vec<Result<Input, Unreachable>> {
    let language = console.language();
    if paths.is_empty() && io::stdin().is_terminal() {
        let reason = say!(
            language,
            "укажите файл с партией или папку, например: morboy check партия.txt",
            "name a record or a folder, as in: morboy check game.txt"
        );
        return vec![Err(Unreachable {
            name: "-".to_owned(),
            reason,
        })];
    }
    if paths.is_empty() {
        return vec![Ok(Input::Stdin)];
    }
    let mut inputs = Vec::new();
    for path in paths {
        let before = inputs.len();
        if !path.is_dir() {
            inputs.push(Ok(Input::of(path)));
            continue;
        }
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) if entry.file_type().is_file() && is_text_file(entry.path()) => {
                    inputs.push(Ok(Input::File(entry.into_path())))
                }
                Ok(_) => {}
                Err(error) => inputs.push(Err(Unreachable {
                    name: error.path().unwrap_or(path).to_string_lossy().into_owned(),
                    reason: match error.io_error() {
                        Some(error) => wording::io_failure(error, language),
                        None => say!(
                            language,
                            "ссылка ведёт по кругу, в папку выше",
                            "the link loops back to a folder above it"
                        ),
                    },
                })),
            }
        }
        if inputs.len() == before {
            let reason = say!(
                language,
                "в этой папке нет файлов .txt; другие файлы нужно назвать по имени",
                "this folder has no .txt files; other files must be named"
            );
            inputs.push(Err(Unreachable {
                name: path.to_string_lossy().into_owned(),
                reason,
            }));
        }
    }
    inputs
}

fn is_text_file(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
}
