//! `morboy dispute`.

use indicatif::{ProgressBar, ProgressStyle};
use morboy::{Dispute, Player};

use super::console::{Console, Format, Outcome};
use super::exit::Exit;
use super::game::GameArgs;
use super::help;
use super::words::{pick, say};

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
    #[command(flatten)]
    game: GameArgs,
    #[arg(long, help = help::text(
        "Сосчитать расстановки, подходящие к ответам игрока, чьего флота нет",
        "Count the fleets that fit the answers of a player whose fleet is missing",
    ))]
    count: bool,
    #[arg(long, default_value = "human", help = help::text("Вид решения", "The form of the ruling"))]
    format: Format,
    #[arg(long, help = help::text(
        "Код выхода 1 и при предупреждении или расхождении записей",
        "Exit with 1 on a warning or a difference between the records too",
    ))]
    strict: bool,
    #[arg(long, help = help::text(
        "Показать списки целиком, а не только первые несколько пунктов",
        "Show each list whole, not only its first few entries"
    ))]
    all: bool,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let mut dispute = match args.game.read(false, console) {
        Ok((ruling, compared)) => compared.unwrap_or_else(|| ruling.dispute()),
        Err(exit) => return Ok(exit),
    };
    console.note(Exit::of(dispute.ruling(), args.strict));
    if dispute.is_faulty_either_way() || args.strict && dispute.records_differ() {
        console.note(Exit::Faulty);
    }
    if args.count {
        count(&mut dispute, &args.game.name(), console);
    }
    match args.format {
        Format::Human => console.print(dispute.to_terminal(console.style().all(args.all)))?,
        Format::Json => console.print(serde_json::to_string(&dispute)? + "\n")?,
    }
    Ok(Exit::Clean)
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
