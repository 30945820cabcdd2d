//! Joins the words that only mean something together: `А` and `1`, `5 на 5`, `столбец 10`.

use super::cell_phrases::{
    clamp, is_glued_letter, letter_first, number_first, ship_kind, size, with_row,
};
use super::spelling::{Spelling, fold};
use super::term::{Key, Term};
use super::vocabulary::look_up;
use super::word::{Kind, Mark, Word};
use crate::game::{Answer, Letter};

/// What several words in a row amount to.
pub(super) struct Phrase {
    pub(super) kind: Kind,
    pub(super) length: usize,
}

#[inline]
fn may_begin_phrase(line: &[Word], at: usize) -> bool {
    let comes_before = |mark| line.get(at + 1).is_some_and(|next| next.is_mark(mark));
    match line[at].kind {
        Kind::Mark(_) | Kind::Cell(_) => false,
        Kind::Term(Term::Answer(_)) => line.get(at + 1).is_some_and(|next| next.is(Term::ShipKind)),
        Kind::Number(_) => at > 0 || !comes_before(Mark::Stop),
        Kind::Other => !comes_before(Mark::Colon),
        _ => true,
    }
}

/// Joins the phrases among the words from `start` on, in place.
#[inline]
pub(super) fn join(words: &mut Vec<Word>, start: usize, text: &str) {
    let line = &mut words[start..];
    let Some(first) = (0..line.len()).find(|&at| may_begin_phrase(line, at)) else {
        return;
    };
    let (mut read, mut written) = (first, first);
    while let Some(word) = line.get(read) {
        let found = may_begin_phrase(line, read)
            .then(|| phrase(&line[..written], &line[read..], text))
            .flatten();
        let length = found.as_ref().map_or(1, |phrase| phrase.length);
        if let Some(Phrase { kind, .. }) = found {
            line[written] = Word {
                kind,
                span: word.span.to(line[read + length - 1].span),
                ..*word
            };
        } else if written < read {
            line[written] = *word;
        }
        read += length;
        written += 1;
    }
    words.truncate(start + written);
}

/// A letter that is no part of a cell.
fn lone_letter(letter: Letter, next: Option<&Word>) -> Kind {
    // «у Миши» is not «убил».
    if letter.as_char() == 'У'
        && next.is_some_and(|next| matches!(next.kind, Kind::Other | Kind::Term(_)))
    {
        return Kind::Term(Term::Preposition);
    }
    look_up(Spelling::of([letter.as_char()].into_iter())).map_or(Kind::Other, Kind::Term)
}

#[inline(never)]
fn phrase(earlier: &[Word], words: &[Word], text: &str) -> Option<Phrase> {
    let before = earlier.last();
    let [first, after @ ..] = words else {
        return None;
    };
    let phrase = |kind, length| Some(Phrase { kind, length });
    let names_a_class = |length: usize| {
        before.is_some_and(|word| word.is(Term::Class))
            || words.get(length).is_some_and(|word| word.is(Term::Class))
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
                && into.span.of(text) == "в"
                && matches!(fold(place.span.of(text)).as_str(), "воду" | "молоко") =>
        {
            phrase(Kind::Term(Term::Answer(Answer::Miss)), 3)
        }
        // «в молоко», «начал с промаха»
        Kind::Term(Term::Faint(Answer::Miss) | Term::UntilMiss) => {
            let said = before.map(|word| [word, first].map(|word| fold(word.span.of(text))))?;
            phrase(Kind::Term(Term::Answer(Answer::Miss)), 1)
                .filter(|_| said == ["в", "молоко"] || said == ["с", "промаха"])
        }
        // “her wounded ship” answers nothing.
        Kind::Term(Term::Answer(_)) => {
            let is_described = before.is_some_and(|word| {
                matches!(
                    word.span.of(text),
                    "the" | "a" | "my" | "his" | "her" | "your"
                )
            });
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
        Kind::Term(Term::Give) if after.first()?.span.of(text).eq_ignore_ascii_case("up") => {
            phrase(Kind::Term(Term::Key(Key::Resigns)), 2)
        }
        Kind::Term(Term::Numeral(columns))
            if after.first().is_some_and(|next| next.mark().is_none()) =>
        {
            size(columns.into(), after, text)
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

/// Поля and Drew are people, unless they begin «Поля игроков» or “Drew the ships”.
fn is_namesake(word: &Word, after: &[Word], text: &str) -> bool {
    let goes_on_as_a_word = |next: &Word| {
        next.is_unknown() && !next.is_capitalised(text)
            || next.is(Term::Filler)
            || next.is(Term::Key(Key::Players))
    };
    matches!(word.span.of(text), "Поля" | "Drew" | "Drew's" | "Drew’s")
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
