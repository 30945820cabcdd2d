//! Mends that are certain, made in place so that every other byte stays.

mod answers;
mod edit;
mod numbers;
mod plain;
mod words;

use rustc_hash::FxHashSet;

use edit::{Edit, edited};

use super::games::{self, Obstacle, Patchwork};
use crate::referee::Code;
use crate::ruling::Case;
use crate::{Language, Options, ReadError};

/// One mend may uncover the next, as on a line in the wrong layout, but never this many times.
const MOST_PASSES: usize = 16;

/// What [`Options::fix`] may mend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mending {
    /// Typos, look-alike letters, the keyboard layout and the numbering.
    #[default]
    Typing,
    /// Those, and a «ранил» for «потоплен» that misled nobody.
    Answers,
}

/// A text with its certain mends made, by [`Options::fix`].
#[derive(Clone, Debug, Default)]
pub struct Fixed {
    text: String,
    count: usize,
    obstacles: Vec<Obstacle>,
    language: Language,
    pub(crate) mending: Mending,
    /// The lines where «ранил» still stands for «потоплен».
    pub(crate) slips: Vec<usize>,
}

impl Fixed {
    /// The whole text, mended.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many mends were made.
    pub fn count(&self) -> usize {
        self.count
    }

    /// What still cannot be read, up to a thousand places.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// The language that was asked for, or else the first game's.
    pub fn language(&self) -> Language {
        self.language
    }
}

pub(crate) fn fix(text: &str, mending: Mending, options: &Options) -> Result<Fixed, ReadError> {
    let mut fixed = Fixed {
        mending,
        ..Fixed::default()
    };
    let mut page = Patchwork::of(text);
    for case in games::cases(text, options) {
        let mut case = case?;
        if case.number() == 1 {
            fixed.language = case.language;
        }
        if case.game.is_meant_to_be_faulty() {
            continue;
        }
        if case.game.refused.is_none() {
            let length = case.text().len();
            case = mend(case, mending, options, &mut fixed.count);
            page.replace(case.game.lines_before, length, case.text());
        }
        games::add_obstacles(&mut fixed.obstacles, &case, Code::is_unreadable);
        let slips = answers::slips(&case).map(|slip| case.line_at(slip.span.start()).value);
        fixed.slips.extend(slips);
    }
    fixed.text = page.finish();
    Ok(fixed)
}

/// A line may need several mends before it is plain, so all are tried, and made again without the lines that are not.
fn mend(mut case: Case, mending: Mending, options: &Options, mends: &mut usize) -> Case {
    let (original, mut spared) = (case.text().to_owned(), FxHashSet::default());
    for _ in 0..MOST_PASSES {
        let (mended, lines) = settle(case, mending, &spared, options);
        if lines.is_empty() {
            return mended;
        }
        let off_limits = plain::off_limits(&mended, options);
        if !lines.iter().any(|line| off_limits.contains(line)) {
            *mends += lines.len();
            return mended;
        }
        spared.extend(lines.into_iter().filter(|line| off_limits.contains(line)));
        case = games::rewritten(&mended, original.clone(), options);
    }
    case
}

/// The mended game, and the line of each mend. Words come first, since numbers and answers can be judged only once the lines are read.
fn settle(
    mut case: Case,
    mending: Mending,
    spared: &FxHashSet<usize>,
    options: &Options,
) -> (Case, Vec<usize>) {
    let mut lines = Vec::new();
    for _ in 0..MOST_PASSES {
        let line = |edit: &Edit| case.line_at(edit.span.start()).value;
        let is_free = |edit: &Edit| !spared.contains(&line(edit));
        let mut edits = words::edits(&case, &is_free, options);
        if edits.is_empty() {
            // Half a renumbering would only move the break.
            edits = Some(numbers::edits(&case))
                .filter(|all| all.iter().all(is_free))
                .unwrap_or_default();
        }
        if mending == Mending::Answers && edits.is_empty() {
            edits = answers::edits(&case, options);
            edits.retain(is_free);
        }
        if edits.is_empty() {
            break;
        }
        lines.extend(edits.iter().map(line));
        case = edited(&case, &edits, options);
    }
    (case, lines)
}
