//! `morboy explain`.

use morboy::{Code, Language, escape};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help;
use super::offered::Offered;
use super::words::say;

/// How many bytes of an unknown topic are quoted back.
const MOST_QUOTED: usize = 120;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Объяснить ошибку или замечание: правило и пример",
        "Explain a finding: its rule and an example"
    ),
    after_help = help::text(
        "Примеры:\n  morboy explain\n  morboy explain hit-on-single-deck\n  morboy explain двигал корабль",
        "Examples:\n  morboy explain\n  morboy explain hit-on-single-deck\n  morboy explain moved a ship"
    )
)]
pub(super) struct Args {
    #[arg(
        value_name = "CODE",
        value_parser = any_code(),
        hide_possible_values = true,
        help = help::text(
            "Код из квадратных скобок в отчёте или обычные слова; без них — список всех кодов",
            "The code in a report's square brackets, or everyday words; without any, every code is listed"
        )
    )]
    words: Vec<String>,
}

/// Offers the codes to shell completion, but lets any word through, to be answered in the user's language.
fn any_code() -> Offered<String> {
    let names = Code::ALL.iter().map(|code| code.name());
    Offered(names.collect(), |word| Some(word.to_owned()))
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let (language, style, asked) = (console.language(), console.style(), args.words.join(" "));
    let codes = match args.words.is_empty() {
        true => Code::ALL.to_vec(),
        false => Code::find(&asked),
    };
    match codes[..] {
        [] => return Ok(console.complain(&not_found(&asked, language))),
        [code] => console.print(code.explain(language, style))?,
        _ => console.print(Code::list(&codes, language, style))?,
    }
    Ok(Exit::Clean)
}

fn not_found(asked: &str, language: Language) -> String {
    let nearest = Code::nearest(asked);
    let asked = escape(&asked[..asked.floor_char_boundary(MOST_QUOTED)]);
    match nearest {
        Some(nearest) => say!(
            language,
            "кода «{asked}» нет; ближе всего {nearest}. Все коды: morboy explain",
            "there is no code “{asked}”; the nearest is {nearest}. To list them all: morboy explain"
        ),
        None => say!(
            language,
            "по запросу «{asked}» ничего не нашлось. Все коды: morboy explain",
            "nothing was found for “{asked}”. To list the codes: morboy explain"
        ),
    }
}
