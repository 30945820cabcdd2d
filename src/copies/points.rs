//! The points on which two accounts differ.

use std::ops::Range;

use super::account::Account;
use super::align::{self, Row};
use super::{BySide, Side};
use crate::game::{Player, Target};
use crate::record::{Fleet, Marks, Record, Span, Spanned};

/// What a difference is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// Rows of the aligned logs: one call told differently, or a run that one file lacks.
    Calls(Range<usize>),
    Fleet(Player),
    Marks(Player),
    First,
    Winner,
    Resigns,
}

pub(super) struct Point {
    pub(super) topic: Topic,
    pub(super) places: Vec<BySide<Option<Span>>>,
    /// The version that says more, which stands unless it breaks a rule.
    pub(super) fuller: Side,
}

pub(super) fn find(accounts: BySide<&Account>, rows: &[Row]) -> Vec<Point> {
    let records = BySide(accounts.0.map(|account| &account.record));
    let mut points = Vec::new();
    points.extend(claim(
        Topic::First,
        records.0.map(|record| record.first),
        false,
    ));
    for player in Player::BOTH {
        points.extend(fleets(records, player));
        points.extend(marks(records, player));
    }
    // A file with no log gives no rival account of the play.
    let have_logs = accounts.0.into_iter().all(Account::has_log);
    if have_logs {
        add_calls(accounts, rows, &mut points);
    }
    points.extend(claim(
        Topic::Resigns,
        records.0.map(|record| record.resigns),
        have_logs,
    ));
    points.extend(claim(
        Topic::Winner,
        records.0.map(|record| record.winners.first().copied()),
        have_logs,
    ));
    points
}

impl Point {
    fn new(topic: Topic, places: [Option<Span>; 2], is_other_fuller: bool) -> Self {
        let fuller = if is_other_fuller {
            Side::Other
        } else {
            Side::File
        };
        Self {
            topic,
            places: vec![BySide(places)],
            fuller,
        }
    }
}

fn claim(
    topic: Topic,
    named: [Option<Spanned<Player>>; 2],
    silence_differs: bool,
) -> Option<Point> {
    let [one, other] = named.map(|named| named.map(|named| named.value));
    let differs = one != other && (silence_differs || one.and(other).is_some());
    differs.then(|| Point::new(topic, named.map(|named| Some(named?.span)), one.is_none()))
}

pub(super) fn is_same_fleet(one: &Fleet, other: &Fleet) -> bool {
    let sorted = |fleet: &Fleet| {
        let mut ships = fleet.layout();
        ships.sort_unstable();
        ships
    };
    match one.is_known() && other.is_known() {
        true => sorted(one) == sorted(other),
        false => one.decks() == other.decks(),
    }
}

fn fleets(records: BySide<&Record>, owner: Player) -> Option<Point> {
    let [one, other] = records.0.map(|record| record.fleets[owner].as_ref());
    let (one, other) = one
        .zip(other)
        .filter(|(one, other)| !is_same_fleet(one, other))?;
    let is_other_fuller = other.is_known() && !one.is_known();
    Some(Point::new(
        Topic::Fleet(owner),
        [Some(one.span), Some(other.span)],
        is_other_fuller,
    ))
}

fn marks(records: BySide<&Record>, shooter: Player) -> Option<Point> {
    let [one, other] = records.0.map(|record| record.marks[shooter].as_ref());
    let drawn = |marks: &Marks| (marks.crossed(), marks.dotted());
    let (one, other) = one
        .zip(other)
        .filter(|(one, other)| drawn(one) != drawn(other))?;
    let is_other_fuller = other.crosses.len() > one.crosses.len();
    Some(Point::new(
        Topic::Marks(shooter),
        [Some(one.span), Some(other.span)],
        is_other_fuller,
    ))
}

fn add_calls(accounts: BySide<&Account>, rows: &[Row], points: &mut Vec<Point>) {
    let sides = |row: Row| row.0.map(|call| call.is_some());
    for (index, &row) in rows
        .iter()
        .enumerate()
        .filter(|&(_, &row)| !align::agrees(accounts, row))
    {
        let calls =
            BySide::from_fn(|side| row[side].map(|call| &accounts[side].record.calls[call]));
        let answers_differ = calls.0.map(|call| call.map(|call| call.reply.answer()));
        let answers_differ = matches!(answers_differ, [Some(one), Some(other)] if one != other);
        let places = calls.0.map(|call| {
            call.map(|call| {
                if answers_differ {
                    call.answer_span()
                } else {
                    call.aim.span
                }
            })
        });
        // Lines lost together stand or fall together: one alone would break the order of turns.
        if let Some(Point {
            topic: Topic::Calls(run),
            places: earlier,
            ..
        }) = points.last_mut()
            && run.end == index
            && sides(row) != [true, true]
            && sides(row) == sides(rows[run.start])
        {
            run.end += 1;
            earlier.push(BySide(places));
            continue;
        }
        let [detail, other_detail] = Side::BOTH.map(|side| {
            let has_cell = accounts[side].moves[row[side]?].target != Target::Anywhere;
            Some((has_cell, calls[side]?.reply.answer().is_some()))
        });
        points.push(Point::new(
            Topic::Calls(index..index + 1),
            places,
            other_detail > detail,
        ));
    }
}
