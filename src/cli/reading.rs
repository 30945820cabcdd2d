//! The flags that say how records are read, shared by the subcommands that read any.

use clap::ValueEnum;

use super::console::Console;
use super::help;
use crate::{Encoding, Language, Options, Preset};

#[derive(clap::Args, Debug)]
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
    rules: Option<PresetName>,
    #[arg(
        long,
        value_name = "ENCODING",
        ignore_case = true,
        help = help::text(
            "Кодировка файлов, если она определилась неверно",
            "The files' encoding, if it is detected wrongly"
        )
    )]
    encoding: Option<EncodingName>,
}

impl ReadingArgs {
    pub(super) fn options(&self, console: &Console) -> Options {
        Options {
            rules: self.rules.map(Into::into),
            encoding: self.encoding.map(Into::into),
            language: console.chosen_language,
            ..Options::default()
        }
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

#[derive(Clone, Copy, Debug, ValueEnum)]
enum EncodingName {
    #[value(name = "utf-8", alias = "utf8")]
    Utf8,
    #[value(name = "utf-16le", aliases = ["utf-16", "utf16"])]
    Utf16Le,
    #[value(name = "utf-16be")]
    Utf16Be,
    #[value(name = "windows-1251", aliases = ["cp1251", "1251"])]
    Windows1251,
    #[value(name = "cp866", aliases = ["ibm866", "866"])]
    Cp866,
    #[value(name = "koi8-r")]
    Koi8R,
}

impl From<EncodingName> for Encoding {
    fn from(name: EncodingName) -> Self {
        match name {
            EncodingName::Utf8 => Self::Utf8,
            EncodingName::Utf16Le => Self::Utf16Le,
            EncodingName::Utf16Be => Self::Utf16Be,
            EncodingName::Windows1251 => Self::Windows1251,
            EncodingName::Cp866 => Self::Cp866,
            EncodingName::Koi8R => Self::Koi8R,
        }
    }
}
