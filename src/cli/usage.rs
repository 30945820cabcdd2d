//! The answer to arguments that run no subcommand: help, the version, or what is wrong with them.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};
use std::path::Path;

use clap::Command;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use morboy::{Language, escape};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help;
use super::words::{quoted, say};

/// Parses the arguments again with the translated command, which an ordinary run need not build.
pub(super) fn respond(command: &Command, console: &mut Console) -> Outcome {
    let language = console.language();
    let parsed = command.clone().try_get_matches_from(wild::args_os());
    let error = parsed.err();
    let error = error.unwrap_or_else(|| Error::new(ErrorKind::InvalidValue));
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let page = error.render();
            console.print(match console.is_coloured {
                true => page.ansi().to_string(),
                false => page.to_string(),
            })?;
            Ok(Exit::Clean)
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let page = addressed(command).clone().render_help();
            console.remark(page.to_string().trim_end());
            Ok(Exit::Unreadable)
        }
        _ => {
            let mistake = Mistake { error, language };
            let command = addressed(command);
            let (sentence, usage) = (
                mistake.sentence(),
                command.get_overridden_usage().unwrap_or_default(),
            );
            let name = command.get_bin_name().unwrap_or_default();
            Ok(console.complain(&say!(
                language,
                "{sentence}\n\nЗапуск: {usage}\nПодробнее: {name} --help",
                "{sentence}\n\nUsage: {usage}\nFor more: {name} --help"
            )))
        }
    }
}

/// The subcommand that the arguments name, or else the whole command.
fn addressed(command: &Command) -> &Command {
    let mut words = std::env::args_os().skip(1);
    let named = words.find_map(|word| command.find_subcommand(word));
    named.unwrap_or(command)
}

struct Mistake {
    error: Error,
    language: Language,
}

impl Mistake {
    fn sentence(&self) -> String {
        let language = self.language;
        let argument = self.list(ContextKind::InvalidArg);
        let value = self.list(ContextKind::InvalidValue);
        let (quoted_argument, quoted_value) =
            (quoted(&argument, language), quoted(&value, language));
        let cause = match self.error.kind() {
            ErrorKind::InvalidSubcommand => return self.unknown_command(),
            ErrorKind::UnknownArgument if argument.starts_with('-') => say!(
                language,
                "неизвестный параметр {quoted_argument}",
                "there is no option {quoted_argument}"
            ),
            ErrorKind::UnknownArgument => say!(
                language,
                "лишний аргумент {quoted_argument}",
                "the argument {quoted_argument} is one too many"
            ),
            ErrorKind::InvalidValue if value.is_empty() => say!(
                language,
                "для {argument} нужно значение",
                "{argument} needs a value"
            ),
            ErrorKind::InvalidValue | ErrorKind::ValueValidation => say!(
                language,
                "значение {quoted_value} не подходит для {argument}",
                "{quoted_value} is not a value for {argument}"
            ),
            ErrorKind::TooManyValues => say!(
                language,
                "лишнее значение {quoted_value} для {argument}",
                "{argument} does not take the value {quoted_value}"
            ),
            ErrorKind::MissingRequiredArgument => {
                say!(
                    language,
                    "нужно указать {argument}",
                    "{argument} must be given"
                )
            }
            ErrorKind::ArgumentConflict => match self.list(ContextKind::PriorArg) {
                prior if prior == argument => say!(
                    language,
                    "{argument} можно указать только один раз",
                    "{argument} can be given only once"
                ),
                prior => say!(
                    language,
                    "{argument} нельзя указать вместе с {prior}",
                    "{argument} cannot be given with {prior}"
                ),
            },
            ErrorKind::InvalidUtf8 => say!(
                language,
                "один из аргументов записан не в кодировке UTF-8",
                "one of the arguments is not in UTF-8"
            ),
            _ => say!(
                language,
                "не удаётся разобрать аргументы",
                "the arguments cannot be read"
            ),
        };
        match self.advice() {
            Some(advice) => format!("{cause}; {advice}"),
            None => cause,
        }
    }

    fn unknown_command(&self) -> String {
        let language = self.language;
        let word = self.list(ContextKind::InvalidSubcommand);
        let path = Path::new(&word);
        let is_path = word == "-" || path.exists() || word.contains(['.', '/', '\\']);
        let name = quoted(&word, language);
        let advice = match self.advice() {
            Some(advice) if !is_path => advice,
            _ => {
                let path = match word.contains(' ') {
                    true => format!("\"{word}\""),
                    false if is_path => word,
                    false => help::text("партия.txt", "game.txt").to_owned(),
                };
                say!(
                    language,
                    "чтобы проверить партию, наберите: morboy check {path}",
                    "to check a game, run: morboy check {path}"
                )
            }
        };
        say!(
            language,
            "команды {name} нет; {advice}",
            "there is no command {name}; {advice}"
        )
    }

    fn advice(&self) -> Option<String> {
        let language = self.language;
        let found = |kind| Some(self.list(kind)).filter(|list| !list.is_empty());
        if let Some(values) = found(ContextKind::ValidValue) {
            return Some(say!(
                language,
                "выберите одно из: {values}",
                "choose one of: {values}"
            ));
        }
        let similar =
            found(ContextKind::SuggestedArg).or_else(|| found(ContextKind::SuggestedSubcommand));
        if let Some(similar) = similar {
            return Some(say!(
                language,
                "возможно, имелось в виду: {similar}",
                "perhaps you meant: {similar}"
            ));
        }
        let source = self.error.source()?;
        Some(
            match source
                .downcast_ref::<ParseIntError>()
                .map(ParseIntError::kind)
            {
                Some(IntErrorKind::Zero) => say!(
                    language,
                    "нужно число больше нуля",
                    "it must be more than zero"
                ),
                Some(IntErrorKind::PosOverflow) => {
                    say!(language, "число слишком велико", "the number is too large")
                }
                Some(_) => say!(
                    language,
                    "нужно целое число без знака",
                    "it must be a whole number with no sign"
                ),
                // The subcommands' own parsers word their refusals in the language of help.
                None => escape(&source.to_string()).into_owned(),
            },
        )
    }

    /// One part of the error's context, safe to print.
    fn list(&self, kind: ContextKind) -> String {
        let text = self.error.get(kind).map(ContextValue::to_string);
        escape(&text.unwrap_or_default()).into_owned()
    }
}
