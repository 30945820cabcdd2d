//! The manual of the findings: a list of the codes, and a page for each.

use super::paint::{BOLD, HELP, Paint, paragraph, severity_style};
use super::wording::{self, Page};
use crate::language::say;
use crate::referee::Code;
use crate::{Language, Severity};

/// Every code with its title, under its severity.
pub(crate) fn list(language: Language, paint: Paint) -> String {
    let width = Code::ALL
        .iter()
        .map(|code| code.name().len())
        .max()
        .unwrap_or_default();
    let mut out = String::new();
    for (severity, heading) in [
        (Severity::Error, language.pick("Ошибки", "Errors")),
        (
            Severity::Warning,
            language.pick("Предупреждения", "Warnings"),
        ),
        (Severity::Advice, language.pick("Замечания", "Advice")),
    ] {
        out += &format!("{}:\n", paint.apply(severity_style(severity), heading));
        for &code in Code::ALL.iter().filter(|code| code.severity() == severity) {
            out += &format!(
                "  {:width$}  {}\n",
                code.name(),
                Page::of(code, language).title()
            );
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
    let (severity, page) = (code.severity(), Page::of(code, language));
    let kind = format!("{}[{}]", wording::severity(severity, language), code.name());
    let mut out = String::new();
    let lead = format!("{}: ", paint.apply(severity_style(severity), &kind));
    paragraph(&mut out, &lead, "  ", &paint.apply(BOLD, page.title()));
    for text in [page.rule(), page.reason()] {
        out.push('\n');
        paragraph(&mut out, "", "", text);
    }
    let mended = page.mended();
    for (heading, record, twin) in [
        (language.pick("Пример", "Example"), page.example, &*mended),
        (
            language.pick("После исправления", "Mended"),
            &mended,
            page.example,
        ),
    ] {
        out += &format!("\n{}:\n", paint.apply(HELP, heading));
        for line in record.lines() {
            let differs = !twin.lines().any(|other| other == line);
            out += &format!("    {}\n", Paint(paint.0 && differs).apply(BOLD, line));
        }
    }
    out
}
