//! How the game as a whole is written, which settles what one line cannot.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use crate::Language;
use crate::record::WrittenCell;
use crate::record::lines::{
    Kind, Labelling, Line, Lines, Mark, Term, Word, heads_shots, leading_key,
};

pub(super) struct Style {
    /// Calls and their answers are mostly on separate lines.
    pub(super) is_dialogue: bool,
    /// Shots are mostly short lines, so a sentence among them is a remark.
    pub(super) is_terse: bool,
    /// Some cell is followed by `+`, so a dash after another is an answer too.
    pub(super) has_signs: bool,
    /// Two lines of shots have a key but no name, so each is of the sheet that it stands in.
    pub(super) has_shots_by_sheet: bool,
    /// The number of the first numbered line with a cell or an answer.
    pub(super) first_number: Option<u32>,
    terse_cells: OnceCell<FxHashSet<WrittenCell>>,
}

fn is_terse(line: &Line) -> bool {
    let Some(last) = line.label.as_ref() else {
        return line.number.is_some() || line.words.len() <= 4 * line.holds.cells as usize;
    };
    line.number.is_some()
        || last.how >= Labelling::Bare && line.words.len() <= 3 + 4 * line.holds.cells as usize
}

/// The lines of play, counted by kind.
#[derive(Default)]
struct Census {
    /// With a call and its answer.
    whole: usize,
    terse: usize,
    numbered_whole: usize,
    /// Whole lines that repeat the cell of a lone call.
    echoes: usize,
    lone_calls: usize,
    lone_answers: usize,
    unnumbered: usize,
    first_number: Option<u32>,
    has_signs: bool,
    unnamed_shot_lists: usize,
}

/// «мимо. а1» answers one call and makes another, where «попал в а1» is one shot.
fn answers_then_calls(words: &[Word]) -> bool {
    let last = words
        .iter()
        .rfind(|word| word.is_cell() || word.possible_answer().is_some());
    last.is_some_and(Word::is_cell) && !words.iter().any(|word| word.is(Term::Preposition))
}

fn has_something_for_a_cell(line: &Line, words: &[Word]) -> bool {
    let said = line
        .labelled(Labelling::Speaker)
        .map_or(words, |label| &words[label.words.end..]);
    let before_answer = said
        .iter()
        .take_while(|word| word.possible_answer().is_none());
    before_answer
        .into_iter()
        .any(|word| word.term().is_none() && !word.is_separator() && word.player().is_none())
}

impl Census {
    fn of(lines: &Lines) -> Self {
        let mut census = Self::default();
        let mut lone_call = None;
        for line in lines.lines.iter().filter(|line| line.drawing.is_none()) {
            let words = lines.words_of(line);
            let cell = || {
                words
                    .iter()
                    .find(|word| word.is_cell())
                    .map(|word| word.kind)
            };
            match (line.holds.cells, line.holds.answers) {
                (0, 0) => continue,
                // “Turns: until miss” answers nothing.
                (0, _) if leading_key(words).is_some() => continue,
                (1, 0) => {
                    census.lone_calls += 1;
                    census.has_signs |= words.last().is_some_and(|word| word.is_mark(Mark::Plus));
                    lone_call = cell();
                }
                (_, 0) => {
                    let is_sign = |pair: &[Word]| pair[0].is_mark(Mark::Plus) && !pair[1].is_cell();
                    census.has_signs |= words.windows(2).any(is_sign);
                    continue;
                }
                // «4. Миша: ? мимо» is a whole line whose cell is lost.
                (0, _) if line.number.is_some() && has_something_for_a_cell(line, words) => {
                    census.numbered_whole += 1
                }
                (0, _) => census.lone_answers += 1,
                (1, _) if answers_then_calls(words) => {
                    census.lone_calls += 1;
                    census.lone_answers += 1;
                }
                _ => {
                    census.whole += 1;
                    let is_unnamed = line.label.is_none() || words[0].is(Term::My);
                    census.unnamed_shot_lists += usize::from(is_unnamed && heads_shots(words));
                    census.terse += usize::from(is_terse(line));
                    census.numbered_whole += usize::from(line.number.is_some());
                    census.echoes += usize::from(
                        lone_call
                            .take()
                            .is_some_and(|called| Some(called) == cell()),
                    );
                }
            }
            census.unnumbered += usize::from(line.number.is_none());
            census.first_number = census
                .first_number
                .or(line.number.map(|number| number.value));
        }
        census
    }
}

impl Style {
    pub(super) fn of(lines: &Lines) -> Self {
        let Census {
            whole,
            terse,
            numbered_whole,
            echoes,
            lone_calls,
            lone_answers,
            unnumbered,
            first_number,
            has_signs,
            unnamed_shot_lists,
        } = Census::of(lines);
        // A numbered log stays one, however many of its cells or answers are lost.
        let is_log = numbered_whole > echoes.max(unnumbered)
            || numbered_whole > 0 && unnumbered == 0 && echoes * 2 <= lone_calls;
        Self {
            is_dialogue: !is_log
                && (lone_calls.min(lone_answers) * 2 > whole || echoes > 1 && echoes * 2 > whole),
            is_terse: terse > 0 && terse * 3 >= whole * 2,
            has_signs,
            has_shots_by_sheet: unnamed_shot_lists == 2,
            // With no readable play at all, the log may still begin at 1.
            first_number: first_number.or((unnumbered == 0).then_some(2)),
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
    // The first hundred tell as much as all.
    let known = lines
        .words
        .iter()
        .filter(|word| {
            word.term().is_some()
                && (word.span.end() - word.span.start() > 4 || !word.is_one_letter(text))
        })
        .take(100);
    let lead: isize = known.map(|word| if is_latin(word) { 1 } else { -1 }).sum();
    if lead > 0 || lead == 0 && !text.contains(|c| matches!(c, 'А'..='я')) {
        Language::English
    } else {
        Language::Russian
    }
}
