//! The command: arguments, files and exit codes. Each subcommand has a file.

mod check;
mod completions;
mod console;
mod destination;
mod dispute;
mod environment;
mod exit;
mod explain;
mod files;
mod fix;
mod fmt;
mod game;
mod help;
mod house_rules;
mod inputs;
mod man;
mod new;
mod offered;
mod pair;
mod pipeline;
mod reading;
mod report;
mod rewriting;
mod scan;
mod seal;
mod sheet;
mod show;
mod standings;
mod summary;
mod tournament;
mod translation;
mod unread;
mod usage;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use console::{ColorChoice, Console};
use environment::LanguageName;

#[derive(Parser)]
#[command(
    name = "morboy",
    bin_name = "morboy",
    version,
    about = help::text(
        "Судья для морского боя на бумаге",
        "A referee for Battleship played on paper"
    ),
    after_help = help::text(
        "Примеры:\n  \
         morboy check партия.txt     проверить партию\n  \
         morboy explain false-miss   узнать, что значит код ошибки\n  \
         morboy standings турнир     составить таблицу по папке с партиями\n  \
         morboy check --help         прочитать справку по одной команде",
        "Examples:\n  \
         morboy check game.txt         check a game\n  \
         morboy explain false-miss     learn what a finding's code means\n  \
         morboy standings tournament   rank the players in a folder of games\n  \
         morboy check --help           read the help on one command"
    )
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(
        long,
        global = true,
        value_name = "LANGUAGE",
        ignore_case = true,
        help = help::text(
            "Язык сообщений; без этого параметра — из MORBOY_LANG, иначе язык самой записи",
            "The language of messages; without it, MORBOY_LANG, or else the record's own"
        )
    )]
    lang: Option<LanguageName>,
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help = help::text("Когда выделять цветом", "When to use colour")
    )]
    color: ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Explain(explain::Args),
    Fmt(fmt::Args),
    Fix(fix::Args),
    New(new::Args),
    Dispute(dispute::Args),
    Scan(scan::Args),
    Seal(seal::Args),
    Show(show::Args),
    Report(report::Args),
    Sheet(sheet::Args),
    Standings(standings::Args),
    Pair(pair::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// Runs the `morboy` command on the process's arguments.
pub(crate) fn run() -> ExitCode {
    let whole = || translation::translated(Cli::command());
    let Ok(cli) = Cli::try_parse_from(wild::args_os()) else {
        let color = environment::early_flag("--color").unwrap_or(ColorChoice::Auto);
        let mut console = Console::new(Some(*help::LANGUAGE), color);
        let outcome = usage::respond(&whole(), &mut console);
        return console.finish(outcome).into();
    };
    let chosen = match cli.lang {
        Some(name) => Ok(Some(name.into())),
        None => environment::language_variable(),
    };
    let mut console = match chosen {
        Ok(language) => Console::new(language, cli.color),
        Err(sentence) => return Console::new(None, cli.color).complain(&sentence).into(),
    };
    let outcome = match cli.command {
        Command::Check(args) => check::run(&args, &mut console),
        Command::Explain(args) => explain::run(&args, &mut console),
        Command::Fmt(args) => fmt::run(&args, &mut console),
        Command::Fix(args) => fix::run(&args, &mut console),
        Command::New(args) => new::run(&args, &mut console),
        Command::Dispute(args) => dispute::run(&args, &mut console),
        Command::Scan(args) => scan::run(&args, &mut console),
        Command::Seal(args) => seal::run(&args, &mut console),
        Command::Show(args) => show::run(&args, &mut console),
        Command::Report(args) => report::run(&args, &mut console),
        Command::Sheet(args) => sheet::run(&args, &mut console),
        Command::Standings(args) => standings::run(&args, &mut console),
        Command::Pair(args) => pair::run(&args, &mut console),
        Command::Completions(args) => completions::run(&args, whole(), &mut console),
        Command::Man(_) => man::run(&whole(), &mut console),
    };
    console.finish(outcome).into()
}
