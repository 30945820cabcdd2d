//! Turns the paths on the command line into files to read.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use morboy::{Foreign, Options, ReadError, ReadErrorKind, export_page};
use walkdir::WalkDir;

use super::unread::{Cause, Unread};
use super::{files, help};

/// A file, or `-` for standard input.
#[derive(Clone, Debug)]
pub(super) struct Input {
    path: PathBuf,
    /// The pages of a chat's export that are read on from this one.
    later_pages: Vec<PathBuf>,
}

/// What a folder gives besides its texts and books.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Documents {
    Read,
    PassedOver,
}

impl Input {
    pub(super) fn of(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            later_pages: Vec::new(),
        }
    }

    /// The name that reports show.
    pub(super) fn name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    /// None for standard input.
    pub(super) fn file(&self) -> Option<&Path> {
        Some(self.path.as_path()).filter(|&path| path != Path::new("-"))
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn Read>> {
        let mut reader: Box<dyn Read> = match self.file() {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin().lock()),
        };
        for page in &self.later_pages {
            reader = Box::new(reader.chain(File::open(page)?));
        }
        Ok(reader)
    }
}

/// The help on the paths that [`gather`] takes.
pub(super) fn help() -> &'static str {
    help::text(
        "Файлы с партиями, папки с ними или «-» для стандартного ввода",
        "Records, folders of them, or - for standard input",
    )
}

/// The files named, the records below the folders named, or a pipe if nothing is named. Each comes once.
pub(super) fn gather(paths: &[PathBuf], documents: Documents) -> Vec<Result<Input, Unread>> {
    if paths.is_empty() {
        return vec![match io::stdin().is_terminal() {
            true => Err(Unread::at(Path::new(""), Cause::NothingNamed)),
            false => Ok(Input::of(Path::new("-"))),
        }];
    }
    let (mut all, mut seen) = (Vec::new(), HashSet::new());
    for path in paths {
        match Input::of(path).file().filter(|path| path.is_dir()) {
            Some(folder) => all.extend(below(folder, documents)),
            None => all.push(Ok(path.clone())),
        }
    }
    let mut is_new = |path: &PathBuf| seen.insert(path.canonicalize().unwrap_or(path.clone()));
    all.retain(|found| found.as_ref().map_or(true, &mut is_new));
    with_pages_joined(all)
}

/// The pages of one export become one input, in their order, where the first of them stood.
pub(super) fn with_pages_joined<E>(paths: Vec<Result<PathBuf, E>>) -> Vec<Result<Input, E>> {
    let page = |path: &Path| export_page(path.file_name()?.to_str()?);
    let mut pages = Vec::from_iter(
        paths
            .iter()
            .flatten()
            .filter(|own| page(own).is_some())
            .cloned(),
    );
    pages.sort_by_key(|own| page(own));
    let mut input = |path: PathBuf| {
        if page(&path).is_none() {
            return Some(Input::of(&path));
        }
        let mut own = pages.extract_if(.., |own| own.parent() == path.parent());
        Some(Input {
            path: own.next()?,
            later_pages: own.collect(),
        })
    };
    let inputs = paths.into_iter().map(|found| found.map(&mut input));
    inputs.filter_map(Result::transpose).collect()
}

fn below(folder: &Path, documents: Documents) -> Vec<Result<PathBuf, Unread>> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut found = Vec::new();
    for entry in (walk.into_iter()).filter_entry(|own| own.depth() == 0 || !is_hidden(own.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && holds_records(entry.path(), documents) => {
                found.push(Ok(entry.into_path()))
            }
            Ok(_) => {}
            // An editor's lock is a hidden link that leads nowhere.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => {}
            Err(error) => {
                let place = error.path().unwrap_or(folder).to_owned();
                let cause = error.into_io_error().map(|error| Cause::Read(error.into()));
                found.push(Err(Unread::at(&place, cause.unwrap_or(Cause::Loop))));
            }
        }
    }
    if found.is_empty() {
        found.push(Err(Unread::at(folder, Cause::NoRecords)));
    }
    found
}

/// While a document is open, Word and Excel keep a `~$` file beside it.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"~$")
}

/// True as well of a file that may hold some but cannot be read, so that it is reported.
fn holds_records(path: &Path, documents: Documents) -> bool {
    use Foreign::{Archive, ArchiveWithoutChat, Json, WebPage};
    use ReadErrorKind::{Empty, Io, NoGame, NotText};
    let first_game = || -> Result<_, ReadError> {
        let options = Options::new().file_name(&path.to_string_lossy());
        options.split(File::open(path)?).next().transpose()
    };
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str().unwrap_or_default() {
        "txt" => true,
        "md" | "markdown" => match first_game() {
            Ok(game) => game.is_some_and(|game| game.is_tagged_block()),
            Err(error) => error.kind() == Io,
        },
        _ if documents == Documents::PassedOver => false,
        "docx" | "xlsx" | "odt" | "ods" | "doc" | "xls" | "rtf" => true,
        "csv" => !files::is_own_drawing(path),
        "html" | "json" | "zip" => {
            let ruling = first_game().and_then(|game| game.map(morboy::Game::judge).transpose());
            let is_another_thing = |error: ReadError| {
                matches!(
                    error.kind(),
                    Empty | NoGame | NotText(Json | WebPage | Archive | ArchiveWithoutChat)
                )
            };
            let is_page = path
                .file_name()
                .and_then(|name| export_page(name.to_str()?));
            is_page.is_some()
                || !(files::is_own_drawing(path) || ruling.is_err_and(is_another_thing))
        }
        _ => false,
    }
}
