//! Who fires a shot, going by the words round its cell.

use super::Passage;
use super::pattern::*;
use crate::record::claim::Who;

/// `before` runs from the last call's answer, and `after` up to the next call.
pub(super) fn shooter(
    passage: Passage<'_>,
    before: &[Word],
    cell: &Word,
    after: &[Word],
) -> Option<Who> {
    let ends = SentenceEnd & !Quoted;
    let (earlier, sentence) = before.split_at(before.len() - before.since(ends).len());
    // In a player's own message a name is somebody spoken to, unless it labels the words after it.
    if passage.is_message() {
        let label = sentence.windows(2).rfind(|pair| pair.are((Actor, Colon)))?;
        return label.find(Name)?.who();
    }
    subject(sentence)
        .or_else(|| stranger(passage, sentence))
        .or_else(|| announced(earlier.trimmed().since(ends)))
        .or_else(|| named_after(cell, after))
}

/// «Миша стреляет в А1», «ход Миши», “Bob's turn”; in «Лена → Миша: А1», the first.
fn subject(words: &[Word]) -> Option<Who> {
    let (mut found, turn) = (None, Shoot | Key::Shots);
    for (at, word) in words.iter().enumerate().filter(|(_, word)| word.is(Person)) {
        let (before, next) = (words[..at].last(), words.get(at + 1));
        let is_object = before.is(Preposition | To | ShortAnswer)
            || before.is(PlainAnswer) && word.span.len() <= 3 && !word.is(Actor);
        // «Петин б4» is Петя's.
        let owns = next.is(turn)
            || word.is(Name) && (before.is(turn) || next.is_none() && !words.has(PlainAnswer));
        let takes_over = (next.is(turn | And) || before.is(Then)) && !word.is(They | Opponent);
        if !is_object
            && (word.is(Actor) || owns || before.is_none() && word.is(Me))
            && (found.is_none() || takes_over)
        {
            found = word.who();
        }
    }
    found
}

/// A word in a name's place that is neither player's.
fn stranger(passage: Passage<'_>, words: &[Word]) -> Option<Who> {
    let name = words.trimmed().last().filter(|word| word.is(Unknown))?.span;
    let is_label = words.closes(Colon) && words.trimmed().are(Proper);
    (is_label || passage.cast.is_misspelt(name.of(passage.text))).then_some(Who::Label(name))
}

/// A sentence of its own gives the turn: «Ходит Лена. А1».
fn announced(sentence: &[Word]) -> Option<Who> {
    subject(sentence).filter(|_| !sentence.has(Unknown | PlainAnswer | Answering))
}

/// «А1 мимо (Лена)», «В2, стрелял Миша — мимо», «— В4! — выпалила Маша», “"A1," said Ann”.
fn named_after(cell: &Word, after: &[Word]) -> Option<Who> {
    let at = after.front(8).position(Actor)?;
    let (lead, name, rest) = (&after[..at], &after[at], &after[at + 1..]);
    let bare = Silent | AnyAnswer | Not;
    let signs = name.is(Name) && lead.all(bare & !SentenceEnd) && rest.all(bare & !Colon);
    let verb = match lead.trimmed() {
        [verb] => Some(verb),
        [] if cell.quoted => rest.front(1).find(Answering),
        _ => None,
    };
    let is_spoken = verb.is(!PlainAnswer) && (cell.quoted || lead.has(Dash));
    let opens_sentence = lead.opens(SentenceEnd) && after.find(!Punctuation).is(Capital);
    let is_tag = is_spoken && !opens_sentence && !rest.until(SentenceEnd).has(PlainAnswer);
    let is_named = lead.closes(Open) && rest.opens(Close) || signs || verb.is(Shoot) || is_tag;
    name.who()
        .filter(|_| is_named && !name.is(You | Trait::Article))
}
