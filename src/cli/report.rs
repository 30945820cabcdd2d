//! `morboy report`.

use super::console::{Console, Outcome};
use super::destination::Destination;
use super::game::GameArgs;
use super::help;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Сделать страницу с решением и повтором партии по ходам",
        "Make a page with the ruling and a replay of the game",
    ),
    after_help = help::text(
        "Примеры:\n  morboy report партия.txt -o партия.html\n  morboy report лена.txt миша.txt -o партия.html\n  morboy report турнир.txt --game 3 -o третья.html",
        "Examples:\n  morboy report game.txt -o game.html\n  morboy report ann.txt bob.txt -o game.html\n  morboy report club.txt --game 3 -o third.html",
    ),
)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[arg(long, help = help::text("Показать и выстрелы впустую", "Also show wasted shots"))]
    hints: bool,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let ruling = match args.game.drawable(args.hints, console) {
        Ok(ruling) => ruling,
        Err(exit) => return Ok(exit),
    };
    args.destination.write_from(
        &ruling.report(),
        &args.game.sources(),
        ruling.language(),
        console,
    )
}
