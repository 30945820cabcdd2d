//! What `fmt` and `fix` share: reading each file whole, and putting it back.

use std::io::{self, Read};
use std::path::PathBuf;

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::files::write_whole;
use super::inputs::{self, Input};
use crate::language::say;
use crate::mend::{Obstacle, Saved};
use crate::record::SourceError;
use crate::render::escape::escape;
use crate::render::wording;
use crate::ruling::Position;
use crate::{Language, Options, ReadError};

/// The unreadable places that are listed for one file; `check` shows the rest.
const MOST_OBSTACLES: usize = 10;

/// One file, or standard input, read whole.
pub(super) struct Document {
    input: Input,
    pub(super) name: String,
    pub(super) saved: Saved,
}

/// Hands each readable input to `handle`, and reports the others.
pub(super) fn each_document(
    paths: &[PathBuf],
    will_write: bool,
    options: &Options,
    console: &mut Console,
    mut handle: impl FnMut(&Document, &mut Console) -> io::Result<()>,
) -> Outcome {
    for input in inputs::gather(paths, console) {
        match input {
            Err(path) => drop(console.complain_of(&path.name, &path.reason)),
            Ok(Input::Stdin) if will_write => drop(console.complain(&say!(
                console.language(),
                "для --write нужен файл: стандартный ввод заменить нельзя",
                "--write needs a file: standard input cannot be replaced"
            ))),
            Ok(input) => match read(&input, options) {
                Ok(saved) => {
                    let name = input.name();
                    handle(&Document { input, name, saved }, console)?
                }
                Err(error) => drop(console.complain_of(&input.name(), &console.describe(&error))),
            },
        }
    }
    Ok(Exit::Clean)
}

fn read(input: &Input, options: &Options) -> Result<Saved, ReadError> {
    /// Enough to tell a file that is not text, which may be huge or endless, before reading it all.
    const FIRST_LOOK: u64 = 64 << 10;
    let failure = |error| ReadError::of_source(SourceError::Io(error), None);
    let mut reader = input.open().map_err(failure)?;
    let mut bytes = Vec::new();
    let mut start = reader.by_ref().take(FIRST_LOOK);
    start.read_to_end(&mut bytes).map_err(failure)?;
    let start = Saved::decode(bytes, options.encoding)?;
    if (start.bytes.len() as u64) < FIRST_LOOK {
        return Ok(start);
    }
    let mut bytes = start.bytes;
    reader.read_to_end(&mut bytes).map_err(failure)?;
    Saved::decode(bytes, options.encoding)
}

impl Document {
    pub(super) fn is_file(&self) -> bool {
        matches!(self.input, Input::File(_))
    }

    /// Says something of this file on standard error.
    pub(super) fn remark(&self, sentence: &str, console: &mut Console) {
        console.remark(&format!("{}: {sentence}", escape(&self.name)));
    }

    /// False, after a complaint, if writing the text back would lose bytes that could not be decoded.
    pub(super) fn check_exact(&self, language: Language, console: &mut Console) -> bool {
        let is_exact = self.saved.is_exact();
        if !is_exact {
            let encoding = self.saved.encoding.codec().name();
            let sentence = say!(
                language,
                "файл не тронут: часть байтов не читается как {encoding} и пропала бы; укажите верную кодировку (--encoding) или пересохраните файл",
                "left as it is: some bytes are not {encoding} and would be lost; name the right encoding (--encoding) or save the file afresh"
            );
            console.complain_of(&self.name, &sentence);
        }
        is_exact
    }

    /// False, after a complaint, if the file is as it was.
    pub(super) fn replace(&self, bytes: &[u8], language: Language, console: &mut Console) -> bool {
        let Input::File(path) = &self.input else {
            return false;
        };
        let Err(error) = write_whole(path, bytes) else {
            return true;
        };
        let cause = wording::io_failure(&error, language);
        let sentence = say!(
            language,
            "не удаётся записать файл, он остался прежним: {cause}",
            "the file cannot be written, and is left as it was: {cause}"
        );
        console.complain_of(&self.name, &sentence);
        false
    }

    pub(super) fn list(&self, obstacles: &[Obstacle], language: Language, console: &mut Console) {
        let name = escape(&self.name);
        for obstacle in obstacles.iter().take(MOST_OBSTACLES) {
            let Position { line, column } = obstacle.position;
            console.remark(&format!("  {name}:{line}:{column}: {}", obstacle.message));
        }
        if let more @ 1.. = obstacles.len().saturating_sub(MOST_OBSTACLES) {
            console.remark(&say!(
                language,
                "  и ещё {more}; все покажет morboy check --all",
                "  and {more} more; morboy check --all shows them"
            ));
        }
    }
}
