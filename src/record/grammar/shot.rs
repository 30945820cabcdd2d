//! `4. Миша: А1 ранил, Б1 ранил → потоплен`

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of, u8 as byte, u32 as number};
use nom::combinator::{map_opt, opt, value, verify};
use nom::multi::many0;
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::at_end;
use super::tokens::{
    DECLINE, Origin, Parsed, arrow, cell, dash, dashed_label, label, loose_cell, padded, spaces,
    spanned, term, word,
};
use crate::game::{Answer, Cell, ShipName};
use crate::record::claim::{Claim, Manner, Shot, What, Who};
use crate::record::words::Term;
use crate::record::{Aim, Reply, Said, Span, Spanned};

pub(super) struct ShotLine {
    number: Option<Spanned<u32>>,
    pub(super) name: Option<Span>,
    first: Shot,
    others: Vec<Shot>,
}

impl ShotLine {
    pub(super) fn is_answered(&self) -> bool {
        matches!(self.first.reply, Reply::Said(_))
    }

    #[inline(always)]
    pub(super) fn claim(&self, line: Span, claims: &mut Vec<Claim>) {
        if let Some(number) = self.number {
            claims.push(Claim::exact(What::Number(number.value, line), number.span));
        }
        let who = self.name.map(Who::Label);
        let call = |shot: &Shot| Claim::exact(What::Call(Shot { who, ..*shot }), shot.aim.span);
        claims.push(call(&self.first));
        if !self.others.is_empty() {
            claims.extend(self.others.iter().map(call));
        }
    }
}

/// Most lines are these, so its rules are plain functions that inline into one.
#[inline(always)]
pub(super) fn shot_line<'a>(at: Origin<'a>, input: &'a str) -> Parsed<'a, ShotLine> {
    let (input, number) =
        shot_number(at, input).map_or((input, None), |(rest, own)| (rest, Some(own)));
    let line = |name, (rest, (first, others))| {
        (
            rest,
            ShotLine {
                number,
                name,
                first,
                others,
            },
        )
    };
    if let Ok((after, name)) = label(at, input)
        && let Ok(shots) = shots(at, after)
    {
        return Ok(line(Some(name), shots));
    }
    let shots = |input| shots(at, input);
    let dashed = (dashed_label(at).map(Some), shots);
    let (rest, (name, shots)) = alt((shots.map(|shots| (None, shots)), dashed)).parse(input)?;
    Ok(line(name, (rest, shots)))
}

/// `4.` or `4)`, but not the start of `4.1.`
#[inline(always)]
fn shot_number<'a>(at: Origin<'a>, input: &'a str) -> Parsed<'a, Spanned<u32>> {
    let (rest, value) = number(input)?;
    match rest.as_bytes() {
        [b'.' | b')', after @ ..] if !after.first().is_some_and(u8::is_ascii_digit) => Ok((
            spaces(&rest[1..])?.0,
            Spanned::new(value, at.between(input, rest)),
        )),
        _ => Err(DECLINE),
    }
}

/// Only a lone one may lack its answer: «Лена: мимо, б2» is a reply in a dialogue, and «А1 мимо, Б2» a slip.
#[inline(always)]
fn shots<'a>(at: Origin<'a>, input: &'a str) -> Parsed<'a, (Shot, Vec<Shot>)> {
    let (rest, first) = shot(at, input)?;
    if rest.is_empty() {
        return Ok((rest, (first, Vec::new())));
    }
    let is_answered = |shot: &Shot| shot.reply != Reply::Missing;
    let next = verify(
        |input| shot(at, input),
        |next| is_answered(&first) && is_answered(next),
    );
    let others = many0(preceded(padded(opt(one_of(",;"))), next));
    let (rest, others) = terminated(others, (opt(one_of(".!")), at_end)).parse(rest)?;
    Ok((rest, (first, others)))
}

#[inline(always)]
fn shot<'a>(at: Origin<'a>, input: &'a str) -> Parsed<'a, Shot> {
    let (after, (aim, is_loose)) = aim(input)?;
    let (rest, reply, manner) = match reply(at, after) {
        Ok((rest, said)) => (rest, Reply::Said(said), Manner::Bare),
        Err(_) if is_loose => (after, Reply::Missing, Manner::Loose),
        Err(_) => (after, Reply::Missing, Manner::Bare),
    };
    let aim = Spanned::new(aim, at.between(input, after));
    Ok((
        rest,
        Shot {
            who: None,
            aim,
            reply,
            manner,
        },
    ))
}

/// With it, whether prose could produce the same signs.
#[inline(always)]
fn aim(input: &str) -> Parsed<'_, (Aim, bool)> {
    let written = cell(input).map(|(rest, cell)| (rest, cell, false));
    let loose = |_| loose_cell(input).map(|(rest, cell)| (rest, cell, true));
    let Ok((rest, cell, is_loose)) = written.or_else(loose) else {
        let pair = separated_pair(padded(byte), one_of(",;"), padded(byte));
        let physical = delimited(char('('), pair, char(')'))
            .map(|(column, row)| (Aim::Physical(Cell::new(column, row), None), false));
        return alt((physical, value((Aim::Forgotten, true), char('?')))).parse(input);
    };
    Ok(match column(rest) {
        Ok((rest, column)) => (
            rest,
            (
                Aim::Physical(Cell::new(column, cell.row), Some(cell)),
                false,
            ),
        ),
        Err(_) => (rest, (Aim::Cell(cell), is_loose)),
    })
}

/// `(столбец 10)`
#[inline(always)]
fn column(input: &str) -> Parsed<'_, u8> {
    let (input, _) = char('(').parse(spaces(input)?.0)?;
    delimited(term(Term::Column), padded(byte), char(')')).parse(input)
}

#[inline(always)]
fn reply<'a>(at: Origin<'a>, input: &'a str) -> Parsed<'a, Said> {
    let (input, ()) = spaces(input)?;
    let (input, ()) = dash(input).map_or(Ok((input, ())), |(rest, ())| spaces(rest))?;
    said(at, input)
}

#[inline(always)]
fn said<'a>(at: Origin<'a>, input: &'a str) -> Parsed<'a, Said> {
    let (rest, first) = answer(input)?;
    let first = Spanned::new(first, at.between(input, rest));
    let correction = opt(preceded(padded(arrow), spanned(at, answer)));
    let ship = opt(preceded(spaces, spanned(at, ship_name)));
    let (rest, (corrected, ship)) = match rest {
        "" => (rest, (None, None)),
        _ => (correction, ship).parse(rest)?,
    };
    let (answer, at_first) = (corrected.unwrap_or(first), corrected.and(Some(first)));
    Ok((
        rest,
        Said {
            answer,
            at_first,
            ship,
        },
    ))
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
    alt((
        counted.map(ShipName::Decks),
        map_opt(word, |sense| sense.traits.ship_name()),
    ))
    .parse(input)
}
