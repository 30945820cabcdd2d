//! `morboy dispute`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use morboy::{Code, Dispute, Player};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::inputs::Input;
use super::reading::ReadingArgs;
use super::words::{pick, say};
use super::{files, help};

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
    #[arg(long, help = help::text(
        "Показать списки целиком, а не только первые несколько пунктов",
        "Show each list whole, not only its first few entries"
    ))]
    all: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Human,
    Json,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let mut dispute = match read(args, console) {
        Ok(dispute) => dispute,
        Err(exit) => return Ok(exit),
    };
    console.note(Exit::of(dispute.ruling(), args.strict));
    if dispute.is_faulty_either_way() || args.strict && dispute.records_differ() {
        console.note(Exit::Faulty);
    }
    if args.count {
        count(&mut dispute, &name_of(&args.file), console);
    }
    match args.format {
        Format::Human => console.print(dispute.to_terminal(console.style().all(args.all)))?,
        Format::Json => console.print(serde_json::to_string(&dispute)? + "\n")?,
    }
    Ok(Exit::Clean)
}

fn name_of(path: &Path) -> String {
    Input::of(path).name()
}

/// The dispute over one record, or two. A failure has been reported.
fn read(args: &Args, console: &mut Console) -> Result<Dispute, Exit> {
    let options = args.reading.options(console);
    let ruling = files::read_game(&args.file, args.game, &options, console)?;
    let Some(other_file) = &args.other else {
        return Ok(ruling.dispute());
    };
    let other = files::read_game(other_file, args.game, &options, console)?;
    ruling.dispute_with(&other, &options).map_err(|error| {
        let copies = [
            (&ruling, name_of(&args.file)),
            (&other, name_of(other_file)),
        ];
        let past_limit = copies.iter().find_map(|(ruling, name)| {
            let limit = (ruling.findings().iter()).find(|own| own.kind() == Code::Limit)?;
            Some(format!("{name}:{}", limit.line()))
        });
        let place = past_limit.unwrap_or_else(|| copies.map(|(_, name)| name).join(", "));
        console.complain_of(&place, &error.to_string())
    })
}

/// A refusal is reported, and the ruling goes on without that count.
fn count(dispute: &mut Dispute, file: &str, console: &mut Console) {
    let language = dispute.ruling().language();
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    // It is drawn on standard error, and only if that is a terminal.
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_message(pick(language, "Подсчёт расстановок", "Counting fleets"));
    let counts = dispute.count_fleets(|done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    if Player::BOTH
        .iter()
        .all(|&owner| dispute.ruling().fleet(owner).is_some())
    {
        console.remark(&say!(
            language,
            "morboy: оба флота есть в записи, считать нечего",
            "morboy: both fleets are shown, so there is nothing to count"
        ));
    }
    for refusal in counts.into_iter().filter_map(|(_, count)| count.err()) {
        console.complain_of(file, &refusal.to_string());
    }
}
