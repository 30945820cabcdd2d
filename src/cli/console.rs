//! Standard output and error: language, colour, a closed pipe, a full disk.

use std::io::{self, BufWriter, ErrorKind, Write};

use anstream::AutoStream;
use clap::ValueEnum;
use morboy::{Language, ReadError, TextStyle, escape};

use super::environment::system_language;
use super::exit::Exit;
use super::summary::Majority;
use super::words::say;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum ColorChoice {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Format {
    Human,
    Json,
}

/// A subcommand's end; the error is a failure to write to standard output.
pub(super) type Outcome = io::Result<Exit>;

pub(super) struct Console {
    /// The language asked for, which outranks a record's own.
    pub(super) chosen_language: Option<Language>,
    pub(super) is_coloured: bool,
    out: BufWriter<Box<dyn Write>>,
    /// The worst so far, which still decides the exit code if the reader of a pipe leaves early.
    worst: Exit,
}

impl Console {
    pub(super) fn new(chosen_language: Option<Language>, color: ColorChoice) -> Self {
        let is_coloured = match color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        };
        // An old Windows console needs colour codes translated; plain bytes must pass untouched.
        let out: Box<dyn Write> = if is_coloured {
            Box::new(AutoStream::always(io::stdout().lock()))
        } else {
            Box::new(io::stdout().lock())
        };
        Self {
            chosen_language,
            is_coloured,
            out: BufWriter::with_capacity(64 << 10, out),
            worst: Exit::Clean,
        }
    }

    /// The language for what is not about any one record.
    pub(super) fn language(&self) -> Language {
        self.chosen_language.unwrap_or_else(system_language)
    }

    /// The language for what is about many records: that of most of them.
    pub(super) fn language_of(&self, games: Majority) -> Language {
        games.language().unwrap_or_else(|| self.language())
    }

    pub(super) fn style(&self) -> TextStyle {
        TextStyle::new().color(self.is_coloured)
    }

    pub(super) fn print(&mut self, output: impl AsRef<[u8]>) -> io::Result<()> {
        self.out.write_all(output.as_ref())
    }

    /// Standard output, for what is written piece by piece.
    pub(super) fn out(&mut self) -> &mut impl Write {
        &mut self.out
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Makes the run end no better than this.
    pub(super) fn note(&mut self, exit: Exit) {
        self.worst = self.worst.max(exit);
    }

    /// Says something on standard error, after all that has been printed.
    pub(super) fn remark(&mut self, text: &str) {
        // A failure to flush comes up again at the end, and there is nowhere to report the other.
        let _ = self.out.flush();
        let _ = writeln!(io::stderr(), "{text}");
    }

    /// Reports what could not be done; the run goes on, and ends with exit 2.
    pub(super) fn complain(&mut self, sentence: &str) -> Exit {
        self.remark(&format!("morboy: {sentence}"));
        self.note(Exit::Unreadable);
        Exit::Unreadable
    }

    pub(super) fn complain_of(&mut self, file: &str, sentence: &str) -> Exit {
        match file {
            "" => self.complain(sentence),
            _ => self.complain(&format!("{}: {sentence}", escape(file))),
        }
    }

    /// The sentence for a file that gave no ruling.
    pub(super) fn describe(&self, error: &ReadError) -> String {
        let language = self.chosen_language.or(error.language());
        error.message(language.unwrap_or_else(system_language))
    }

    pub(super) fn finish(mut self, outcome: Outcome) -> Exit {
        match outcome.and_then(|exit| {
            self.note(exit);
            self.out.flush()
        }) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                let (language, cause) = (self.language(), self.describe(&error.into()));
                self.complain(&say!(
                    language,
                    "не удаётся записать результат: {cause}",
                    "the output cannot be written: {cause}"
                ))
            }
            _ => self.worst,
        }
    }
}
