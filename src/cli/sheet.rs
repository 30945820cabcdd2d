//! `morboy sheet`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::console::{Console, Outcome};
use super::destination::Destination;
use super::exit::Exit;
use super::help;
use super::reading::ReadingArgs;
use super::show::read_drawable;
use crate::game::{Alphabet, ByPlayer, Heading, Player, Preset, Rules};
use crate::language::say;
use crate::record::{self, GameText, Key, SheetSource};
use crate::render::escape::{brief, escape};
use crate::render::page::handout::Handout;
use crate::render::wording::terms;
use crate::ruling::Case;
use crate::{Language, Options};

const TRAINING_GAME: &str = include_str!("../../samples/training.txt");
const ENGLISH_NAMES: [&str; 2] = ["Ann", "Bob"];

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Сделать лист для печати: пустые поля и пример партии",
        "Make a handout to print: blank boards and an example game",
    ),
    after_help = help::text(
        "Примеры:\n  morboy sheet -o лист.html\n  morboy sheet --rules training -o лист.html\n  morboy sheet --columns РЕСПУБЛИКА --example партия.txt -o лист.html",
        "Examples:\n  morboy sheet -o sheet.html\n  morboy sheet --rules hasbro -o sheet.html\n  morboy sheet --columns A-J --example game.txt -o sheet.html",
    ),
    mut_arg("rules", |rules| rules.help(help::text(
        "Правила для пустых полей; без этого параметра — как в --example, иначе классические",
        "The rules of the blank boards; without it, those of --example, else classic",
    ))),
)]
pub(super) struct Args {
    #[command(flatten)]
    reading: ReadingArgs,
    #[arg(long, value_name = "LETTERS", help = help::text(
        "Буквы над столбцами: все подряд или промежуток, например А-Й",
        "The letters over the columns: all of them, or a range such as A-J",
    ))]
    columns: Option<String>,
    #[arg(long, value_name = "FILE", help = help::text(
        "Своя партия для второй страницы",
        "Your own game for the second page",
    ))]
    example: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "example", help = help::text(
        "Номер партии, если в файле с примером их несколько",
        "Which game, if the example's file has several",
    ))]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let mut options = args.reading.options(console);
    // The flag is about the blank boards: the example keeps its own rules.
    let preset = options.rules.take();
    let file = args.example.as_deref();
    let read = |file| read_drawable(file, args.game, &options, console);
    let own = match file.map(read).transpose() {
        Ok(own) => own,
        Err(exit) => return Ok(exit),
    };
    let own = own.as_ref().map(|ruling| ruling.case());
    let language = own.map_or(console.language(), |own| own.language);
    let rules = match (preset, own) {
        (None, Some(own)) => own.record.rules.clone(),
        _ => preset.unwrap_or_default().rules(),
    };
    let heading = match &args.columns {
        Some(letters) => match read_heading(letters, &rules, language) {
            Ok(heading) => heading,
            Err(sentence) => return Ok(console.complain(&sentence)),
        },
        None => usual_heading(own, &rules, language),
    };
    let training = training_game(&heading, language);
    let handout = Handout {
        rules: &rules,
        heading: &heading,
        example: own.unwrap_or(&training),
    };
    let name = escape(handout.example.file.as_deref().unwrap_or_default());
    let pages = match handout.pages() {
        Ok(pages) => pages,
        Err(sentence) => return Ok(console.complain_of(&name, &sentence)),
    };
    if (handout.example.verdict.faults.iter())
        .any(|fault| fault.value.severity() == crate::Severity::Error)
    {
        console.remark(&say!(
            language,
            "morboy: {name}: в примере есть ошибки; их покажет morboy check",
            "morboy: {name}: the example has faults; morboy check will show them"
        ));
    }
    args.destination.write(&pages, file, language, console)
}

/// The example's letters if they fit, else the usual ones of its alphabet or of the language.
fn usual_heading(own: Option<&Case>, rules: &Rules, language: Language) -> Heading {
    let width = rules.board.columns;
    match own.map(|own| &own.record) {
        Some(own) if own.rules.board.columns == width => own.sheets[Player::One].heading.clone(),
        Some(own) => Heading::standard(own.alphabet, width),
        None => Heading::standard(language.pick(Alphabet::Cyrillic, Alphabet::Latin), width),
    }
}

/// Reads the letters as a record's own line of columns would be read.
fn read_heading(letters: &str, rules: &Rules, language: Language) -> Result<Heading, String> {
    let (width, shown) = (rules.board.columns, brief(letters));
    let [board, columns] = [Key::Board, Key::Columns].map(|key| terms::key(key, language));
    let size = terms::size(rules.board);
    let text = format!("{board}: {size}\n{columns}: {}", escape(letters));
    let record = record::read(&text, Some(rules.preset), None);
    let [sheet, _] = record.sheets.0;
    let is_read = record.notes.is_empty() && matches!(sheet.source, SheetSource::Declared(_));
    if is_read && sheet.heading.letters().len() == usize::from(width) {
        return Ok(sheet.heading);
    }
    let usual = usual_heading(None, rules, language);
    Err(say!(
        language,
        "--columns {shown}: нужны разные буквы, по одной на столбец (их {width}), например {usual}",
        "--columns {shown}: each of the {width} columns needs a letter of its own, as in {usual}"
    ))
}

/// The sample as the referee judges it, with the handout's letters and names.
fn training_game(heading: &Heading, language: Language) -> Case {
    let game = GameText {
        text: TRAINING_GAME.to_owned(),
        ..GameText::default()
    };
    let mut case = Case::judge(game, &Options::new().language(language));
    let width = usize::from(Preset::Training.rules().board.columns);
    for sheet in &mut case.record.sheets.0 {
        sheet.heading = heading.letters().iter().copied().take(width).collect();
    }
    if language == Language::English {
        case.record.names = ByPlayer(ENGLISH_NAMES.map(str::to_owned));
    }
    case
}
