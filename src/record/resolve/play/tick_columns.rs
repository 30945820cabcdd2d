//! A table with a column for each answer, and a tick in one of them.

use crate::game::Answer;
use crate::record::lines::{Line, Lines, is_cell_border, meaning};
use crate::record::{Span, Spanned};

/// More columns than a real table has.
const MOST_COLUMNS: usize = 16;

pub(super) struct TickColumns {
    heading: Span,
    border: char,
    /// What each column's title says, if it is an answer.
    answers: Vec<Option<Answer>>,
}

impl TickColumns {
    pub(super) fn find(text: &str, lines: &Lines) -> Option<Self> {
        let first = lines.lines.iter().find(|line| line.holds.answers > 0);
        let line = first.filter(|line| line.holds.cells == 0)?;
        let row = line.text_span().of(text);
        let border = row.chars().find(|&c| is_cell_border(c))?;
        let answer = |title: &str| {
            let title = title.trim().trim_matches('"');
            meaning(title)
                .filter(|_| title.chars().all(char::is_alphabetic))?
                .plain_answer()
        };
        let answers: Vec<_> = row.split(border).take(MOST_COLUMNS).map(answer).collect();
        let has = |answer| answers.contains(&Some(answer));
        [Answer::Miss, Answer::Hit, Answer::Sunk]
            .into_iter()
            .all(has)
            .then_some(Self {
                heading: line.span,
                border,
                answers,
            })
    }

    /// The answer whose column alone is ticked in this row.
    pub(super) fn ticked(&self, line: &Line, text: &str) -> Option<Spanned<Answer>> {
        if line.span < self.heading || line.holds.cells != 1 {
            return None;
        }
        let mut start = line.span.start();
        let fields = line.text_span().of(text).split(self.border).map(|field| {
            let span = Span::new(start, start + field.len());
            start = span.end() + self.border.len_utf8();
            span
        });
        let is_tick = |field: &Span| {
            !matches!(
                field.of(text).trim().trim_matches('"'),
                "" | "-" | "–" | "—" | "0" | "нет" | "no"
            )
        };
        let mut ticks = fields
            .zip(&self.answers)
            .filter_map(|(field, answer)| Some(Spanned::new((*answer)?, field)))
            .filter(|tick| is_tick(&tick.span));
        ticks.next().filter(|_| ticks.next().is_none())
    }
}
