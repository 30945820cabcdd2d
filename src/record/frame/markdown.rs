//! The frame of Markdown and comments: what marks a line up is cut away from its words.

use super::{Page, Unit};
use crate::record::claim::{Claim, What};
use crate::record::words::{answer_of, is_invisible, is_letter};
use crate::record::{Aside, Span};

pub(super) fn cut(page: &mut Page<'_>) {
    let (text, units) = (page.text, std::mem::take(&mut page.units));
    let is_hash_numbered =
        |unit: &Unit| matches!(unit.text.of(text).as_bytes(), [b'#', b'0'..=b'9', ..]);
    let answers = |unit: &Unit| {
        let mut words = unit.text.of(text).split(|c| !is_letter(c));
        words.any(|word| answer_of(word).is_some())
    };
    // Where most lines with an answer open so, «#1 Лена: А1 мимо» is a numbered shot rather than a comment.
    let lead = |unit: &Unit| if is_hash_numbered(unit) { 1 } else { -1 };
    let answered = units.iter().filter(|unit| answers(unit));
    let numbers_by_hash =
        units.iter().any(is_hash_numbered) && answered.map(lead).sum::<isize>() > 0;
    for unit in units {
        let line = unit.text.of(text);
        let heads_table = line.starts_with("#\t") && line.matches('\t').count() > 2;
        if numbers_by_hash && is_hash_numbered(&unit) || heads_table {
            page.units.push(Unit::prose(unit.text, unit.voice));
        } else if !unit.is_prose() {
            page.units.push(unit);
        } else if line.trim_start().starts_with("```") {
            let fence = page.claimed(&unit, []);
            page.units.push(fence);
        } else {
            let words = line.trim_start_matches(|c: char| c == '>' || c == ' ' || is_invisible(c));
            let heading = words.strip_prefix("##");
            let words = heading.map_or(words, |rest| rest.trim_start_matches('#'));
            // An indent may tell whose column the words are in.
            let is_marked_up = words.len() < line.trim_start_matches(' ').len();
            let words = if is_marked_up { words } else { line };
            let (words, comment) = words.split_at(comment_start(words).unwrap_or(words.len()));
            let [words, comment] = [words, comment].map(|own| Span::within(text, own));
            page.units.push(Unit::prose(words, unit.voice));
            if !comment.is_empty() {
                let comment = Claim::exact(What::Aside(Aside::Comment), comment);
                let comment = page.claimed(&unit, [comment]);
                page.units.push(comment);
            }
        }
    }
}

/// Not the `#` of «Ход #1», of «Д5#» or of a table's first title, nor the `//` of a link or of `-//-`.
pub(super) fn comment_start(line: &str) -> Option<usize> {
    let opens = |&(at, sign): &(usize, &str)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let is_figure = |c: char| c.is_ascii_digit();
        let next = after.trim_start_matches(' ');
        let counts = next.starts_with(|c| is_figure(c) || "|\t;,=".contains(c));
        match sign {
            "/" => after.starts_with('/') && !before.ends_with([':', '-', '–', '—']),
            _ => (!counts || before.contains(is_figure)) && !before.ends_with(is_figure),
        }
    };
    Some(line.match_indices(['#', '/']).take(64).find(opens)?.0)
}
