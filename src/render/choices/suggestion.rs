//! The one plain line that says what a question's words were taken for.

use serde::Serialize;

use super::edit::{Pen, Top};
use super::shots::Shot;
use crate::record::{Aim, Guess, Span};
use crate::referee::Doubt;
use crate::ruling::Case;

/// A line to write, with the number that it would have.
#[derive(Serialize)]
pub(crate) struct Suggestion {
    text: String,
    line: usize,
    /// Whether the line with that number goes, rather than moves down.
    replaces: bool,
}

impl Suggestion {
    pub(crate) fn of(case: &Case, doubt: &Doubt, span: Span) -> Option<Self> {
        let pen = Pen::new(case);
        let number = |line: Span| case.line_at(line.start()).value;
        let (text, words) = match *doubt {
            Doubt::HouseRule(ref rule) => {
                let line = match pen.top() {
                    Top::Over(line) => number(line),
                    Top::Under(line) => number(line) + 1,
                };
                let (text, replaces) = (pen.rule_line(rule), false);
                return Some(Self {
                    text,
                    line,
                    replaces,
                });
            }
            Doubt::Guess(Guess::Call | Guess::Answer) => {
                let call = pen.call_at(span)?;
                let words = case.record.calls[call].span();
                (pen.line_of(pen.shot_of(call)), words)
            }
            Doubt::Scrap(scrap) => {
                let (shooter, answer) = (pen.due_at(span), scrap.answer);
                let aim = scrap.cell.map_or(Aim::Forgotten, Aim::Cell);
                (pen.line_of(Shot::new(shooter, aim, answer)), span)
            }
            Doubt::Guess(Guess::Fleet) => {
                let owner = pen.owner_at(span)?;
                (pen.fleet_line(owner, owner)?, pen.fleet_words(owner)?)
            }
            Doubt::Guess(Guess::Setting(key)) => (pen.setting_line(key)?, span),
            Doubt::Guess(Guess::Result) => (pen.result_line(span)?.0, span),
            _ => return None,
        };
        let segment = pen.segment(words).span;
        let replaces = segment.covers(words) && pen.fills(pen.clause(words), segment);
        let line = number(span) + usize::from(!replaces);
        Some(Self {
            text,
            line,
            replaces,
        })
    }
}
