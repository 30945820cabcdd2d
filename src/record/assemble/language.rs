//! Which language a record is written in.

use crate::Language;
use crate::record::Call;
use crate::record::words::{Term, is_letter, meaning};

/// That of its answers; with few, that of most of its known words; with none, that of its letters.
pub(super) fn of(text: &str, calls: &[Call]) -> Language {
    let is_long = |word: &&str| word.chars().nth(1).is_some();
    let vote = |word: &str| if word.as_bytes()[0].is_ascii() { 1 } else { -1 };
    let answers = calls
        .iter()
        .filter_map(|own| Some(own.reply.span()?.of(text)));
    let answers = answers.filter(|word| is_long(word) && word.starts_with(is_letter));
    let mut lead: isize = answers.take(9).map(vote).sum();
    if lead > -3 {
        // A stamp's “PM” is the phone's, and the first hundred words tell as much as all.
        let is_telling = |term| !matches!(term, Term::Calendar | Term::Month | Term::Preposition);
        let words = text.split(|c| !is_letter(c)).filter(is_long);
        let known = words.filter(|word| meaning(word).is_some_and(is_telling));
        lead = known.take(100).map(vote).sum();
    }
    match lead > 0 || lead == 0 && !text.contains(|c| matches!(c, 'А'..='я')) {
        true => Language::English,
        false => Language::Russian,
    }
}
