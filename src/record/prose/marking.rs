//! Turns the words that name a player into one word. A whole name is matched before any part of it.

use super::pattern::*;
use crate::record::cast::{Cast, Found};
use crate::record::name::Fit;

pub(super) fn mark_names(mut words: &[Word], text: &str, cast: &Cast<'_>) -> Vec<Word> {
    let mut marked: Vec<Word> = Vec::with_capacity(words.len());
    while let [first, after @ ..] = words {
        let found = whole_name(&marked, words, text, cast)
            .or_else(|| Some((one_word(&marked, first, after, text, cast)?, 1)));
        // Among ships, «Д-Е8» runs along a row.
        let begins_range = words.opens((OneLetter, Dash & Glued, AnyCell & Glued))
            && marked.back(2).has(AnyCell)
            && !after.front(4).has(AnyAnswer);
        let found = found.filter(|_| !begins_range);
        let length = found.map_or(1, |(_, length)| length);
        let word = found.map_or(*first, |(found, _)| {
            let kind = if found.inflected {
                Kind::Inflected
            } else {
                Kind::Name
            };
            let same = marked.pop_if(|last| last.player() == Some(found.player) && !first.glued);
            let kind = same.map_or(kind(found.player), |same| same.kind);
            same.unwrap_or(*first).up_to(&words[length - 1], kind)
        });
        marked.push(word);
        words = &words[length..];
    }
    marked
}

/// A spelling from the cast, which may hold cells and known words: «Оля 5Б», “Miss Smith”.
fn whole_name(
    before: &[Word],
    words: &[Word],
    text: &str,
    cast: &Cast<'_>,
) -> Option<(Found, usize)> {
    let start = words[0].span.start();
    cast.spelled_at(&text[start..]).find_map(|(found, bytes)| {
        let (name, after) = words.split_at(words.before(start + bytes));
        let is_whole = name.span()?.end() <= start + bytes + 1;
        let is_placed = !name.are(!Unknown) || is_in_a_names_place(before, &name[0], after);
        (is_whole && is_placed).then_some((found, name.len()))
    })
}

/// Only there is «Победа», «В» or «5А» a name.
fn is_in_a_names_place(before: &[Word], word: &Word, after: &[Word]) -> bool {
    let (last, next) = (
        before.back(2).rfind(!Silent),
        after.front(2).find(!Silent | Colon),
    );
    let leads = next.is(AnyCell | Colon | (Shoot | Placed | FleetKey) & !Trait::Counted);
    // P1 and P2 are players far more often than cells.
    if word.is(SureCell)
        && !after.opens(Colon)
        && word.cell().is_some_and(|own| own.typed.as_char() != 'P')
    {
        return false;
    }
    let is_keyed = last.is(AnyKey) || last.is(Shoot) && !after.opens(!Silent) && !word.is(AnyCell);
    let is_alone = before.is_empty() && after.all(Silent) && !word.is(AnyCell | AnyAnswer);
    let opens = !before.closes(!(ClauseEnd | AnyAnswer | Then));
    (word.is(Capital | AnyCell) || before.is_empty())
        && !before.closes(AnyCell)
        && (leads && (opens || !word.one_letter) || is_keyed || is_alone)
}

/// A name in another case, a part of one, an initial, or «второй».
fn one_word(
    before: &[Word],
    word: &Word,
    after: &[Word],
    text: &str,
    cast: &Cast<'_>,
) -> Option<Found> {
    let is_word = word.is(Unknown & !OneLetter);
    let is_stand_in = word.is(OneLetter & Capital & !Person | Ordinal | OrdinalFirst)
        && is_in_a_names_place(before, word, after);
    let found = (is_word || is_stand_in).then(|| cast.find(word.span.of(text)))??;
    let may_be_initial = match is_word {
        true => word.capital && word.span.of(text).contains('.'),
        // «В Б2» and «А Б2» open sentences, unless the game has such initials.
        false => !word.is(Preposition | Then | And | Filler) || after.opens(Colon),
    };
    (found.fit != Fit::Initial || may_be_initial).then_some(found)
}
