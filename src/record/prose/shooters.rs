//! Who fires a shot, going by the words round its cell.

use super::Passage;
use super::word::{Kind, Mark, Word, has_answer, has_unknown, since, trim_marks, until};
use crate::record::Key;
use crate::record::claim::Who;
use crate::record::words::{Term, Trait};

/// `before` runs from the last call's answer, and `after` up to the next call.
pub(super) fn shooter(
    passage: Passage<'_>,
    before: &[Word],
    cell: &Word,
    after: &[Word],
) -> Option<Who> {
    let ends = |word: &Word| word.ends_sentence() && !word.quoted;
    let sentence = since(before, ends);
    // In a player's own message a name is somebody spoken to, unless it labels the words after it.
    if passage.voice.is_some() && passage.habit.is_dialogue {
        return labelled(sentence).filter(|who| matches!(who, Who::Named(_)));
    }
    let earlier = &before[..before.len() - sentence.len()];
    subject(sentence)
        .or_else(|| stranger(passage, sentence))
        .or_else(|| announced(since(trim_marks(earlier), ends)))
        .or_else(|| named_after(cell, after, passage.text))
}

/// «Миша: А1»
fn labelled(words: &[Word]) -> Option<Who> {
    let label = words
        .windows(2)
        .rfind(|pair| pair[0].may_act() && pair[1].is_mark(Mark::Colon))?;
    label[0].who()
}

/// «Миша стреляет в А1», «ход Миши», “Bob's turn”; in «Лена → Миша: А1», the first.
fn subject(words: &[Word]) -> Option<Who> {
    let is_turn = |word: Option<&Word>| {
        matches!(
            word.and_then(Word::term),
            Some(Term::Shoot | Term::Key(Key::Shots))
        )
    };
    let mut found = None;
    for (at, word) in words
        .iter()
        .enumerate()
        .filter(|(_, word)| word.who().is_some())
    {
        let (before, next) = (words[..at].last(), words.get(at + 1));
        let is_object = matches!(
            before.and_then(Word::term),
            Some(Term::Preposition | Term::To | Term::Short(_))
        ) || word.span.end() - word.span.start() <= 3
            && !word.may_act()
            && before.is_some_and(|verb| verb.plain_answer().is_some());
        // «Петин б4» is Петя's.
        let owns = is_turn(before) && word.player().is_some()
            || is_turn(next)
            || next.is_none() && word.player().is_some() && !has_answer(words);
        let acts = is_turn(next)
            || before.is_some_and(|word| word.is(Term::Then))
            || next.is_some_and(|word| word.is(Term::And));
        let only_repeats = found.is_some() && matches!(word.who(), Some(Who::They { .. }));
        if !is_object && (word.may_act() || owns) && (found.is_none() || acts && !only_repeats) {
            found = word.who();
        }
    }
    found
}

/// A word in a name's place that is neither player's.
fn stranger(passage: Passage<'_>, words: &[Word]) -> Option<Who> {
    let name = trim_marks(words).last().filter(|word| word.is_unknown())?;
    let is_label = words.last()?.is_mark(Mark::Colon)
        && trim_marks(words).len() == 1
        && name.is_capitalised(passage.text);
    let is_misspelt = || {
        passage
            .cast
            .suggest(name.span.of(passage.text))
            .is_some_and(|near| near.certain)
    };
    (is_label || is_misspelt()).then_some(Who::Label(name.span))
}

/// A sentence of its own gives the turn: «Ходит Лена. А1».
fn announced(sentence: &[Word]) -> Option<Who> {
    let is_speech_tag = sentence.iter().any(|word| word.is(Term::Answering));
    subject(sentence).filter(|_| !has_unknown(sentence) && !has_answer(sentence) && !is_speech_tag)
}

/// «А1 мимо (Лена)», «В2, стрелял Миша — мимо», «— В4! — выпалила Маша», “"A1," said Ann”.
fn named_after(cell: &Word, after: &[Word], text: &str) -> Option<Who> {
    let at = after.iter().take(8).position(|word| word.may_act())?;
    let (lead, name, rest) = (&after[..at], &after[at], &after[at + 1..]);
    let is_bare =
        |word: &Word| word.is_silent() || word.possible_answer().is_some() || word.is(Term::Not);
    let is_bracketed = lead.last().is_some_and(|word| word.is_mark(Mark::Open))
        && rest.first().is_some_and(|word| word.is_mark(Mark::Close));
    let signs = lead.iter().chain(rest).all(is_bare)
        && !lead.iter().any(Word::ends_sentence)
        && !rest.iter().any(|word| word.is_mark(Mark::Colon))
        && name.player().is_some();
    let verb = match trim_marks(lead) {
        [verb] => Some(verb),
        [] => rest
            .first()
            .filter(|verb| verb.is(Term::Answering) && cell.quoted),
        _ => None,
    };
    let is_tag = verb.is_some_and(|verb| {
        let is_spoken = (cell.quoted || lead.iter().any(|word| word.is_mark(Mark::Dash)))
            && verb.plain_answer().is_none();
        let opens_sentence = lead.first().is_some_and(Word::ends_sentence)
            && std::cmp::min_by_key(verb, name, |word| word.span).is_capitalised(text);
        verb.is(Term::Shoot)
            || is_spoken && !opens_sentence && !has_answer(until(rest, Word::ends_sentence))
    });
    let who = name
        .who()
        .filter(|_| !matches!(name.kind, Kind::Term(Term::You)) && !name.has(Trait::Article));
    who.filter(|_| is_bracketed || signs || is_tag)
}
