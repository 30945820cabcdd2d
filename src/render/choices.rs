//! The edits that would settle a finding.

use super::escape::brief;
use super::wording::{self, Choice, terms};
use crate::language::say;
use crate::record::{Guess, Span, Spanned};
use crate::referee::{Doubt, Fault, Place};
use crate::ruling::Case;

pub(crate) fn of_fault(case: &Case, fault: &Spanned<Fault>) -> Vec<Choice> {
    let wording = wording::of_fault(case, fault);
    let fix = (wording.fix).map(|fix| Choice::new(writing(case, &fix), fault.span, fix));
    let doubt = match &fault.value {
        Fault::Question(question) => Some(&question.cause),
        _ => None,
    };
    let line = (wording.suggestion).map(|line| match (doubt, line.place) {
        // The doubtful words must go, or they would be read beside the new line.
        (Some(Doubt::Reading(_) | Doubt::Misread), Place::After(_)) => {
            let clause = clause(case, whole_fact(case, fault.span));
            set_aside(case, writing(case, &line.text), clause, Some(&line.text))
        }
        _ => Choice::writing(case, writing(case, &line.text), &line),
    });
    let strike = doubt.and_then(|doubt| strike(case, doubt, fault.span));
    let choices = fix.into_iter().chain(line).chain(wording.choices);
    choices.chain(strike).collect()
}

fn writing(case: &Case, text: &str) -> String {
    let text = terms::quoted(&brief(text), case.language);
    say!(case.language, "Написать {text}", "Write {text}")
}

fn strike(case: &Case, doubt: &Doubt, words: Span) -> Option<Choice> {
    let words = match doubt {
        Doubt::HouseRule(_) | Doubt::Misread | Doubt::Reading(Guess::Coordinates) => return None,
        Doubt::Reading(Guess::UnknownRule) => words,
        Doubt::Reading(Guess::Answer) => clause(case, words),
        Doubt::Reading(_) => clause(case, whole_fact(case, words)),
    };
    let label = say!(case.language, "Не учитывать", "Leave it out");
    Some(set_aside(case, label, words, None))
}

/// The call with its answer, or the fleet, that these words are a part of.
fn whole_fact(case: &Case, words: Span) -> Span {
    let calls = (case.record.calls.iter())
        .filter(|call| call.aim.span == words || call.answer_span() == words)
        .map(|call| call.aim.span.to(call.answer_span()));
    let fleets = (case.record.fleets.0.iter().flatten())
        .filter(|fleet| fleet.span == words || fleet.ships.iter().any(|ship| ship.span == words))
        .flat_map(|fleet| fleet.ships.iter().map(|ship| ship.span).chain([fleet.span]));
    calls.chain(fleets).fold(words, Span::to)
}

/// The words with all that surrounds them, up to the ends of their lines or the clauses of other facts.
fn clause(case: &Case, words: Span) -> Span {
    const STOPS: [char; 5] = ['.', ',', ';', '!', '?'];
    let (record, text) = (&case.record, case.text());
    let lines = (case.line_at(words.start()).span).to(case.line_at(words.end()).span);
    let ships = (record.fleets.0.iter().flatten()).flat_map(|fleet| &fleet.ships);
    let facts = (record.calls.iter())
        .flat_map(|call| [call.aim.span, call.answer_span()])
        .chain(ships.map(|ship| ship.span))
        .filter(|&fact| lines.covers(fact));
    let earlier = (facts.clone().map(Span::end)).filter(|&end| end <= words.start());
    let later = facts.map(Span::start).filter(|&start| start >= words.end());
    let start = earlier.max().map_or(lines.start(), |end| {
        let gap = Span::new(end, words.start()).of(text);
        words.start() - gap.trim_start_matches(STOPS).trim_start().len()
    });
    let end = later.min().map_or(lines.end(), |start| {
        let gap = Span::new(words.end(), start).of(text);
        words.end() + gap.rfind(STOPS).map_or(0, |stop| stop + 1)
    });
    Span::new(start, end)
}

/// Turns the words into a comment on lines of its own, with the plain line under it.
fn set_aside(case: &Case, label: String, words: Span, plain: Option<&str>) -> Choice {
    let comments = words
        .of(case.text())
        .lines()
        .map(|line| format!("# {line}"));
    let mut lines: Vec<_> = comments.chain(plain.map(str::to_owned)).collect();
    if words.start() > case.line_at(words.start()).span.start() {
        lines.insert(0, String::new());
    }
    if words.end() < case.line_at(words.end()).span.end() {
        lines.push(String::new());
    }
    Choice::new(label, words, lines.join("\n"))
}
