//! The words above a log or a chat that say who is behind its labels.

use super::pattern::*;
use crate::record::Span;
use crate::record::cast::Mentions;
use crate::record::name::is_common_name;
use crate::record::words::sense;

/// `words` are a line with no play, and `label` stands before calls.
pub(super) fn link(words: &[Word], label: Span, text: &str, mentions: &mut Mentions<'_>) {
    let is_name = |word: &&Word| word.is(Proper) && is_common_name(word.span.of(text));
    let name = explained(words, label, text).or_else(|| of_direction(words, label, text));
    if let Some(name) = name.filter(is_name).filter(|own| !mentions.calls(own.span)) {
        mentions.add_nickname(label, name.span);
    }
}

/// «vlad2013 это Влад», «мама — Айгуль», «Фёдор (Федос)»
fn explained<'w>(words: &'w [Word], label: Span, text: &str) -> Option<&'w Word> {
    let spelling = label.of(text).to_lowercase();
    (0..words.len().min(80)).find_map(|at| {
        let (before, start) = (&words[..at], words[at].span.start());
        let typed = text.get(start..start + spelling.len())?;
        let after = (typed.to_lowercase() == spelling)
            .then(|| words.skip(words.before(start + typed.len())))?;
        if before.closes((Proper, Open)) && after.opens(Close) {
            return before.get(at - 2);
        }
        // «Лена — Миша» are the two players.
        let joiner = after.front(2).leading(Dash | Trait::ThisIs);
        after
            .get(joiner)
            .filter(|_| joiner > 0 && (words.has(Trait::ThisIs) || !is_common_name(typed)))
    })
}

/// A phone's «Входящее» is from whom the «переписка» is with, and its «Исходящее» from its owner.
fn of_direction<'w>(words: &'w [Word], label: Span, text: &str) -> Option<&'w Word> {
    let has = |wanted| {
        label
            .of(text)
            .split(' ')
            .any(|own| sense(own).traits.has(wanted))
    };
    let cue = match (has(Trait::Incoming), has(Trait::Outgoing)) {
        (true, _) => words.position(Trait::Thread),
        (_, true) => words.position(Trait::Device | Me),
        _ => None,
    };
    words[cue? + 1..]
        .front(3)
        .until(Me | SentenceEnd)
        .find(Proper)
}
