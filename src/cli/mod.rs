//! The command: arguments, files and exit codes. Each subcommand has a file.

mod check;
mod completions;
mod console;
mod dispute;
mod exit;
mod explain;
mod files;
mod fix;
mod fmt;
mod help;
mod inputs;
mod man;
mod new;
mod pipeline;
mod reading;
mod report;
mod sheet;
mod show;
mod standings;
mod summary;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use console::{ColorChoice, Console};
use reading::LanguageName;

/// A referee for Battleship played on paper
#[derive(Parser)]
#[command(name = "morboy", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of messages [default: each record's own]
    #[arg(long, global = true, env = "MORBOY_LANG", value_name = "LANGUAGE")]
    lang: Option<LanguageName>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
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
    Show(show::Args),
    Report(report::Args),
    Sheet(sheet::Args),
    Standings(standings::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// Runs the `morboy` command on the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let mut console = Console::new(cli.lang.map(Into::into), cli.color);
    let outcome = match cli.command {
        Command::Check(args) => check::run(&args, &mut console),
        Command::Explain(args) => explain::run(&args, &mut console),
        Command::Fmt(args) => fmt::run(&args, &mut console),
        Command::Fix(args) => fix::run(&args, &mut console),
        Command::New(args) => new::run(&args, &mut console),
        Command::Dispute(args) => dispute::run(&args, &mut console),
        Command::Show(args) => show::run(&args, &mut console),
        Command::Report(args) => report::run(&args, &mut console),
        Command::Sheet(args) => sheet::run(&args, &mut console),
        Command::Standings(args) => standings::run(&args, &mut console),
        Command::Completions(args) => completions::run(&args, &mut console),
        Command::Man(args) => man::run(&args, &mut console),
    };
    console.finish(outcome).into()
}
