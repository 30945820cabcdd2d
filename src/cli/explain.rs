//! `morboy explain`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help;
use crate::language::say;
use crate::referee::Code;
use crate::render::escape::brief;
use crate::render::explain;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Объяснить ошибку или замечание: правило и пример",
        "Explain a finding: its rule and an example"
    ),
    after_help = help::text(
        "Примеры:\n  morboy explain\n  morboy explain hit-on-single-deck",
        "Examples:\n  morboy explain\n  morboy explain hit-on-single-deck"
    )
)]
pub(super) struct Args {
    #[arg(
        value_name = help::text("КОД", "CODE"),
        value_parser = AnyCode,
        hide_possible_values = true,
        help = help::text(
            "Код из квадратных скобок в отчёте; без него — список всех кодов",
            "The code in a report's square brackets; without it, every code is listed"
        )
    )]
    code: Option<String>,
}

/// Offers the codes to shell completion, but lets any word through, to be answered in the user's language.
#[derive(Clone)]
struct AnyCode;

impl TypedValueParser for AnyCode {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<String, clap::Error> {
        Ok(word.to_string_lossy().into_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Code::ALL.iter().map(|code| code.name().into())))
    }
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let (language, paint) = (console.language(), console.paint);
    let Some(asked) = &args.code else {
        console.print(explain::list(language, paint))?;
        return Ok(Exit::Clean);
    };
    let name = bare_name(asked);
    if !name.contains(|c: char| c.is_ascii_alphabetic()) {
        let asked = brief(asked);
        return Ok(console.complain(&say!(
            language,
            "кода «{asked}» нет. Все коды: morboy explain",
            "there is no code “{asked}”. To list them all: morboy explain"
        )));
    }
    let nearest = nearest(&name);
    if nearest.name() != name {
        let (asked, nearest) = (brief(asked), nearest.name());
        return Ok(console.complain(&say!(
            language,
            "кода «{asked}» нет; ближе всего {nearest}. Все коды: morboy explain",
            "there is no code “{asked}”; the nearest is {nearest}. To list them all: morboy explain"
        )));
    }
    console.print(explain::page(nearest, language, paint))?;
    Ok(Exit::Clean)
}

/// `false-miss`, also from `error[false-miss]:` as copied from a report, or from `FALSE_MISS`.
fn bare_name(asked: &str) -> String {
    let inside = asked.split(['[', ']']).nth(1).unwrap_or(asked);
    inside.trim().to_lowercase().replace(['_', ' '], "-")
}

fn nearest(name: &str) -> Code {
    let likeness =
        |code: &Code| strsim::sorensen_dice(name, code.name()) + strsim::jaro(name, code.name());
    let codes = Code::ALL.iter().copied();
    codes
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        .unwrap_or(Code::Syntax)
}
