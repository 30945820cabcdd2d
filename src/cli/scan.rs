//! `morboy scan`, and two photos in place of two records.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use morboy::{Options, Photo, Ruling, Scan, ScannedGrid, Size};
use serde::Serialize;

use super::console::{Console, Outcome};
use super::destination::Destination;
use super::exit::Exit;
use super::help;
use super::inputs::Input;
use super::unread::Unread;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Прочитать листки с фотографий и напечатать их как запись",
        "Read the sheets from photos, and print them as a record"
    ),
    after_help = help::text(
        "Примеры:\n  morboy scan лена.jpg миша.jpg -o партия.txt\n  morboy scan лена.jpg --board 8x8 --format json\n\n\
         Знак ? стоит в клетках, которые не удалось разобрать. Сверьте запись с листками\n\
         и удалите строку «Не сверено»: пока она стоит, судья никого не винит.",
        "Examples:\n  morboy scan ann.jpg bob.jpg -o game.txt\n  morboy scan ann.jpg --board 8x8 --format json\n\n\
         A ? is a cell that could not be made out. Check the record against the sheets\n\
         and remove its “Unchecked” line: under it, the referee blames nobody."
    )
)]
pub(super) struct Args {
    #[arg(value_name = help::text("ФОТО", "PHOTO"), help = help::text(
        "Снимок листка с обоими полями, JPEG или PNG",
        "A JPEG or PNG of one player's sheet, with both grids",
    ))]
    file: PathBuf,
    #[arg(value_name = "OTHER", help = help::text(
        "Снимок листка соперника",
        "A photo of the other player's sheet",
    ))]
    other: Option<PathBuf>,
    #[arg(long, value_name = help::text("РАЗМЕР", "SIZE"), value_parser = board, help = help::text(
        "Столбцы и строки поля, от 2x2 до 26x26; без этого параметра — 10x10 или 5x5",
        "A grid's columns and rows, from 2x2 to 26x26; without it, 10x10 or 5x5",
    ))]
    board: Option<Size>,
    #[arg(long, default_value = "text", help = help::text(
        "Запись или по строке JSON на каждый снимок",
        "A record, or a line of JSON for each photo",
    ))]
    format: Format,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Serialize)]
struct Json<'a> {
    schema: u8,
    file: String,
    grids: &'a [ScannedGrid],
}

fn board(text: &str) -> Result<Size, &'static str> {
    let side = |side: &str| side.parse().ok().filter(|own| (2..=26).contains(own));
    let sides = text.split_once(['x', 'X', '×', 'х', 'Х']);
    let (columns, rows) =
        (sides.and_then(|(columns, rows)| side(columns).zip(side(rows)))).ok_or("no size")?;
    Ok(Size { columns, rows })
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let paths = Vec::from_iter([&args.file].into_iter().chain(&args.other));
    let scans = Vec::from_iter(paths.iter().map(|path| scan(path, args.board, console)));
    let record = match &scans[..] {
        [Ok(only)] => Some(only.record(console.language())),
        [Ok(one), Ok(other)] => joined([(paths[0], one), (paths[1], other)], console).ok(),
        _ => None,
    };
    let line = |(path, scan): (&&PathBuf, &Result<Scan, Exit>)| {
        let (schema, file, grids) = (1, Input::of(path).name(), scan.as_ref().ok()?.grids());
        Some(
            serde_json::to_string(&Json {
                schema,
                file,
                grids,
            })
            .ok()?
                + "\n",
        )
    };
    let output = match args.format {
        Format::Text => record.unwrap_or_default(),
        Format::Json => paths.iter().zip(&scans).filter_map(line).collect(),
    };
    if output.is_empty() {
        return Ok(Exit::Unreadable);
    }
    let sources = Vec::from_iter(paths.iter().map(|path| Input::of(path)));
    (args.destination).write_from(&output, &sources, console.language(), console)
}

/// The game on two sheets, if both files are pictures. A failure has been reported.
pub(super) fn game_of_two(
    paths: [&Path; 2],
    options: &Options,
    console: &mut Console,
) -> Result<Option<Ruling>, Exit> {
    // A pipe could not be read again.
    let is_picture = |path: &Path| {
        path.is_file() && start_of(path, 16).is_ok_and(|start| Photo::is_readable(&start))
    };
    if !paths.into_iter().all(is_picture) {
        return Ok(None);
    }
    let [one, other] = paths.map(|path| scan(path, None, console));
    let record = joined([(paths[0], &one?), (paths[1], &other?)], console)?;
    match options.clone().file_name(&names(paths)).check(&record) {
        Ok(rulings) => Ok(rulings.into_iter().next()),
        Err(error) => Err(Unread::of(&names(paths), error).report(console)),
    }
}

fn start_of(path: &Path, length: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (Input::of(path).open()?.take(length)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn scan(path: &Path, board: Option<Size>, console: &mut Console) -> Result<Scan, Exit> {
    let name = Input::of(path).name();
    let bytes = start_of(path, Photo::MOST_BYTES as u64 + 1)
        .map_err(|error| Unread::of(&name, error).report(console))?;
    (Photo::decode(&bytes).and_then(|photo| photo.scan(board)))
        .map_err(|error| console.complain_of(&name, &error.message(console.language())))
}

fn joined(sheets: [(&Path, &Scan); 2], console: &mut Console) -> Result<String, Exit> {
    let (language, names) = (console.language(), names(sheets.map(|own| own.0)));
    (sheets[0].1.record_with(sheets[1].1, language))
        .map_err(|error| console.complain_of(&names, &error.message(language)))
}

fn names(paths: [&Path; 2]) -> String {
    paths.map(|path| Input::of(path).name()).join(", ")
}
