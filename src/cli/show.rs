//! `morboy show`.

use clap::ValueEnum;
use morboy::Player;

use super::console::{Console, Outcome};
use super::destination::Destination;
use super::game::GameArgs;
use super::help;
use super::words::say;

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

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Svg,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let ruling = match args.game.drawable(false, console) {
        Ok(ruling) => ruling,
        Err(exit) => return Ok(exit),
    };
    let file = args.game.name();
    let moment = match args.at.map(|shot| ruling.after_shot(shot)).transpose() {
        Ok(moment) => moment.unwrap_or_else(|| ruling.end()),
        Err(error) => return Ok(console.complain_of(&file, &error.to_string())),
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
                return Ok(console.complain_of(&file, &morboy::escape(&cause)));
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
