//! `morboy fmt`.

use std::io;
use std::path::PathBuf;

use morboy::{SaveError, Tidied, TidyError, escape};

use super::console::{Console, Outcome};
use super::destination::Destination;
use super::exit::Exit;
use super::reading::ReadingArgs;
use super::rewriting::{Document, Purpose, each_document};
use super::words::{pick, say};
use super::{help, inputs};

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Переписать партию начисто, не меняя сказанного",
        "Make a fair copy of a record, changing nothing that was said"
    ),
    after_help = help::text(
        "Примеры:\n  morboy fmt чат.txt -o партия.txt\n  morboy fmt --write партия.txt\n  morboy fmt --check турнир/",
        "Examples:\n  morboy fmt chat.txt -o game.txt\n  morboy fmt --write game.txt\n  morboy fmt --check tournament/"
    )
)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = inputs::help())]
    paths: Vec<PathBuf>,
    #[arg(long, conflicts_with = "output", help = help::text(
        "Заменить файлы, а не печатать результат",
        "Replace the files instead of printing the result"
    ))]
    write: bool,
    #[arg(long, conflicts_with_all = ["write", "output"], help = help::text(
        "Только назвать файлы, которые изменились бы; код возврата 1, если такие есть",
        "Only name the files that would change, and exit with 1 if there are any"
    ))]
    check: bool,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let options = args.reading.options(console);
    let (mut copy, mut language, mut sources) = (String::new(), None, Vec::new());
    let mut is_whole = true;
    let purpose = match (args.write, args.check) {
        (true, _) => Purpose::Write,
        (_, true) => Purpose::Check,
        _ => Purpose::Print,
    };
    let handle = |document: &Document, console: &mut Console| {
        match document.options.tidy(document.saved.text()) {
            Ok(tidied) if purpose != Purpose::Print && !tidied.doubts().is_empty() => {
                let sentence = pick(
                    tidied.language(),
                    "файл не тронут, пока не всё в нём читается наверняка:",
                    "left as it is, until all of it can be read for sure:",
                );
                report_doubts(document, &tidied, sentence, console);
            }
            Ok(tidied) if purpose != Purpose::Print => update(document, &tidied, args, console)?,
            Ok(tidied) => {
                let gap = language.replace(tidied.language()).map_or("", |_| "\n");
                match args.destination.file() {
                    Some(_) => {
                        copy.try_reserve(gap.len() + tidied.text().len())?;
                        copy.extend([gap, tidied.text()]);
                    }
                    None => console
                        .print(gap)
                        .and_then(|()| console.print(tidied.text()))?,
                }
                let sentence = pick(
                    tidied.language(),
                    "сверьте чистовик с исходными строками, они оставлены в комментариях; вот что прочитано не наверняка:",
                    "check the fair copy against the original lines, which are kept in comments; this was not read for sure:",
                );
                report_doubts(document, &tidied, sentence, console);
            }
            Err(error) => {
                is_whole = false;
                refuse(document, &error, console);
            }
        }
        sources.push(document.input.clone());
        Ok(())
    };
    let exit = each_document(&args.paths, purpose, &options, console, handle)?;
    // A copy that lacks a refused record must not replace an older one.
    match language.filter(|_| is_whole && exit == Exit::Clean && args.destination.file().is_some())
    {
        Some(language) => args
            .destination
            .write_from(&copy, &sources, language, console),
        None => Ok(Exit::Clean),
    }
}

fn update(
    document: &Document,
    tidied: &Tidied,
    args: &Args,
    console: &mut Console,
) -> io::Result<()> {
    let (saved, language) = (&document.saved, tidied.language());
    let text = saved.restyle(tidied.text());
    if text.as_deref() == Ok(saved.text()) {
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
    let saving = text.and_then(|text| match saved.encode(&text) {
        Ok(bytes) => Ok((bytes, say!(language, "переписано начисто", "rewritten"))),
        Err(SaveError::Unencodable(encoding)) => {
            let encoding = encoding.name();
            let sentence = say!(
                language,
                "переписано начисто и сохранено в UTF-8: {encoding} для этого текста не подходит",
                "rewritten and saved as UTF-8, since {encoding} cannot hold this text"
            );
            Ok((text.into_bytes(), sentence))
        }
        Err(error) => Err(error),
    });
    match saving {
        Ok((bytes, sentence)) => {
            if document.replace(&bytes, language, console) {
                document.remark(&sentence, console);
            }
        }
        Err(error) => drop(console.complain_of(&document.name, &error.message(language))),
    }
    Ok(())
}

fn report_doubts(document: &Document, tidied: &Tidied, sentence: &str, console: &mut Console) {
    if !tidied.doubts().is_empty() {
        console.complain_of(&document.name, sentence);
        document.list(tidied.doubts(), tidied.language(), console);
    }
}

fn refuse(document: &Document, error: &TidyError, console: &mut Console) {
    let language = console.chosen_language.or(error.language());
    let language = language.unwrap_or_else(|| console.language());
    let hint = match error.obstacles() {
        [] => String::new(),
        _ => say!(
            language,
            " (явные опечатки исправит morboy fix):",
            " (morboy fix mends plain typos):"
        ),
    };
    console.complain_of(&document.name, &(error.message(language) + &hint));
    document.list(error.obstacles(), language, console);
}
