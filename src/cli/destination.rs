//! Where a result goes: the file that `-o` names, or standard output.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use morboy::{Language, ReadError, TextStyle};
use same_file::Handle;

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::inputs::Input;
use super::words::say;
use super::{files, help};

/// How a page, a picture and a table begin as morboy writes them, in pieces. An editor that saves one rewrites that.
const OWN_OPENINGS: [&[&str]; 4] = [
    &[
        "<!DOCTYPE html><html lang=",
        r#"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-"#,
    ],
    &[
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 "#,
        r##" font-family="sans-serif" font-size="13" fill="#1c2433">"##,
    ],
    &["\u{feff}\"Место\";\"Игрок\";\""],
    &["\u{feff}\"Place\";\"Player\";\""],
];

/// Each opening is whole within so many bytes.
const OPENING_BYTES: usize = 256;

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
        if !self.force && file.is_file() && !is_expendable(file, bytes)? {
            return Ok(false);
        }
        files::write_whole(file, bytes).map(|()| true)
    }
}

/// Whether the file is empty, holds the `new` bytes already, or is a drawing that morboy can make again.
fn is_expendable(file: &Path, new: &[u8]) -> io::Result<bool> {
    let (mut old, most) = (Vec::new(), OPENING_BYTES.max(new.len() + 1));
    File::open(file)?.take(most as u64).read_to_end(&mut old)?;
    let opening = String::from_utf8_lossy(&old[..old.len().min(OPENING_BYTES)]);
    let is_own = |pieces: &[&str]| {
        opening.starts_with(pieces[0]) && pieces.iter().all(|piece| opening.contains(piece))
    };
    Ok(old.is_empty() || old == new || OWN_OPENINGS.into_iter().any(is_own))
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
