//! `morboy pair`.

use std::path::PathBuf;

use clap::ValueEnum;
use morboy::{Language, System};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help;
use super::tournament::{Purpose, TournamentArgs};

#[derive(clap::Args, Debug)]
#[command(
    about = help::text("Составить пары следующего тура", "Pair the players for the next round"),
    after_help = help::text(
        "Примеры:\n  \
         morboy pair --roster класс.txt > итоги.txt\n  \
         morboy pair итоги.txt --roster класс.txt --absent Зоя >> итоги.txt\n\n\
         Впишите счёт вместо ?:? — 1:0, 0:1 или «ничья». Первый в паре стреляет первым.\n\
         Пока у какой-нибудь партии нет итога, пары не составляются.",
        "Examples:\n  \
         morboy pair --roster class.txt > results.txt\n  \
         morboy pair results.txt --roster class.txt --absent Zoe >> results.txt\n\n\
         Write the score in place of ?:? as 1:0, 0:1 or “draw”. The first of a pair shoots first.\n\
         Nothing is paired while any game lacks its result."
    )
)]
pub(super) struct Args {
    #[arg(value_name = "PATH", help = help::text(
        "Файлы и папки с сыгранными партиями; без них составляется первый тур",
        "Files and folders with the games so far; without any, it is round 1",
    ))]
    paths: Vec<PathBuf>,
    #[arg(long, help = help::text(
        "Швейцарская система (без этого параметра) или круговая, где каждый играет с каждым",
        "Swiss, which is the default, or a round robin, where everyone meets everyone",
    ))]
    system: Option<SystemName>,
    #[arg(long, value_name = "NAME", help = help::text(
        "Кто пропускает этот тур; можно указать несколько раз",
        "Who misses this round; it may be given several times",
    ))]
    absent: Vec<String>,
    #[arg(long, default_value = "human", help = help::text(
        "Вид ответа: строки, куда вписать счёт, или для программ",
        "The form of the round: lines to fill in, or for programs",
    ))]
    format: Format,
    #[command(flatten)]
    tournament: TournamentArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum SystemName {
    #[value(alias = "швейцарская")]
    Swiss,
    #[value(alias = "круговая")]
    RoundRobin,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Human,
    Json,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let (games, purpose) = (&args.tournament, Purpose::Pairing);
    let Some(read) = games.read(&args.paths, purpose, console)? else {
        return Ok(Exit::Unreadable);
    };
    let system = args.system.map(|name| match name {
        SystemName::Swiss => System::Swiss,
        SystemName::RoundRobin => System::RoundRobin,
    });
    let absent: Vec<_> = args.absent.iter().map(String::as_str).collect();
    let round = match read.tournament.pair(system, &absent) {
        Ok(round) => round,
        Err(error) => {
            return Ok(console.complain(&error.message(console.language_of(read.languages))));
        }
    };
    // With no results yet, the names tell the language.
    let is_russian = round
        .pairs
        .concat()
        .concat()
        .contains(|c| matches!(c, 'А'..='я'));
    let of_names = is_russian.then_some(Language::Russian);
    let language = console.chosen_language.or(read.languages.language());
    let language = language.or(of_names).unwrap_or(Language::English);
    // The empty line keeps the heading apart from a last line that has no end.
    let gap = if round.number > 1 { "\n" } else { "" };
    console.print(match args.format {
        Format::Human => format!("{gap}{}", round.to_text(language)),
        Format::Json => serde_json::to_string(&round)? + "\n",
    })?;
    for note in round.notes(language) {
        console.remark(&note);
    }
    Ok(Exit::Clean)
}
