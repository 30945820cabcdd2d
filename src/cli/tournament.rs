//! Reads a tournament, for `standings` and `pair`.

use std::io;
use std::path::PathBuf;

use morboy::{Options, ReadError, ReadErrorKind, Roster, Ruling, Tournament};

use super::console::Console;
use super::destination::is_same_file;
use super::exit::Exit;
use super::help;
use super::inputs::{self, Documents, Input};
use super::pipeline::{self, JobArgs};
use super::reading::ReadingArgs;
use super::summary::Majority;
use super::unread::Cause;

#[derive(clap::Args, Debug)]
pub(super) struct TournamentArgs {
    #[arg(long, value_name = "FILE", help = help::text(
        "Список игроков: по одному в строке, другие написания имени — после «=»",
        "The players: one on each line, with other spellings after “=”",
    ))]
    roster: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    jobs: JobArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The run ends as `check` would.
    Table,
    /// There may be no games yet, and their faults are no failure.
    Pairing,
}

pub(super) struct Read {
    pub(super) tournament: Tournament,
    pub(super) languages: Majority,
    pub(super) sources: Vec<Input>,
}

impl TournamentArgs {
    /// None after a failure, which has been reported.
    pub(super) fn read(
        &self,
        paths: &[PathBuf],
        purpose: Purpose,
        console: &mut Console,
    ) -> io::Result<Option<Read>> {
        let (options, is_table) = (self.reading.options(console), purpose == Purpose::Table);
        let mut inputs = inputs::gather(paths, Documents::Read);
        let mut tournament = Tournament::new();
        if let Some(path) = &self.roster {
            let Some(roster) = read_roster(&Input::of(path), &options, console) else {
                return Ok(None);
            };
            // The roster may well lie among the records. A tournament's own text is both.
            inputs.retain(|input| !matches!(input, Ok(input) if is_same_file(input, path)));
            if roster.is_in_tournament() {
                inputs.insert(0, Ok(Input::of(path)));
            }
            tournament = Tournament::with_roster(roster);
        }
        if is_table
            && paths.is_empty()
            && let [Err(unread)] = inputs.as_slice()
        {
            unread.report(console);
            return Ok(None);
        }
        let roster = self.roster.as_deref().map(Input::of);
        let sources = inputs.iter().flatten().cloned().chain(roster).collect();
        let mut languages = Majority::default();
        pipeline::run(inputs, &options, &self.jobs, Ruling::clone, |batch| {
            for judged in batch {
                match judged {
                    Ok(ruling) => {
                        if is_table {
                            console.note(Exit::of(&ruling, false));
                        }
                        languages.add(ruling.language());
                        tournament.add(&ruling);
                    }
                    Err(unread) if !is_table && is_absence(&unread.cause) => {}
                    Err(unread) => {
                        if is_table {
                            unread.report(console);
                        }
                        tournament.add_unreadable(&unread.name, |own| unread.message(own));
                    }
                }
            }
            Ok(())
        })?;
        Ok(Some(Read {
            tournament,
            languages,
            sources,
        }))
    }
}

/// There are no games yet.
fn is_absence(cause: &Cause) -> bool {
    match cause {
        Cause::Read(error) => error.kind() == ReadErrorKind::Empty,
        cause => matches!(cause, Cause::NothingNamed | Cause::NoRecords),
    }
}

/// A failure has been reported.
fn read_roster(file: &Input, options: &Options, console: &mut Console) -> Option<Roster> {
    let language = console.language();
    let read = match file.open() {
        Ok(reader) => options
            .roster(reader)
            .map_err(|error| error.message(language)),
        Err(error) => Err(ReadError::from(error).message(language)),
    };
    read.map_err(|sentence| console.complain_of(&file.name(), &sentence))
        .ok()
}
