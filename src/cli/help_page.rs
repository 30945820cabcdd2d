//! What the help says of one command. clap's own layout has English headings and notes.

use clap::builder::PossibleValue;
use clap::{Arg, Command};
use unicode_width::UnicodeWidthStr;

use super::help;
use crate::language::say;
use crate::render::paint::{BOLD, Paint, paragraph};

/// A longer term has its description on the next line.
const WIDEST_TERM: usize = 26;

pub(super) struct HelpPage {
    pub(super) about: String,
    pub(super) usage: String,
    pub(super) sections: Vec<Section>,
    /// The examples and notes, laid out by their author.
    pub(super) closing: String,
}

pub(super) struct Section {
    pub(super) heading: &'static str,
    pub(super) entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub(super) term: String,
    pub(super) description: String,
}

impl HelpPage {
    /// The page of a command from [`help::command`], with the arguments that `shows` lets through.
    pub(super) fn of(command: &Command, shows: impl Fn(&Arg) -> bool) -> Self {
        let mut arguments: Vec<&Arg> = command
            .get_arguments()
            .filter(|argument| !argument.is_hide_set() && shows(argument))
            .collect();
        arguments.sort_by_key(|argument| is_common(argument));
        let (positionals, flags): (Vec<_>, Vec<_>) =
            arguments.into_iter().partition(|own| own.is_positional());
        let section = |russian, english, entries| Section {
            heading: help::text(russian, english),
            entries,
        };
        let entries =
            |arguments: Vec<&Arg>| arguments.into_iter().map(Entry::of_argument).collect();
        let commands = subcommands(command).map(Entry::of_command).collect();
        let mut sections = vec![
            section("Команды", "Commands", commands),
            section("Аргументы", "Arguments", entries(positionals)),
            section("Параметры", "Options", entries(flags)),
        ];
        sections.retain(|section| !section.entries.is_empty());
        Self {
            about: plain(command.get_long_about().or(command.get_about())),
            usage: usage(command),
            sections,
            closing: plain(command.get_after_help()),
        }
    }

    pub(super) fn for_terminal(&self, paint: Paint) -> String {
        let mut out = String::new();
        paragraph(&mut out, "", "", &self.about);
        let heading = paint.apply(BOLD, help::text("Запуск:", "Usage:"));
        out += &format!("\n{heading} {}\n", self.usage);
        for section in &self.sections {
            out += &format!(
                "\n{}\n",
                paint.apply(BOLD, &format!("{}:", section.heading))
            );
            section.write_entries(&mut out);
        }
        if !self.closing.is_empty() {
            out.push('\n');
        }
        for line in self.closing.lines() {
            match line.ends_with(':') && !line.starts_with(' ') {
                true => out += &paint.apply(BOLD, line),
                false => out += line,
            }
            out.push('\n');
        }
        out
    }
}

impl Section {
    fn write_entries(&self, out: &mut String) {
        let widths = self.entries.iter().map(|entry| entry.term.width());
        let width = widths.filter(|&width| width <= WIDEST_TERM).max();
        let width = width.unwrap_or_default();
        let indent = " ".repeat(width + 4);
        for Entry { term, description } in &self.entries {
            if term.width() > width {
                *out += &format!("  {term}\n");
                paragraph(out, &indent, &indent, description);
            } else {
                paragraph(out, &format!("  {term:width$}  "), &indent, description);
            }
        }
    }
}

impl Entry {
    fn of_command(command: &Command) -> Self {
        Self {
            term: command.get_name().to_owned(),
            description: plain(command.get_about()),
        }
    }

    fn of_argument(argument: &Arg) -> Self {
        let language = help::language();
        let term = match (argument.get_short(), argument.get_long()) {
            (Some(short), Some(_)) => format!("-{short}, {argument}"),
            _ => argument.to_string(),
        };
        let mut description = plain(argument.get_long_help().or(argument.get_help()));
        let mut values = argument.get_possible_values();
        values.retain(|value| !value.is_hide_set() && !argument.is_hide_possible_values_set());
        if !values.is_empty() {
            let values: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
            let values = values.join(", ");
            description += &say!(language, "\nЗначения: {values}", "\nValues: {values}");
        }
        if let [default] = argument.get_default_values()
            && argument.get_action().takes_values()
            && !argument.is_hide_default_value_set()
        {
            let default = default.to_string_lossy();
            description += &say!(
                language,
                "\nПо умолчанию: {default}",
                "\nDefault: {default}"
            );
        }
        Self { term, description }
    }
}

/// Whether every command has this argument.
pub(super) fn is_common(argument: &Arg) -> bool {
    argument.is_global_set() || matches!(argument.get_id().as_str(), "help" | "version")
}

pub(super) fn subcommands(command: &Command) -> impl Iterator<Item = &Command> {
    // clap gives `help` a bare copy of every other command.
    let is_listed = |own: &&Command| !own.is_hide_set() && command.get_name() != "help";
    command.get_subcommands().filter(is_listed)
}

/// `morboy check [OPTIONS] [PATH]...`
pub(super) fn usage(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    usage
        .trim_start_matches("Usage: ")
        .replace("[OPTIONS]", help::text("[ПАРАМЕТРЫ]", "[OPTIONS]"))
}

fn plain(text: Option<&impl ToString>) -> String {
    text.map(ToString::to_string).unwrap_or_default()
}
