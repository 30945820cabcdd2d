//! The default report: how the record was read, the ruling, and its findings.

use std::collections::BTreeMap;

use super::diagnostic::write_finding;
use super::paint::{BOLD, DIM, TextStyle, paragraph};
use super::wording::{self, Summary};
use crate::language::{Language, say};
use crate::referee::Code;
use crate::ruling::Case;

/// How many findings of one code a game shows, unless all are asked for.
const FIRST_FEW: usize = 3;

pub(crate) fn report(case: &Case, style: TextStyle) -> String {
    let paint = style.paint();
    let mut out = paint.apply(DIM, &wording::how_it_was_read(case)) + "\n\n";
    let sentences = Summary::of(case).sentences();
    paragraph(&mut out, "", "", &paint.apply(BOLD, &sentences[0]));
    for sentence in sentences[1..].iter().chain(&wording::remarks(case)) {
        paragraph(&mut out, "", "", sentence);
    }
    let mut counts: BTreeMap<Code, usize> = BTreeMap::new();
    let mut talk = Vec::new();
    for fault in &case.verdict.faults {
        let code = fault.value.code();
        if code == Code::SkippedText && !style.shows_all {
            talk.push(case.line_at(fault.span.start()).value);
            continue;
        }
        let count = counts.entry(code).or_default();
        *count += 1;
        if style.shows_all || *count <= FIRST_FEW {
            out.push('\n');
            write_finding(&mut out, case, fault, paint);
        }
    }
    for (code, count) in counts {
        if !style.shows_all && count > FIRST_FEW {
            let (code, more) = (code.name(), count - FIRST_FEW);
            out.push_str(&say!(
                case.language,
                "\n{code}: ещё {more}. Показать все: --all\n",
                "\n{code}: {more} more. To see them all: --all\n"
            ));
        }
    }
    if !talk.is_empty() {
        out += &format!("\n{}\n", paint.apply(DIM, &talk_line(talk, case.language)));
    }
    out.extend(wording::tally(case).map(|tally| format!("\n{tally}\n")));
    out
}

/// All of a game's talk, by the numbers of its lines.
fn talk_line(mut lines: Vec<usize>, language: Language) -> String {
    lines.dedup();
    let first: Vec<_> = lines.iter().take(FIRST_FEW).map(usize::to_string).collect();
    let first = first.join(", ");
    let place = say!(
        language,
        match (lines.len(), lines.len().saturating_sub(FIRST_FEW)) {
            (1, _) => "строка {first}" / "line {first}",
            (_, 0) => "строки {first}" / "lines {first}",
            (_, more) => "строки {first} и ещё {more}" / "lines {first} and {more} more",
        }
    );
    say!(
        language,
        "Пропущено как разговор: {place}. Подробнее: --all",
        "Passed over as talk: {place}. To see it: --all"
    )
}
