//! The frame of a table that runs across the page: a row of names, a row of cells and a row of answers.

use super::Page;
use super::table::{border_of, fields, has_cell};
use crate::record::Span;
use crate::record::claim::Frame;
use crate::record::words::{Term, meaning};

/// Cuts each column into a call and its answer.
pub(super) fn cut(page: &mut Page<'_>) {
    let (text, units) = (page.text, std::mem::take(&mut page.units));
    let mut rest = units.as_slice();
    while let [unit, after @ ..] = rest {
        let rows = rest.first_chunk::<3>().filter(|_| unit.is_prose());
        let rows = rows.map(|rows| rows.each_ref().map(|row| row.text.of(text)));
        let Some([names, cells, answers]) = rows.and_then(columns) else {
            page.units.push(unit.clone());
            rest = after;
            continue;
        };
        for at in 1..names.len() {
            let [label, cell, answer] =
                [&names, &cells, &answers].map(|row| Span::within(text, row[at].trim()));
            let call = page.unit(cell, Some(Frame::Message.voice(label)));
            let answer = page.unit(answer, None);
            page.units.extend([call, answer]);
        }
        rest = &rest[3..];
    }
}

/// The rows' fields, each row's title first.
fn columns(rows: [&str; 3]) -> Option<[Vec<&str>; 3]> {
    let border = border_of(rows[0]);
    let split = |row| fields(str::trim_matches(row, ['|', ' ']), border);
    let is_answer = |own: &&str| {
        meaning(own.trim())
            .and_then(Term::possible_answer)
            .is_some()
    };
    let answers =
        Some(split(rows[2])).filter(|own| own.len() > 3 && own[1..].iter().all(is_answer))?;
    let (names, cells) = (split(rows[0]), split(rows[1]));
    let fits = names.len() == answers.len()
        && cells.len() == answers.len()
        && cells[1..].iter().all(|field| has_cell(field));
    fits.then_some([names, cells, answers])
}
