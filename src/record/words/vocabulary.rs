//! The words that the reader knows, loaded from `grammar/vocabulary.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::spelling::Spelling;
use super::term::Term;
use super::traits::{Trait, Traits};

const SOURCE: &str = include_str!("../../../grammar/vocabulary.txt");

/// All that is known of a word.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sense {
    pub(crate) term: Option<Term>,
    pub(crate) traits: Traits,
}

static SENSES: LazyLock<FxHashMap<Spelling, Sense>> = LazyLock::new(|| {
    let mut senses = FxHashMap::with_capacity_and_hasher(3500, Default::default());
    for (name, words) in entries() {
        let (term, added) = (Term::named(name), Trait::named(name));
        for (stem, ending) in words {
            let spelling = Spelling::of(stem.chars().chain(ending.chars()));
            let sense: &mut Sense = senses.entry(spelling).or_default();
            sense.term = term.or(sense.term);
            sense.traits = added.map_or(sense.traits, |added| sense.traits.with(added));
        }
    }
    senses
});

/// Every word with a meaning, in the file's order; only suggestions need it.
pub(super) static WORDS: LazyLock<Vec<(Term, String)>> = LazyLock::new(|| {
    let meanings = entries().filter_map(|(name, words)| Some((Term::named(name)?, words)));
    meanings
        .flat_map(|(term, words)| words.map(move |(stem, end)| (term, format!("{stem}{end}"))))
        .collect()
});

#[inline]
pub(crate) fn look_up(spelling: Spelling) -> Sense {
    SENSES.get(&spelling).copied().unwrap_or_default()
}

pub(crate) fn sense(word: &str) -> Sense {
    look_up(Spelling::of(word.chars()))
}

pub(crate) fn meaning(word: &str) -> Option<Term> {
    sense(word).term
}

/// The answer, for a word that means nothing else.
pub(crate) fn answer_of(word: &str) -> Option<crate::game::Answer> {
    meaning(word)?.plain_answer()
}

/// Each line's meaning or trait, with its words as stems and endings.
fn entries() -> impl Iterator<
    Item = (
        &'static str,
        impl Iterator<Item = (&'static str, &'static str)>,
    ),
> {
    let set = |name: &'static str| {
        let mut sets = SOURCE.lines().take_while(|line| !line.starts_with("miss"));
        let endings = |line: &'static str| line.strip_prefix(name)?.strip_prefix(" = ");
        name.starts_with('@')
            .then(|| sets.find_map(endings))
            .flatten()
            .unwrap_or(name)
    };
    let forms = move |word: &'static str| {
        let (stem, endings) = word.split_once('{').unwrap_or((word, ""));
        let endings = endings.trim_end_matches('}').split(',');
        endings
            .flat_map(move |name| set(name).split(','))
            .map(move |ending| (stem, ending))
    };
    let lines = SOURCE.lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once(": "))
        .map(move |(name, words)| (name, words.split(' ').flat_map(forms)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_meaning_and_trait_in_the_file_is_known_to_the_code() {
        let is_unknown = |name: &&str| Term::named(name).is_none() && Trait::named(name).is_none();
        let unknown: Vec<_> = entries().map(|(name, _)| name).filter(is_unknown).collect();
        assert_eq!(unknown, [""; 0]);
    }

    #[test]
    fn every_word_is_read_with_its_one_meaning() {
        let is_misread = |(term, word): &&(Term, String)| {
            !word.chars().all(char::is_alphabetic) || meaning(&word.to_uppercase()) != Some(*term)
        };
        let clashes: Vec<_> = WORDS.iter().filter(is_misread).collect();
        assert!(clashes.is_empty(), "{clashes:?}");
    }
}
