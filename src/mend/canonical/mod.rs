//! The canonical record. Each fact has one spelling, which the grammar reads.

mod block;
mod facts;
pub(super) mod fleet;
mod gist;
pub(super) mod grid;
pub(super) mod header;
mod listed;
pub(super) mod log;
mod page;
mod remarks;
mod sections;
mod survey;

pub(super) use sections::{keyed, sheet_headings};
use survey::Survey;

use super::games::{self, MOST_BYTES, Obstacle, Patchwork};
use crate::referee::Code;
use crate::ruling::Case;
use crate::{Language, Options, ReadError};

/// A text as plain records, made by [`Options::tidy`].
#[derive(Clone, Debug, Default)]
pub struct Tidied {
    pub(super) text: String,
    language: Language,
    doubts: Vec<Obstacle>,
}

impl Tidied {
    /// The records, with LF line ends. Markdown keeps its own.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The questions that the text answers by its best reading, each under a comment that quotes the original.
    ///
    /// If there are any, it must not replace the original unseen.
    pub fn doubts(&self) -> &[Obstacle] {
        &self.doubts
    }

    /// The language that was asked for, or else the first game's.
    pub fn language(&self) -> Language {
        self.language
    }
}

/// Why a text has no canonical form.
#[derive(Debug)]
pub(crate) enum Refusal {
    /// It holds no game, or its copy would be too long.
    Unread(ReadError),
    Unreadable(Vec<Obstacle>, Language),
    /// The game with this number would not be read back as it was.
    Altered(usize, Language),
}

/// Every game of the text in canonical form. In Markdown only the inside of tagged blocks changes.
pub(crate) fn tidy(text: &str, options: &Options) -> Result<Tidied, Refusal> {
    let mut tidied = Tidied::default();
    let (mut unreadable, mut left_out, mut book) = (Vec::new(), Vec::new(), None);
    let mut cases = games::cases(text, options).peekable();
    let mut follows_record = false;
    while let Some(case) = cases.next() {
        let case = case.map_err(Refusal::Unread)?;
        if case.game.is_talk {
            left_out.push(case.game.lines_before + 1);
            continue;
        }
        if case.number() == 1 {
            tidied.language = case.language;
            book = case.game.is_block.then(|| Patchwork::of(text));
        }
        let mut trailing = String::new();
        while let Some(Ok(rest)) = cases.next_if(|next| next.as_ref().is_ok_and(is_trailing)) {
            trailing += rest.text();
        }
        // One record cannot be laid out over several blocks, with the book's words between them.
        let is_in_parts = !case.game.gaps.is_empty();
        if !case.record.is_game
            || is_in_parts
            || case.game.is_meant_to_be_faulty() && has(&case, Code::is_unreadable)
        {
            continue;
        }
        games::add_obstacles(&mut tidied.doubts, &case, is_doubt);
        games::add_obstacles(&mut unreadable, &case, |code| {
            code.is_unreadable() && !is_doubt(code)
        });
        if !unreadable.is_empty() {
            continue;
        }
        let record = match case.record.score {
            Some(_) => listed::write(&case) + &trailing,
            None => write(&case, &trailing, options),
        };
        match &mut book {
            Some(book) => {
                let block = block::refill(&case.game, &record);
                book.replace(case.game.lines_before, case.text().len(), &block);
            }
            None if follows_record => tidied.text.extend(["\n", &record]),
            None => tidied.text += &record,
        }
        follows_record = case.record.score.is_none();
        if book.as_ref().map_or(tidied.text.len(), Patchwork::len) > text.len() + MOST_BYTES {
            return Err(Refusal::Unread(games::too_long(options.language)));
        }
    }
    let language = tidied.language;
    if !unreadable.is_empty() {
        return Err(Refusal::Unreadable(unreadable, language));
    }
    let left_out = left_out
        .into_iter()
        .map(|line| Obstacle::of_talk(line, language));
    tidied.doubts.extend(left_out);
    if let Some(book) = book {
        tidied.text = book.finish();
    }
    match first_altered(text, &tidied.text, options) {
        Some(game) => Err(Refusal::Altered(game, language)),
        None => Ok(tidied),
    }
}

fn is_doubt(code: Code) -> bool {
    code == Code::DoubtfulReading
}

fn has(case: &Case, is_wanted: fn(Code) -> bool) -> bool {
    (case.verdict.faults.iter()).any(|fault| is_wanted(fault.value.code()))
}

/// Words after a game that are no game themselves.
fn is_trailing(case: &Case) -> bool {
    !(case.record.is_game || case.game.is_block || case.game.is_talk)
}

fn write(case: &Case, trailing: &str, options: &Options) -> String {
    let text = case.game.readable();
    let survey = Survey::of(&text);
    let entries = facts::entries(case, &survey, options);
    let remarks = remarks::gather(case, &survey);
    page::lay_out(
        entries,
        &remarks,
        &remarks::of_trailing_text(trailing),
        &survey,
    )
}

/// A few records say what no plain one can, such as two breaks in the numbering at one call.
/// The original is read anew, since what was made of its games may be many times its size.
fn first_altered(old: &str, new: &str, options: &Options) -> Option<usize> {
    let is_game = |case: &Case| !(is_trailing(case) || case.game.is_talk);
    let mut copies =
        games::cases(new, options).filter(|case| !case.as_ref().is_ok_and(is_trailing));
    let mut number = 0;
    for case in games::cases(old, options).flatten().filter(is_game) {
        number += 1;
        // A best reading settles its doubts, so its ruling may differ.
        let is_same = |copy: Case| has(&case, is_doubt) || gist::of(&copy) == gist::of(&case);
        if !copies.next().is_some_and(|copy| copy.is_ok_and(is_same)) {
            return Some(number);
        }
    }
    copies.next().map(|_| number)
}
