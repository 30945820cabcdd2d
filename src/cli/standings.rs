//! `morboy standings`.

use std::path::PathBuf;

use clap::ValueEnum;

use super::console::{Console, Outcome};
use super::destination::Destination;
use super::exit::Exit;
use super::tournament::{Purpose, TournamentArgs};
use super::{help, inputs};

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Составить турнирную таблицу: очки, победы, точность и ошибки",
        "Rank the players: points, wins, accuracy and faults"
    ),
    after_help = help::text(
        "Примеры:\n  \
         morboy standings турнир\n  \
         morboy standings турнир --roster класс.txt --format html -o итоги.html\n  \
         morboy standings турнир --format csv -o итоги.csv\n\n\
         Партию без записи вносят одной строкой: Петя – Маша 1:0\n\
         Точность — доля выстрелов, которые на самом деле попали в корабль.\n\
         Неоконченные, спорные и непрочитанные партии перечислены отдельно, с причиной.",
        "Examples:\n  \
         morboy standings tournament\n  \
         morboy standings tournament --roster class.txt --format html -o table.html\n  \
         morboy standings tournament --format csv -o table.csv\n\n\
         A game with no record is entered as one line: Ann - Bob 1:0\n\
         Accuracy is the share of shots that truly struck a ship.\n\
         Unfinished, disputed and unreadable games are listed apart, with the reason."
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
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    tournament: TournamentArgs,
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
    let Some(read) = args.tournament.read(&args.paths, Purpose::Table, console)? else {
        return Ok(Exit::Unreadable);
    };
    let language = console.language_of(read.languages);
    let standings = read.tournament.standings(language);
    let table = match args.format {
        Format::Human => standings.to_terminal(args.destination.style(console)),
        Format::Html => standings.to_html(),
        Format::Csv => standings.to_csv(),
        Format::Json => serde_json::to_string(&standings)? + "\n",
    };
    args.destination
        .write_from(&table, &read.sources, language, console)
}
