//! A path that gave no game, and why.

use std::path::Path;

use morboy::{Language, ReadError};

use super::console::Console;
use super::exit::Exit;
use super::words::say;

pub(super) struct Unread {
    /// Empty if no path was given.
    pub(super) name: String,
    pub(super) cause: Cause,
}

pub(super) enum Cause {
    NothingNamed,
    /// Standard input is to be replaced.
    NoFile,
    NoRecords,
    Loop,
    Read(ReadError),
}

impl Unread {
    pub(super) fn at(path: &Path, cause: Cause) -> Self {
        let name = path.to_string_lossy().into_owned();
        Self { name, cause }
    }

    pub(super) fn of(name: &str, error: impl Into<ReadError>) -> Self {
        Self::at(Path::new(name), Cause::Read(error.into()))
    }

    pub(super) fn message(&self, language: Language) -> String {
        match &self.cause {
            Cause::NothingNamed => say!(
                language,
                "укажите после команды файл с партией или папку",
                "name a record or a folder after the command"
            ),
            Cause::NoFile => say!(
                language,
                "для --write нужен файл: стандартный ввод заменить нельзя",
                "--write needs a file: standard input cannot be replaced"
            ),
            Cause::NoRecords => say!(
                language,
                "в этой папке нет ни файлов .txt, ни других записей, которые читает эта команда; нужный файл можно назвать по имени",
                "this folder has no .txt files, nor other records that this command reads; any other file can be named"
            ),
            Cause::Loop => say!(
                language,
                "ссылка ведёт по кругу, в папку выше",
                "the link loops back to a folder above it"
            ),
            Cause::Read(error) => error.message(language),
        }
    }

    pub(super) fn report(&self, console: &mut Console) -> Exit {
        let sentence = match &self.cause {
            Cause::Read(error) => console.describe(error),
            _ => self.message(console.language()),
        };
        console.complain_of(&self.name, &sentence)
    }
}
