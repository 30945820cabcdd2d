//! `morboy man`.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help::text;
use super::translation::is_common;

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

/// One page for all subcommands, made of clap_mangen's sections under headings in our language.
pub(super) fn run(command: &Command, console: &mut Console) -> Outcome {
    let whole = Man::new(command.clone())
        .title("MORBOY")
        .date("\"\"")
        .manual(text("Команды пользователя", "User Commands"));
    console.print(ENCODING_LINE)?;
    whole.render_title(console.out())?;
    console.print(format!(".nh\n.ad l\n.SH {}\n", text("ИМЯ", "NAME")))?;
    console.print(body(&whole, Man::render_name_section)?)?;
    console.print(part(text("ЗАПУСК", "SYNOPSIS"), command.clone())?)?;
    for own in (command.get_subcommands()).filter(|own| own.get_name() != "help") {
        let own = own.clone().mut_args(|argument| {
            let is_hidden = argument.is_hide_set() || is_common(&argument);
            argument.hide(is_hidden)
        });
        console.print(part(&format!("morboy {}", own.get_name()), own)?)?;
    }
    console.print(surroundings().to_roff())?;
    Ok(Exit::Clean)
}

/// What is said of one command.
fn part(heading: &str, command: Command) -> io::Result<String> {
    let man = Man::new(command);
    Ok(format!(
        ".SH \"{heading}\"\n{}.PP\n{}{}.PP\n.nf\n{}.fi\n",
        body(&man, Man::render_synopsis_section)?,
        body(&man, Man::render_description_section)?,
        body(&man, Man::render_options_section)?,
        body(&man, Man::render_extra_section)?,
    ))
}

/// A section without the preamble and the English heading that each is given.
fn body(man: &Man, section: fn(&Man, &mut dyn Write) -> io::Result<()>) -> io::Result<String> {
    let mut roff = Vec::new();
    section(man, &mut roff)?;
    let (roff, is_heading) = (String::from_utf8_lossy(&roff), |line: &&str| {
        line.starts_with(".SH")
    });
    let lines = roff
        .split_inclusive('\n')
        .skip_while(|line| !is_heading(line));
    Ok(lines.filter(|line| !is_heading(line)).collect())
}

fn write_entry(page: &mut Roff, term: &str, description: &str) {
    page.control("TP", [])
        .text([bold(term)])
        .text([roman(description)]);
}

fn surroundings() -> Roff {
    let mut roff = Roff::new();
    let page = &mut roff;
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
    roff
}
