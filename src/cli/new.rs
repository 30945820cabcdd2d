//! `morboy new`.

use morboy::{Language, Preset, Template};

use super::console::{Console, Outcome};
use super::destination::Destination;
use super::help;
use super::house_rules::HouseRules;
use super::reading::presets;
use super::words::say;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Напечатать заготовку записи с примером каждой строки",
        "Print a record to fill in, with an example of each line"
    ),
    after_help = help::text(
        "Примеры:\n  morboy new -o партия.txt\n  morboy new Лена Миша --rules учебные -o партия.txt\n  morboy new Лена Миша --sheets -o листки.txt",
        "Examples:\n  morboy new -o game.txt\n  morboy new Ann Bob --rules training -o game.txt\n  morboy new Ann Bob --sheets -o sheets.txt"
    )
)]
pub(super) struct Args {
    #[arg(value_name = "NAME", help = help::text(
        "Имена двух игроков; имя из нескольких слов возьмите в кавычки",
        "The two players' names; put a name of several words in quotes"
    ))]
    names: Vec<String>,
    #[arg(
        long,
        value_name = "PRESET",
        value_parser = presets(),
        default_value = "classic",
        help = help::text("Правила партии", "The game's rules")
    )]
    rules: Preset,
    #[command(flatten)]
    house_rules: HouseRules,
    #[arg(long, help = help::text(
        "Напечатать пустые поля, чтобы переписать в них два бумажных листка",
        "Print empty grids to copy two paper sheets into"
    ))]
    sheets: bool,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let language = console
        .chosen_language
        .or_else(|| script_of(&args.names.concat()))
        .unwrap_or_else(|| console.language());
    let rules = args.house_rules.apply(args.rules.rules());
    let template = Template::new(language).rules(rules);
    let template = match args.names.as_slice() {
        [] => template,
        [one, other] => match template.players(one, other) {
            Ok(template) => template,
            Err(error) => return Ok(console.complain(&error.to_string())),
        },
        _ => {
            return Ok(console.complain(&say!(
                language,
                "нужны два имени или ни одного, например: morboy new Лена \"Миша Петров\"",
                "give two names or none, as in: morboy new Ann \"Bob Smith\""
            )));
        }
    };
    let text = if args.sheets {
        template.sheets()
    } else {
        template.record()
    };
    args.destination.write_from(&text, &[], language, console)
}

fn script_of(names: &str) -> Option<Language> {
    if names.contains(|c| matches!(c, 'Ѐ'..='ӿ')) {
        return Some(Language::Russian);
    }
    let is_latin = names.contains(|c: char| c.is_ascii_alphabetic());
    is_latin.then_some(Language::English)
}
