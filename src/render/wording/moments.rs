//! Names a moment as the players know it: by its shot, with the file's line only as an aside.

use super::terms;
use crate::language::say;
use crate::record::{Numbered, Span};
use crate::referee::{Move, Outcome};
use crate::render::escape::escape;
use crate::ruling::Case;

pub(crate) struct Moments<'a> {
    case: &'a Case,
    numbers: Vec<Option<u32>>,
}

impl<'a> Moments<'a> {
    pub(crate) fn of(case: &'a Case) -> Self {
        let numbers = call_numbers(&case.record.numbers, &case.verdict.moves);
        Self { case, numbers }
    }

    /// `строка 61`, with the file where there are two.
    pub(crate) fn line(&self, span: Span) -> String {
        let (case, language) = (self.case, self.case.language);
        let line = case.line_at(span.start()).value;
        let file = case
            .file_at(span.start())
            .filter(|_| case.appended.is_some());
        match file.map(escape) {
            Some(file) => say!(language, "{file}, строка {line}", "{file}, line {line}"),
            None => say!(language, "строка {line}", "line {line}"),
        }
    }

    /// A call that was no shot goes by the number of the shot that was due.
    pub(crate) fn number(&self, call: usize) -> u32 {
        let after_last =
            || (self.numbers.iter().flatten().last()).map_or(1, |last| last.saturating_add(1));
        let due = self.numbers.iter().skip(call).flatten().next();
        due.copied().unwrap_or_else(after_last)
    }

    /// `52 (строка 61)`.
    pub(crate) fn shot(&self, call: usize, span: Span) -> String {
        format!("{} ({})", self.number(call), self.line(span))
    }

    /// The same as [`name`](Self::name), to begin a sentence. A file's name keeps its case.
    pub(crate) fn heading(&self, call: Option<usize>, span: Span) -> String {
        let name = self.name(call, span);
        match self.case.appended.is_some() && name == self.line(span) {
            true => name,
            false => terms::capitalised(&name),
        }
    }

    /// `выстрел 52 (строка 61)`, or the line alone for what is no part of the play.
    pub(crate) fn name(&self, call: Option<usize>, span: Span) -> String {
        let is_judged = |&call: &usize| {
            self.case
                .verdict
                .moves
                .get(call)
                .is_some_and(|played| played.outcome != Outcome::NotJudged)
        };
        match call.filter(is_judged).map(|call| self.shot(call, span)) {
            Some(shot) => say!(self.case.language, "выстрел {shot}", "shot {shot}"),
            None => self.line(span),
        }
    }
}

/// A number for each call: the log's own where it is in order, else the next shot's.
/// Two lines that were copied the wrong way round keep theirs.
/// A call that was no shot has one only if the log gives it one.
pub(crate) fn call_numbers(written: &[Numbered], moves: &[Move]) -> Vec<Option<u32>> {
    let mut lines = written.iter().peekable();
    let mut next: u32 = 1;
    let number = |(call, played): (usize, &Move)| {
        let mut own = None;
        while let Some(line) = lines.next_if(|line| line.calls_before <= call) {
            own = Some(line.number.value);
        }
        // One mistyped number must not carry all the later ones away with it.
        let most = lines.peek().map_or(u32::MAX, |line| line.number.value);
        let own = own.filter(|own| (next..=most).contains(own));
        next = own.unwrap_or(next);
        if played.outcome != Outcome::Shot {
            return own;
        }
        let number = next;
        next = next.saturating_add(1);
        Some(number)
    };
    let mut numbers: Vec<_> = moves.iter().enumerate().map(number).collect();
    for [one, next] in written.array_windows() {
        let own = [one, next].map(|line| Some(line.number.value));
        if let Some(given) = numbers.get_mut(one.calls_before..=next.calls_before)
            && *given == [own[1], own[0]]
        {
            given.reverse();
        }
    }
    numbers
}
