//! The line that gives a record's own words and signs their meaning: `Обозначения: 🔥 ранил, 🔵 = Лена`.

use crate::game::Letter;
use crate::record::words::{Term, Trait, lone_letter, sense};

/// More entries than a real legend has.
const MOST_ENTRIES: usize = 100;

#[derive(Clone, Copy)]
pub(in crate::record) enum Meaning<'a> {
    /// A word of the vocabulary.
    Word(Term),
    Column(Letter),
    Player(&'a str),
}

/// Each sign with its meaning, if the value is nothing else.
pub(in crate::record) fn legend(value: &str) -> Option<Vec<(&str, Meaning<'_>)>> {
    let entries = value.split([',', ';']).take(MOST_ENTRIES);
    entries.map(|own| entry(own.trim())).collect()
}

fn entry(entry: &str) -> Option<(&str, Meaning<'_>)> {
    let joined = [" = ", " — ", " – ", " - "]
        .iter()
        .find_map(|own| entry.rsplit_once(own));
    let (sign, word) = joined.or_else(|| entry.rsplit_once(char::is_whitespace))?;
    let [sign, word] = [sign, word].map(|own| own.trim().trim_matches(['«', '»', '“', '”', '"']));
    let is_name = joined.is_some() && (entry.contains('=') || word.starts_with(char::is_uppercase));
    let meaning = match (lone_letter(word), sense(word).term) {
        (Some((letter, "")), _) if sign.to_uppercase().starts_with(&word.to_uppercase()) => {
            Meaning::Column(Letter::new(letter))
        }
        (Some((_, "")), _) => return None,
        (_, Some(term)) => Meaning::Word(term),
        _ => is_name.then_some(Meaning::Player(word))?,
    };
    // «плюс ранил» and «без знака мимо» only describe their signs.
    let names = [
        Trait::Plus,
        Trait::Minus,
        Trait::Cross,
        Trait::Dot,
        Trait::Without,
    ];
    let is_described = sign
        .split(' ')
        .any(|own| names.iter().any(|&name| sense(own).traits.has(name)));
    (!sign.is_empty() && !is_described).then_some((sign, meaning))
}
