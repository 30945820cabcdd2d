//! `morboy sheet`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use morboy::{Handout, HandoutError, Ruling, escape};

use super::console::{Console, Outcome};
use super::destination::Destination;
use super::exit::Exit;
use super::house_rules::HouseRules;
use super::inputs::Input;
use super::reading::ReadingArgs;
use super::words::say;
use super::{game, help};

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Сделать лист для печати: пустые поля и пример партии",
        "Make a handout to print: blank boards and an example game",
    ),
    after_help = help::text(
        "Примеры:\n  morboy sheet -o лист.html\n  morboy sheet --rules training --silent-sinking -o лист.html\n  morboy sheet --columns РЕСПУБЛИКА --example партия.txt -o лист.html",
        "Examples:\n  morboy sheet -o sheet.html\n  morboy sheet --rules hasbro --salvo -o sheet.html\n  morboy sheet --columns A-J --example game.txt -o sheet.html",
    ),
    mut_arg("rules", |rules| rules.help(help::text(
        "Правила для пустых полей; без этого параметра — как в --example, иначе классические",
        "The rules of the blank boards; without it, those of --example, else classic",
    ))),
)]
pub(super) struct Args {
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    house_rules: HouseRules,
    #[arg(long, value_name = "LETTERS", help = help::text(
        "Буквы над столбцами: все подряд или промежуток, например А-Й",
        "The letters over the columns: all of them, or a range such as A-J",
    ))]
    columns: Option<String>,
    #[arg(long, value_name = "FILE", help = help::text(
        "Своя партия для второй страницы",
        "Your own game for the second page",
    ))]
    example: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "example", help = help::text(
        "Номер партии, если в файле с примером их несколько",
        "Which game, if the example's file has several",
    ))]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    // The flag is about the blank boards: the example keeps its own rules.
    let mut reading = args.reading.clone();
    let preset = reading.rules.take();
    let (options, file) = (
        reading.options(console),
        args.example.as_deref().map(Input::of),
    );
    let name = file.as_ref().map(Input::name).unwrap_or_default();
    let read = |file| {
        game::drawable(
            game::read(file, args.game, &options, console)?,
            &name,
            console,
        )
    };
    let example = match file.as_ref().map(read).transpose() {
        Ok(example) => example,
        Err(exit) => return Ok(exit),
    };
    let language = example
        .as_ref()
        .map_or(console.language(), Ruling::language);
    let rules = match (preset, &example) {
        (None, Some(example)) => example.rules().clone(),
        _ => preset.unwrap_or_default().rules(),
    };
    let mut handout = Handout::new(language).rules(args.house_rules.apply(rules));
    if let Some(letters) = &args.columns {
        handout = handout.columns(letters);
    }
    if let Some(example) = &example {
        handout = handout.example(example);
    }
    let pages = match handout.to_html() {
        Ok(pages) => pages,
        Err(HandoutError::Columns(why)) => return Ok(console.complain_of("--columns", &why)),
        Err(error) => return Ok(console.complain_of(&name, &error.to_string())),
    };
    if example.is_some_and(|example| Exit::of(&example, false) != Exit::Clean) {
        let name = escape(&name);
        console.remark(&say!(
            language,
            "morboy: {name}: в примере есть ошибки; их покажет morboy check",
            "morboy: {name}: the example has faults; morboy check will show them"
        ));
    }
    args.destination
        .write_from(&pages, file.as_slice(), language, console)
}
