//! One line for each finding, as editors and other tools expect.

use super::escape::escape;
use super::paint::{Paint, severity_style};
use super::wording;
use crate::Language;
use crate::ruling::{Case, Position};

pub(crate) fn lines(case: &Case, paint: Paint) -> String {
    let mut out = String::new();
    let file = escape(case.file.as_deref().unwrap_or("-"));
    for fault in &case.verdict.faults {
        let Position { line, column } = case.position(fault.span.start());
        let severity = fault.value.severity();
        // Tools match the severity, so like the code it is never translated.
        let (kind, code) = (
            wording::severity(severity, Language::English),
            fault.value.code(),
        );
        let kind = paint.apply(severity_style(severity), &format!("{kind}[{code}]"));
        let message =
            wording::of_fault(case, fault).message + wording::expected_mark(case, &fault.value);
        out.push_str(&format!("{file}:{line}:{column}: {kind}: {message}\n"));
    }
    out
}
