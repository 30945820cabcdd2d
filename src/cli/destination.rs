//! Where a result goes: the file that `-o` names, or standard output.

use std::io;
use std::path::{Path, PathBuf};

use morboy::{Language, ReadError, TextStyle};
use same_file::Handle;

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::inputs::Input;
use super::words::say;
use super::{files, help};

#[derive(clap::Args, Debug)]
pub(super) struct Destination {
    #[arg(short, long, value_name = "FILE", help = help::text(
        "Записать результат в этот файл",
        "Write to this file instead of standard output",
    ))]
    output: Option<PathBuf>,
    #[arg(long, requires = "output", help = help::text(
        "Заменить файл после -o, даже если в нём что-то другое",
        "Replace the file after -o, whatever it holds",
    ))]
    force: bool,
}

impl Destination {
    pub(super) fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|&path| path != Path::new("-"))
    }

    /// A file gets no colour.
    pub(super) fn style(&self, console: &Console) -> TextStyle {
        self.file().map_or(console.style(), |_| TextStyle::new())
    }

    /// Writes what was made of any number of records, but never over one of them.
    pub(super) fn write_from(
        &self,
        text: &str,
        sources: &[Input],
        language: Language,
        console: &mut Console,
    ) -> Outcome {
        let Some(file) = self.file() else {
            return console.print(text).map(|()| Exit::Clean);
        };
        let sentence = if sources.iter().any(|source| is_same_file(source, file)) {
            say!(
                language,
                "это сама запись партии; укажите после -o другой файл",
                "this is the record itself; name another file after -o"
            )
        } else {
            match self.save(file, text.as_bytes()) {
                Ok(true) => return Ok(Exit::Clean),
                Ok(false) => say!(
                    language,
                    "такой файл уже есть, и он не тронут; укажите после -o другой или добавьте --force, чтобы заменить этот",
                    "this file exists, and is left as it is; name another after -o, or add --force to replace it"
                ),
                Err(error) => {
                    let cause = ReadError::from(error).message(language);
                    say!(
                        language,
                        "не удаётся записать файл: {cause}",
                        "the file cannot be written: {cause}"
                    )
                }
            }
        };
        Ok(console.complain_of(&file.to_string_lossy(), &sentence))
    }

    /// False if the file holds something that would be lost.
    fn save(&self, file: &Path, bytes: &[u8]) -> io::Result<bool> {
        let is_lost = !self.force
            && file.is_file()
            && file.metadata()?.len() > 0
            && !files::holds(file, bytes)?
            && !files::is_own_drawing(file);
        Ok(!is_lost && files::write_whole(file, bytes, || Ok(true))?)
    }
}

pub(super) fn is_same_file(source: &Input, output: &Path) -> bool {
    // Only plain files are opened: opening a pipe would wait for its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let source = source.file().map_or_else(|| Handle::stdin().ok(), open);
    source.is_some() && source == open(output)
}
