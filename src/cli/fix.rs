//! `morboy fix`.

use std::io;
use std::path::PathBuf;

use morboy::{Fixed, Mending};

use super::console::{Console, Outcome};
use super::reading::ReadingArgs;
use super::rewriting::{Document, Purpose, each_document};
use super::words::say;
use super::{help, inputs};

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
    #[arg(value_name = "FILE", help = inputs::help())]
    paths: Vec<PathBuf>,
    #[arg(long, help = help::text(
        "Внести исправления в файлы, а не только показать",
        "Apply the mends to the files as well as showing them"
    ))]
    write: bool,
    #[arg(long, help = help::text(
        "Дописать «→ потоплен» к ошибочному «ранил», если оно никого не сбило с толку",
        "Append “→ sunk” to a wrong “hit” that misled nobody"
    ))]
    answers: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let options = args.reading.options(console);
    let handle = |document: &Document, console: &mut Console| fix(document, args, console);
    let purpose = match args.write {
        true => Purpose::Write,
        false => Purpose::Print,
    };
    each_document(&args.paths, purpose, &options, console, handle)
}

fn fix(document: &Document, args: &Args, console: &mut Console) -> io::Result<()> {
    let saved = &document.saved;
    let mending = if args.answers {
        Mending::Answers
    } else {
        Mending::Typing
    };
    let options = document.options.clone().encoding(saved.encoding());
    let fixed = match options.fix(saved.text(), mending) {
        Ok(fixed) => fixed,
        Err(error) => {
            console.complain_of(&document.name, &console.describe(&error));
            return Ok(());
        }
    };
    let language = fixed.language();
    if args.write
        && let Err(error) = saved.encode(saved.text())
    {
        console.complain_of(&document.name, &error.message(language));
    } else if fixed.count() == 0 {
        let sentence = say!(
            language,
            "бесспорных исправлений нет",
            "there is nothing certain to mend"
        );
        document.remark(&sentence, console);
    } else {
        // The file comes first, so that a reader who leaves the pipe early does not stop the mends.
        let outcome = apply(document, &fixed, args.write, console);
        console.print(fixed.diff(&document.name, saved.text(), console.style()))?;
        if let Some(sentence) = outcome {
            document.remark(&sentence, console);
        }
    }
    if let Some(sentence) = fixed.answers_left() {
        document.remark(&sentence, console);
    }
    if !fixed.obstacles().is_empty() {
        let sentence = say!(
            language,
            "это по-прежнему не читается, поправьте вручную:",
            "this still cannot be read, and needs mending by hand:"
        );
        document.remark(&sentence, console);
        document.list(fixed.obstacles(), language, console);
    }
    Ok(())
}

/// What to say of the mends; none after a complaint.
fn apply(document: &Document, fixed: &Fixed, write: bool, console: &mut Console) -> Option<String> {
    let (language, mends) = (fixed.language(), fixed.summary());
    match document.saved.encode(fixed.text()) {
        Ok(bytes) if write => document.replace(&bytes, language, console).then(|| {
            say!(
                language,
                "{mends}; файл сохранён",
                "{mends}; the file is saved"
            )
        }),
        Ok(_) if document.input.file().is_some() => Some(say!(
            language,
            "{mends}; чтобы изменить файл, добавьте --write",
            "{mends}; add --write to change the file"
        )),
        Err(error) if write => {
            console.complain_of(&document.name, &error.message(language));
            None
        }
        _ => Some(mends),
    }
}
