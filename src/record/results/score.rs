//! A score, as people and spreadsheets write it.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while};
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{not, value};
use nom::sequence::{delimited, terminated};
use nom::{IResult, Parser};

use crate::game::Player;
use crate::record::words::is_wordlike;

pub(super) const DASHES: &str = "-‐‑‒–—―−";

/// What a result line says of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Won(Player),
    Drawn,
    /// Neither player gets a point.
    Void,
    /// The two are paired, and have yet to play.
    Unplayed,
    Unread,
    /// The list has only byes or entrants.
    NoGame,
}

/// One player's half of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Figure(u8),
    /// `00` or `01`: a spreadsheet took the score for a time.
    Minutes(u8),
    Half,
    Plus,
    Minus,
    Unknown,
    /// A number that is no count of games.
    Other,
}

impl Score {
    /// The line that the plain record has for this score.
    pub(crate) fn line(self, first: &str, second: &str) -> String {
        let score = match self {
            Self::Won(Player::One) => "1:0",
            Self::Won(Player::Two) => "0:1",
            Self::Drawn => "½:½",
            Self::Void => "0:0",
            Self::Unplayed | Self::Unread | Self::NoGame => "?:?",
        };
        format!("{first} – {second} {score}")
    }

    pub(super) fn of(sides: [Side; 2]) -> Self {
        use Side::*;
        let games = sides.map(|side| match side {
            Figure(games) | Minutes(games) => Some(games),
            _ => None,
        });
        match (sides, games) {
            // «2:05» is likelier a time than a score.
            ([_, Minutes(3..)] | [Figure(3..), Minutes(_)] | [Minutes(3..), _], _) => Self::Unread,
            ([Minus, Minus], _) | (_, [Some(0), Some(0)]) => Self::Void,
            (_, [Some(one), Some(two)]) if one > two => Self::Won(Player::One),
            (_, [Some(one), Some(two)]) if one < two => Self::Won(Player::Two),
            ([Half, Half], _) | (_, [Some(_), Some(_)]) => Self::Drawn,
            ([Plus, Minus], _) => Self::Won(Player::One),
            ([Minus, Plus], _) => Self::Won(Player::Two),
            ([Unknown, Unknown], _) => Self::Unplayed,
            _ => Self::Unread,
        }
    }
}

fn side(input: &str) -> IResult<&str, Side, ()> {
    let half = alt((tag("½"), tag("1/2"), tag("0,5"), tag("0.5"), tag(".5")));
    let number = digit1.map(|figures: &str| match *figures.as_bytes() {
        [figure] => Side::Figure(figure - b'0'),
        [b'0', figure] => Side::Minutes(figure - b'0'),
        _ => Side::Other,
    });
    alt((
        value(Side::Half, terminated(half, not(digit1))),
        number,
        value(Side::Plus, char('+')),
        value(Side::Minus, one_of(DASHES)),
        value(Side::Unknown, char('?')),
    ))
    .parse(input)
}

/// A table's cell that holds one side of a score.
pub(super) fn lone_side(cell: &str) -> Option<Side> {
    let (rest, side) = side(cell).ok()?;
    rest.is_empty().then_some(side)
}

/// A score, with the words before and after it.
pub(super) type Found<'a> = (&'a str, [Side; 2], &'a str);

/// The last score in the line.
pub(super) fn find(line: &str) -> Option<Found<'_>> {
    let spaces = || take_while(|c: char| c.is_whitespace() && c != '\t');
    [":", DASHES, "/"].into_iter().find_map(|signs| {
        line.char_indices().rev().find_map(|(at, _)| {
            let parting = delimited(spaces(), one_of(signs), spaces());
            let (after, (one, _, two)) = (side, parting, side).parse(&line[at..]).ok()?;
            // Saved as CSV, a time gains its seconds.
            let (before, after) = (&line[..at], after.strip_prefix(":00").unwrap_or(after));
            let is_in_number = before.ends_with([':', '/', '.', ','])
                && before[..at - 1].ends_with(|c: char| c.is_ascii_digit())
                && !matches!(one, Side::Figure(..2) if before.ends_with(','));
            let is_apart = !before.ends_with(is_wordlike) && !after.starts_with(is_wordlike);
            let is_rule = signs != ":" && [one, two].contains(&Side::Minus) && one == two;
            (is_apart && !is_in_number && !is_rule).then_some((before, [one, two], after))
        })
    })
}
