//! What a letter or a number begins: a cell in several pieces, a size, a kind of ship.

use super::pattern::*;
use super::word::clamp;
use crate::game::{Letter, MAX_SIDE};

/// What several words in a row amount to, and how many they are.
pub(super) type Phrase = (Kind, usize);

pub(super) fn term(term: Term, length: usize) -> Option<Phrase> {
    Some((Kind::Term(term), length))
}

/// The cell that a lone letter makes with the number after it, given the line's earlier words.
pub(super) fn letter_first(earlier: &[Word], letter: Letter, words: &[Word]) -> Option<Phrase> {
    let (first, after) = words.split_first()?;
    let before = if letter.as_char() == 'И' {
        &[]
    } else {
        earlier
    };
    let is_dictated = before.closes(AnyCell | ShipKind) && after.opens(Numeral);
    // In «В 2 и Г 2 вместе, А 5 отдельно» one such cell vouches for the next.
    let is_vouched_for = after.opens((Anything, And, LoneLetter, Figure))
        || earlier.back(4).since(SentenceEnd).has(LooseCell);
    let is_in_run = before.closes(LooseCell)
        || before.closes((LooseCell, Comma))
        || is_vouched_for && (first.capital || before.closes(And | ShipKind));
    let is_no_word = "БГДЕЖЗBCDEFGHJ".contains(letter.as_char());
    with_row(letter, after, is_dictated || is_in_run || is_no_word)
}

/// `А-1`, `А 1`, `А;1`, `а.1`, `а пять`.
pub(super) fn with_row(letter: Letter, after: &[Word], is_spelled: bool) -> Option<Phrase> {
    let is_dotted = after.opens((Stop & Glued, Glued));
    let is_hyphenated = after.opens((Dash & Glued, Glued));
    let joiner = usize::from(is_dotted || after.opens(Dash | Bar | Semicolon | Comma));
    let (number, rest) = after[joiner..].split_first()?;
    let row = number.number().filter(|&row| row <= MAX_SIDE.into())?;
    let stands_alone = if rest.opens((Dash & Glued, Glued)) {
        // «А–Д, 1–5» gives the rows.
        may_follow_cell(&rest[1]) && (is_hyphenated || !rest[1].is(Figure))
    } else {
        let is_sure = is_dotted || is_hyphenated || is_spelled && letter.as_char() != 'К';
        // «в 17.30», and “A through J, 1 through 10”
        let goes_on = rest.opens((Stop & Glued, Figure & Glued)) || rest.opens((To, Figure));
        !(goes_on || rest.opens(LoneLetter & Glued | Trait::Measure))
            && (is_sure || rest.first().is_none_or(may_follow_cell))
    };
    let cell = Kind::cell(letter, row, !is_hyphenated);
    (stands_alone && !after.opens((Comma, Numeral))).then_some((cell, 2 + joiner))
}

/// False for a word that the number counts, as in «в 5 часов» or «и 2 катера».
fn may_follow_cell(word: &Word) -> bool {
    let follows = !(Known | Unknown) | AnyAnswer | Not | To | OrdinalFirst | Then | Me | They;
    (word.is(follows) || matches!(word.term(), Some(Term::LetterName(_))))
        && !word.is(Trait::Measure)
}

/// `1А`, `1-А`, `5 на 5`, `10-й столбец`, «3-х палубный», and `35` for З5.
pub(super) fn number_first(
    number: u32,
    before: Option<&Word>,
    after: &[Word],
    text: &str,
) -> Option<Phrase> {
    let dash = usize::from(after.opens(Dash & Glued));
    let (next, length) = (after.get(dash), 2 + dash);
    match next
        .filter(|next| next.glued)
        .map(|next| (next.kind, next.span.of(text)))
    {
        Some((Kind::Letter(letter), _)) => lettered(number, letter, &after[dash + 1..], length),
        // «4ка», «3-ки»
        Some((_, "ка" | "ки" | "ку")) if number < 5 => term(ShipKind, length),
        Some((Kind::Term(ShipKind), _)) => term(ShipKind, length),
        _ => size(number, after).or_else(|| three_for_ze(number, before, next)),
    }
}

/// A number with a letter at its end, which are `length` words.
fn lettered(number: u32, letter: Letter, rest: &[Word], length: usize) -> Option<Phrase> {
    let own = letter.as_char();
    if rest.opens(Term::Column) {
        Some((Kind::Column(clamp(number)), length + 1))
    } else if rest.opens(ShipKind) && !"АБВГДЖЗИКABCDFGHIJ".contains(own) {
        // «3б однушка» would be a cell and the next ship.
        term(ShipKind, length + 1)
    } else if rest.opens((Dash, ShipKind & Glued)) {
        term(ShipKind, length + 2)
    } else if number < 6 && (own == 'П' || own == 'S' && rest.opens(Colon)) {
        term(ShipKind, length)
    } else if "ХXЯ".contains(own) || rest.opens(Shoot | Game | Term::Player | Key::Round) {
        // «1-й ход», «2-я партия»
        Some((Kind::Number(number), length))
    } else {
        (number <= MAX_SIDE.into()).then(|| (Kind::cell(letter, number, true), length))
    }
}

/// `5 на 5`, «пять клеток на пять», “five by five”.
pub(super) fn size(columns: u32, after: &[Word]) -> Option<Phrase> {
    let by = usize::from(after.opens(Filler));
    let rows = after.get(by + 1)?.number()?;
    let size = Kind::Size(columns.try_into().ok()?, rows.try_into().ok()?);
    (after[by].is(Trait::By) && columns > 0).then_some((size, 3 + by))
}

/// A number that stands where only a cell can: 35 is З5 typed with a three.
fn three_for_ze(number: u32, before: Option<&Word>, next: Option<&Word>) -> Option<Phrase> {
    let row = match number {
        31..=39 => number - 30,
        310 => 10,
        _ => return None,
    };
    let is_placed = before.map_or(!next.is(!PlainAnswer), |word| !word.is(NumberSign | Game));
    (is_placed && next.is_none_or(may_follow_cell))
        .then(|| (Kind::cell(Letter::new('3'), row, true), 1))
}
