//! Where a text is cut, so that each result line in it is a game of its own.

use super::entry::Entry;
use super::line::{ResultLine, Shape};
use super::score::Score;
use crate::record::frame::opens_message;
use crate::record::key::Key;
use crate::record::span::{Span, line_spans};

type Line<'a> = (Span, Entry<'a>);

/// A quick look that spares the lines of a game a full reading.
#[inline]
pub(crate) fn may_have_score(line: &str) -> bool {
    let is_side = |byte: &u8| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'?' | 0xBD);
    let mut triples = line.as_bytes().windows(3);
    triples.any(|own| {
        matches!(own[1], b':' | b'-' | b';' | b',' | b'\t') && is_side(&own[0]) && is_side(&own[2])
    }) || ["ничья", "draw"]
        .iter()
        .any(|word| line.trim_ascii_end().ends_with(word))
        || line.contains('½')
}

/// The start of each game but the first. Beside a game's record, only a text that `has_score` can have results.
pub(crate) fn cuts(text: &str, has_score: bool) -> Vec<usize> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    for span in line_spans(text) {
        let is_said = || {
            lines
                .last()
                .is_some_and(|last| opens_message(last.0.of(text)))
        };
        lines.push(match Entry::of(span.of(text)) {
            Entry::Play if !has_score => return Vec::new(),
            Entry::Result(..) if is_said() => (span, Entry::Talk),
            entry => (span, entry),
        });
    }
    // The players' line opens a game, unless it only names those of the result under it.
    for at in 1..lines.len() {
        if matches!(lines[at - 1].1, Entry::Header(Key::Players, names) if names.split(',').count() == 2)
            && lines[at].1.result().is_none()
        {
            lines[at - 1].1 = Entry::Play;
        }
    }
    let is_play = |line: &Line<'_>| matches!(line.1, Entry::Play);
    let runs: Vec<_> = lines.chunk_by(|a, b| is_play(a) == is_play(b)).collect();
    let mut cuts = Vec::new();
    for (at, run) in runs.iter().enumerate() {
        // The nearest lines of a game name its players, and the bound keeps a long file linear.
        let before = runs[..at].iter().rev().flat_map(|run| run.iter().rev());
        let after = runs[at + 1..].iter().copied().flatten();
        let before: Vec<_> = before.take(12).map(|line| line.0.of(text)).collect();
        let after: Vec<_> = after.take(12).map(|line| line.0.of(text)).collect();
        let results = results(run, &before, &after);
        let (Some(&first), Some(&last)) = (results.first(), results.last()) else {
            continue;
        };
        if !before.is_empty() {
            let is_heading = |line: &&Line<'_>| matches!(line.1, Entry::Round(_) | Entry::Bye(_));
            cuts.push(
                run[..first]
                    .iter()
                    .find(is_heading)
                    .unwrap_or(&run[first])
                    .0
                    .start(),
            );
        }
        let ended = results
            .iter()
            .filter(|&&own| own < last || !after.is_empty());
        cuts.extend(ended.map(|&own| {
            let mut rest = run[own + 1..]
                .iter()
                .chain(runs.get(at + 1).map(|next| &next[0]));
            let is_own = |entry| matches!(entry, Entry::Bye(_) | Entry::Header(Key::Decision, _));
            let next = rest.find(|line| !is_own(line.1) && !line.0.of(text).trim().is_empty());
            next.map_or(text.len(), |line| line.0.start())
        }));
    }
    cuts
}

/// Which of these lines are games, given the nearest lines of the records before and after them.
fn results(run: &[Line<'_>], before: &[&str], after: &[&str]) -> Vec<usize> {
    let mut found: Vec<_> = (0..)
        .zip(run)
        .filter_map(|(at, line)| Some((at, line.1.result()?)))
        .collect();
    let has_round = run
        .iter()
        .any(|line| matches!(line.1, Entry::Round(_) | Entry::Result(Some(_), _)));
    let is_sure =
        |own: &ResultLine<'_>| own.shape == Shape::Plain && matches!(own.score, Score::Won(_));
    // A record's own heading or last word names its two players, or is no plain result.
    let is_part_of = |own: &ResultLine<'_>, game: &[&str]| {
        let is_named = |name: &str| {
            game.iter()
                .any(|line| line.contains(&name[..name.floor_char_boundary(name.len() - 1)]))
        };
        !game.is_empty()
            && !is_sure(own)
            && own
                .names
                .is_none_or(|names| names.into_iter().all(is_named))
    };
    found.pop_if(|(_, own)| is_part_of(own, after) && own.shape < Shape::Plain);
    if !has_round
        && found
            .first()
            .is_some_and(|(_, own)| is_part_of(own, before))
    {
        found.remove(0);
    }
    let scored = found
        .iter()
        .filter(|(_, own)| own.shape >= Shape::Scored)
        .count();
    let is_list = match (before.is_empty(), after.is_empty()) {
        (true, true) => found.iter().any(|(_, own)| own.names.is_some()),
        // In the middle of a game, one score is talk of another match.
        (false, false) => scored + usize::from(has_round) > 1,
        _ => scored > 0,
    };
    let is_list = is_list || found.iter().any(|(_, own)| is_sure(own));
    found
        .into_iter()
        .filter(|_| is_list)
        .map(|(at, _)| at)
        .collect()
}
