//! `morboy seal`.

use std::path::PathBuf;

use morboy::{Ruling, SealError, SealErrorKind};

use super::console::{Console, Format, Outcome};
use super::exit::Exit;
use super::inputs::Input;
use super::reading::ReadingArgs;
use super::words::say;
use super::{game, help};

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Поставить на свой флот печать: она докажет, что корабли не двигали",
        "Seal your fleet, to prove later that no ship was moved"
    ),
    after_help = help::text(
        "Примеры:\n  morboy seal мой-флот.txt\n  morboy seal мой-флот.txt --rules учебные",
        "Examples:\n  morboy seal my-fleet.txt\n  morboy seal my-fleet.txt --rules training"
    )
)]
pub(super) struct Args {
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true, help = help::text(
        "Запись с одним флотом; без файла читается стандартный ввод",
        "A record of one fleet; without it, standard input is read",
    ))]
    file: PathBuf,
    #[arg(long, default_value = "human", help = help::text("Вид вывода", "The form of the output"))]
    format: Format,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let options = args.reading.options(console);
    let ruling = match game::read(&Input::of(&args.file), None, &options, console) {
        Ok(ruling) => ruling,
        Err(exit) => return Ok(exit),
    };
    let mut key = [0; 16];
    if let Err(error) = getrandom::fill(&mut key) {
        return Ok(console.complain(&say!(
            ruling.language(),
            "система не выдала случайных чисел для ключа: {error}",
            "the system gave no random numbers for a key: {error}"
        )));
    }
    let sealed = match ruling.seal(key) {
        Ok(sealed) => sealed,
        Err(error) => return Ok(refuse(args, &ruling, &error, console)),
    };
    match args.format {
        Format::Json => console.print(serde_json::to_string(&sealed)? + "\n")?,
        Format::Human => {
            console.print(format!("{sealed}\n"))?;
            console.remark(&say!(
                ruling.language(),
                "Первую строку отправь сопернику сейчас, до первого выстрела.\nВторую сохрани и никому не показывай до конца игры, а потом покажи вместе с кораблями.",
                "Send the first line to the other player now, before the first shot.\nKeep the second one secret until the game is over, then show it with your ships."
            ));
        }
    }
    Ok(Exit::Clean)
}

fn refuse(args: &Args, ruling: &Ruling, error: &SealError, console: &mut Console) -> Exit {
    if matches!(
        error.kind(),
        SealErrorKind::Illegal | SealErrorKind::Unclear
    ) {
        console.remark(ruling.to_terminal(console.style()).trim_end());
    }
    let name = Input::of(&args.file).name();
    if error.kind() != SealErrorKind::Illegal {
        return console.complain_of(&name, &error.to_string());
    }
    console.remark(&format!("morboy: {}: {error}", morboy::escape(&name)));
    Exit::Faulty
}
