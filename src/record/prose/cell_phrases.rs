//! What a letter or a number begins: a cell in several pieces, a size, a kind of ship.

use super::phrases::Phrase;
use super::word::{Kind, Mark, TypedCell, Word};
use crate::game::{Letter, MAX_SIDE};
use crate::record::Key;
use crate::record::words::{Term, Trait};

pub(super) fn clamp(number: u32) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}

fn cell(letter: Letter, row: u32, loose: bool, length: usize) -> Option<Phrase> {
    let row = clamp(row);
    let kind = Kind::Cell(TypedCell { letter, row, loose });
    Some(Phrase { kind, length })
}

pub(super) fn is_glued_letter(word: &Word) -> bool {
    word.glued && matches!(word.kind, Kind::Letter(_))
}

/// The cell that a lone letter makes with the number after it, given the line's earlier words.
pub(super) fn letter_first(
    earlier: &[Word],
    letter: Letter,
    words: &[Word],
    text: &str,
) -> Option<Phrase> {
    let (first, after) = words.split_first()?;
    let is_cell = |word: &Word, loose| matches!(word.kind, Kind::Cell(cell) if cell.loose == loose);
    // “J4 sank a 3”
    if first.has(Trait::Article)
        && !first.is_capitalised(text)
        && matches!(earlier, [.., cell, sank] if is_cell(cell, false) && sank.plain_answer().is_some())
    {
        return None;
    }
    let before = earlier.last().filter(|_| letter.as_char() != 'И');
    let is_dictated = before.is_some_and(|word| word.is_cell() || word.is(Term::ShipKind))
        && matches!(after.first().and_then(Word::term), Some(Term::Numeral(_)));
    // In «В 2 и Г 2 вместе, А 5 отдельно» one such cell vouches for the next.
    let mut near = earlier
        .iter()
        .rev()
        .take(4)
        .take_while(|word| !word.ends_sentence());
    let leads_a_pair = matches!(after, [_, and, next, row, ..] if and.is(Term::And)
        && matches!((next.kind, row.kind), (Kind::Letter(_), Kind::Number(_))));
    let is_in_run = before.is_some_and(|word| is_cell(word, true))
        || matches!(earlier, [.., cell, comma] if is_cell(cell, true) && comma.is_mark(Mark::Comma) && before.is_some())
        || (first.is_capitalised(text)
            || before.is_some_and(|word| word.is(Term::And) || word.is(Term::ShipKind)))
            && (leads_a_pair || near.any(|word| is_cell(word, true)));
    let is_no_word = "БГДЕЖЗBCDEFGHJ".contains(letter.as_char());
    with_row(letter, after, is_dictated || is_in_run || is_no_word)
}

/// `А-1`, `А 1`, `А;1`, `а.1`, `а пять`.
#[inline]
pub(super) fn with_row(letter: Letter, after: &[Word], is_spelled: bool) -> Option<Phrase> {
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
        Kind::Term(Term::Numeral(row)) if !next.is_mark(Mark::Comma) => row.into(),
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
        [word, ..] if word.has(Trait::Measure) => false,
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
        _ if word.has(Trait::Measure) => false,
        Kind::Term(term) => {
            term.possible_answer().is_some()
                || matches!(
                    term,
                    Term::Not
                        | Term::To
                        | Term::LetterName(_)
                        | Term::OrdinalFirst
                        | Term::Then
                        | Term::Me
                        | Term::They
                )
        }
        Kind::Other => false,
        _ => true,
    }
}

/// `1А`, `1-А`, `5 на 5`, `10-й столбец`, and `35` for З5.
#[inline]
pub(super) fn number_first(
    number: u32,
    before: Option<&Word>,
    after: &[Word],
    text: &str,
) -> Option<Phrase> {
    let dashed = after
        .first()
        .is_some_and(|w| w.glued && w.is_mark(Mark::Dash));
    let skipped = usize::from(dashed);
    match &after[skipped..] {
        [next, rest @ ..]
            if next.glued
                && let Kind::Letter(letter) = next.kind =>
        {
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
        // «4ка», «3-ки»
        [next, ..]
            if next.glued && number < 5 && matches!(next.span.of(text), "ка" | "ки" | "ку") =>
        {
            ship_kind(2 + skipped)
        }
        // «1ч50»
        [next, ..]
            if !dashed
                && next.glued
                && matches!(next.kind, Kind::Cell(cell) if cell.row > MAX_SIDE && "ЧH".contains(cell.letter.as_char())) =>
        {
            Some(Phrase {
                kind: Kind::Clock,
                length: 2,
            })
        }
        [kind, ..] if kind.glued && kind.is(Term::ShipKind) => ship_kind(2 + skipped),
        rest => size(number, after).or_else(|| three_for_ze(number, before, rest.first())),
    }
}

/// «2-палубный», «3-х палубный», «4п».
pub(super) fn ship_kind(length: usize) -> Option<Phrase> {
    Some(Phrase {
        kind: Kind::Term(Term::ShipKind),
        length,
    })
}

/// `5 на 5`, «пять клеток на пять», “five by five”.
pub(super) fn size(columns: u32, after: &[Word]) -> Option<Phrase> {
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
    (by.has(Trait::By) && columns > 0).then_some(Phrase {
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
