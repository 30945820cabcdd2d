//! What an unknown word was probably meant to be.

use super::spelling::fold;
use super::term::Term;
use super::vocabulary::{WORDS, meaning};
use crate::game::Letter;

const LATIN_KEYS: &str = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.~QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>";
const RUSSIAN_KEYS: &str = "ёйцукенгшщзхъфывапролджэячсмитьбюЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";
const LATIN_TWINS: &str = "aeopcyxkmtbh";
const RUSSIAN_TWINS: &str = "аеорсухкмтвн";

/// A word to write in place of an unknown one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Suggestion {
    pub(crate) word: String,
    /// No other meaning is as near, so `fix` may apply it.
    pub(crate) certain: bool,
    pub(crate) wrong_layout: bool,
}

impl Suggestion {
    pub(crate) fn typo(word: String, certain: bool) -> Self {
        Self {
            word,
            certain,
            wrong_layout: false,
        }
    }

    pub(crate) fn layout(word: String, certain: bool) -> Self {
        Self {
            word,
            certain,
            wrong_layout: true,
        }
    }
}

fn translate(text: &str, from: &str, to: &str) -> String {
    let twin = |c| from.chars().zip(to.chars()).find(|pair| pair.0 == c);
    text.chars()
        .map(|c| twin(c).map_or(c, |pair| pair.1))
        .collect()
}

/// What the same keys type in the other of the two keyboard layouts.
pub(crate) fn other_layout(text: &str) -> String {
    if text.is_ascii() {
        translate(text, LATIN_KEYS, RUSSIAN_KEYS)
    } else {
        translate(text, RUSSIAN_KEYS, LATIN_KEYS)
    }
}

/// The capital of the other alphabet that looks the same.
pub(crate) fn twin(letter: Letter) -> Option<Letter> {
    let pairs = LATIN_TWINS.chars().zip(RUSSIAN_TWINS.chars());
    let mut both_ways =
        pairs.flat_map(|(one, other)| [[one, other], [other, one]].map(|own| own.map(Letter::new)));
    Some(both_ways.find(|[from, _]| *from == letter)?[1])
}

/// The folded word with its Latin look-alikes made Cyrillic.
pub(crate) fn without_latin_twins(folded: &str) -> String {
    if !folded.contains(|c: char| c.is_ascii_alphabetic()) {
        return folded.to_owned();
    }
    translate(folded, LATIN_TWINS, RUSSIAN_TWINS)
}

/// Typing slips between two words, unless they are too long to be words.
pub(crate) fn slips(one: &str, other: &str) -> usize {
    if one.len().max(other.len()) > 64 {
        return usize::MAX;
    }
    strsim::osa_distance(one, other)
}

/// The known word, among those with a wanted meaning, that is within a slip or two.
pub(crate) fn nearest(word: &str, wanted: impl Fn(Term) -> bool) -> Option<Suggestion> {
    let length = word.chars().count();
    nearest_within(word, if length > 5 { 2 } else { 1 }, wanted).filter(|_| length > 1)
}

/// The same, allowing as many slips as given.
pub(crate) fn nearest_within(
    word: &str,
    most_slips: usize,
    wanted: impl Fn(Term) -> bool,
) -> Option<Suggestion> {
    let folded = fold(word);
    let retyped = other_layout(&folded);
    if meaning(&retyped).is_some_and(&wanted) {
        return Some(Suggestion::layout(retyped, true));
    }
    let untwinned = without_latin_twins(&folded);
    if meaning(&untwinned).is_some_and(&wanted) {
        return Some(Suggestion::typo(untwinned, true));
    }
    let length = folded.chars().count();
    let near: Vec<_> = WORDS
        .iter()
        .filter(|(term, known)| wanted(*term) && known.is_ascii() == folded.is_ascii())
        .filter(|(_, known)| known.chars().count().abs_diff(length) <= most_slips)
        .map(|(term, known)| (slips(&folded, &known.replace('ё', "е")), term, known))
        .filter(|&(slips, ..)| slips <= most_slips)
        .collect();
    let &(fewest, term, known) = near.iter().min_by_key(|&&(slips, ..)| slips)?;
    let rival = near
        .iter()
        .any(|&(slips, other, _)| slips == fewest && other != term);
    Some(Suggestion::typo(known.clone(), fewest == 1 && !rival))
}
