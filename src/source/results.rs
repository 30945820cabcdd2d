//! Where a text is cut, so that each result line in it is a game of its own.

use crate::record::{Entry, Key, ResultLine, Score, Shape, Span, line_spans, opens_message};

type Line<'a> = (Span, Entry<'a>);

/// A quick look that spares the lines of a game a full reading.
#[inline]
pub(super) fn may_have_score(line: &str) -> bool {
    let is_side = |byte: &u8| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'?' | 0xBD);
    let is_score = |own: &[u8]| b":-;,\t".contains(&own[1]) && is_side(&own[0]) && is_side(&own[2]);
    let ends_with = |word| line.trim_ascii_end().ends_with(word);
    let bytes = line.as_bytes();
    let is_figure = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    // A stamp's figures run on. Of a score's, only those of Excel's `1:00` and `01:00` do.
    let stands_alone = |at: usize| match bytes[at..] {
        [b'0'..=b'2', b':', b'0', b'0'..=b'2', ..] => !matches!(bytes[..at], [.., b'1'..=b'9']),
        _ => !is_figure(at.wrapping_sub(1)) && !is_figure(at + 3),
    };
    let has_figures = (0..)
        .zip(bytes.windows(3))
        .any(|(at, own)| is_score(own) && stands_alone(at));
    has_figures || ends_with("ничья") || ends_with("draw") || line.contains('½')
}

/// The start of each game but the first. Beside a game's record, only a text that `has_score` can have results.
pub(super) fn cuts(text: &str, has_score: bool) -> Vec<usize> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    for span in line_spans(text) {
        let is_said = |last: &Line<'_>| opens_message(last.0.of(text));
        lines.push(match Entry::of(span.of(text)) {
            Entry::Play if !has_score => return Vec::new(),
            Entry::Result(..) if lines.last().is_some_and(is_said) => (span, Entry::Talk),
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
            let opening = run[..first].iter().find(is_heading);
            cuts.push(opening.unwrap_or(&run[first]).0.start());
        }
        let is_followed = |&&own: &&usize| own < last || !after.is_empty();
        cuts.extend(results.iter().filter(is_followed).map(|&own| {
            let next_run = runs.get(at + 1).map(|next| &next[0]);
            let mut rest = run[own + 1..].iter().chain(next_run);
            let is_own = |entry| matches!(entry, Entry::Bye(_) | Entry::Header(Key::Decision, _));
            let next = rest.find(|line| !is_own(line.1) && !line.0.of(text).trim().is_empty());
            next.map_or(text.len(), |line| line.0.start())
        }));
    }
    cuts
}

/// Which of these lines are games, given the nearest lines of the records before and after them.
fn results(run: &[Line<'_>], before: &[&str], after: &[&str]) -> Vec<usize> {
    let result = |at: usize| Some((at, run[at].1.result()?));
    let mut found = Vec::from_iter((0..run.len()).filter_map(result));
    let is_round = |line: &Line<'_>| matches!(line.1, Entry::Round(_) | Entry::Result(Some(_), _));
    let has_round = run.iter().any(is_round);
    let is_sure =
        |own: &ResultLine<'_>| own.shape == Shape::Plain && matches!(own.score, Score::Won(_));
    // A record's own heading or last word names its two players, or is no plain result.
    let is_part_of = |own: &ResultLine<'_>, game: &[&str]| {
        let is_named = |name: &&str| {
            let stem = &name[..name.floor_char_boundary(name.len() - 1)];
            game.iter().any(|line| line.contains(stem))
        };
        !game.is_empty() && !is_sure(own) && own.names.iter().flatten().all(is_named)
    };
    found.pop_if(|(_, own)| is_part_of(own, after) && own.shape < Shape::Plain);
    if !has_round && found.first().is_some_and(|own| is_part_of(own.1, before)) {
        found.remove(0);
    }
    let scored = found.iter().filter(|own| own.1.shape >= Shape::Scored);
    let is_list = match (before.is_empty(), after.is_empty()) {
        // Over lines that are no results, «Варя – Амир (5×5)» is a title.
        (true, true) => {
            let has_talk = run.iter().any(|line| matches!(line.1, Entry::Talk));
            let is_listed =
                |own: &ResultLine<'_>| own.shape > Shape::Faint || has_round || !has_talk;
            found
                .iter()
                .any(|(_, own)| own.names.is_some() && is_listed(own))
        }
        // In the middle of a game, one score is talk of another match.
        (false, false) => scored.count() + usize::from(has_round) > 1,
        _ => scored.count() > 0,
    };
    let is_list = is_list || found.iter().any(|(_, own)| is_sure(own));
    found.iter().filter(|_| is_list).map(|own| own.0).collect()
}
