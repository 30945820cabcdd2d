//! `morboy standings`.

use std::path::PathBuf;

use clap::ValueEnum;
use morboy::{Options, ReadError, Roster, Ruling, Tournament};

use super::console::{Console, Outcome};
use super::destination::{Destination, is_same_file};
use super::exit::Exit;
use super::help;
use super::inputs::{self, Input};
use super::pipeline::{self, JobArgs, Judged};
use super::reading::ReadingArgs;
use super::summary::Majority;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Составить турнирную таблицу: победы, поражения, точность и ошибки",
        "Rank the players: wins, losses, accuracy and faults"
    ),
    after_help = help::text(
        "Примеры:\n  \
         morboy standings турнир\n  \
         morboy standings турнир --roster класс.txt --format html -o итоги.html\n  \
         morboy standings турнир --format csv -o итоги.csv\n\n\
         Партию без записи вносят одной строкой: Петя – Маша 1:0\n\
         Точность — доля выстрелов, которые на самом деле попали в корабль.\n\
         Партии без победителя и непрочитанные перечислены отдельно, с причиной.",
        "Examples:\n  \
         morboy standings tournament\n  \
         morboy standings tournament --roster class.txt --format html -o table.html\n  \
         morboy standings tournament --format csv -o table.csv\n\n\
         A game with no record is entered as one line: Ann - Bob 1:0\n\
         Accuracy is the share of shots that truly struck a ship.\n\
         Games with no winner and unreadable ones are listed apart, with the reason."
    )
)]
pub(super) struct Args {
    #[arg(value_name = "PATH", help = inputs::help())]
    paths: Vec<PathBuf>,
    #[arg(
        long,
        default_value = "human",
        help = help::text(
            "Вид таблицы: для экрана, для печати, для Excel или для программ",
            "The form of the table: for the screen, for print, for Excel or for programs"
        )
    )]
    format: Format,
    #[arg(long, value_name = "FILE", help = help::text(
        "Список игроков: по одному в строке, другие написания имени — после «=»",
        "The players: one on each line, with other spellings after “=”",
    ))]
    roster: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    jobs: JobArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    #[value(alias = "table")]
    Human,
    Html,
    Csv,
    Json,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let options = args.reading.options(console);
    let roster = args.roster.as_deref().map(Input::of);
    let mut tournament = match roster
        .as_ref()
        .map(|file| read_roster(file, &options, console))
    {
        Some(Ok(roster)) => Tournament::with_roster(roster),
        Some(Err(exit)) => return Ok(exit),
        None => Tournament::new(),
    };
    let mut inputs = inputs::gather(&args.paths, console);
    if let [Err(path)] = inputs.as_slice()
        && args.paths.is_empty()
    {
        return Ok(console.complain(&path.reason));
    }
    // The roster may well lie among the records.
    if let Some(roster) = &args.roster {
        inputs.retain(|input| !matches!(input, Ok(input) if is_same_file(input, roster)));
    }
    let sources: Vec<_> = inputs.iter().flatten().cloned().chain(roster).collect();
    let mut languages = Majority::default();
    pipeline::run(inputs, &options, &args.jobs, Ruling::clone, |batch| {
        for judged in batch {
            match judged {
                Judged::Game(ruling) => {
                    console.note(Exit::of(&ruling, false));
                    languages.add(ruling.language());
                    tournament.add(&ruling);
                }
                Judged::Unreadable { name, error } => {
                    console.complain_of(&name, &console.describe(&error));
                    tournament.add_unreadable(&name, |language| error.message(language));
                }
                Judged::Unreachable(path) => {
                    console.complain_of(&path.name, &path.reason);
                    tournament
                        .add_unreadable(&path.name, |language| path.obstacle.describe(language));
                }
            }
        }
        Ok(())
    })?;
    let language = console.language_of(languages);
    let standings = tournament.standings(language);
    let table = match args.format {
        Format::Human => standings.to_terminal(args.destination.style(console)),
        Format::Html => standings.to_html(),
        Format::Csv => standings.to_csv(),
        Format::Json => serde_json::to_string(&standings)? + "\n",
    };
    args.destination
        .write_from(&table, &sources, language, console)
}

/// A failure has been reported.
fn read_roster(file: &Input, options: &Options, console: &mut Console) -> Result<Roster, Exit> {
    let language = console.language();
    let read = match file.open() {
        Ok(reader) => options
            .roster(reader)
            .map_err(|error| error.message(language)),
        Err(error) => Err(ReadError::from(error).message(language)),
    };
    read.map_err(|sentence| console.complain_of(&file.name(), &sentence))
}
