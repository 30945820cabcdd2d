//! `morboy dispute`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::reading::ReadingArgs;
use super::{files, help};
use crate::copies::{self, BySide, Comparison};
use crate::dispute::{self, CountRefusal, HiddenFleet, Settlement};
use crate::game::ByPlayer;
use crate::language::say;
use crate::referee::Code;
use crate::render::dispute::{self as render, Dispute, DisputeJson};
use crate::render::wording::{self, Voice};
use crate::ruling::Case;
use crate::{Options, Ruling};

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Рассудить спор: итог, первая важная ошибка и что теперь делать",
        "Settle a dispute: the result, the first fault that mattered, and the remedy"
    ),
    after_help = help::text(
        "Примеры:\n  morboy dispute партия.txt\n  morboy dispute лена.txt миша.txt\n  morboy dispute партия.txt --count",
        "Examples:\n  morboy dispute game.txt\n  morboy dispute ann.txt bob.txt\n  morboy dispute game.txt --count"
    )
)]
pub(super) struct Args {
    #[arg(
        value_name = help::text("ФАЙЛ", "FILE"),
        help = help::text("Запись партии или - для стандартного ввода", "A record, or - for standard input")
    )]
    file: PathBuf,
    #[arg(
        value_name = help::text("ВТОРОЙ", "OTHER"),
        help = help::text("Запись той же партии, которую вёл соперник", "The other player's record of the same game")
    )]
    other: Option<PathBuf>,
    #[arg(
        long,
        value_name = "N",
        help = help::text("Номер партии, если в файле их несколько", "Which game, in a file of several")
    )]
    game: Option<NonZeroUsize>,
    #[arg(
        long,
        help = help::text(
            "Сосчитать расстановки, подходящие к ответам игрока, чьего флота нет",
            "Count the fleets that fit the answers of a player whose fleet is missing"
        )
    )]
    count: bool,
    #[arg(long, default_value = "human", help = help::text("Вид решения", "The form of the ruling"))]
    format: Format,
    #[arg(
        long,
        help = help::text(
            "Код выхода 1 и при предупреждении или расхождении записей",
            "Exit with 1 on a warning or a difference between the records too"
        )
    )]
    strict: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Human,
    Json,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let (ruling, comparison) = match read(args, console) {
        Ok(read) => read,
        Err(exit) => return Ok(exit),
    };
    let case = ruling.case();
    console.note(Exit::of(case, args.strict));
    let mut differences = comparison
        .iter()
        .flat_map(|comparison| &comparison.differences);
    if differences.any(|difference| args.strict || difference.is_faulty_either_way) {
        console.note(Exit::Faulty);
    }
    let dispute = Dispute {
        settlement: Settlement::of(&case.record, &case.verdict),
        explanations: dispute::explanations(&case.record, &case.verdict),
        counts: if args.count {
            counts(case, console)
        } else {
            ByPlayer::default()
        },
        comparison,
        ruling,
    };
    match args.format {
        Format::Human => console.print(render::human(&dispute, console.paint))?,
        Format::Json => {
            console.print(serde_json::to_string(&DisputeJson::new(&dispute))? + "\n")?
        }
    }
    Ok(Exit::Clean)
}

/// The ruling on one record, or on two pooled. A failure has been reported.
fn read(args: &Args, console: &mut Console) -> Result<(Ruling, Option<Comparison>), Exit> {
    let options = args.reading.options(console);
    let Some(other) = &args.other else {
        return Ok((
            files::read_game(&args.file, args.game, &options, console)?,
            None,
        ));
    };
    let file = read_copy(&args.file, args.game, &options, console)?;
    let other = read_copy(other, args.game, &options, console)?;
    let cases = BySide([file.case(), other.case()]);
    match copies::pool(cases, &options) {
        Ok((case, comparison)) => Ok((Ruling::new(case), Some(comparison))),
        Err(mismatch) => {
            let names = cases.0.map(|case| case.file.as_deref().unwrap_or_default());
            Err(console.complain_of(
                &names.join(", "),
                &render::mismatch(mismatch, file.case().language),
            ))
        }
    }
}

/// One of two records. One that went past a limit was not read, so there is nothing to compare.
fn read_copy(
    path: &Path,
    game: Option<NonZeroUsize>,
    options: &Options,
    console: &mut Console,
) -> Result<Ruling, Exit> {
    let ruling = files::read_game(path, game, options, console)?;
    let case = ruling.case();
    match case
        .verdict
        .faults
        .iter()
        .find(|fault| fault.value.code() == Code::Limit)
    {
        Some(fault) => {
            let place = format!(
                "{}:{}",
                case.file.as_deref().unwrap_or_default(),
                case.line_at(fault.span.start()).value
            );
            Err(console.complain_of(&place, &wording::of_fault(case, fault).message))
        }
        None => Ok(ruling),
    }
}

/// Counts each hidden fleet. A refusal is reported, and the ruling goes on without that count.
fn counts(case: &Case, console: &mut Console) -> ByPlayer<Option<u128>> {
    let mut counts = ByPlayer::default();
    if case.record.fleets.0.iter().all(Option::is_some) {
        console.remark(&say!(
            case.language,
            "morboy: оба флота есть в записи, считать нечего",
            "morboy: both fleets are shown, so there is nothing to count"
        ));
    }
    let mut last: Option<(&HiddenFleet, Result<u128, Option<CountRefusal>>)> = None;
    for hidden in &case.hidden {
        let counted = match last {
            _ if case.record.doubts_rules() => Err(None),
            // Before the first shot both boards are alike, and the count is at its longest.
            Some((earlier, counted)) if earlier.clues == hidden.clues => counted,
            _ => count_with_progress(case, hidden).map_err(Some),
        };
        last = Some((hidden, counted));
        counts[hidden.owner] = counted.ok();
        if let Err(refusal) = counted {
            let name = Voice::new(case).name(hidden.owner);
            console.complain_of(
                case.file.as_deref().unwrap_or_default(),
                &render::count_refusal(&name, refusal, case.language),
            );
        }
    }
    counts
}

/// The bar is drawn on standard error, and only if that is a terminal.
fn count_with_progress(case: &Case, hidden: &HiddenFleet) -> Result<u128, CountRefusal> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let message = case.language.pick("Подсчёт расстановок", "Counting fleets");
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_message(message);
    let counted = dispute::count(&case.record.rules, &hidden.clues, &mut |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    counted
}
