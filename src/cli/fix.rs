//! `morboy fix`.

use std::io;
use std::path::PathBuf;

use super::console::{Console, Outcome};
use super::help;
use super::reading::ReadingArgs;
use super::rewriting::{Document, each_document};
use crate::game::Answer;
use crate::language::say;
use crate::mend::{self, Fixed, Scope};
use crate::render::wording::terms::{self, Noun};
use crate::{Language, Options};

const MENDS: Noun = Noun(
    ["исправление", "исправления", "исправлений"],
    ["mend", "mends"],
);

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Исправить явные опечатки, раскладку клавиатуры и нумерацию",
        "Mend plain typos, the keyboard layout and the numbering"
    ),
    after_help = help::text(
        "Примеры:\n  morboy fix партия.txt\n  morboy fix --write партия.txt\n  morboy fix --answers --write партия.txt",
        "Examples:\n  morboy fix game.txt\n  morboy fix --write game.txt\n  morboy fix --answers --write game.txt"
    )
)]
pub(super) struct Args {
    #[arg(value_name = help::text("ФАЙЛ", "FILE"), help = help::text(
        "Записи, папки с файлами .txt или - для стандартного ввода",
        "Records, folders of .txt records, or - for standard input"
    ))]
    paths: Vec<PathBuf>,
    #[arg(long, help = help::text(
        "Внести исправления в файлы, а не только показать",
        "Apply the mends to the files as well as showing them"
    ))]
    write: bool,
    #[arg(long, help = help::text(
        "Дописать «→ потоплен» к ошибочному «ранил», если оно никого не сбило",
        "Append “→ sunk” to a wrong “hit” that misled nobody"
    ))]
    answers: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let options = args.reading.options(console);
    let handle =
        |document: &Document, console: &mut Console| fix(document, args, &options, console);
    each_document(&args.paths, args.write, &options, console, handle)
}

fn fix(
    document: &Document,
    args: &Args,
    options: &Options,
    console: &mut Console,
) -> io::Result<()> {
    let saved = &document.saved;
    let scope = match (args.answers, saved.encoding.encode("→")) {
        (false, _) => Scope::Typing,
        (true, Some(_)) => Scope::Answers { arrow: "→" },
        (true, None) => Scope::Answers { arrow: "->" },
    };
    let fixed = match mend::fix(&saved.text, scope, options) {
        Ok(fixed) => fixed,
        Err(error) => {
            console.complain_of(&document.name, &console.describe(&error));
            return Ok(());
        }
    };
    let language = fixed.language;
    if fixed.text == saved.text {
        let sentence = say!(
            language,
            "бесспорных исправлений нет",
            "there is nothing certain to mend"
        );
        document.remark(&sentence, console);
    } else if document.check_exact(language, console) {
        let diff = mend::unified_diff(&document.name, &saved.text, &fixed.text, console.paint);
        // The file comes first, so that a reader who leaves the pipe early does not stop the mends.
        let outcome = apply(document, &fixed, args.write, console);
        console.print(diff)?;
        if let Some(sentence) = outcome {
            document.remark(&sentence, console);
        }
    }
    if !fixed.slips.is_empty() {
        document.remark(&slips_left(&fixed.slips, args.answers, language), console);
    }
    if !fixed.obstacles.is_empty() {
        let sentence = say!(
            language,
            "это по-прежнему не читается, поправьте вручную:",
            "this still cannot be read, and needs mending by hand:"
        );
        document.remark(&sentence, console);
        document.list(&fixed.obstacles, language, console);
    }
    Ok(())
}

/// What to say of the mends; none after a complaint.
fn apply(document: &Document, fixed: &Fixed, write: bool, console: &mut Console) -> Option<String> {
    let language = fixed.language;
    let mends = MENDS.counted(fixed.mends, language);
    if !document.is_file() {
        return Some(mends);
    }
    if !write {
        return Some(say!(
            language,
            "{mends}; чтобы изменить файл, добавьте --write",
            "{mends}; add --write to change the file"
        ));
    }
    let Some(bytes) = document.saved.encode(&fixed.text) else {
        let encoding = document.saved.encoding.codec().name();
        let sentence = say!(
            language,
            "файл не тронут: исправленный текст нельзя сохранить в {encoding}; пересохраните файл в UTF-8",
            "left as it is: the mended text cannot be saved as {encoding}; save the file as UTF-8 first"
        );
        console.complain_of(&document.name, &sentence);
        return None;
    };
    document.replace(&bytes, language, console).then(|| {
        say!(
            language,
            "{mends}; файл сохранён",
            "{mends}; the file is saved"
        )
    })
}

fn slips_left(lines: &[usize], were_tried: bool, language: Language) -> String {
    const MOST_LINES: usize = 10;
    let mut numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
    numbers.dedup();
    let noun = match numbers.len() {
        1 => language.pick("строка", "line"),
        _ => language.pick("строки", "lines"),
    };
    if numbers.len() > MOST_LINES {
        numbers.splice(MOST_LINES.., ["…".to_owned()]);
    }
    let place = format!("{noun} {}", numbers.join(", "));
    let [hit, sunk] = [Answer::Hit, Answer::Sunk]
        .map(|answer| terms::quoted(terms::answer(answer, language), language));
    match were_tried {
        true => say!(
            language,
            "{hit} вместо {sunk} ({place}) остаётся как есть: не видно, что оговорка никого не сбила",
            "{hit} for {sunk} ({place}) is left alone: it is not clear that the slip misled nobody"
        ),
        false => say!(
            language,
            "{hit} вместо {sunk} ({place}): ответы исправляются только с --answers",
            "{hit} for {sunk} ({place}): answers are mended only with --answers"
        ),
    }
}
