//! `morboy new`.

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help;
use super::reading::PresetName;
use crate::Language;
use crate::game::ByPlayer;
use crate::language::say;
use crate::mend;
use crate::record::lines::tidy;
use crate::render::escape::brief;
use crate::render::wording::terms;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Напечатать заготовку записи с примером каждой строки",
        "Print a record to fill in, with an example of each line"
    ),
    after_help = help::text(
        "Примеры:\n  morboy new > партия.txt\n  morboy new Лена Миша --rules учебные > партия.txt",
        "Examples:\n  morboy new > game.txt\n  morboy new Ann Bob --rules training > game.txt"
    )
)]
pub(super) struct Args {
    #[arg(value_name = help::text("ИМЯ", "NAME"), help = help::text(
        "Имена двух игроков; имя из нескольких слов возьмите в кавычки",
        "The two players' names; put a name of several words in quotes"
    ))]
    names: Vec<String>,
    #[arg(
        long,
        value_name = help::text("ПРАВИЛА", "PRESET"),
        ignore_case = true,
        default_value = "classic",
        help = help::text("Правила партии", "The game's rules")
    )]
    rules: PresetName,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let language = console
        .chosen_language
        .or_else(|| script_of(&args.names.concat()))
        .unwrap_or_else(|| console.language());
    let names = match args.names.as_slice() {
        [] => None,
        [one, other] => Some(ByPlayer([tidy(one), tidy(other)])),
        _ => {
            return Ok(console.complain(&say!(
                language,
                "нужны два имени или ни одного, например: morboy new Лена \"Миша Петров\"",
                "give two names or none, as in: morboy new Ann \"Bob Smith\""
            )));
        }
    };
    let Some(text) = mend::template(names, args.rules.into(), language) else {
        let quoted = |name: &String| terms::quoted(&brief(name), language);
        let names: Vec<String> = args.names.iter().map(quoted).collect();
        let names = names.join(language.pick(" и ", " and "));
        return Ok(console.complain(&say!(
            language,
            "{names} не прочтутся в записи как два игрока; нужны разные имена без знаков препинания, не похожие на клетку или на слово из игры",
            "{names} would not be read as two players; the names must differ, have no punctuation, and look like neither a cell nor a word of the game"
        )));
    };
    console.print(text)?;
    Ok(Exit::Clean)
}

fn script_of(names: &str) -> Option<Language> {
    if names.contains(|c| matches!(c, 'Ѐ'..='ӿ')) {
        return Some(Language::Russian);
    }
    let is_latin = names.contains(|c: char| c.is_ascii_alphabetic());
    is_latin.then_some(Language::English)
}
