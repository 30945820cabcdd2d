//! `morboy check`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::ValueEnum;
use morboy::{Code, Finding, Language, Ruling, TextStyle};

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help;
use super::inputs::{self, Documents};
use super::pipeline::{self, JobArgs};
use super::reading::ReadingArgs;
use super::summary::Summary;
use super::words::say;

const MANY_FINDINGS: usize = 1000;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Проверить партии: найти ошибки и назвать победителя",
        "Check games: find the faults and name the winner"
    ),
    after_help = help::text(
        "Примеры:\n  \
         morboy check партия.txt               одна партия\n  \
         morboy check турнир                   все записи в папке и её подпапках\n  \
         morboy check --format json архив.txt  по строке JSON на каждую партию\n\n\
         Код завершения:\n  \
         0  ошибок нет\n  \
         1  нарушено правило\n  \
         2  что-то не удалось прочитать",
        "Examples:\n  \
         morboy check game.txt                   one game\n  \
         morboy check tournament                 every record below a folder\n  \
         morboy check --format json archive.txt  a line of JSON for each game\n\n\
         Exit code:\n  \
         0  no errors\n  \
         1  a rule was broken\n  \
         2  something could not be read"
    )
)]
pub(super) struct Args {
    #[arg(value_name = "PATH", help = inputs::help())]
    paths: Vec<PathBuf>,
    #[arg(long, default_value = "human", help = help::text(
        "Вид отчёта: подробный, по строке на замечание или JSON",
        "The form of the report: in full, a line for each finding, or JSON",
    ))]
    format: Format,
    #[arg(long, help = help::text(
        "Завершаться с кодом 1 и при предупреждениях",
        "Exit with 1 on a warning too"
    ))]
    strict: bool,
    #[arg(long, help = help::text(
        "Показать все замечания, а не только первые несколько каждого вида",
        "Show every finding, not only the first few of each kind"
    ))]
    all: bool,
    #[arg(long, help = help::text(
        "Отмечать и выстрелы по заведомо пустым клеткам",
        "Also point out shots at cells already known to be empty"
    ))]
    hints: bool,
    #[arg(long, help = help::text(
        "Читать только чистовую запись: любая другая строка считается ошибкой",
        "Read only the plain record: any other line is an error"
    ))]
    exact: bool,
    #[arg(long, help = help::text(
        "Добавить в JSON флоты и все ходы",
        "Add the fleets and every call to the JSON"
    ))]
    moves: bool,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    jobs: JobArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Human,
    Short,
    Json,
}

/// All that is kept of a game once it has been judged.
struct Report {
    output: io::Result<Output>,
    exit: Exit,
    codes: Vec<Code>,
    language: Language,
}

enum Output {
    Rendered(Vec<u8>),
    /// Its JSON would take many megabytes, so it is written out without being held.
    LongJson(Ruling),
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    if args.moves && args.format != Format::Json {
        return Ok(console.complain(&say!(
            console.language(),
            "параметр --moves работает только вместе с --format json",
            "--moves works only with --format json"
        )));
    }
    let options = args
        .reading
        .options(console)
        .hints(args.hints)
        .exact(args.exact);
    let style = console.style().all(args.all);
    let mut summary = Summary::default();
    let report = |ruling: &Ruling| Report {
        output: render(ruling, args, style),
        exit: Exit::of(ruling, args.strict),
        codes: ruling.findings().iter().map(Finding::kind).collect(),
        language: ruling.language(),
    };
    let inputs = inputs::gather(&args.paths, Documents::Read);
    pipeline::run(inputs, &options, &args.jobs, report, |batch| {
        for judged in batch {
            let Ok(report) = judged.inspect_err(|unread| _ = unread.report(console)) else {
                summary.unreadable_files += 1;
                continue;
            };
            console.note(report.exit);
            if args.format == Format::Human && summary.games() > 0 {
                console.print("\n")?;
            }
            summary.add_game(report.exit, &report.codes, report.language);
            match report.output? {
                Output::Rendered(bytes) => console.print(bytes)?,
                Output::LongJson(ruling) => write_json(console.out(), &ruling, args)?,
            }
        }
        console.flush()
    })?;
    // What programs read holds nothing but its own lines.
    match (summary.text(), args.format) {
        (Some(text), Format::Human) => console.print(format!("\n{text}\n"))?,
        (Some(text), Format::Short) => console.remark(&text),
        (Some(text), Format::Json) if io::stderr().is_terminal() => console.remark(&text),
        _ => {}
    }
    Ok(Exit::Clean)
}

fn render(ruling: &Ruling, args: &Args, style: TextStyle) -> io::Result<Output> {
    Ok(Output::Rendered(match args.format {
        Format::Human => ruling.to_terminal(style).into_bytes(),
        Format::Short => ruling.to_lines(style).into_bytes(),
        Format::Json if ruling.findings().len() > MANY_FINDINGS => {
            return Ok(Output::LongJson(ruling.clone()));
        }
        Format::Json => {
            let mut line = Vec::with_capacity(512);
            write_json(&mut line, ruling, args)?;
            line
        }
    }))
}

fn write_json(out: &mut impl Write, ruling: &Ruling, args: &Args) -> io::Result<()> {
    match args.moves {
        true => serde_json::to_writer(&mut *out, &ruling.with_moves())?,
        false => serde_json::to_writer(&mut *out, ruling)?,
    }
    out.write_all(b"\n")
}
