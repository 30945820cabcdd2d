//! A game from a list of results stays a line of that list, under its round.

use super::sections::keyed;
use crate::record::{Entry, Key, Shape, line_spans};
use crate::ruling::Case;

pub(super) fn write(case: &Case) -> String {
    let (record, text) = (&case.record, case.game.readable());
    let [first, second] = &record.names.0;
    let plain = |line: &str| match Entry::of(line) {
        Entry::Result(round, result) if round.is_some() || result.shape != Shape::Plain => {
            let round = round.map(|round| keyed(Key::Round, round, record.language) + "\n");
            let mut words = line.split(|c: char| !c.is_alphabetic());
            let says_more = words.any(|word| !first.contains(word) && !second.contains(word));
            let comment = says_more.then(|| format!(" # {line}"));
            let parts = [round, Some(result.score.line(first, second)), comment];
            parts.into_iter().flatten().collect()
        }
        Entry::Talk => format!("# {line}"),
        _ => line.to_owned(),
    };
    let lines = line_spans(&text).map(|span| span.of(&text).trim_start_matches('\u{feff}').trim());
    lines.map(|line| plain(line) + "\n").collect()
}
