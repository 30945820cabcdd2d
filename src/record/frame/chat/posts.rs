//! What a forum prints round the name over each post.

use super::line::Line;
use super::part::{says_nothing, tally};

/// A post's number, and lines such as «Сообщений: 41» that stand under the senders again and again.
pub(super) fn trim_headings(sorted: &mut [Line<'_>], lines: &[&str]) {
    let mut fields = Vec::new();
    for at in 0..sorted.len() {
        let is_number = |line: &str| {
            line.strip_prefix('#')
                .is_some_and(|own| own.parse::<u32>().is_ok())
        };
        if is_number(lines[at])
            && matches!(
                sorted.get(at + 1),
                Some(Line::Words("") | Line::Opening { words: "", .. })
            )
        {
            sorted[at] = Line::Furniture;
        }
        if let Line::Opening { words: "", .. } = sorted[at] {
            let under =
                (at + 1..sorted.len()).skip_while(|&own| matches!(sorted[own], Line::Words("")));
            let under = under
                .take_while(|&own| matches!(sorted[own], Line::Text) && !lines[own].is_empty());
            let field = |own: usize| Some((own, lines[own].split_once(": ")?.0));
            fields.extend(
                under
                    .filter(|&own| says_nothing(lines[own]))
                    .filter_map(field),
            );
        }
    }
    let times = tally(fields.iter().map(|&(_, key)| key));
    for (at, _) in fields.into_iter().filter(|(_, key)| times[key] > 2) {
        sorted[at] = Line::Furniture;
    }
}
