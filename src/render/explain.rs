//! The manual of the findings: a list of the codes, and a page for each.

use super::paint::{BOLD, HELP, Paint, paragraph, severity_style};
use super::wording::{self, Leaflet};
use crate::language::say;
use crate::referee::Code;
use crate::{Language, Severity};

/// `false-miss`, also from `error[false-miss]:` as copied from a report, or from `FALSE_MISS`.
fn bare_name(asked: &str) -> String {
    let inside = asked.split(['[', ']']).nth(1).unwrap_or(asked);
    inside.trim().to_lowercase().replace(['_', ' '], "-")
}

/// The code of this name, or else the codes that most of the words speak of.
pub(crate) fn find(asked: &str) -> Vec<Code> {
    let name = bare_name(asked);
    if let Some(&code) = Code::ALL.iter().find(|code| code.name() == name) {
        return vec![code];
    }
    // One hyphenated Latin word is a mistyped code, whatever its parts say.
    if asked.is_ascii() && asked.contains(['-', '_']) && !asked.trim().contains(' ') {
        return Vec::new();
    }
    let folded = asked.to_lowercase().replace('ё', "е");
    let words: Vec<&str> = folded.split(|c: char| !c.is_alphabetic()).collect();
    let score = |code: Code| {
        let pages = [Language::Russian, Language::English].map(|own| Leaflet::of(code, own));
        let stems = || pages.iter().flat_map(|page| page.stems());
        let is_of_it = |word: &&&str| stems().any(|stem| word.starts_with(stem));
        words.iter().filter(is_of_it).count()
    };
    let best = Code::ALL.iter().map(|&code| score(code)).max().unwrap_or(0);
    let codes = Code::ALL.iter().copied();
    codes
        .filter(|&code| best > 0 && score(code) == best)
        .collect()
}

pub(crate) fn nearest(asked: &str) -> Option<Code> {
    let name = bare_name(asked);
    let likeness =
        |code: &Code| strsim::sorensen_dice(&name, code.name()) + strsim::jaro(&name, code.name());
    let codes = Code::ALL.iter().copied();
    let nearest = codes.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    nearest.filter(|_| name.contains(|c: char| c.is_ascii_alphabetic()))
}

/// Each code with its title, under its severity.
pub(crate) fn list(codes: &[Code], language: Language, paint: Paint) -> String {
    let width = codes.iter().map(|own| own.name().len()).max().unwrap_or(0);
    let headings = language.pick(
        ["Ошибки", "Предупреждения", "Замечания"],
        ["Errors", "Warnings", "Advice"],
    );
    let severities = [Severity::Error, Severity::Warning, Severity::Advice];
    let mut out = String::new();
    for (severity, heading) in severities.into_iter().zip(headings) {
        let own = || codes.iter().filter(|code| code.severity() == severity);
        if own().next().is_none() {
            continue;
        }
        out += &format!("{}:\n", paint.apply(severity_style(severity), heading));
        for &code in own() {
            out += &format!("  {code:width$}  {}\n", Leaflet::of(code, language).title());
        }
        out.push('\n');
    }
    out + &say!(
        language,
        "Правило и пример: morboy explain КОД\n",
        "For the rule and an example: morboy explain CODE\n"
    )
}

/// The rule, why it matters, and a record before and after mending.
pub(crate) fn page(code: Code, language: Language, paint: Paint) -> String {
    let (severity, page) = (code.severity(), Leaflet::of(code, language));
    let kind = format!("{}[{}]", wording::severity(severity, language), code.name());
    let mut out = String::new();
    let lead = format!("{}: ", paint.apply(severity_style(severity), &kind));
    paragraph(&mut out, &lead, "  ", &paint.apply(BOLD, page.title()));
    for text in [page.rule(), page.reason()] {
        out.push('\n');
        paragraph(&mut out, "", "", text);
    }
    let mended = page.mended();
    let headings = language.pick(["Пример", "После исправления"], ["Example", "Mended"]);
    let records = [(page.example, &*mended), (&mended, page.example)];
    for (heading, (record, twin)) in headings.into_iter().zip(records) {
        out += &format!("\n{}:\n", paint.apply(HELP, heading));
        for line in record.lines() {
            let differs = !twin.lines().any(|other| other == line);
            out += &format!("    {}\n", Paint(paint.0 && differs).apply(BOLD, line));
        }
    }
    out
}
