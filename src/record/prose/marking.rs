//! Turns the words that name a player into one [`Kind::Name`]. A whole name is matched before any part of it.

use super::line::Line;
use super::word::{Kind, Mark, Word};
use crate::record::Key;
use crate::record::cast::{Cast, Found};
use crate::record::name::Fit;
use crate::record::words::{Term, Trait, Traits};

pub(super) fn mark_names(line: &mut Line, text: &str, cast: &Cast<'_>) {
    let old = std::mem::take(&mut line.words);
    let mut rest = old.as_slice();
    while let Some(&first) = rest.first() {
        let found = whole_name(&line.words, rest, text, cast)
            .or_else(|| Some((one_word(&line.words, rest, text, cast)?, 1)));
        let Some((
            Found {
                player, inflected, ..
            },
            length,
        )) = found
        else {
            line.words.push(first);
            rest = &rest[1..];
            continue;
        };
        let name = Word {
            kind: Kind::Name { player, inflected },
            span: first.span.to(rest[length - 1].span),
            traits: Traits::default(),
            ..first
        };
        let same = line
            .words
            .pop_if(|last| last.player() == Some(player) && !name.glued);
        line.words.push(same.map_or(name, |last| Word {
            span: last.span.to(name.span),
            ..last
        }));
        rest = &rest[length..];
    }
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
        let length = words
            .iter()
            .take_while(|word| word.span.start() < start + bytes)
            .count();
        let (name, after) = words.split_at(length);
        let is_whole = name.last()?.span.end() <= start + bytes + 1;
        let is_awkward = length == 1 && !name[0].is_unknown();
        (is_whole && (!is_awkward || is_in_a_names_place(before, &name[0], after, text)))
            .then_some((found, length))
    })
}

/// Only there is «Победа», «В» or «5А» a name.
fn is_in_a_names_place(before: &[Word], word: &Word, after: &[Word], text: &str) -> bool {
    let next = after
        .iter()
        .take(2)
        .find(|word| !word.is_silent() || word.is_mark(Mark::Colon));
    let leads = next.is_some_and(|next| {
        next.is_cell()
            || next.is_mark(Mark::Colon)
            || matches!(
                next.term(),
                Some(Term::Shoot | Term::Placed | Term::Key(Key::Ships | Key::Fleet))
            ) && !next.has(Trait::Counted)
    });
    let last = before.iter().rev().take(2).find(|word| !word.is_silent());
    let is_keyed = last.is_some_and(|last| {
        matches!(last.term(), Some(Term::Key(_)))
            || last.is(Term::Shoot) && after.first().is_none_or(Word::is_silent) && !word.is_cell()
    });
    let follows_cell = before.last().is_some_and(Word::is_cell);
    let is_alone = before.is_empty()
        && after.iter().all(Word::is_silent)
        && !word.is_cell()
        && word.possible_answer().is_none();
    let opens = before.last().is_none_or(|last| {
        last.ends_clause() || last.possible_answer().is_some() || last.is(Term::Then)
    });
    let is_proper = word.is_capitalised(text) || word.is_cell() || before.is_empty();
    is_proper
        && !follows_cell
        && (leads && (opens || !word.is_one_letter(text)) || is_keyed || is_alone)
}

/// A name in another case, a part of one, an initial, or «второй».
fn one_word(before: &[Word], words: &[Word], text: &str, cast: &Cast<'_>) -> Option<Found> {
    let (word, after) = words.split_first()?;
    let is_stand_in = word.is_one_letter(text) && word.who().is_none() && word.is_capitalised(text)
        || matches!(word.term(), Some(Term::Ordinal | Term::OrdinalFirst));
    let is_placed = || is_in_a_names_place(before, word, after, text);
    let is_word = word.is_unknown() && !word.is_one_letter(text);
    let found =
        (is_word || is_stand_in && is_placed()).then(|| cast.find(word.span.of(text)))??;
    // «В Б2» and «А Б2» open sentences, unless the game has such initials.
    let is_letter_of_prose = word.term().is_some_and(|term| {
        matches!(
            term,
            Term::Preposition | Term::Then | Term::And | Term::Filler
        )
    });
    let is_sure = match found.fit {
        Fit::Initial if is_word => word.is_capitalised(text) && word.span.of(text).contains('.'),
        Fit::Initial => {
            !is_letter_of_prose || after.first().is_some_and(|next| next.is_mark(Mark::Colon))
        }
        _ => true,
    };
    is_sure.then_some(found)
}
