//! `morboy fmt`.

use std::io;
use std::path::PathBuf;

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help;
use super::reading::ReadingArgs;
use super::rewriting::{Document, each_document};
use crate::Language;
use crate::language::say;
use crate::mend::{self, Refusal};
use crate::render::escape::escape;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Переписать партию начисто, не меняя сказанного",
        "Make a fair copy of a record, changing nothing that was said"
    ),
    after_help = help::text(
        "Примеры:\n  morboy fmt чат.txt\n  morboy fmt --write партия.txt\n  morboy fmt --check турнир/",
        "Examples:\n  morboy fmt chat.txt\n  morboy fmt --write game.txt\n  morboy fmt --check tournament/"
    )
)]
pub(super) struct Args {
    #[arg(value_name = help::text("ФАЙЛ", "FILE"), help = help::text(
        "Записи, папки с файлами .txt или - для стандартного ввода",
        "Records, folders of .txt records, or - for standard input"
    ))]
    paths: Vec<PathBuf>,
    #[arg(long, help = help::text(
        "Заменить файлы, а не печатать результат",
        "Replace the files instead of printing the result"
    ))]
    write: bool,
    #[arg(long, conflicts_with = "write", help = help::text(
        "Только назвать файлы, которые изменились бы; код возврата 1, если такие есть",
        "Only name the files that would change, and exit with 1 if there are any"
    ))]
    check: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let options = args.reading.options(console);
    let mut has_printed = false;
    let handle = |document: &Document, console: &mut Console| {
        match mend::format(&document.saved.text, &options) {
            Ok(formatted) if args.write || args.check => {
                update(document, &formatted.text, args, formatted.language, console)?
            }
            Ok(formatted) => {
                if std::mem::replace(&mut has_printed, true) {
                    console.print("\n")?;
                }
                console.print(formatted.text)?
            }
            Err(refusal) => refuse(document, &refusal, console),
        }
        Ok(())
    };
    each_document(&args.paths, args.write, &options, console, handle)
}

fn update(
    document: &Document,
    lines: &str,
    args: &Args,
    language: Language,
    console: &mut Console,
) -> io::Result<()> {
    let saved = &document.saved;
    let text = saved.dress(lines);
    if text == saved.text {
        return Ok(());
    }
    if args.check {
        console.note(Exit::Faulty);
        let name = escape(&document.name);
        return console.print(say!(
            language,
            "{name}: запись не в чистовом виде\n",
            "{name}: the record is not in canonical form\n"
        ));
    }
    let encoded = saved.encode(&text);
    let bytes = encoded.as_deref().unwrap_or(text.as_bytes());
    if document.check_exact(language, console) && document.replace(bytes, language, console) {
        let encoding = saved.encoding.codec().name();
        let sentence = match encoded {
            Some(_) => say!(language, "переписано начисто", "rewritten"),
            None => say!(
                language,
                "переписано начисто и сохранено в UTF-8: {encoding} для этого текста не подходит",
                "rewritten and saved as UTF-8, since {encoding} cannot hold this text"
            ),
        };
        document.remark(&sentence, console);
    }
    Ok(())
}

fn refuse(document: &Document, refusal: &Refusal, console: &mut Console) {
    let sentence = match refusal {
        Refusal::NoGame(error) => console.describe(error),
        Refusal::Unreadable(_, language) => say!(
            language,
            "запись нельзя переписать, пока не всё в ней читается (явные опечатки исправит morboy fix):",
            "the record cannot be rewritten until all of it can be read (morboy fix mends plain typos):"
        ),
        Refusal::Altered(game, language) => say!(
            language,
            "запись не переписана: в чистовом виде партия {game} читалась бы иначе, а решение судьи меняться не должно",
            "the record is not rewritten: in canonical form game {game} would be read differently, and a ruling must not change"
        ),
    };
    console.complain_of(&document.name, &sentence);
    if let Refusal::Unreadable(obstacles, language) = refusal {
        document.list(obstacles, *language, console);
    }
}
