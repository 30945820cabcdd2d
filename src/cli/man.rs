//! `morboy man`.

use roff::{Roff, bold, line_break, roman};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help::{self, text};
use super::help_page::{HelpPage, Section, is_common, subcommands};

/// Tells `man` the encoding, which it would otherwise guess.
const ENCODING_LINE: &str = ".\\\" -*- coding: UTF-8 -*-\n";

#[derive(clap::Args, Debug)]
#[command(
    about = text("Напечатать справочную страницу для man", "Print the manual page, for man"),
    after_help = text(
        "Примеры:\n  morboy man | man -l -\n  morboy man > ~/.local/share/man/man1/morboy.1",
        "Examples:\n  morboy man | man -l -\n  morboy man > ~/.local/share/man/man1/morboy.1"
    )
)]
pub(super) struct Args {}

pub(super) fn run(_: &Args, console: &mut Console) -> Outcome {
    let command = help::command();
    let whole = HelpPage::of(&command, |_| true);
    let mut page = Roff::new();
    let source = concat!("morboy ", env!("CARGO_PKG_VERSION"));
    let manual = text("Команды пользователя", "User Commands");
    page.control("TH", ["MORBOY", "1", "\"\"", source, manual])
        .control("nh", [])
        .control("ad", ["l"])
        .control("SH", [text("ИМЯ", "NAME")])
        .text([roman(format!("morboy - {}", whole.about))])
        .control("SH", [text("ЗАПУСК", "SYNOPSIS")])
        .text([bold(&whole.usage)]);
    write_closing(&mut page, &whole.closing);
    for section in &whole.sections {
        page.control("SH", [section.heading.to_uppercase().as_str()]);
        write_entries(&mut page, section);
    }
    for own in subcommands(&command).filter(|own| own.get_name() != "help") {
        let part = HelpPage::of(own, |argument| !is_common(argument));
        page.control("SH", [format!("morboy {}", own.get_name()).as_str()])
            .text([bold(&part.usage)])
            .control("PP", [])
            .text([roman(&part.about)]);
        for section in &part.sections {
            write_entries(&mut page, section);
        }
        write_closing(&mut page, &part.closing);
    }
    write_surroundings(&mut page);
    console.print(ENCODING_LINE)?;
    console.print(page.render())?;
    Ok(Exit::Clean)
}

fn write_entries(page: &mut Roff, section: &Section) {
    for entry in &section.entries {
        write_entry(page, &entry.term, &entry.description);
    }
}

fn write_entry(page: &mut Roff, term: &str, description: &str) {
    let lines = description
        .lines()
        .flat_map(|line| [line_break(), roman(line)]);
    page.control("TP", [])
        .text([bold(term)])
        .text(lines.skip(1).collect::<Vec<_>>());
}

fn write_closing(page: &mut Roff, closing: &str) {
    page.control("PP", [])
        .control("nf", [])
        .text([roman(closing)])
        .control("fi", []);
}

fn write_surroundings(page: &mut Roff) {
    page.control("SH", [text("КОД ЗАВЕРШЕНИЯ", "EXIT STATUS")]);
    write_entry(page, "0", text("Ошибок нет", "No errors"));
    write_entry(page, "1", text("Нарушено правило", "A rule was broken"));
    let unreadable = text(
        "Что-то не удалось прочитать или записать либо команда набрана неверно",
        "Something could not be read or written, or the command was mistyped",
    );
    write_entry(page, "2", unreadable);
    page.control("SH", [text("ОКРУЖЕНИЕ", "ENVIRONMENT")]);
    let language = text(
        "Язык сообщений, ru или en, если нет параметра --lang",
        "The language of messages, ru or en, when there is no --lang",
    );
    write_entry(page, "MORBOY_LANG", language);
    let system = text(
        "Язык справки, если он не выбран явно",
        "The language of help, when none is chosen",
    );
    write_entry(page, "LC_ALL, LC_MESSAGES, LANG", system);
    let colour = text(
        "Отключает цвет, если нет параметра --color always",
        "Turns colour off, unless there is --color always",
    );
    write_entry(page, "NO_COLOR", colour);
}
