//! What `fmt` and `fix` share: reading each file whole, and putting it back.

use std::io;
use std::path::{Path, PathBuf};

use morboy::{Language, Obstacle, Options, ReadError, SavedText, escape};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::files;
use super::inputs::{self, Documents, Input};
use super::unread::{Cause, Unread};
use super::words::say;

/// The unreadable places that are listed for one file; `check` shows the rest.
const MOST_OBSTACLES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Print,
    Check,
    Write,
}

/// One file, or standard input, read whole.
pub(super) struct Document {
    pub(super) input: Input,
    pub(super) name: String,
    pub(super) saved: SavedText,
    /// With the file's name.
    pub(super) options: Options,
}

/// Hands each readable input to `handle`, and reports the others, which spoil the exit code.
/// A folder's documents cannot be written, so they are read only for a copy.
pub(super) fn each_document(
    paths: &[PathBuf],
    purpose: Purpose,
    options: &Options,
    console: &mut Console,
    mut handle: impl FnMut(&Document, &mut Console) -> io::Result<()>,
) -> Outcome {
    let mut exit = Exit::Clean;
    let documents = match purpose {
        Purpose::Print => Documents::Read,
        Purpose::Check | Purpose::Write => Documents::PassedOver,
    };
    for input in inputs::gather(paths, documents) {
        let document = input.and_then(|input| match input.file() {
            None if purpose == Purpose::Write => Err(Unread::at(Path::new(""), Cause::NoFile)),
            _ => Document::open(&input, options).map_err(|error| Unread::of(&input.name(), error)),
        });
        match document {
            Ok(document) => handle(&document, console)?,
            Err(unread) => exit = unread.report(console),
        }
    }
    Ok(exit)
}

impl Document {
    fn open(input: &Input, options: &Options) -> Result<Self, ReadError> {
        let name = input.name();
        let options = options.clone().file_name(&name);
        Ok(Self {
            saved: options.open(input.open()?)?,
            input: input.clone(),
            name,
            options,
        })
    }

    /// Says something of this file on standard error.
    pub(super) fn remark(&self, sentence: &str, console: &mut Console) {
        console.remark(&format!("{}: {sentence}", escape(&self.name)));
    }

    /// False, after a complaint, if the file is as it was.
    pub(super) fn replace(&self, bytes: &[u8], language: Language, console: &mut Console) -> bool {
        let Some(path) = self.input.file() else {
            return false;
        };
        let sentence = match files::write_whole(path, bytes, || {
            files::holds(path, self.saved.bytes())
        }) {
            Ok(true) => return true,
            Ok(false) => say!(
                language,
                "файл не тронут: пока шла работа, его изменила другая программа; запустите команду ещё раз",
                "left as it is: another program changed the file meanwhile; run the command again"
            ),
            Err(error) => {
                let cause = ReadError::from(error).message(language);
                say!(
                    language,
                    "не удаётся записать файл, он остался прежним: {cause}",
                    "the file cannot be written, and is left as it was: {cause}"
                )
            }
        };
        console.complain_of(&self.name, &sentence);
        false
    }

    pub(super) fn list(&self, obstacles: &[Obstacle], language: Language, console: &mut Console) {
        let name = escape(&self.name);
        for obstacle in obstacles.iter().take(MOST_OBSTACLES) {
            let (line, column) = (obstacle.line(), obstacle.column());
            console.remark(&format!("  {name}:{line}:{column}: {obstacle}"));
        }
        if obstacles.len() > MOST_OBSTACLES {
            console.remark(&say!(
                language,
                "  и другие; все покажет morboy check --all",
                "  and more; morboy check --all shows them"
            ));
        }
    }
}
