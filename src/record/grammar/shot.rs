//! `4. Миша: А1 ранил, Б1 ранил → потоплен`

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of, satisfy, u8 as byte};
use nom::combinator::{map_opt, opt, value};
use nom::sequence::{delimited, preceded, separated_pair, terminated};
use smallvec::{SmallVec, smallvec};

use super::statement::at_end;
use super::tokens::{
    DECLINE, Origin, Parsed, Rule, arrow, cell, dash, dashed_label, figures, label, loose_cell,
    padded, spaces, spanned, term, word,
};
use crate::game::{Answer, Cell, ShipName};
use crate::record::claim::{Claim, Shot, What, Who};
use crate::record::words::Term;
use crate::record::{Aim, Basis, Reply, Said, Span, Spanned};

type Shots = SmallVec<[Shot; 1]>;

pub(super) struct ShotLine {
    number: Option<Spanned<u32>>,
    pub(super) name: Option<Span>,
    shots: Shots,
}

impl ShotLine {
    pub(super) fn is_answered(&self) -> bool {
        self.shots[0].reply != Reply::Missing
    }

    pub(super) fn claim(&self, line: Span, claims: &mut Vec<Claim>) {
        if let Some(number) = self.number {
            claims.push(Claim::exact(What::Number(number.value, line), number.span));
        }
        let who = self.name.map(Who::Label);
        let claim = |&own: &Shot| Claim::exact(What::Call(Shot { who, ..own }), own.aim.span);
        claims.extend(self.shots.iter().map(claim));
    }
}

#[inline]
pub(super) fn shot_line(at: Origin<'_>) -> impl Rule<'_, ShotLine> {
    let named = (label(at).map(Some), shots(at));
    let unnamed = shots(at).map(|shots| (None, shots));
    let dashed = (dashed_label(at).map(Some), shots(at));
    let number = opt(move |input| shot_number(at, input));
    (number, alt((named, unnamed, dashed))).map(|(number, (name, shots))| ShotLine {
        number,
        name,
        shots,
    })
}

/// `4.` or `4)`, but not the start of `4.1.`
#[inline(always)]
pub(super) fn shot_number<'a>(at: Origin<'a>, input: &'a str) -> Parsed<'a, Spanned<u32>> {
    let (rest, value) = figures(input).ok_or(DECLINE)?;
    match rest.as_bytes() {
        [b'.' | b')', after @ ..] if !after.first().is_some_and(u8::is_ascii_digit) => Ok((
            spaces(&rest[1..])?.0,
            Spanned::new(value, at.between(input, rest)),
        )),
        _ => Err(DECLINE),
    }
}

/// Only the last may lack its answer, since two bare cells are ships.
#[inline]
fn shots<'a>(at: Origin<'a>) -> impl Rule<'a, Shots> {
    move |input: &'a str| {
        let (mut rest, mut last) = shot(at).parse(input)?;
        let mut shots: Shots = smallvec![last];
        while !rest.is_empty() && last.reply != Reply::Missing {
            match preceded(padded(opt(one_of(",;"))), shot(at)).parse(rest) {
                Ok(next) => (rest, last) = next,
                Err(_) => break,
            }
            shots.push(last);
        }
        // «Лена: мимо, б2» is a reply in a dialogue, and «А1 мимо, Б2» a slip for the prose to weigh.
        let is_whole = shots.len() == 1 || last.reply != Reply::Missing;
        let (rest, _) = (opt(satisfy(|c| c == '.' || c == '!')), at_end).parse(rest)?;
        is_whole.then_some((rest, shots)).ok_or(DECLINE)
    }
}

#[inline]
fn shot(at: Origin<'_>) -> impl Rule<'_, Shot> {
    (spanned(at, aim), opt(reply(at))).map(|(own, said)| {
        let (aim, is_loose) = (Spanned::new(own.value.0, own.span), own.value.1);
        match said {
            Some(said) => Shot::new(None, aim, Reply::Said(said), Basis::Exact),
            None if is_loose => Shot::new(None, aim, Reply::Missing, Basis::Loose),
            None => Shot::new(None, aim, Reply::Missing, Basis::Exact),
        }
    })
}

/// With it, whether prose could produce the same signs.
#[inline]
fn aim(input: &str) -> Parsed<'_, (Aim, bool)> {
    let loose = loose_cell.map(|cell| (cell, true));
    let written = alt((cell.map(|cell| (cell, false)), loose));
    let lettered = (written, opt(column)).map(|((cell, is_loose), column)| {
        let physical = |own| (Aim::Physical(Cell::new(own, cell.row), Some(cell)), false);
        column.map_or((Aim::Cell(cell), is_loose), physical)
    });
    let pair = separated_pair(padded(byte), one_of(",;"), padded(byte));
    let physical = delimited(char('('), pair, char(')'))
        .map(|(column, row)| (Aim::Physical(Cell::new(column, row), None), false));
    alt((lettered, physical, value((Aim::Forgotten, true), char('?')))).parse(input)
}

/// `(столбец 10)`
#[inline]
fn column(input: &str) -> Parsed<'_, u8> {
    let opening = (spaces, char('('), term(Term::Column));
    delimited(opening, padded(byte), char(')')).parse(input)
}

#[inline]
fn reply(at: Origin<'_>) -> impl Rule<'_, Said> {
    alt((preceded(spaces, said(at)), preceded(padded(dash), said(at))))
}

#[inline]
fn said(at: Origin<'_>) -> impl Rule<'_, Said> {
    let correction = preceded(padded(arrow), spanned(at, answer));
    let ship = preceded(spaces, spanned(at, ship_name));
    (spanned(at, answer), opt(correction), opt(ship)).map(|(first, corrected, ship)| Said {
        answer: corrected.unwrap_or(first),
        at_first: corrected.and(Some(first)),
        ship,
    })
}

/// A word of the vocabulary, or «не попал», «попал, убил», «уже было».
#[inline(always)]
pub(super) fn answer(input: &str) -> Parsed<'_, Answer> {
    let (rest, first) = word(input)?;
    let then = |wanted| preceded(spaces, term(wanted));
    match first.term {
        Some(Term::Answer(answer) | Term::Short(answer)) => Ok((rest, answer)),
        Some(Term::Struck) => {
            let joiner = (opt(char(',')), opt(then(Term::And)));
            let sunk = opt((joiner, then(Term::Answer(Answer::Sunk))));
            sunk.map(|sunk| sunk.map_or(Answer::Hit, |_| Answer::Sunk))
                .parse(rest)
        }
        Some(Term::Not) => value(Answer::Miss, then(Term::Struck)).parse(rest),
        Some(repeat @ Term::Faint(Answer::Repeat)) => {
            value(Answer::Repeat, opt(then(repeat))).parse(rest)
        }
        _ => Err(DECLINE),
    }
}

/// «двухпалубный», «2-палубный», “two-deck”, “cruiser”.
fn ship_name(input: &str) -> Parsed<'_, ShipName> {
    let numeral = map_opt(word, |sense| match sense.term? {
        Term::Numeral(decks) => Some(decks),
        _ => None,
    });
    let counted = terminated(alt((byte, numeral)), (dash, term(Term::ShipKind)));
    let named = map_opt(word, |sense| sense.traits.ship_name());
    alt((counted.map(ShipName::Decks), named)).parse(input)
}
