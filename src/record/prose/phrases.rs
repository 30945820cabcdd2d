//! Joins the words that only mean something together: `А` and `1`, `5 на 5`, `столбец 10`.

use super::cell_phrases::{
    clamp, is_glued_letter, letter_first, number_first, ship_kind, size, with_row,
};
use super::word::{Kind, Mark, Word};
use crate::game::{Answer, Letter};
use crate::record::Key;
use crate::record::words::{Term, Trait, Traits, meaning};

/// What several words in a row amount to.
pub(super) struct Phrase {
    pub(super) kind: Kind,
    pub(super) length: usize,
}

pub(super) fn join(words: &[Word], text: &str) -> Vec<Word> {
    let mut joined: Vec<Word> = Vec::with_capacity(words.len());
    let mut rest = words;
    while let Some(&first) = rest.first() {
        let Phrase { kind, length } = phrase(&joined, rest, text).unwrap_or(Phrase {
            kind: first.kind,
            length: 1,
        });
        let (own, after) = rest.split_at(length);
        let decks = own.iter().find_map(|word| match word.kind {
            Kind::Number(decks) => Some(decks),
            Kind::Term(Term::Numeral(decks)) => Some(decks.into()),
            _ => None,
        });
        let traits = match (kind, decks) {
            (Kind::Term(Term::ShipKind), Some(decks)) => Traits::of_length(decks),
            _ if length == 1 => first.traits,
            _ => Traits::default(),
        };
        joined.push(Word {
            kind,
            traits,
            span: first.span.to(own[length - 1].span),
            ..first
        });
        rest = after;
    }
    joined
}

/// A letter that is no part of a cell.
fn lone_letter(letter: Letter, next: Option<&Word>) -> Kind {
    // «у Миши» is not «убил».
    if letter.as_char() == 'У'
        && next.is_some_and(|next| matches!(next.kind, Kind::Other | Kind::Term(_)))
    {
        return Kind::Term(Term::Preposition);
    }
    meaning(letter.as_char().encode_utf8(&mut [0; 4])).map_or(Kind::Other, Kind::Term)
}

fn phrase(earlier: &[Word], words: &[Word], text: &str) -> Option<Phrase> {
    let before = earlier.last();
    let [first, after @ ..] = words else {
        return None;
    };
    let phrase = |kind, length| Some(Phrase { kind, length });
    let names_a_class = |length: usize| {
        before.is_some_and(|word| word.has(Trait::Venue))
            || words.get(length).is_some_and(|word| word.has(Trait::Venue))
            // «Лена (5Б)»
            || length == 2 && before.is_some_and(|word| word.is_mark(Mark::Open)) && words.get(length).is_some_and(|word| word.is_mark(Mark::Close))
    };
    match first.kind {
        Kind::Letter(letter)
            if letter.as_char() == 'P'
                && matches!(after, [stop, s, ..] if stop.is_mark(Mark::Stop) && s.kind == Kind::Letter(Letter::new('S'))) =>
        {
            phrase(Kind::Term(Term::Filler), 3)
        }
        // «А. Иванов» and «Иванов А.» are one word each, whose stop ends no sentence.
        Kind::Letter(_) | Kind::Other if has_initial(before, words, text) => phrase(Kind::Other, 3),
        Kind::Letter(letter) => letter_first(earlier, letter, words, text)
            .or_else(|| phrase(lone_letter(letter, after.first()), 1)),
        Kind::Number(number) => {
            number_first(number, before, after, text).filter(|found| !names_a_class(found.length))
        }
        Kind::Term(Term::LetterName(offset)) => with_row(
            Letter::new(char::from_u32('А' as u32 + u32::from(offset))?),
            after,
            true,
        ),
        Kind::Term(Term::Key(Key::Board) | Term::Placed) if is_namesake(first, after, text) => {
            phrase(Kind::Other, 1)
        }
        // «попал в воду»
        Kind::Term(Term::Struck)
            if let [into, place, ..] = after
                && matches!(into.kind, Kind::Letter(_))
                && place.has(Trait::Water) =>
        {
            phrase(Kind::Term(Term::Answer(Answer::Miss)), 3)
        }
        // «в молоко», «начал с промаха»
        Kind::Term(Term::Faint(Answer::Miss) | Term::UntilMiss) => {
            let lead = before.filter(|word| word.is(Term::Preposition))?;
            let is_miss =
                first.has(Trait::Water) || lead.has(Trait::With) && first.is(Term::UntilMiss);
            phrase(Kind::Term(Term::Answer(Answer::Miss)), 1).filter(|_| is_miss)
        }
        // “her wounded ship” answers nothing.
        Kind::Term(Term::Answer(_)) => {
            let is_described = before.is_some_and(|word| word.has(Trait::Article))
                && after.first().is_some_and(|next| next.is(Term::ShipKind));
            phrase(Kind::Term(Term::Filler), 1).filter(|_| is_described)
        }
        // “Size 4: B2–E2” labels a ship.
        Kind::Term(Term::Key(Key::Board)) => match after {
            [length, colon, rest @ ..]
                if matches!(length.kind, Kind::Number(1..=5))
                    && colon.is_separator()
                    && rest.iter().take(2).any(Word::is_cell) =>
            {
                ship_kind(2)
            }
            _ => None,
        },
        Kind::Term(Term::Finish) => {
            let mut clause = after.iter().take(7).take_while(|word| !word.ends_clause());
            let sinks = clause.any(Word::is_cell);
            phrase(
                Kind::Term(if sinks {
                    Term::Answer(Answer::Sunk)
                } else {
                    Term::Shoot
                }),
                1,
            )
        }
        Kind::Other if first.has(Trait::Give) && after.first()?.has(Trait::Up) => {
            phrase(Kind::Term(Term::Key(Key::Resigns)), 2)
        }
        Kind::Term(Term::Numeral(columns))
            if after.first().is_some_and(|next| next.mark().is_none()) =>
        {
            size(columns.into(), after)
        }
        // With no day or year beside them, «Марта» and “May” are names.
        Kind::Term(Term::Month) => {
            let is_number = |word: &Word| matches!(word.kind, Kind::Number(_));
            let is_date = before.is_some_and(is_number)
                || after
                    .iter()
                    .find(|word| !word.is_mark(Mark::Stop))
                    .is_some_and(is_number);
            phrase(
                if is_date {
                    Kind::Term(Term::Calendar)
                } else {
                    Kind::Other
                },
                1,
            )
        }
        Kind::Term(Term::Column) => match after.first()?.kind {
            Kind::Number(column) => phrase(Kind::Column(clamp(column)), 2),
            _ => None,
        },
        // «Игрок 1» and «Team A» are names.
        Kind::Term(Term::Ordinal | Term::OrdinalFirst)
            if after.first().is_some_and(|next| next.is(Term::Player)) =>
        {
            phrase(Kind::Other, 2)
        }
        Kind::Term(Term::Player) => match after {
            [next, ..] if matches!(next.kind, Kind::Number(1 | 2)) => phrase(Kind::Other, 2),
            [next, rest @ ..]
                if matches!(next.kind, Kind::Letter(_)) && next.is_capitalised(text) =>
            {
                let starts_cell = matches!(rest.first().map(|w| w.kind), Some(Kind::Number(_)));
                phrase(Kind::Other, 2).filter(|_| !starts_cell)
            }
            _ => None,
        },
        Kind::Other | Kind::Term(_)
            if let [dash, second, ..] = after
                && dash.is_mark(Mark::Dash)
                && dash.glued
                && second.glued =>
        {
            hyphenated(first, second, text).and_then(|kind| phrase(kind, 3))
        }
        // A name with digits, such as «Лена2010»; a number that starts a cell stays apart.
        Kind::Other => match after {
            [next, rest @ ..] if next.glued && matches!(next.kind, Kind::Number(_)) => {
                phrase(Kind::Other, 2).filter(|_| !rest.first().is_some_and(is_glued_letter))
            }
            _ => None,
        },
        _ => None,
    }
}

