//! Mends that are certain, made in place so that every other byte stays.

mod answers;
mod words;

use super::games::{self, Obstacle};
use crate::record::{Spanned, line_spans};
use crate::referee::{Code, renumber};
use crate::ruling::Case;
use crate::{Language, Options, ReadError};

/// One mend may uncover the next, as on a line in the wrong layout, but never this many times.
const MOST_PASSES: usize = 16;

/// What may be mended.
#[derive(Clone, Copy)]
pub(crate) enum Scope {
    Typing,
    /// Harmless slips in answers too, each corrected after this arrow.
    Answers {
        arrow: &'static str,
    },
}

#[derive(Default)]
pub(crate) struct Fixed {
    pub(crate) text: String,
    pub(crate) mends: usize,
    /// What still cannot be read.
    pub(crate) obstacles: Vec<Obstacle>,
    /// The lines where «ранил» still stands for «потоплен».
    pub(crate) slips: Vec<usize>,
    /// The language to speak about the file in.
    pub(crate) language: Language,
}

/// New text for a place in a game.
type Edit = Spanned<String>;

pub(crate) fn fix(text: &str, scope: Scope, options: &Options) -> Result<Fixed, ReadError> {
    let mut fixed = Fixed::default();
    // A game that went past a limit has lost its text, so each is found by its first line.
    let mut line_starts = line_spans(text).map(|line| line.start()).enumerate();
    let mut copied = 0;
    for case in games::cases(text, options) {
        let mut case = case?;
        if case.number() == 1 {
            fixed.language = case.language;
        }
        let length = case.text().len();
        let start = line_starts.find(|&(line, _)| line == case.game.lines_before);
        if let Some((_, start)) = start.filter(|_| case.game.refused.is_none()) {
            case = settle(case, scope, options, &mut fixed.mends);
            fixed.text += text.get(copied..start).unwrap_or_default();
            fixed.text += case.text();
            copied = start + length;
        }
        fixed.obstacles.extend(games::obstacles(&case));
        let slips = answers::slips(&case).map(|slip| case.line_at(slip.span.start()).value);
        fixed.slips.extend(slips);
    }
    fixed.text += text.get(copied..).unwrap_or_default();
    Ok(fixed)
}

/// Words come first, since numbers and answers can be judged only once the lines are read.
fn settle(mut case: Case, scope: Scope, options: &Options, mends: &mut usize) -> Case {
    for _ in 0..MOST_PASSES {
        let mut edits = words::edits(&case, options);
        if edits.is_empty() {
            edits = numbering(&case);
        }
        if let Scope::Answers { arrow } = scope
            && edits.is_empty()
        {
            edits = answers::edits(&case, arrow, options);
        }
        if edits.is_empty() {
            break;
        }
        *mends += edits.len();
        case = edited(&case, &edits, options);
    }
    case
}

fn numbering(case: &Case) -> Vec<Edit> {
    if count(case, Code::ShotNumber) == 0 {
        return Vec::new();
    }
    let changes = renumber(&case.record.numbers, &case.verdict.moves).into_iter();
    changes
        .map(|number| Edit::new(number.value.to_string(), number.span))
        .collect()
}

fn count(case: &Case, code: Code) -> usize {
    let faults = case.verdict.faults.iter();
    faults.filter(|fault| fault.value.code() == code).count()
}

/// The game with these edits, which are in the order of the text. One that overlaps another waits.
fn edited(case: &Case, edits: &[Edit], options: &Options) -> Case {
    let (old, mut new, mut copied) = (case.text(), String::new(), 0);
    for edit in edits {
        if let Some(between) = old.get(copied..edit.span.start()) {
            new += between;
            new += &edit.value;
            copied = edit.span.end();
        }
    }
    new += old.get(copied..).unwrap_or_default();
    games::rewritten(case, new, options)
}
