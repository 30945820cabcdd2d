//! The flags that say how records are read, shared by the subcommands that read any.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command, ValueEnum};
use morboy::{Encoding, Language, Options, Preset};

use super::console::Console;
use super::help;

#[derive(clap::Args, Clone, Debug)]
pub(super) struct ReadingArgs {
    #[arg(
        long,
        value_name = "PRESET",
        ignore_case = true,
        help = help::text(
            "Правила для записей, в которых они не указаны; можно и по-русски: классические, учебные",
            "The rules of records that name none"
        )
    )]
    pub(super) rules: Option<PresetName>,
    #[arg(
        long,
        value_name = "ENCODING",
        value_parser = EncodingLabel,
        help = help::text(
            "Кодировка файлов, если она определилась неверно; годится любое имя из стандарта WHATWG",
            "The files' encoding, if it is detected wrongly; any WHATWG label will do"
        )
    )]
    encoding: Option<Encoding>,
}

impl ReadingArgs {
    pub(super) fn options(&self, console: &Console) -> Options {
        let options = Options::new();
        let options = self
            .rules
            .map(Into::into)
            .into_iter()
            .fold(options, Options::rules);
        let options = self.encoding.into_iter().fold(options, Options::encoding);
        console
            .chosen_language
            .into_iter()
            .fold(options, Options::language)
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum LanguageName {
    Ru,
    En,
}

impl From<LanguageName> for Language {
    fn from(name: LanguageName) -> Self {
        match name {
            LanguageName::Ru => Self::Russian,
            LanguageName::En => Self::English,
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum PresetName {
    #[value(alias = "классические")]
    Classic,
    #[value(alias = "учебные")]
    Training,
    Hasbro,
}

impl From<PresetName> for Preset {
    fn from(name: PresetName) -> Self {
        match name {
            PresetName::Classic => Self::Classic,
            PresetName::Training => Self::Training,
            PresetName::Hasbro => Self::Hasbro,
        }
    }
}

/// Takes any WHATWG label, and offers the usual ones in the help, in completions and after a mistake.
#[derive(Clone)]
struct EncodingLabel;

impl EncodingLabel {
    const USUAL: [&str; 7] = [
        "utf-8",
        "utf-16le",
        "utf-16be",
        "windows-1251",
        "cp866",
        "koi8-r",
        "windows-1252",
    ];
}

impl TypedValueParser for EncodingLabel {
    type Value = Encoding;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Encoding, clap::Error> {
        let encoding = match value.to_string_lossy().to_lowercase().as_str() {
            // The standard lacks these two names.
            "utf16" => Encoding::for_label("utf-16le"),
            "1251" => Encoding::for_label("windows-1251"),
            label => Encoding::for_label(label),
        };
        encoding.ok_or_else(|| {
            let refusal = PossibleValuesParser::new(Self::USUAL).parse_ref(command, arg, value);
            refusal
                .err()
                .unwrap_or_else(|| clap::Error::new(ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Self::USUAL.into_iter().map(PossibleValue::new)))
    }
}
