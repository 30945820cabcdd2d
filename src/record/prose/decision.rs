//! The word of the person in charge, in free wording.

use super::Passage;
use super::pattern::*;
use crate::record::claim::{Claim, What};
use crate::record::{Note, Unreadable};

/// «Решение судьи: победила Лена (по времени)», “Decision: a draw”. Any other value is unreadable.
pub(super) fn decision(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let words = passage.words.skip(passage.words.leading(Symbol));
    let (key, value) = words.split_at(words.front(3).position(Colon | Dash | Bar | Semicolon)?);
    let span = (value.trimmed().span()).filter(|_| key.opens(Trait::Decision))?;
    // A reason may follow.
    let (said, is_sure) = (
        value.trimmed().until(ClauseEnd | Preposition | To),
        !value.has(Question | Term::Unreal | Trait::Hedge | Or),
    );
    let is_draw = said.has(Trait::Draw) && said.all(Trait::Draw | Small);
    let named = said.find(Name);
    let is_other = |word: &Word| word.player() != named.and_then(Word::player);
    let of_one = if said.has(Key::Winner) { said } else { value };
    let is_win = named.is_some()
        && said.all(Name | Key::Winner | Small)
        && !(of_one.each(Name).any(is_other) || of_one.has(Term::Loser | Key::Resigns));
    Some(match is_sure && (is_draw || is_win) {
        true => vec![Claim::read(What::Decision(named.and_then(Word::who)), span)],
        false => vec![
            Claim::note(Note::unreadable(Unreadable::Value(Key::Decision)), span),
            Claim::read(What::Doubted(Key::Decision), span),
        ],
    })
}
