//! The report's findings, and the flags in its log that lead to them.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::Severity;
use crate::language::say;
use crate::record::{Span, Spanned};
use crate::referee::{Code, Fault};
use crate::render::board::{Story, finding, svg};
use crate::render::wording::{self, Voice, terms};
use crate::ruling::Case;

/// How many findings of one code have a picture.
const PICTURED: usize = 3;

/// What earlier findings have said, so that a page with hundreds of them stays small.
#[derive(Default)]
struct Told {
    counts: BTreeMap<Code, usize>,
    /// Each help, with the number of the finding that gave it.
    helps: BTreeMap<String, usize>,
}

fn class(severity: Severity) -> &'static str {
    wording::severity(severity, crate::Language::English)
}

/// For each call, a link to each of its findings.
pub(super) fn flags(story: &Story<'_>) -> Vec<Markup> {
    let mut flags = vec![html! {}; story.calls()];
    for (number, fault) in (1..).zip(&story.case.verdict.faults) {
        if let Some(flag) = fault.value.call().and_then(|call| flags.get_mut(call)) {
            let link = html! {
                a class=(class(fault.value.severity())) href={ "#finding-" (number) } { "!" (number) }
            };
            flag.0 += &link.0;
        }
    }
    flags
}

pub(super) fn section(story: &Story<'_>) -> Markup {
    let faults = &story.case.verdict.faults;
    let mut told = Told::default();
    html! {
        @if !faults.is_empty() {
            section #findings data-button=(story.case.language.pick("Показать на поле", "Show on the board")) {
                h2 { (story.case.language.pick("Что заметил судья", "What the referee found")) }
                @for (number, fault) in (1..).zip(faults) {
                    (article(story, number, fault, &mut told))
                }
            }
        }
    }
}

fn article(story: &Story<'_>, number: usize, fault: &Spanned<Fault>, told: &mut Told) -> Markup {
    let (case, language) = (story.case, story.case.language);
    let (wording, severity) = (wording::of_fault(case, fault), fault.value.severity());
    // The page already has the cells of each call, and lights those unless it is given others.
    let of_call = fault.value.call().map(|call| story.cells(call));
    let spot =
        finding::spot(case, &fault.value).filter(|spot| Some(&spot.cells) != of_call.as_ref());
    // A fault of a layout is shown before the first shot, and one of a sheet's marks after the last.
    let position = match (&fault.value, fault.value.call()) {
        (_, Some(call)) => Some(call + 1),
        (Fault::WrongMark { .. }, _) => Some(story.end()),
        _ => spot.as_ref().map(|_| 0),
    };
    let line = case.line_at(fault.span.start()).value;
    let place = match fault.value.call().and_then(|call| story.numbers[call]) {
        Some(shot) => say!(
            language,
            "ход {shot}, строка {line}",
            "call {shot}, line {line}"
        ),
        None => say!(language, "строка {line}", "line {line}"),
    };
    let on_board = |cell: &_| case.record.rules.board.contains(*cell);
    let ring = |spot: &finding::Spot| svg::ring_path(spot.cells.iter().copied().filter(on_board));
    let count = told.counts.entry(fault.value.code()).or_default();
    *count += 1;
    let explained_in = *told.helps.entry(wording.help()).or_insert(number);
    let is_in_full = *count <= PICTURED || explained_in == number;
    let picture = (*count <= PICTURED).then(|| finding::picture(case, &fault.value));
    html! {
        article id={ "finding-" (number) } class=(class(severity)) data-position=[position]
            data-board=[spot.as_ref().map(|spot| spot.owner as u8)] data-ring=[spot.as_ref().map(ring)] {
            small {
                b { (number) ". " (terms::capitalised(wording::severity(severity, language))) }
                " · " (place) " · " (fault.value.code().name())
            }
            h3 { (terms::capitalised(&wording.message)) }
            @if let Some(picture) = picture.flatten() { (svg::picture(&picture, html! {})) }
            @if is_in_full {
                ul {
                    (quotation(case, fault.span, &wording.label))
                    @for evidence in &wording.evidence { (quotation(case, evidence.span, &evidence.value)) }
                }
                p { (wording.help()) }
            } @else {
                p { a href={ "#finding-" (explained_in) } { (language.pick("См. ", "See ")) (explained_in) } }
            }
        }
    }
}

/// A piece of the record, with what the finding says of it.
fn quotation(case: &Case, span: Span, label: &str) -> Markup {
    let (line, quote) = (
        case.line_at(span.start()).value,
        Voice::new(case).quote(span),
    );
    html! {
        @if !span.is_empty() && !label.is_empty() {
            li { (case.language.pick("Строка ", "Line ")) (line) ", " (quote) ": " (label) }
        }
    }
}
