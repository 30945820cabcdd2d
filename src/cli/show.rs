//! `morboy show`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use morboy::{Code, Options, Player, Ruling};

use super::console::{Console, Outcome};
use super::destination::Destination;
use super::exit::Exit;
use super::inputs::Input;
use super::reading::ReadingArgs;
use super::words::say;
use super::{files, help};

#[derive(clap::Args, Debug)]
#[command(
    about = help::text("Нарисовать поля", "Draw the boards"),
    after_help = help::text(
        "Примеры:\n  morboy show партия.txt\n  morboy show партия.txt --at 5\n  morboy show партия.txt --format svg -o поля.svg",
        "Examples:\n  morboy show game.txt\n  morboy show game.txt --at 5\n  morboy show game.txt --format svg -o boards.svg",
    ),
)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[arg(long, value_name = "N", help = help::text(
        "После выстрела с этим номером; 0 — до первого; без этого параметра — конец партии",
        "After the shot with this number; 0 is before the first; without it, the end",
    ))]
    at: Option<u32>,
    #[arg(long, default_value = "text", help = help::text("Текст или картинка", "Text or a picture"))]
    format: Format,
    #[arg(long, help = help::text("Рисовать простыми знаками, без псевдографики", "Draw with ASCII signs only"))]
    ascii: bool,
    #[arg(long, value_name = "NAME", help = help::text("Только поле этого игрока", "Only this player's board"))]
    player: Option<String>,
    #[arg(long, help = help::text("Без кораблей, как видит стреляющий", "With no ships, as the shooter sees it"))]
    hide_ships: bool,
    #[arg(long, help = help::text("Без легенды и подписи", "With no legend and no caption"))]
    bare: bool,
    #[command(flatten)]
    destination: Destination,
}

/// The game to draw.
#[derive(clap::Args, Debug)]
pub(super) struct GameArgs {
    #[arg(value_name = "FILE", help = help::text(
        "Запись партии или «-» для стандартного ввода",
        "A record, or - for standard input",
    ))]
    file: PathBuf,
    #[arg(value_name = help::text("ВТОРОЙ", "OTHER"), help = help::text(
        "Листок второго игрока, если он в отдельном файле",
        "The other player's sheet, if it is in a file of its own",
    ))]
    other: Option<PathBuf>,
    #[arg(long, value_name = "N", help = help::text(
        "Номер партии, если в файле их несколько",
        "Which game, if the file has several",
    ))]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Svg,
}

impl GameArgs {
    pub(super) fn sources(&self) -> Vec<Input> {
        let files = [&self.file].into_iter().chain(&self.other);
        files.map(|file| Input::of(file)).collect()
    }

    /// The game in one file, or pooled from two. A failure has been reported.
    pub(super) fn read(&self, hints: bool, console: &mut Console) -> Result<Ruling, Exit> {
        let options = self.reading.options(console).hints(hints);
        let ruling = read_drawable(&self.file, self.game, &options, console)?;
        let Some(other) = &self.other else {
            return Ok(ruling);
        };
        let names = format!("{}, {}", self.file.display(), other.display());
        let other = read_drawable(other, self.game, &options, console)?;
        let dispute = (ruling.dispute_with(&other, &options))
            .map_err(|error| console.complain_of(&names, &error.to_string()))?;
        if dispute.records_differ() {
            console.remark(&say!(
                ruling.language(),
                "morboy: записи расходятся; все расхождения покажет morboy dispute",
                "morboy: the records differ; morboy dispute will list every difference"
            ));
        }
        Ok(dispute.ruling().clone())
    }
}

/// A game, unless it went past a limit and so left nothing to draw. A failure has been reported.
pub(super) fn read_drawable(
    file: &Path,
    game: Option<NonZeroUsize>,
    options: &Options,
    console: &mut Console,
) -> Result<Ruling, Exit> {
    let ruling = files::read_game(file, game, options, console)?;
    let mut findings = ruling.findings().iter();
    match findings.find(|finding| finding.kind() == Code::Limit) {
        Some(limit) => {
            let place = format!("{}:{}", file.to_string_lossy(), limit.line());
            Err(console.complain_of(&place, &limit.to_string()))
        }
        None => Ok(ruling),
    }
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let ruling = match args.game.read(false, console) {
        Ok(ruling) => ruling,
        Err(exit) => return Ok(exit),
    };
    let file = args.game.file.as_path();
    let moment = match args.at.map(|shot| ruling.after_shot(shot)).transpose() {
        Ok(moment) => moment.unwrap_or_else(|| ruling.end()),
        Err(error) => return Ok(console.complain_of(&file.to_string_lossy(), &error.to_string())),
    };
    let mut moment = moment.hide_ships(args.hide_ships).bare(args.bare);
    if let Some(name) = &args.player {
        let [one, other] = ruling.players();
        let is_named = |own: &str| own.to_lowercase() == name.to_lowercase();
        moment = match (is_named(one), is_named(other)) {
            (true, _) => moment.only(Player::One),
            (_, true) => moment.only(Player::Two),
            _ => {
                let cause = say!(
                    ruling.language(),
                    "игрока «{name}» нет: играют {one} и {other}",
                    "there is no player “{name}”: the players are {one} and {other}"
                );
                return Ok(console.complain_of(&file.to_string_lossy(), &morboy::escape(&cause)));
            }
        };
    }
    let drawing = match args.format {
        Format::Text => moment.to_terminal(args.destination.style(console).ascii(args.ascii)),
        Format::Svg => moment.to_svg(),
    };
    args.destination
        .write_from(&drawing, &args.game.sources(), ruling.language(), console)
}
