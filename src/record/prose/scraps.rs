//! Words that give no claim, yet may stand for a call or change an answer.

use super::Passage;
use super::pattern::*;
use crate::game::{Answer, Letter};
use crate::record::{Likeness, Spanned, Spare, WrittenCell};

pub(super) fn of(passage: Passage<'_>) -> impl Iterator<Item = Spanned<Spare>> {
    let Passage { words, text, .. } = passage;
    let at_each_word = (0..words.len()).filter_map(move |at| {
        mistyped_cell(&words[at..], text).or_else(|| rider(&words[at..], passage.is_message()))
    });
    at_each_word.chain(gap(passage)).chain(erratum(words))
}

/// «гг5», «Г(5)», «Г. 5»: a letter and a figure that were not joined into a cell.
fn mistyped_cell(words: &[Word], text: &str) -> Option<Spanned<Spare>> {
    let span = match words.opens((OneLetter & !AnyAnswer, Punctuation, Figure | LooseCell)) {
        true => words[..3].span()?,
        false => words.front(1).find(Unknown)?.span,
    };
    let typed = span.of(text);
    let (letters, row) = typed.split_at(typed.find(|c: char| c.is_ascii_digit())?);
    let letter = letters.chars().rfind(|c| c.is_alphabetic())?;
    let cell = WrittenCell::new(Letter::new(letter), row.parse().ok()?);
    (letters.chars().count() <= 3).then(|| Spare::of_cell(Some(cell), Likeness::Scrap, span))
}

/// «попал» may be completed by words that are not known to mean «убил». A message has too many such.
fn rider(words: &[Word], is_message: bool) -> Option<Spanned<Spare>> {
    let after = words
        .opens(Term::Struck)
        .then(|| words[1..].until(AnyCell | Name).front(8))?;
    let unknown = after
        .until(SentenceEnd)
        .find(Unknown)
        .filter(|_| !is_message);
    let word = after.find(OfShips | Key::Winner).or(unknown)?;
    Some(Spare::of_answer(
        Some(Answer::Sunk),
        Likeness::Rider,
        word.span,
    ))
}

/// «тут клякса», «начало не записали», «не в счёт»
pub(super) fn owns_to_a_flaw(words: &[Word]) -> bool {
    words.has(Trait::Flawed)
        || words.has((Not, Trait::Sound))
        || words.has((Not, Preposition, Trait::Sound))
}

/// A flaw, «…», «пас», «голосовое сообщение»
fn gap(passage: Passage<'_>) -> Option<Spanned<Spare>> {
    let words = passage.words;
    let is_lost = owns_to_a_flaw(words)
        || words.trimmed().is_empty() && words.has(Ellipsis) && !passage.is_message();
    // Chats are full of media, so one is held to have passed the turn at most.
    let answer = (!is_lost).then_some(Answer::Miss);
    let span = words
        .span()
        .filter(|_| is_lost || words.has(Trait::Passes))?;
    Some(Spare::of_answer(answer, Likeness::Gap, span))
}

/// «В третьей строке описка, там было „убил“»
fn erratum(words: &[Word]) -> Option<Spanned<Spare>> {
    let answer = words
        .rfind(PlainAnswer)
        .filter(|_| words.has(Trait::Erratum))?;
    Some(Spare::of_answer(
        answer.plain_answer(),
        Likeness::Erratum,
        words.span()?,
    ))
}
