//! Which listed names a written one may be, found without trying them all.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use smallvec::SmallVec;

use crate::record::Name;

/// A name of more words fits only itself, which bounds the keys that one name has.
const MOST_WORDS: usize = 4;
const LATIN: &str = "ABCEHKMOPTXYaceopxyë";
const CYRILLIC: &str = "АВСЕНКМОРТХУасеорхуё";

/// A name as one record or roster writes it.
#[derive(Clone, Debug)]
pub(super) struct Spelling(Vec<String>);

fn cyrillic_twin(latin: char) -> Option<char> {
    let mut twins = LATIN.chars().zip(CYRILLIC.chars());
    twins.find_map(|(own, twin)| (own == latin).then_some(twin))
}

/// What stays of a name whatever its case, spacing, dots, ё and look-alike Latin letters.
pub(super) fn identity(name: &str) -> String {
    let letter = |c: char| match cyrillic_twin(c.to_ascii_uppercase()) {
        Some('ё') => 'е',
        twin => twin
            .and_then(|twin| twin.to_lowercase().next())
            .unwrap_or(c),
    };
    Name::new(name)
        .words()
        .flat_map(str::chars)
        .map(letter)
        .collect()
}

impl Spelling {
    pub(super) fn new(name: &str) -> Self {
        // «Bepa» is Вера, but Bob is no Вова.
        let unmasked = |word: &str| -> String {
            let letter = |c: char| cyrillic_twin(c).or((!c.is_ascii_alphabetic()).then_some(c));
            word.chars()
                .map(letter)
                .collect::<Option<_>>()
                .unwrap_or_else(|| word.to_owned())
        };
        let words: Vec<_> = name.split([' ', ',']).map(unmasked).collect();
        Self(
            Name::new(&words.join(" "))
                .words()
                .map(str::to_owned)
                .collect(),
        )
    }

    pub(super) fn words(&self) -> usize {
        self.0.len()
    }

    /// The greater, the more it tells of who is meant.
    pub(super) fn fullness(&self) -> (usize, usize) {
        let whole = self.0.iter().filter(|word| initial(word).is_none());
        (whole.count(), self.words())
    }

    pub(super) fn has_words_of(&self, other: &Self) -> bool {
        let [mut own, mut others] = [self, other].map(|name| Vec::from_iter(&name.0));
        own.sort_unstable();
        others.sort_unstable();
        own == others
    }

    /// Whether this may be `listed` in another order or case, by an initial or a short form,
    /// or with more or fewer words. No word stands for two, so «Петя П.» is not Петя Иванов.
    pub(super) fn fits(&self, listed: &Self) -> bool {
        let pairing = Pairing {
            spare: self.words().saturating_sub(listed.words()),
            lacks_whole_word: self.0.iter().any(|word| initial(word).is_none()),
            ..Pairing::default()
        };
        self.words().max(listed.words()) <= MOST_WORDS && pairing.completes(&self.0, &listed.0)
    }

    /// A key for each choice of this name's words, with whether the choice is all of them.
    fn keys(&self, tokens: fn(&str) -> Tokens) -> Vec<(u64, bool)> {
        if self.words() > MOST_WORDS {
            return Vec::new();
        }
        let mut keys = vec![(0_u64, true)];
        for word in &self.0 {
            let (tokens, before) = (tokens(word), keys.len());
            for index in 0..before {
                let (key, is_whole) = keys[index];
                // A sum, so that the order of the words is lost.
                keys.extend(
                    tokens
                        .iter()
                        .map(|&token| (key.wrapping_add(token), is_whole)),
                );
                keys[index].1 = false;
            }
        }
        keys.split_off(1)
    }
}

/// A way to give each word of the shorter name its own word of the longer.
#[derive(Clone, Copy, Default)]
struct Pairing {
    /// A bit for each listed word that is taken.
    taken: u32,
    /// How many written words may still go without one.
    spare: usize,
    /// Initials alone join only a name that is nothing else: «Света» is not Петя С.
    lacks_whole_word: bool,
    has_other_case: bool,
    has_nominative: bool,
}

impl Pairing {
    fn completes(self, written: &[String], listed: &[String]) -> bool {
        let Some((word, rest)) = written.split_first() else {
            // A case changes every word that can change: «Саша Иванова» is no case of Саша Иванов.
            let is_half_declined = self.has_other_case && self.has_nominative;
            return !is_half_declined && !self.lacks_whole_word;
        };
        let free = (0..)
            .zip(listed)
            .filter(|(index, _)| self.taken >> index & 1 == 0);
        let paired = free.filter_map(|(index, other)| self.pair(word, other, index));
        let skipped = self
            .spare
            .checked_sub(1)
            .map(|spare| Self { spare, ..self });
        paired
            .chain(skipped)
            .any(|next| next.completes(rest, listed))
    }

