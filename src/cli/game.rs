//! One game, from a file or from each player's.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use morboy::{Code, Dispute, Finding, Options, ReadError, Ruling};

use super::console::Console;
use super::exit::Exit;
use super::help;
use super::inputs::{self, Input};
use super::reading::ReadingArgs;
use super::scan;
use super::unread::Unread;
use super::words::{self, say};

#[derive(clap::Args, Debug)]
pub(super) struct GameArgs {
    #[arg(value_name = "FILE", help = help::text(
        "Запись партии или «-» для стандартного ввода",
        "A record, or - for standard input",
    ))]
    file: PathBuf,
    #[arg(value_name = "OTHER", help = help::text(
        "Запись или листок соперника, если они в отдельном файле",
        "The other player's record or sheet, if it is in a file of its own",
    ))]
    other: Option<PathBuf>,
    #[arg(long, value_name = "N", help = help::text(
        "Номер партии, если в файле их несколько",
        "Which game, if the file has several",
    ))]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl GameArgs {
    /// One or two.
    pub(super) fn sources(&self) -> Vec<Input> {
        let paths = [&self.file].into_iter().chain(&self.other).cloned();
        let inputs = inputs::with_pages_joined(paths.map(Ok::<_, Infallible>).collect());
        inputs.into_iter().flatten().collect()
    }

    pub(super) fn name(&self) -> String {
        Input::of(&self.file).name()
    }

    /// The game in the first file and, if there is a second, the two compared. A failure has been reported.
    pub(super) fn read(
        &self,
        hints: bool,
        console: &mut Console,
    ) -> Result<(Ruling, Option<Dispute>), Exit> {
        let (options, sources) = (self.reading.options(console).hints(hints), self.sources());
        if let Some(other) = &self.other
            && let Some(ruling) = scan::game_of_two([&self.file, other], &options, console)?
        {
            return Ok((ruling, None));
        }
        let ruling = read(&sources[0], self.game, &options, console)?;
        let Some(source) = sources.get(1) else {
            return Ok((ruling, None));
        };
        let other = read(source, self.game, &options, console)?;
        let dispute = ruling.dispute_with(&other, &options).map_err(|error| {
            let names = [self.name(), source.name()];
            let mut copies = names.iter().zip([&ruling, &other]);
            let place =
                copies.find_map(|(name, own)| Some(format!("{name}:{}", limit(own)?.line())));
            console.complain_of(&place.unwrap_or(names.join(", ")), &error.to_string())
        })?;
        Ok((ruling, Some(dispute)))
    }

    /// The game in one file, or pooled from two. A failure has been reported.
    pub(super) fn drawable(&self, hints: bool, console: &mut Console) -> Result<Ruling, Exit> {
        let (ruling, dispute) = self.read(hints, console)?;
        if dispute.as_ref().is_some_and(Dispute::records_differ) {
            console.remark(&say!(
                ruling.language(),
                "morboy: записи расходятся; все расхождения покажет morboy dispute",
                "morboy: the records differ; morboy dispute will list every difference"
            ));
        }
        let ruling = dispute.map_or(ruling, |dispute| dispute.ruling().clone());
        drawable(ruling, &self.name(), console)
    }
}

fn limit(ruling: &Ruling) -> Option<&Finding> {
    (ruling.findings().iter()).find(|own| own.kind() == Code::Limit)
}

/// The game, unless it went past a limit and so left nothing to draw. That has been reported.
pub(super) fn drawable(ruling: Ruling, file: &str, console: &mut Console) -> Result<Ruling, Exit> {
    match limit(&ruling) {
        Some(own) => Err(console.complain_of(&format!("{file}:{}", own.line()), &own.to_string())),
        None => Ok(ruling),
    }
}

/// The file's only game, or the one that `--game` names. A failure has been reported.
pub(super) fn read(
    input: &Input,
    game: Option<NonZeroUsize>,
    options: &Options,
    console: &mut Console,
) -> Result<Ruling, Exit> {
    let (name, wanted) = (input.name(), game.map_or(1, NonZeroUsize::get));
    let found = find(input, wanted, game.is_none(), options);
    let (found, games) = found.map_err(|error| Unread::of(&name, error).report(console))?;
    let language = found.as_ref().map_or(console.language(), Ruling::language);
    let counted = words::games(games, language);
    let sentence = match found {
        Some(ruling) if game.is_some() || games == 1 => return Ok(ruling),
        Some(_) => say!(
            language,
            "в файле {counted}; выберите одну: --game N",
            "the file has {counted}; choose one with --game N"
        ),
        None => say!(
            language,
            "партии {wanted} нет: в файле {counted}",
            "there is no game {wanted}: the file has {counted}"
        ),
    };
    Err(console.complain_of(&name, &sentence))
}

/// The game with this number, and how many were read.
fn find(
    input: &Input,
    wanted: usize,
    counts_all: bool,
    options: &Options,
) -> Result<(Option<Ruling>, usize), ReadError> {
    let options = options.clone().file_name(&input.name());
    let (mut texts, mut found, mut games) = (options.split(input.open()?).peekable(), None, 0);
    while (counts_all || found.is_none())
        && let Some(text) = texts.next().transpose()?
    {
        // Only the last text of a file can be no game, so the others need not be judged to be counted.
        if games + 1 != wanted && texts.peek().is_some() {
            games += 1;
        } else if let Some(ruling) = text.judge()? {
            games += 1;
            found = found.or((games == wanted).then_some(ruling));
        }
    }
    Ok((found, games))
}
