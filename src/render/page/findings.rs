//! The replay's findings, and the flags in its log that lead to them.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::record::{Span, Spanned};
use crate::referee::{Code, Fault};
use crate::render::board::{Story, finding, svg};
use crate::render::wording::{self, Moments, Voice, Wording, terms};
use crate::{Language, Severity};

/// How many findings of one code have a picture.
const PICTURED: usize = 3;

/// It remembers what earlier findings have said, so that a page with hundreds of them stays small.
struct Teller<'a> {
    story: &'a Story<'a>,
    moments: Moments<'a>,
    counts: BTreeMap<Code, usize>,
    /// Each help, with the number of the finding that gave it.
    helps: BTreeMap<String, usize>,
}

fn class(severity: Severity) -> &'static str {
    wording::severity(severity, Language::English)
}

/// For each call, a link to each of its findings.
pub(super) fn flags(story: &Story<'_>) -> Vec<Markup> {
    let mut flags = vec![html! {}; story.calls()];
    for (number, fault) in (1..).zip(&story.case.verdict.faults) {
        if let Some(flag) = fault.value.call().and_then(|call| flags.get_mut(call)) {
            let severity = fault.value.severity();
            let link = html! {
                a class=(class(severity)) href={ "#finding-" (number) }
                    title=(wording::kind(&fault.value, story.case.language)) { "!" }
            };
            flag.0 += &link.0;
        }
    }
    flags
}

/// Errors, then warnings. Advice, such as that on small talk, is folded away under them.
pub(super) fn section(story: &Story<'_>) -> Markup {
    let (faults, language) = (&story.case.verdict.faults, story.case.language);
    let mut teller = Teller {
        story,
        moments: Moments::of(story.case),
        counts: BTreeMap::new(),
        helps: BTreeMap::new(),
    };
    let mut articles = |severity, are_wasted: bool| -> Vec<Markup> {
        let numbered = (1..).zip(faults);
        numbered
            .filter(|(_, fault)| fault.value.severity() == severity)
            .filter(|(_, fault)| (fault.value.code() == Code::WastedShot) == are_wasted)
            .map(|(number, fault)| teller.article(number, fault))
            .collect()
    };
    let serious = [Severity::Error, Severity::Warning].map(|severity| articles(severity, false));
    let folds = [
        (
            language.pick("Выстрелы впустую", "Wasted shots"),
            articles(Severity::Advice, true),
        ),
        (
            language.pick("Мелкие замечания", "Minor remarks"),
            articles(Severity::Advice, false),
        ),
    ];
    html! {
        @if !faults.is_empty() {
            section.findings {
                h2 { (language.pick("Что заметил судья", "What the referee found")) }
                @for article in serious.iter().flatten() { (article) }
                @for (title, advice) in folds.iter().filter(|(_, advice)| !advice.is_empty()) {
                    details.asides {
                        summary { (title) ": " (advice.len()) }
                        @for article in advice { (article) }
                    }
                }
            }
        }
    }
}

impl Teller<'_> {
    fn article(&mut self, number: usize, fault: &Spanned<Fault>) -> Markup {
        let story = self.story;
        let (case, language) = (story.case, story.case.language);
        let (wording, severity) = (wording::of_fault(case, fault), fault.value.severity());
        let call = fault.value.call();
        // The log already has the cells of each call, which are lit unless others are given here.
        let of_call = call.map(|call| story.cells(call));
        let spot =
            finding::spot(case, &fault.value).filter(|spot| Some(&spot.cells) != of_call.as_ref());
        // A fault of a layout is shown before the first shot, and any other with no call after the last.
        let position = match call {
            Some(call) => Some(call + 1),
            None if fault.value.is_of_layout() => spot.as_ref().map(|_| 0),
            None => spot.as_ref().map(|_| story.end()),
        };
        let on_board = |cell: &_| case.record.rules.board.contains(*cell);
        let ring =
            |spot: &finding::Spot| svg::ring_path(spot.cells.iter().copied().filter(on_board));
        let count = self.counts.entry(fault.value.code()).or_default();
        *count += 1;
        let explained_in = *self.helps.entry(wording.help()).or_insert(number);
        let picture = (*count <= PICTURED).then(|| finding::picture(case, &fault.value));
        html! {
            article id={ "finding-" (number) } class=(class(severity)) data-position=[position]
                data-board=[spot.as_ref().map(|spot| spot.owner as u8)] data-ring=[spot.as_ref().map(ring)] {
                small {
                    b { (terms::capitalised(wording::kind(&fault.value, language))) }
                    @if let (None, Some(spot)) = (call, &spot) { " · " (story.title(spot.owner)) }
                    @if let Some(place) = self.moments.place(fault) { " · " (place) }
                }
                h3 { (terms::capitalised(&wording.message)) }
                @if let Some(picture) = picture.flatten() { (svg::picture(&picture, html! {})) }
                @if *count <= PICTURED || explained_in == number {
                    (self.explanation(fault, &wording))
                } @else {
                    a href={ "#finding-" (explained_in) } { (language.pick("См. выше", "See above")) }
                }
            }
        }
    }

    /// The remedy in plain sight; the lines of the record, the rule and the code a tap away.
    fn explanation(&self, fault: &Spanned<Fault>, wording: &Wording) -> Markup {
        let language = self.story.case.language;
        html! {
            @for detail in &wording.details { p { (detail) } }
            @if !wording.remedy.is_empty() {
                p.remedy { b { (language.pick("Что делать. ", "What to do. ")) } (wording.remedy) }
            }
            details {
                summary { (language.pick("Подробнее", "Details")) }
                ul {
                    @if self.moments.place(fault).is_some() {
                        (self.quotation(fault.span, &wording.label))
                        @for evidence in &wording.evidence { (self.quotation(evidence.span, &evidence.value)) }
                    }
                    @if !wording.rule.is_empty() { li { (wording.rule) } }
                    li { code { (fault.value.code().name()) } }
                }
            }
        }
    }

    /// A piece of the record, with what the finding says of it.
    fn quotation(&self, span: Span, label: &str) -> Markup {
        let quote = Voice::new(self.story.case).quote(span);
        html! {
            @if !span.is_empty() && !label.is_empty() {
                li { (quote) " (" (self.moments.line(span)) "): " (label) }
            }
        }
    }
}
