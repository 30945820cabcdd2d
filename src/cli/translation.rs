//! The words that clap would put in English.

use clap::builder::PossibleValue;
use clap::{Arg, Command};

use super::help::{LANGUAGE, text};
use super::words::pick;

/// Help is this wide in any terminal, as all other output is.
const WIDTH: usize = 80;

/// The placeholders for values, and their Russian.
const PLACEHOLDERS: &[(&str, &str)] = &[
    ("CODE", "КОД"),
    ("COMMAND", "КОМАНДА"),
    ("ENCODING", "КОДИРОВКА"),
    ("FILE", "ФАЙЛ"),
    ("FORMAT", "ФОРМАТ"),
    ("LANGUAGE", "ЯЗЫК"),
    ("LETTERS", "БУКВЫ"),
    ("NAME", "ИМЯ"),
    ("OTHER", "ВТОРОЙ"),
    ("PATH", "ПУТЬ"),
    ("PRESET", "ПРАВИЛА"),
    ("SHELL", "ОБОЛОЧКА"),
    ("SYSTEM", "СИСТЕМА"),
    ("WHEN", "КОГДА"),
];

/// The whole command with the parts that clap adds, all in one language.
pub(super) fn translated(mut command: Command) -> Command {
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
    let mut command = command
        .subcommand_value_name(placeholder("COMMAND"))
        .subcommand_help_heading(text("Команды", "Commands"))
        .mut_args(translate_argument)
        .mut_subcommands(translate);
    let usage = command.render_usage().to_string();
    let usage = usage
        .trim_start_matches("Usage: ")
        .replace("[OPTIONS]", text("[ПАРАМЕТРЫ]", "[OPTIONS]"));
    let (style, heading) = (command.get_styles().get_usage(), text("Запуск:", "Usage:"));
    let template =
        format!("{{about}}\n\n{style}{heading}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    command
        .override_usage(usage)
        .help_template(template)
        .term_width(WIDTH)
}

fn translate_argument(mut argument: Arg) -> Arg {
    if let Some(names) = argument.get_value_names() {
        let names: Vec<_> = names.iter().map(|name| placeholder(name)).collect();
        argument = argument.value_names(names);
    }
    let help = match argument.get_id().as_str() {
        "help" => text("Показать справку", "Show this help").to_owned(),
        "version" => text("Показать номер версии", "Show the version").to_owned(),
        _ => description(&argument),
    };
    let heading = match argument.is_positional() {
        true => text("Аргументы", "Arguments"),
        false => text("Параметры", "Options"),
    };
    if is_common(&argument) {
        let order = usize::MAX - usize::from(argument.is_global_set());
        argument = argument.display_order(order);
    }
    let takes_values = argument.get_action().takes_values();
    argument
        .help(help)
        .long_help(None)
        .help_heading(heading)
        .hide_possible_values(takes_values)
        .hide_default_value(takes_values)
}

/// An argument's help with its values and its default, which clap would name in English.
fn description(argument: &Arg) -> String {
    let mut lines = vec![argument.get_help().unwrap_or_default().to_string()];
    let values = argument.get_possible_values();
    let values: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
    if !values.is_empty() && !argument.is_hide_possible_values_set() {
        lines.push(text("Значения: ", "Values: ").to_owned() + &values.join(", "));
    }
    if let [default] = argument.get_default_values()
        && argument.get_action().takes_values()
    {
        lines.push(text("По умолчанию: ", "Default: ").to_owned() + &default.to_string_lossy());
    }
    lines.join(".\n")
}

/// Whether every command has this argument.
pub(super) fn is_common(argument: &Arg) -> bool {
    argument.is_global_set() || matches!(argument.get_id().as_str(), "help" | "version")
}

fn placeholder(english: &str) -> String {
    let pair = PLACEHOLDERS.iter().find(|(own, _)| *own == english);
    let russian = pair.map_or(english, |(_, russian)| russian);
    pick(*LANGUAGE, russian, english).to_owned()
}
