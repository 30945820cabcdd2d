//! Names a moment as the players know it: by its shot, and by its line only where that helps.

use super::Voice;
use crate::game::Player;
use crate::language::say;
use crate::record::{Numbered, Span, Spanned};
use crate::referee::{Code, Fault, Move, Outcome};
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

    /// `строка 61`, with the record where there are two.
    pub(crate) fn line(&self, span: Span) -> String {
        let (case, language) = (self.case, self.case.language);
        let line = case.line_at(span.start()).value;
        match (case.appended.as_ref()).map(|_| self.record(span.start())) {
            Some(record) => say!(
                language,
                "запись {record}, строка {line}",
                "{record}, line {line}"
            ),
            None => say!(language, "строка {line}", "line {line}"),
        }
    }

    /// The one of two records that an offset lies in: by the player whose own fleet it brings, or else by its file.
    /// In Russian it follows the word «запись».
    pub(crate) fn record(&self, offset: usize) -> String {
        let (case, language) = (self.case, self.case.language);
        let is_second = |offset| case.appended_at(offset).is_some();
        let brings = Player::BOTH.map(|owner| {
            let fleet = case.record.fleets[owner].as_ref()?;
            Some(is_second(fleet.span.start()) == is_second(offset))
        });
        let keeper = match brings {
            [Some(true), Some(false)] => Player::One,
            [Some(false), Some(true)] => Player::Two,
            _ => {
                let number = 1 + usize::from(is_second(offset));
                let file = (case.file_at(offset)).map_or(number.to_string().into(), escape);
                return say!(language, "{file}", "record {file}");
            }
        };
        let whose = Voice::new(case).whose(keeper);
        say!(language, "{whose}", "{whose} record")
    }

    /// A call that was no shot goes by the number of the shot that was due.
    pub(crate) fn number(&self, call: usize) -> u32 {
        let after_last =
            || (self.numbers.iter().flatten().last()).map_or(1, |last| last.saturating_add(1));
        let due = self.numbers.iter().skip(call).flatten().next();
        due.copied().unwrap_or_else(after_last)
    }

    /// `выстрел 52`; none for a call after the end.
    pub(crate) fn shot(&self, call: usize) -> Option<String> {
        let is_judged = self.case.verdict.moves.get(call)?.outcome != Outcome::NotJudged;
        let (language, number) = (self.case.language, self.number(call));
        is_judged.then(|| say!(language, "выстрел {number}", "shot {number}"))
    }

    /// A call by its shot, with its line if the log has no numbers to find it by.
    pub(crate) fn call(&self, call: usize, span: Span) -> String {
        match self.shot(call) {
            Some(shot) if !self.case.record.numbers.is_empty() => shot,
            Some(shot) => format!("{shot} ({})", self.line(span)),
            None => self.line(span),
        }
    }

    /// Where a finding is. One about a sheet has no place, since it names the player and the cell.
    pub(crate) fn place(&self, fault: &Spanned<Fault>) -> Option<String> {
        let is_of_sheet = self.case.verdict.player_at_fault(&fault.value).is_some()
            || matches!(fault.value.code(), Code::SheetsDiffer | Code::SealUnchecked);
        match fault.value.call() {
            Some(call) => Some(self.call(call, fault.span)),
            None => (!is_of_sheet).then(|| self.line(fault.span)),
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