fn has_initial(before: Option<&Word>, words: &[Word], text: &str) -> bool {
    let is_stop = |word: &Word| word.is_mark(Mark::Stop) && word.glued;
    let is_initial =
        |word: &Word| matches!(word.kind, Kind::Letter(_)) && word.is_capitalised(text);
    let is_proper = |word: &Word| word.is_unknown() && word.is_capitalised(text);
    match words {
        [initial, stop, name, ..] if is_initial(initial) => {
            is_stop(stop) && is_proper(name) && !before.is_some_and(Word::is_cell)
        }
        [name, initial, stop, rest @ ..] => {
            let is_dotted_cell = rest
                .first()
                .is_some_and(|row| row.glued && matches!(row.kind, Kind::Number(_)));
            is_proper(name) && is_initial(initial) && is_stop(stop) && !is_dotted_cell
        }
        _ => false,
    }
}

/// Поля and Drew are people, unless they begin «Поля игроков» or “Drew the ships”.
fn is_namesake(word: &Word, after: &[Word], text: &str) -> bool {
    let goes_on_as_a_word = |next: &Word| {
        next.is_unknown() && !next.is_capitalised(text)
            || next.is(Term::Filler)
            || next.is(Term::Key(Key::Players))
    };
    word.has(Trait::Namesake)
        && word.is_capitalised(text)
        && !after
            .iter()
            .take(2)
            .any(|next| matches!(next.kind, Kind::Size(..)))
        && !after.first().is_some_and(goes_on_as_a_word)
}

/// «из-за», «как-нибудь» and “two-deck” are one word each; «Лена-Миша» and «Лена-мимо» are not.
fn hyphenated(first: &Word, second: &Word, text: &str) -> Option<Kind> {
    let is_small = |word: &Word| {
        matches!(
            word.term(),
            Some(Term::Filler | Term::Then | Term::Preposition | Term::To | Term::Numeral(_))
        )
    };
    match second.kind {
        Kind::Term(Term::ShipKind) if first.term().is_some() => Some(second.kind),
        _ if is_small(first) && is_small(second) => Some(Kind::Term(Term::Filler)),
        _ if second.is_capitalised(text) => None,
        _ => [first, second]
            .iter()
            .all(|word| word.is_unknown() || is_small(word))
            .then_some(Kind::Other),
    }
}
