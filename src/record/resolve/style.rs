//! How the game as a whole is written, which settles what one line cannot.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use crate::Language;
use crate::record::WrittenCell;
use crate::record::lines::{Kind, Labelling, Line, Lines, Mark, Term, Word};

pub(super) struct Style {
    /// Calls and their answers are mostly on separate lines.
    pub(super) is_dialogue: bool,
    /// Shots are mostly short lines, so a sentence among them is a remark.
    pub(super) is_terse: bool,
    /// Some cell is followed by `+`, so a dash after another is an answer too.
    pub(super) has_signs: bool,
    terse_cells: OnceCell<FxHashSet<WrittenCell>>,
}

fn is_terse(line: &Line) -> bool {
    let Some(last) = line.label.as_ref() else {
        return line.number.is_some() || line.words.len() <= 4 * line.holds.cells as usize;
    };
    line.number.is_some()
        || last.how >= Labelling::Bare && line.words.len() <= 3 + 4 * line.holds.cells as usize
}

impl Style {
    pub(super) fn of(lines: &Lines) -> Self {
        let (mut whole, mut terse, mut calls, mut answers, mut has_signs) = (0, 0, 0, 0, false);
        for line in lines.lines.iter().filter(|line| line.drawing.is_none()) {
            let words = lines.words_of(line);
            match (line.holds.cells, line.holds.answers) {
                (0, 0) => {}
                (1, 0) => {
                    calls += 1;
                    has_signs |= words.last().is_some_and(|word| word.is_mark(Mark::Plus));
                }
                (_, 0) => {
                    has_signs |= words
                        .windows(2)
                        .any(|pair| pair[0].is_mark(Mark::Plus) && !pair[1].is_cell())
                }
                (0, _) => answers += 1,
                // «мимо. а1» answers one call and makes another.
                _ if words
                    .iter()
                    .rfind(|word| word.is_cell() || word.plain_answer().is_some())
                    .is_some_and(|last| {
                        last.is_cell() && words.iter().any(|word| word.plain_answer().is_some())
                    })
                    && line.holds.cells == 1
                    && !words.iter().any(|word| word.is(Term::Preposition)) =>
                {
                    calls += 1;
                    answers += 1;
                }
                _ => {
                    whole += 1;
                    terse += usize::from(is_terse(line));
                }
            }
        }
        Self {
            is_dialogue: calls.min(answers) * 2 > whole
                || calls > 1 && whole > 1 && calls * 3 > whole * 2,
            is_terse: terse > 0 && terse * 3 >= whole * 2,
            has_signs,
            terse_cells: OnceCell::new(),
        }
    }

    /// The cells that the short lines call.
    pub(super) fn terse_cells(&self, lines: &Lines) -> &FxHashSet<WrittenCell> {
        self.terse_cells.get_or_init(|| {
            let shots = lines
                .lines
                .iter()
                .filter(|line| line.holds.answers > 0 && is_terse(line));
            let cell = |kind| match kind {
                Kind::Cell(cell) => Some(WrittenCell::new(cell.letter, cell.row)),
                _ => None,
            };
            shots
                .flat_map(|line| lines.words_of(line))
                .filter_map(|word| cell(word.kind))
                .collect()
        })
    }
}

/// The language of most of the known words; with none, that of the letters.
pub(super) fn language(text: &str, lines: &Lines) -> Language {
    let is_latin = |word: &Word| {
        text.as_bytes()
            .get(word.span.start())
            .is_some_and(u8::is_ascii)
    };
    let known = lines.words.iter().filter(|word| word.term().is_some());
    let lead: isize = known.map(|word| if is_latin(word) { 1 } else { -1 }).sum();
    if lead > 0 || lead == 0 && !text.contains(|c| matches!(c, 'А'..='я')) {
        Language::English
    } else {
        Language::Russian
    }
}
