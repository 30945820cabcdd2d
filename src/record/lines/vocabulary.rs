//! The words that the reader knows, loaded from `grammar/vocabulary.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::spelling::Spelling;
use super::term::Term;

const SOURCE: &str = include_str!("../../../grammar/vocabulary.txt");

static TERMS: LazyLock<FxHashMap<Spelling, Term>> = LazyLock::new(|| {
    let mut terms = FxHashMap::with_capacity_and_hasher(3000, Default::default());
    for_each_word(|term, stem, ending| {
        terms.insert(Spelling::of(stem.chars().chain(ending.chars())), term);
    });
    terms
});

/// Every word in the file's order; only suggestions need it.
pub(super) static WORDS: LazyLock<Vec<(Term, String)>> = LazyLock::new(|| {
    let mut words = Vec::new();
    for_each_word(|term, stem, ending| words.push((term, format!("{stem}{ending}"))));
    words
});

/// The first two letters of every word that a title can begin with.
static TITLE_STARTS: LazyLock<[bool; 4096]> = LazyLock::new(|| {
    let mut starts = [false; 4096];
    for_each_word(|term, stem, _| {
        if matches!(
            term,
            Term::Title | Term::Game | Term::Ordinal | Term::OrdinalFirst
        ) {
            starts[Spelling::of(stem.chars().take(2)).as_pair()] = true;
        }
    });
    starts
});

#[inline]
pub(super) fn may_begin_title(two_letters: Spelling) -> bool {
    TITLE_STARTS[two_letters.as_pair()]
}

#[inline]
pub(super) fn look_up(spelling: Spelling) -> Option<Term> {
    TERMS.get(&spelling).copied()
}

pub(crate) fn meaning(word: &str) -> Option<Term> {
    look_up(Spelling::of(word.chars()))
}

fn for_each_word(mut visit: impl FnMut(Term, &str, &str)) {
    let mut sets = FxHashMap::default();
    for line in SOURCE.lines().filter(|line| !line.starts_with('#')) {
        if let Some((name, endings)) = line.split_once(" = ") {
            sets.insert(name, endings);
        }
        let Some((name, words)) = line.split_once(": ") else {
            continue;
        };
        let Some(term) = Term::named(name) else {
            continue;
        };
        for word in words.split(' ') {
            let (stem, endings) = word.split_once('{').unwrap_or((word, ""));
            for ending in endings.trim_end_matches('}').split(',') {
                for ending in sets.get(ending).unwrap_or(&ending).split(',') {
                    visit(term, stem, ending);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_meaning_in_the_file_is_known_to_the_code() {
        let unknown: Vec<_> = SOURCE
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with(['#', '@']))
            .filter(|line| {
                line.split_once(": ")
                    .and_then(|(name, _)| Term::named(name))
                    .is_none()
            })
            .collect();
        assert_eq!(unknown, [""; 0]);
    }

    #[test]
    fn every_word_is_read_with_its_one_meaning() {
        let clashes: Vec<_> = WORDS
            .iter()
            .filter(|(term, word)| {
                !word.chars().all(char::is_alphabetic)
                    || meaning(&word.to_uppercase()) != Some(*term)
            })
            .collect();
        assert!(clashes.is_empty(), "{clashes:?}");
    }
}
