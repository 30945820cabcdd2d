//! The flags that say how records are read, shared by the subcommands that read any.

use morboy::{Encoding, Options, Preset};

use super::console::Console;
use super::help;
use super::offered::Offered;

#[derive(clap::Args, Clone, Debug)]
pub(super) struct ReadingArgs {
    #[arg(long, value_name = "PRESET", value_parser = presets(), help = help::text(
        "Правила для записей, в которых они не указаны; можно и по-русски: классические, учебные",
        "The rules of records that name none",
    ))]
    pub(super) rules: Option<Preset>,
    #[arg(long, value_name = "ENCODING", value_parser = encodings(), help = help::text(
        "Кодировка файлов, если она определилась неверно; годится любое имя из стандарта WHATWG",
        "The files' encoding, if it is detected wrongly; any WHATWG label will do",
    ))]
    encoding: Option<Encoding>,
}

impl ReadingArgs {
    pub(super) fn options(&self, console: &Console) -> Options {
        let options = Options::new().photo_language(console.language());
        let options = self.rules.into_iter().fold(options, Options::rules);
        let options = self.encoding.into_iter().fold(options, Options::encoding);
        (console.chosen_language.into_iter()).fold(options, Options::language)
    }
}

pub(super) fn presets() -> Offered<Preset> {
    let preset = |name: &str| match name.to_lowercase().as_str() {
        "classic" | "классические" => Some(Preset::Classic),
        "training" | "учебные" => Some(Preset::Training),
        "hasbro" => Some(Preset::Hasbro),
        _ => None,
    };
    Offered(vec!["classic", "training", "hasbro"], preset)
}

fn encodings() -> Offered<Encoding> {
    let usual = [
        "utf-8",
        "utf-16le",
        "utf-16be",
        "windows-1251",
        "cp866",
        "koi8-r",
        "windows-1252",
    ];
    let encoding = |label: &str| match label.to_lowercase().as_str() {
        // The standard lacks these two names.
        "utf16" => Encoding::for_label("utf-16le"),
        "1251" => Encoding::for_label("windows-1251"),
        label => Encoding::for_label(label),
    };
    Offered(usual.into(), encoding)
}
