//! The points on which two accounts differ.

use std::ops::Range;

use super::account::Account;
use super::align::{self, Row};
use super::{BySide, Side};
use crate::game::{Player, Target};
use crate::record::{Fleet, Record, Span, Spanned};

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
    let records = accounts.0.map(|account| &account.record);
    let firsts = records.map(|record| record.first);
    let mut points = Vec::from_iter(claim(Topic::First, firsts, false));
    for player in Player::BOTH {
        points.extend(fleets(records, player));
        points.extend(marks(records, player));
    }
    // A file with no log gives no rival account of the play.
    let have_logs = accounts.0.into_iter().all(Account::has_log);
    if have_logs {
        add_calls(accounts, rows, &mut points);
    }
    let resigns = records.map(|record| record.resigns);
    points.extend(claim(Topic::Resigns, resigns, have_logs));
    let winners = records.map(|record| record.winners.first().copied());
    points.extend(claim(Topic::Winner, winners, have_logs));
    points
}

impl Point {
    fn new(topic: Topic, places: [Option<Span>; 2], is_other_fuller: bool) -> Self {
        Self {
            topic,
            places: vec![BySide(places)],
            fuller: Side::BOTH[usize::from(is_other_fuller)],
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

fn fleets([file, other]: [&Record; 2], owner: Player) -> Option<Point> {
    let (one, other) = (file.fleets[owner].as_ref()?, other.fleets[owner].as_ref()?);
    let (places, is_fuller) = ([one.span, other.span], other.is_known() && !one.is_known());
    let differs = !is_same_fleet(one, other);
    differs.then(|| Point::new(Topic::Fleet(owner), places.map(Some), is_fuller))
}

fn marks([file, other]: [&Record; 2], owner: Player) -> Option<Point> {
    let (one, other) = (file.marks[owner].as_ref()?, other.marks[owner].as_ref()?);
    let (places, is_fuller) = (
        [one.span, other.span],
        other.crosses.len() > one.crosses.len(),
    );
    let differs = one.crossed() != other.crossed() || one.dotted() != other.dotted();
    differs.then(|| Point::new(Topic::Marks(owner), places.map(Some), is_fuller))
}

fn add_calls(accounts: BySide<&Account>, rows: &[Row], points: &mut Vec<Point>) {
    let sides = |row: Row| row.0.map(|call| call.is_some());
    let differing = (rows.iter().enumerate()).filter(|&(_, &row)| !align::agrees(accounts, row));
    for (index, &row) in differing {
        let calls = BySide::from_fn(|side| Some(&accounts[side].record.calls[row[side]?]));
        let places = match calls.0 {
            [Some(one), Some(other)] if one.reply.answer() != other.reply.answer() => {
                [one, other].map(|call| Some(call.answer_span()))
            }
            calls => calls.map(|call| Some(call?.aim.span)),
        };
        // Lines lost together stand or fall together: one alone would break the order of turns.
        if let Some(last) = points.last_mut()
            && let Topic::Calls(run) = &mut last.topic
            && run.end == index
            && sides(row) != [true, true]
            && sides(row) == sides(rows[run.start])
        {
            run.end += 1;
            last.places.push(BySide(places));
            continue;
        }
        let [detail, other_detail] = Side::BOTH.map(|side| {
            let has_cell = accounts[side].moves[row[side]?].target != Target::Anywhere;
            Some((has_cell, calls[side]?.reply.answer().is_some()))
        });
        let topic = Topic::Calls(index..index + 1);
        points.push(Point::new(topic, places, other_detail > detail));
    }
}
