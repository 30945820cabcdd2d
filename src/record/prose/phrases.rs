//! Joins the words that only mean something together: `А` and `1`, `5 на 5`, `столбец 10`.

use super::cell_phrases::{Phrase, letter_first, number_first, size, term, with_row};
use super::pattern::*;
use super::word::clamp;
use crate::game::{Answer, Letter};
use crate::record::words::{Traits, meaning};

pub(super) fn join(mut words: &[Word], text: &str) -> Vec<Word> {
    let mut joined: Vec<Word> = Vec::with_capacity(words.len());
    while let Some(first) = words.first() {
        let (kind, length) = phrase(&joined, words, text).unwrap_or((first.kind, 1));
        let mut word = first.up_to(&words[length - 1], kind);
        match words[..length].iter().find_map(Word::number) {
            Some(decks) if word.is(ShipKind) => word.traits = Traits::of_length(decks),
            _ if length == 1 => word.traits = first.traits,
            _ => {}
        }
        joined.push(word);
        words = &words[length..];
    }
    joined
}

fn phrase(earlier: &[Word], words: &[Word], text: &str) -> Option<Phrase> {
    const MISS: Term = Term::Answer(Answer::Miss);
    let (before, (first, after)) = (earlier.last(), words.split_first()?);
    let letter = |letter| Kind::Letter(Letter::new(letter));
    match first.kind {
        Kind::Letter(_) if words.opens((letter('P'), Stop, letter('S'))) => term(Filler, 3),
        Kind::Letter(_) | Unknown if has_initial(before, words) => Some((Unknown, 3)),
        Kind::Letter(own) => letter_first(earlier, own, words).or_else(|| lone_letter(own, after)),
        Kind::Number(number) => number_first(number, before, after, text).filter(|&(_, length)| {
            // «Лена (5Б)»
            let is_bracketed = length == 2 && before.is(Open) && words.get(2).is(Close);
            !(is_bracketed || before.is(Trait::Venue) || words.get(length).is(Trait::Venue))
        }),
        Kind::Term(Term::LetterName(offset)) => {
            let own = char::from_u32('А' as u32 + u32::from(offset))?;
            with_row(Letter::new(own), after, true)
        }
        Kind::Term(Term::Key(Key::Board) | Placed) if is_namesake(first, after) => {
            Some((Unknown, 1))
        }
        Kind::Term(Not) if after.opens((Dash & Glued, letter('А') & Glued)) => term(NO, 3),
        // «попал в воду», “hit nothing”
        Kind::Term(Term::Struck) if after.opens((LoneLetter, Trait::Water)) => term(MISS, 3),
        Kind::Term(Term::Struck) if after.opens(Trait::Water) => term(MISS, 2),
        // «в молоко», «начал с промаха»
        Kind::Term(NO | Term::UntilMiss) => {
            let is_miss = first.is(Trait::Water) || before.is(Trait::With) && !first.is(NO);
            term(MISS, 1).filter(|_| is_miss && before.is(Preposition))
        }
        // “her wounded ship” answers nothing.
        Kind::Term(Term::Answer(_)) => {
            term(Filler, 1).filter(|_| before.is(Trait::Article) && after.opens(ShipKind))
        }
        // “Size 4: B2–E2” labels a ship.
        Kind::Term(Term::Key(Key::Board)) => {
            let is_label = after.opens((Anything, Separator)) && after[2..].front(2).has(AnyCell);
            term(ShipKind, 2).filter(|_| is_label && matches!(after[0].kind, Kind::Number(1..=5)))
        }
        Kind::Term(Term::Finish) => match after.front(7).until(ClauseEnd).has(AnyCell) {
            true => term(Term::Answer(Answer::Sunk), 1),
            false => term(Shoot, 1),
        },
        Unknown if words.opens((Trait::Give, Trait::Up)) => term(Term::Key(Key::Resigns), 2),
        Kind::Term(Term::Numeral(columns)) if after.opens(!Punctuation) => {
            size(columns.into(), after)
        }
        // With no day or year beside them, «Марта» and “May” are names.
        Kind::Term(Term::Month) => match before.is(Figure) || after.find(!Stop).is(Figure) {
            true => term(Term::Calendar, 1),
            false => Some((Unknown, 1)),
        },
        Kind::Term(Term::Column) => {
            let column = after.first().filter(|next| next.is(Figure))?.number()?;
            Some((Kind::Column(clamp(column)), 2))
        }
        // «Первый игрок», «Игрок 1» and «Team A» are names.
        Kind::Term(Ordinal | OrdinalFirst) if after.opens(Term::Player) => Some((Unknown, 2)),
        Kind::Term(Term::Player) => {
            let is_lettered = after.opens(LoneLetter & Capital) && !after.get(1).is(Figure);
            (is_lettered || after.opens(Kind::Number(1) | Kind::Number(2))).then_some((Unknown, 2))
        }
        Unknown | Kind::Term(_) if after.opens((Dash & Glued, Glued)) => hyphenated(words),
        // A name with digits, such as «Лена2010»; a number that starts a cell stays apart.
        Unknown if after.opens(Figure & Glued) => {
            (!after.get(1).is(LoneLetter & Glued)).then_some((Unknown, 2))
        }
        _ => None,
    }
}

/// A letter that is no part of a cell.
fn lone_letter(letter: Letter, after: &[Word]) -> Option<Phrase> {
    match letter.as_char() {
        // «у Миши» is not «убил».
        'У' if after.opens(Unknown | Known) => term(Preposition, 1),
        own => Some((
            meaning(own.encode_utf8(&mut [0; 4])).map_or(Unknown, Kind::Term),
            1,
        )),
    }
}

/// «А. Иванов» and «Иванов А.» are one word each, whose stop ends no sentence.
fn has_initial(before: Option<&Word>, words: &[Word]) -> bool {
    let (initial, stop) = (LoneLetter & Capital, Stop & Glued);
    words.opens((initial, stop, Proper)) && !before.is(AnyCell)
        || words.opens((Proper, initial, stop)) && !words.get(3).is(Figure & Glued)
}

/// Поля and Drew are people, unless they begin «Поля игроков» or “Drew the ships”.
fn is_namesake(word: &Word, after: &[Word]) -> bool {
    word.is(Trait::Namesake & Capital)
        && !after.front(2).has(BoardSize)
        && !after.opens(Unknown & !Capital | Filler | Key::Players)
}

/// «из-за», «как-нибудь» and “two-deck” are one word each; «Лена-Миша» and «Лена-мимо» are not.
fn hyphenated(words: &[Word]) -> Option<Phrase> {
    let small = Filler | Then | Preposition | To | Numeral;
    if words.opens((Known, Dash, ShipKind)) {
        term(ShipKind, 3)
    } else if words.opens((small, Dash, small)) {
        term(Filler, 3)
    } else {
        let part = Unknown | small;
        words
            .opens((part, Dash, part & !Capital))
            .then_some((Unknown, 3))
    }
}
