//! Finds what is struck out: `~~…~~`, and WhatsApp's `~…~`. In a grid a tilde is water.

use super::chat::without_head;
use super::drawing::classify;
use super::markdown::comment_start;
use crate::record::words::is_wordlike;
use crate::record::{Span, line_spans};

/// Each line that has any, with its struck stretches and their tildes.
pub(in crate::record) fn struck_lines(text: &str) -> Vec<(Span, Vec<Span>)> {
    let struck = |line: Span| {
        let words = Some(line.of(text)).filter(|own| own.contains('~'))?;
        // A sender may be called «~Лена~».
        let words = without_head(words);
        let comment = comment_start(words).filter(|_| !words.starts_with("##"));
        let words = &words[..comment.unwrap_or(words.len())];
        let stretches = Vec::from_iter(stretches(words).map(|own| Span::within(text, own)));
        (!stretches.is_empty() && classify(words).is_none()).then_some((line, stretches))
    };
    let lines = text.contains('~').then(|| line_spans(text));
    lines.into_iter().flatten().filter_map(struck).collect()
}

fn stretches(line: &str) -> impl Iterator<Item = &str> {
    let mut runs = (line.match_indices('~'))
        .filter(|&(at, _)| !line[..at].ends_with('~'))
        .map(|(at, _)| (at, line.len() - line[at..].trim_start_matches('~').len()))
        .peekable();
    std::iter::from_fn(move || {
        loop {
            let ((start, from), &(to, end)) = (runs.next()?, runs.peek()?);
            let (marks, inside) = (from - start, &line[from..to]);
            // «А1~Б1» and «~5 минут» strike nothing.
            let stands_apart = inside.trim() == inside
                && !line[..start].ends_with(is_wordlike)
                && !line[end..].starts_with(|c| is_wordlike(c) || c == ':');
            let is_pair = end - to == marks && (marks == 2 || marks == 1 && stands_apart);
            if is_pair && inside.contains(|c: char| !c.is_whitespace()) {
                runs.next();
                return Some(&line[start..end]);
            }
        }
    })
}
