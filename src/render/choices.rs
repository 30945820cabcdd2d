//! The edits that would settle a finding.

use super::escape::brief;
use super::wording::{self, Choice, terms};
use crate::language::say;
use crate::record::{Guess, Span, Spanned};
use crate::referee::{Doubt, Fault};
use crate::ruling::Case;

pub(crate) fn of_fault(case: &Case, fault: &Spanned<Fault>) -> Vec<Choice> {
    let wording = wording::of_fault(case, fault);
    let fix = (wording.fix).map(|fix| Choice::new(writing(case, &fix), fault.span, fix));
    let line = wording
        .suggestion
        .map(|line| Choice::writing(case, writing(case, &line.text), &line));
    let strike = match &fault.value {
        Fault::Question(question) => strike(case, &question.cause, fault.span),
        _ => None,
    };
    let choices = fix.into_iter().chain(line).chain(wording.choices);
    choices.chain(strike).collect()
}

fn writing(case: &Case, text: &str) -> String {
    let text = terms::quoted(&brief(text), case.language);
    say!(case.language, "Написать {text}", "Write {text}")
}

/// A `#` before the whole line, or before the doubtful words if what stands earlier on it must stay.
fn strike(case: &Case, doubt: &Doubt, words: Span) -> Option<Choice> {
    let before = Span::new(case.line_at(words.start()).span.start(), words.start());
    let mut answers = (case.record.calls.iter()).filter_map(|call| call.reply.span());
    let at = match doubt {
        Doubt::HouseRule(_) | Doubt::Misread | Doubt::Reading(Guess::Coordinates) => return None,
        Doubt::Reading(Guess::UnknownRule) => before.end(),
        _ if answers.any(|answer| before.covers(answer)) => before.end(),
        _ => before.start(),
    };
    let label = say!(case.language, "Не учитывать", "Leave it out");
    Some(Choice::new(label, Span::new(at, at), "# ".to_owned()))
}
