//! Sets out a game's lines in sections, with each remark beside the line that it stood by.

use super::remarks::{Kind, Remark};
use super::sections::{Entry, Section};
use super::survey::Survey;
use crate::render::escape::escape;

#[derive(Clone, Default)]
struct Margins<'a> {
    above: Vec<&'a str>,
    beside: Option<&'a str>,
    below: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Anchor {
    line: usize,
    entry: usize,
}

/// `closing` are comments for the very end.
pub(super) fn lay_out(
    entries: Vec<Entry>,
    remarks: &[Remark],
    closing: &[String],
    survey: &Survey<'_>,
) -> String {
    let (margins, mut at_the_end) = place(&entries, remarks, survey);
    at_the_end.extend(closing.iter().map(String::as_str));
    let mut out = String::new();
    let mut put = |line: &str| {
        out += &escape(line);
        out.push('\n');
    };
    let mut section = Section::Header;
    for (entry, margins) in entries.iter().zip(margins) {
        if std::mem::replace(&mut section, entry.section) != entry.section {
            put("");
        }
        margins.above.into_iter().for_each(&mut put);
        let mut lines = entry.text.lines();
        let first = lines.next().unwrap_or_default();
        match margins.beside {
            Some(comment) => put(&format!("{first} {comment}")),
            None => put(first),
        }
        lines.chain(margins.below).for_each(&mut put);
    }
    if !at_the_end.is_empty() {
        put("");
    }
    at_the_end.into_iter().for_each(put);
    out
}

/// Each entry's remarks, and those that stand apart after them all.
fn place<'a>(
    entries: &[Entry],
    remarks: &'a [Remark],
    survey: &Survey<'_>,
) -> (Vec<Margins<'a>>, Vec<&'a str>) {
    let anchor = |(entry, own): (usize, &Entry)| {
        let line = survey.line_of(own.source?);
        Some(Anchor { line, entry })
    };
    let mut anchors: Vec<Anchor> = entries.iter().enumerate().filter_map(anchor).collect();
    anchors.sort_unstable();
    let mut margins = vec![Margins::default(); entries.len()];
    let mut at_the_end = Vec::new();
    for remark in remarks {
        let (earlier, later) =
            anchors.split_at(anchors.partition_point(|anchor| anchor.line <= remark.line));
        // A line that is written out as it stood needs no copy.
        let is_copy = |own: &Anchor| {
            own.line == remark.line
                && remark.text.strip_prefix("# ") == Some(&entries[own.entry].text)
        };
        if remark.kind != Kind::Comment && earlier.last().is_some_and(is_copy) {
            continue;
        }
        let own = earlier.get(earlier.partition_point(|anchor| anchor.line < remark.line));
        if let Some(own) = own.filter(|_| remark.kind == Kind::Doubt) {
            margins[own.entry].above.push(&remark.text);
            continue;
        }
        let is_comment = remark.kind == Kind::Comment;
        let next = later.first();
        // A comment is about the line just below it, and what follows the comment stays under it.
        let heads_next = next.is_some_and(|next| {
            is_comment && !survey.has_gap_between(remark.line, next.line)
                || !margins[next.entry].above.is_empty()
        });
        let owner = earlier.last().filter(|last| {
            last.line == remark.line
                || !heads_next && !survey.has_gap_between(last.line, remark.line)
        });
        // What came before everything goes under the title, where the title is new.
        let is_preamble = earlier.is_empty()
            && !heads_next
            && entries.first().is_some_and(|title| title.source.is_none());
        match (owner, next) {
            _ if is_preamble => margins[0].below.push(&remark.text),
            (Some(owner), _) if owner.line == remark.line && is_comment => {
                margins[owner.entry].beside = Some(&remark.text)
            }
            (Some(owner), _) => margins[owner.entry].below.push(&remark.text),
            (None, Some(next)) => margins[next.entry].above.push(&remark.text),
            (None, None) => at_the_end.push(remark.text.as_str()),
        }
    }
    (margins, at_the_end)
}
