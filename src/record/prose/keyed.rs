//! The key that opens a line of prose.

use super::pattern::*;

/// The key that the words begin with.
pub(super) fn leading_key(words: &[Word]) -> Option<Key> {
    keyed(words).map(|(key, _)| key)
}

/// That key, and the words after it.
pub(super) fn keyed(words: &[Word]) -> Option<(Key, &[Word])> {
    let words = words.skip(words.leading(Symbol));
    let key = match words.first()?.term() {
        Some(Term::Key(key)) => key,
        _ if words.opens((Trait::Bends, Separator)) => Key::Bends,
        _ => words
            .opens((Trait::Sinking, Separator))
            .then_some(Key::Sinking)?,
    };
    Some((key, &words[1..]))
}