    fn pair(mut self, written: &str, listed: &str, index: u32) -> Option<Self> {
        self.taken |= 1 << index;
        if initial(written).or(initial(listed)).is_some() {
            return (written.chars().next() == listed.chars().next()).then_some(self);
        }
        self.lacks_whole_word = false;
        let (own, other) = (Name::new(written), Name::new(listed));
        if own.is_inflection_of(&other) {
            self.has_other_case = true;
            return Some(self);
        }
        self.has_nominative |= written.ends_with(['а', 'я']);
        // «Иванова» may be a case of Иванов, but never the other way round.
        (own.fit(&other).is_some() && !other.is_inflection_of(&own)).then_some(self)
    }
}

fn initial(word: &str) -> Option<char> {
    word.parse()
        .ok()
        .filter(|letter: &char| letter.is_alphabetic())
}

/// What no case changes: a word without its ending and without a fleeting vowel (Павел, Павла).
fn root(word: &str) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    while letters.len() > 2
        && letters
            .last()
            .is_some_and(|&last| "аеиоуыюяйьгмнхs'’".contains(last))
    {
        letters.pop();
    }
    if let [_, .., 'е' | 'о' | 'ь', _] = letters[..] {
        letters.remove(letters.len() - 2);
    }
    letters.into_iter().collect()
}

#[derive(Hash)]
enum Token<'a> {
    Root(&'a str),
    /// A word that is only this letter.
    Initial(char),
    /// Any word that begins with this letter.
    Opening(char),
}

/// Hashes of tokens. A listed word offers some and a written word seeks some; words that fit share one.
type Tokens = SmallVec<[u64; 4]>;

fn hashed(token: Token<'_>) -> u64 {
    let mut hasher = DefaultHasher::new();
    token.hash(&mut hasher);
    hasher.finish()
}

/// The word's own root and, for a short form, those of its full names.
fn roots(word: &str) -> Tokens {
    static FULL_NAMES: LazyLock<HashMap<String, Tokens>> = LazyLock::new(|| {
        let mut full_names = HashMap::<_, Tokens>::new();
        for (full, short) in Name::short_forms() {
            let token = hashed(Token::Root(&root(full)));
            full_names.entry(root(short)).or_default().push(token);
        }
        full_names
    });
    if initial(word).is_some() {
        return Tokens::new();
    }
    let root = root(word);
    let mut roots = FULL_NAMES.get(&root).cloned().unwrap_or_default();
    roots.push(hashed(Token::Root(&root)));
    roots
}

fn offered(word: &str) -> Tokens {
    let mut tokens = roots(word);
    tokens.extend(word.chars().next().map(Token::Opening).map(hashed));
    tokens.extend(initial(word).map(Token::Initial).map(hashed));
    tokens
}

fn sought(word: &str) -> Tokens {
    let mut tokens = roots(word);
    let token = initial(word).map(Token::Opening);
    tokens.extend(
        token
            .or(word.chars().next().map(Token::Initial))
            .map(hashed),
    );
    tokens
}

/// Names filed under their words' roots, so that a search meets only the few that may fit.
#[derive(Clone, Debug, Default)]
pub(super) struct Index(HashMap<(u64, bool), SmallVec<[usize; 2]>>);

impl Index {
    pub(super) fn insert(&mut self, name: &Spelling, id: usize) {
        for key in name.keys(offered) {
            self.0.entry(key).or_default().push(id);
        }
    }

    /// In rising order, the id of every name that this one fits, and of a few that it does not.
    pub(super) fn near(&self, name: &Spelling) -> Vec<usize> {
        let mut ids = Vec::new();
        // All the words of one name must be found among the other's.
        for (key, is_whole) in name.keys(sought) {
            ids.extend(self.0.get(&(key, true)).into_iter().flatten());
            ids.extend(
                self.0
                    .get(&(key, false))
                    .filter(|_| is_whole)
                    .into_iter()
                    .flatten(),
            );
        }
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_misses_no_name_that_fits() {
        let words = "Петя Пети Петей Пётр Петра Павел Павла Паша Лев Льва Саша Саши Александр Александра \
            Иванов Иванова Ивановым Белый Белого Игорь Игорем Мария Марии Ann Ann's П И А 5А";
        let words: Vec<_> = words.split_whitespace().collect();
        let mut rng = fastrand::Rng::with_seed(1);
        let mut name = |length| {
            let chosen: Vec<_> = (0..length)
                .map(|_| words[rng.usize(..words.len())])
                .collect();
            Spelling::new(&chosen.join(" "))
        };
        let names: Vec<_> = (0..240).map(|number| name(1 + number % 3)).collect();
        let mut index = Index::default();
        (0..)
            .zip(&names)
            .for_each(|(id, name)| index.insert(name, id));
        for written in &names {
            let near = index.near(written);
            for (id, listed) in names.iter().enumerate() {
                assert!(
                    near.contains(&id) || !written.fits(listed),
                    "{written:?} {listed:?}"
                );
            }
        }
    }

    #[test]
    fn a_search_among_many_namesakes_meets_only_its_own() {
        let name = |first: usize, last: usize| Spelling::new(&format!("Имя{first} Фамилия{last}"));
        let mut index = Index::default();
        (0..2500).for_each(|id| index.insert(&name(id / 50, id % 50), id));
        assert_eq!(index.near(&name(2, 7)), [107]);
    }
}
