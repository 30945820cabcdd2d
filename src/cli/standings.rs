//! `morboy standings`.

use std::path::PathBuf;

use clap::ValueEnum;

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::pipeline::{self, JobArgs, Judged};
use super::reading::ReadingArgs;
use super::summary::Majority;
use super::{help, inputs};
use crate::Ruling;
use crate::render::standings::{csv, json, table};
use crate::render::wording;
use crate::standings::{Contribution, Ledger, SetAside};

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Составить турнирную таблицу: победы, поражения, точность и ошибки",
        "Rank the players: wins, losses, accuracy and faults"
    ),
    after_help = help::text(
        "Примеры:\n  \
         morboy standings турнир                            таблица по всей папке\n  \
         morboy standings турнир --format csv > итоги.csv   то же для Excel\n\n\
         Точность — доля выстрелов, которые на самом деле попали в корабль.\n\
         Партии без победителя и непрочитанные перечислены отдельно, с причиной.",
        "Examples:\n  \
         morboy standings tournament                            a table for a folder\n  \
         morboy standings tournament --format csv > table.csv   the same for Excel\n\n\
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
            "Вид таблицы: для экрана, для Excel или для программ",
            "The form of the table: for the screen, for Excel or for programs"
        )
    )]
    format: Format,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    jobs: JobArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    #[value(alias = "table")]
    Human,
    Csv,
    Json,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let (mut ledger, mut languages) = (Ledger::default(), Majority::default());
    let digest = |ruling: &Ruling| {
        let case = ruling.case();
        (
            Contribution::of(case),
            Exit::of(ruling, false),
            case.language,
        )
    };
    let inputs = inputs::gather(&args.paths, console);
    if let [Err(path)] = inputs.as_slice()
        && args.paths.is_empty()
    {
        return Ok(console.complain(&path.reason));
    }
    let options = args.reading.options(console);
    pipeline::run(inputs, &options, &args.jobs, digest, |batch| {
        for judged in batch {
            let file = match judged {
                Judged::Game((contribution, exit, language)) => {
                    console.note(exit);
                    languages.add(language);
                    ledger.add(contribution);
                    continue;
                }
                Judged::Unreadable { name, error } => {
                    console.complain_of(&name, &console.describe(&error));
                    SetAside::file(&name, |language| {
                        wording::read_failure(&error.cause, language)
                    })
                }
                Judged::Unreachable(path) => {
                    console.complain_of(&path.name, &path.reason);
                    SetAside::file(&path.name, |language| path.obstacle.describe(language))
                }
            };
            ledger.add(Contribution::SetAside(file));
        }
        Ok(())
    })?;
    let (standings, language) = (ledger.rank(), console.language_of(languages));
    let paint = console.paint;
    match args.format {
        Format::Human => table::write(console.out(), &standings, language, paint)?,
        Format::Csv => csv::write(console.out(), &standings, language)?,
        Format::Json => json::write(console.out(), &standings, language)?,
    }
    Ok(Exit::Clean)
}
