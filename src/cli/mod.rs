//! The command: arguments, files and exit codes. Each subcommand has a file.

mod check;
mod console;
mod exit;
mod inputs;
mod pipeline;
mod reading;
mod summary;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use console::{ColorChoice, Console};
use exit::Exit;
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
    /// Show every fault on its line, and say who won
    Check(check::Args),
}

/// Runs the `morboy` command on the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let mut console = Console::new(cli.lang.map(Into::into), cli.color);
    let outcome = match cli.command {
        Command::Check(args) => check::run(&args, &mut console),
    };
    console.finish(outcome).into()
}
