//! Joins the words that only mean something together: `А` and `1`, `5 на 5`, `столбец 10`.

use super::spelling::{Spelling, fold};
use super::term::{Key, Term};
use super::vocabulary::look_up;
use super::word::{Kind, Mark, TypedCell, Word};
use crate::game::{Answer, Letter, MAX_SIDE};

/// What several words in a row amount to.
struct Phrase {
    kind: Kind,
    length: usize,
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
        Kind::Letter(letter) => {
            let is_in_list = before.is_some_and(|word| word.is_cell() || word.is(Term::ShipKind));
            let is_dictated = is_in_list
                && letter.as_char() != 'И'
                && matches!(after.first().and_then(Word::term), Some(Term::Numeral(_)));
            // In «В 2 и Г 2 вместе, А 5 отдельно» one such cell vouches for the next.
            let is_spaced = |word: &Word| matches!(word.kind, Kind::Cell(cell) if cell.loose);
            let is_in_run = first.is_capitalised(text)
                && (earlier
                    .iter()
                    .rev()
                    .take(4)
                    .take_while(|word| !word.ends_sentence())
                    .any(is_spaced)
                    || matches!(after, [_, and, next, row, ..] if and.is(Term::And)
                        && matches!((next.kind, row.kind), (Kind::Letter(_), Kind::Number(_)))));
            let is_no_word = "БГДЕЖЗBCDEFGHJ".contains(first.span.of(text));
            letter_first(letter, after, is_dictated || is_in_run || is_no_word)
                .or_else(|| phrase(lone_letter(letter, after.first()), 1))
        }
        Kind::Number(number) => {
            number_first(number, before, after, text).filter(|found| !names_a_class(found.length))
        }
        Kind::Term(Term::LetterName(offset)) => letter_first(
            Letter::new(char::from_u32('А' as u32 + u32::from(offset))?),
            after,
            true,
        ),
        Kind::Term(Term::Key(Key::Board) | Term::Placed) if is_namesake(first, after, text) => {
            phrase(Kind::Other, 1)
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
            [length, colon, cell, ..]
                if matches!(length.kind, Kind::Number(1..=5))
                    && colon.is_separator()
                    && cell.is_cell() =>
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

fn clamp(number: u32) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}

fn cell(letter: Letter, row: u32, loose: bool, length: usize) -> Option<Phrase> {
    let row = clamp(row);
    let kind = Kind::Cell(TypedCell { letter, row, loose });
    Some(Phrase { kind, length })
}

fn is_glued_letter(word: &Word) -> bool {
    word.glued && matches!(word.kind, Kind::Letter(_))
}

/// `А-1`, `А 1`, `А;1`, `а.1`, `а пять`.
#[inline]
fn letter_first(letter: Letter, after: &[Word], is_spelled: bool) -> Option<Phrase> {
    let next = after.first()?;
    let is_dotted = next.is_mark(Mark::Stop) && next.glued && after.get(1)?.glued;
    let joiner = is_dotted
        || matches!(
            next.mark(),
            Some(Mark::Dash | Mark::Bar | Mark::Semicolon | Mark::Comma)
        );
    let [number, rest @ ..] = after.get(usize::from(joiner)..)? else {
        return None;
    };
    let row = match number.kind {
        Kind::Number(row) if row <= MAX_SIDE.into() => row,
        Kind::Term(Term::Numeral(row)) => row.into(),
        _ => return None,
    };
    let hyphenated = next.is_mark(Mark::Dash) && next.glued && number.glued;
    let stands_alone = match rest {
        [word, ..] if is_glued_letter(word) => false,
        // «в 17.30»
        [stop, minutes, ..]
            if stop.is_mark(Mark::Stop)
                && stop.glued
                && minutes.glued
                && matches!(minutes.kind, Kind::Number(_)) =>
        {
            false
        }
        [dash, word, ..] if dash.is_mark(Mark::Dash) && dash.glued && word.glued => {
            // «А–Д, 1–5» gives the rows.
            may_follow_cell(word) && (hyphenated || !matches!(word.kind, Kind::Number(_)))
        }
        // “A through J, 1 through 10” gives the rows.
        [to, last, ..] if to.is(Term::To) && matches!(last.kind, Kind::Number(_)) => false,
        [word, ..] => {
            is_dotted
                || hyphenated
                || may_follow_cell(word)
                || is_spelled && letter.as_char() != 'К'
        }
        [] => true,
    };
    cell(letter, row, !hyphenated, 2 + usize::from(joiner)).filter(|_| stands_alone)
}

/// False for a word that the number counts, as in «в 5 часов» or «и 2 катера».
fn may_follow_cell(word: &Word) -> bool {
    match word.kind {
        Kind::Term(term) => {
            term.possible_answer().is_some()
                || matches!(
                    term,
                    Term::Not | Term::To | Term::LetterName(_) | Term::OrdinalFirst | Term::Then
                )
        }
        Kind::Other => false,
        _ => true,
    }
}

/// `1А`, `1-А`, `5 на 5`, `10-й столбец`, and `35` for З5.
#[inline]
fn number_first(number: u32, before: Option<&Word>, after: &[Word], text: &str) -> Option<Phrase> {
    let dashed = after
        .first()
        .is_some_and(|w| w.glued && w.is_mark(Mark::Dash));
    let skipped = usize::from(dashed);
    match &after[skipped..] {
        [next, rest @ ..] if next.glued && matches!(next.kind, Kind::Letter(_)) => {
            let Kind::Letter(letter) = next.kind else {
                return None;
            };
            let length = 2 + skipped;
            match rest.first() {
                Some(word) if word.is(Term::Column) => Some(Phrase {
                    kind: Kind::Column(clamp(number)),
                    length: length + 1,
                }),
                // «3б однушка» is a cell and the next ship.
                Some(word)
                    if word.is(Term::ShipKind)
                        && !"АБВГДЖЗИКABCDFGHIJ".contains(letter.as_char()) =>
                {
                    ship_kind(length + 1)
                }
                Some(word)
                    if word.is_mark(Mark::Dash)
                        && rest
                            .get(1)
                            .is_some_and(|kind| kind.glued && kind.is(Term::ShipKind)) =>
                {
                    ship_kind(length + 2)
                }
                _ if matches!(letter.as_char(), 'П' | 'S')
                    && number < 6
                    && (letter.as_char() == 'П'
                        || rest.first().is_some_and(|next| next.is_mark(Mark::Colon))) =>
                {
                    ship_kind(length)
                }
                following if is_ending(letter, following) => Some(Phrase {
                    kind: Kind::Number(number),
                    length,
                }),
                _ => cell(letter, number, true, length).filter(|_| number <= MAX_SIDE.into()),
            }
        }
        [kind, ..] if kind.glued && kind.is(Term::ShipKind) => ship_kind(2 + skipped),
        rest => size(number, after, text).or_else(|| three_for_ze(number, before, rest.first())),
    }
}

/// «2-палубный», «3-х палубный», «4п».
fn ship_kind(length: usize) -> Option<Phrase> {
    Some(Phrase {
        kind: Kind::Term(Term::ShipKind),
        length,
    })
}

/// `5 на 5`, «пять клеток на пять», “five by five”.
fn size(columns: u32, after: &[Word], text: &str) -> Option<Phrase> {
    let skipped = usize::from(after.first()?.is(Term::Filler));
    let [by, rows, ..] = &after[skipped..] else {
        return None;
    };
    let rows = match rows.kind {
        Kind::Number(rows) => rows.try_into().ok()?,
        Kind::Term(Term::Numeral(rows)) => rows.into(),
        _ => return None,
    };
    let kind = Kind::Size(columns.try_into().ok()?, rows);
    matches!(by.span.of(text), "на" | "На" | "НА" | "by").then_some(Phrase {
        kind,
        length: 3 + skipped,
    })
}

/// Whether the letter ends a numeral, as in «1-й ход» and «2-я партия».
fn is_ending(letter: Letter, following: Option<&Word>) -> bool {
    let counts = |word: &Word| {
        use Term::*;
        matches!(
            word.term(),
            Some(Shoot | Game | Player | Key(self::Key::Round))
        )
    };
    matches!(letter.as_char(), 'Х' | 'X' | 'Я') || following.is_some_and(counts)
}

/// A number that stands where only a cell can: 35 is З5 typed with a three.
fn three_for_ze(number: u32, before: Option<&Word>, next: Option<&Word>) -> Option<Phrase> {
    let row = match number {
        31..=39 => number - 30,
        310 => 10,
        _ => return None,
    };
    let answered = next.is_some_and(|word| word.plain_answer().is_some());
    let placed = match before {
        Some(word) => !matches!(word.kind, Kind::Mark(Mark::Number) | Kind::Term(Term::Game)),
        None => answered || next.is_none(),
    };
    cell(Letter::new('3'), row, true, 1).filter(|_| placed && next.is_none_or(may_follow_cell))
}
