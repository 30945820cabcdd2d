//! The canonical record. Each fact has one spelling, which the grammar reads.

mod block;
mod fleet;
mod gist;
pub(super) mod grid;
pub(super) mod header;
pub(super) mod log;
mod page;
mod remarks;
mod sections;
mod survey;

use gist::Gist;
pub(super) use sections::{keyed, sheet_headings};
use survey::Survey;

use super::games::{self, Obstacle, Patchwork};
use crate::referee::Code;
use crate::ruling::Case;
use crate::{Language, Options, ReadError};

#[derive(Clone, Debug, Default)]
pub(crate) struct Formatted {
    /// With LF line ends, unless it is Markdown.
    pub(crate) text: String,
    /// The language to speak about the file in.
    pub(crate) language: Language,
    /// The questions that the text answers by its best reading.
    pub(crate) doubts: Vec<Obstacle>,
}

/// Why a text has no canonical form.
#[derive(Debug)]
pub(crate) enum Refusal {
    NoGame(ReadError),
    Unreadable(Vec<Obstacle>, Language),
    /// The game with this number would not be read back as it was.
    Altered(usize, Language),
}

/// Every game of the text in canonical form. In Markdown only the inside of tagged blocks changes.
pub(crate) fn tidy(text: &str, options: &Options) -> Result<Formatted, Refusal> {
    let mut formatted = Formatted::default();
    let (mut gists, mut unreadable, mut book) = (Vec::new(), Vec::new(), None);
    let mut cases = games::cases(text, options).peekable();
    let mut left_out = Vec::new();
    while let Some(case) = cases.next() {
        let case = case.map_err(Refusal::NoGame)?;
        if case.game.is_talk {
            left_out.push(case.game.lines_before + 1);
            continue;
        }
        if case.number() == 1 {
            formatted.language = case.language;
            book = case.game.is_block.then(|| Patchwork::of(text));
        }
        let mut trailing = String::new();
        while let Some(Ok(rest)) = cases.next_if(|next| next.as_ref().is_ok_and(is_trailing)) {
            trailing += rest.text();
        }
        let (doubts, errors): (Vec<_>, Vec<_>) =
            games::obstacles(&case).partition(|own| own.code == Code::DoubtfulReading);
        // A best reading settles its doubts, so its ruling may differ.
        gists.push(doubts.is_empty().then(|| Gist::of(&case)));
        let is_unsure = !(doubts.is_empty() && errors.is_empty());
        if !case.record.is_game || is_unsure && case.game.is_meant_to_be_faulty() {
            continue;
        }
        formatted.doubts.extend(doubts);
        unreadable.extend(errors);
        if !unreadable.is_empty() {
            continue;
        }
        let record = write(&case, &trailing, options);
        match &mut book {
            Some(book) => {
                let block = block::refill(&case.game, &record);
                book.replace(case.game.lines_before, case.text().len(), &block);
            }
            None if formatted.text.is_empty() => formatted.text = record,
            None => formatted.text.extend(["\n", &record]),
        }
    }
    if !unreadable.is_empty() {
        return Err(Refusal::Unreadable(unreadable, formatted.language));
    }
    let language = formatted.language;
    formatted.doubts.extend(
        left_out
            .into_iter()
            .map(|line| Obstacle::of_talk(line, language)),
    );
    if let Some(book) = book {
        formatted.text = book.finish();
    }
    match first_altered(&gists, &formatted.text, options) {
        Some(game) => Err(Refusal::Altered(game, formatted.language)),
        None => Ok(formatted),
    }
}

/// Words after a game that are no game themselves.
fn is_trailing(case: &Case) -> bool {
    !(case.record.is_game || case.game.is_block || case.game.is_talk)
}

fn write(case: &Case, trailing: &str, options: &Options) -> String {
    let text = case.game.readable();
    let survey = Survey::of(&text);
    let entries = sections::entries(case, &survey, options);
    let remarks = remarks::gather(case, &survey);
    page::lay_out(
        entries,
        &remarks,
        &remarks::of_trailing_text(trailing),
        &survey,
    )
}

/// A few records say what no plain one can, such as two breaks in the numbering at one call.
fn first_altered(gists: &[Option<Gist>], text: &str, options: &Options) -> Option<usize> {
    let mut cases =
        games::cases(text, options).filter(|case| !case.as_ref().is_ok_and(is_trailing));
    let is_altered = |gist: &Option<Gist>| match (cases.next(), gist) {
        (Some(Ok(case)), Some(gist)) => Gist::of(&case) != *gist,
        (again, _) => again.is_none_or(|case| case.is_err()),
    };
    let altered = gists.iter().position(is_altered).map(|index| index + 1);
    altered.or(cases.next().map(|_| gists.len()))
}
