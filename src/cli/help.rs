//! The language of help and usage, and the words that clap would put in English.

use std::sync::OnceLock;

use clap::builder::StyledStr;
use clap::{Arg, Command, CommandFactory};

use super::Cli;
use super::environment::{early_flag, language_variable, system_language};
use super::reading::LanguageName;
use crate::Language;

/// The placeholders for values, and their Russian.
const PLACEHOLDERS: &[(&str, &str)] = &[
    ("COMMAND", "КОМАНДА"),
    ("ENCODING", "КОДИРОВКА"),
    ("FILE", "ФАЙЛ"),
    ("FORMAT", "ФОРМАТ"),
    ("LANGUAGE", "ЯЗЫК"),
    ("LETTERS", "БУКВЫ"),
    ("PATH", "ПУТЬ"),
    ("PRESET", "ПРАВИЛА"),
    ("SHELL", "ОБОЛОЧКА"),
    ("WHEN", "КОГДА"),
];

/// The language that is asked for, or else the system's.
pub(super) fn language() -> Language {
    static LANGUAGE: OnceLock<Language> = OnceLock::new();
    *LANGUAGE.get_or_init(|| {
        early_flag::<LanguageName>("--lang")
            .map(Language::from)
            .or_else(|| language_variable().ok()?)
            .unwrap_or_else(system_language)
    })
}

/// One of the two, for a `help` or an `about`.
pub(super) fn text(russian: &'static str, english: &'static str) -> &'static str {
    language().pick(russian, english)
}

/// The whole command with the parts that clap adds, all in one language.
pub(super) fn command() -> Command {
    let mut command = Cli::command();
    command.build();
    translate(command)
}

fn translate(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about(text(
            "Показать справку по команде",
            "Show the help on a command",
        ));
    }
    command
        .subcommand_value_name(placeholder("COMMAND"))
        .mut_args(translate_argument)
        .mut_subcommands(translate)
}

fn translate_argument(mut argument: Arg) -> Arg {
    if let Some(names) = argument.get_value_names() {
        let names: Vec<_> = names.iter().map(|name| placeholder(name)).collect();
        argument = argument.value_names(names);
    }
    let help = match argument.get_id().as_str() {
        "help" => text("Показать справку", "Show this help"),
        "version" => text("Показать номер версии", "Show the version"),
        _ => return argument,
    };
    argument.help(StyledStr::from(help)).long_help(None)
}

fn placeholder(english: &str) -> String {
    let pair = PLACEHOLDERS.iter().find(|(own, _)| *own == english);
    let russian = pair.map_or(english, |(_, russian)| russian);
    language().pick(russian, english).to_owned()
}
