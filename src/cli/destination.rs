//! Where a result goes: the file that `-o` names, or standard output.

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

    /// Writes what was drawn from the record at `source`, but never over it.
    pub(super) fn write(
        &self,
        drawing: &str,
        source: Option<&Path>,
        language: Language,
        console: &mut Console,
    ) -> Outcome {
        self.write_from(drawing, source.map(Input::of).as_slice(), language, console)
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
        } else if let Err(error) = files::write_whole(file, text.as_bytes()) {
            let cause = ReadError::from(error).message(language);
            say!(
                language,
                "не удаётся записать файл: {cause}",
                "the file cannot be written: {cause}"
            )
        } else {
            return Ok(Exit::Clean);
        };
        Ok(console.complain_of(&file.to_string_lossy(), &sentence))
    }
}

pub(super) fn is_same_file(source: &Input, output: &Path) -> bool {
    // Only plain files are opened: opening a pipe would wait for its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let source = match source {
        Input::Stdin => Handle::stdin().ok(),
        Input::File(path) => open(path),
    };
    source.is_some() && source == open(output)
}
