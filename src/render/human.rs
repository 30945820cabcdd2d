//! The default report: how the record was read, its findings, and the ruling.

use std::collections::BTreeMap;

use super::diagnostic::write_finding;
use super::paint::{BOLD, DIM, Paint, paragraph};
use super::wording;
use crate::language::say;
use crate::referee::Code;
use crate::ruling::Case;

/// How many findings of one code a game shows, unless all are asked for.
const FIRST_FEW: usize = 3;

pub(crate) fn write(out: &mut String, case: &Case, shows_all: bool, paint: Paint) {
    out.push_str(&paint.apply(DIM, &wording::how_it_was_read(case)));
    out.push('\n');
    let mut counts: BTreeMap<Code, usize> = BTreeMap::new();
    for fault in &case.verdict.faults {
        let count = counts.entry(fault.value.code()).or_default();
        *count += 1;
        if shows_all || *count <= FIRST_FEW {
            out.push('\n');
            write_finding(out, case, fault, paint);
        }
    }
    if !counts.is_empty() {
        out.push('\n');
    }
    for (code, count) in counts
        .into_iter()
        .filter(|&(_, count)| !shows_all && count > FIRST_FEW)
    {
        let (code, more) = (code.name(), count - FIRST_FEW);
        out.push_str(&say!(
            case.language,
            "{code}: ещё {more}. Показать все: --all\n\n",
            "{code}: {more} more. To see them all: --all\n\n"
        ));
    }
    paragraph(out, "", "", &paint.apply(BOLD, &wording::ruling(case)));
}
