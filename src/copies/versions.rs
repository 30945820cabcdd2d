//! Builds the one record that follows from taking a side on each point.

use super::account::Account;
use super::align::{self, Row};
use super::points::{self, Point, Topic};
use super::{BySide, Mismatch, Side};
use crate::game::{ByPlayer, Player};
use crate::record::{Call, PresetSource, Record, Sheet, SheetSource, Span, Spanned};
use crate::referee::Move;

/// A log shorter than this may differ wholly and still be of the same game.
const FEWEST_TELLING_CALLS: usize = 3;

pub(super) struct Versions {
    accounts: BySide<Account>,
    rows: Vec<Row>,
    pub(super) points: Vec<Point>,
    /// Neither file says who begins, and each only takes it to be the player that it names first.
    pub(super) is_first_assumed: bool,
}

/// The side taken on each point.
#[derive(Clone)]
pub(super) struct Choice(pub(super) Vec<Side>);

impl Choice {
    pub(super) fn with(&self, point: usize, side: Side) -> Self {
        let mut choice = self.clone();
        choice.0[point] = side;
        choice
    }
}

impl Versions {
    pub(super) fn new(mut accounts: BySide<Account>) -> Result<Self, Mismatch> {
        let is_first_assumed = accounts.0.iter().all(|Account { record, .. }| {
            record.first.is_none() && record.calls.first().and_then(Call::player).is_none()
        });
        for Account { record, moves } in accounts.0.iter_mut().filter(|_| is_first_assumed) {
            record.first = (moves.first()).map(|own| Spanned::new(own.shooter, record.opening));
        }
        let both = BySide(accounts.0.each_ref());
        check_is_one_game(both)?;
        let rows = align::rows(both);
        let points = points::find(both, &rows);
        Ok(Self {
            accounts,
            rows,
            points,
            is_first_assumed,
        })
    }

    pub(super) fn all_from(&self, side: Side) -> Choice {
        Choice(vec![side; self.points.len()])
    }

    /// The pooled record, and the row that each of its calls comes from.
    pub(super) fn record(&self, choice: &Choice) -> (Record, Vec<usize>) {
        let records = BySide(self.accounts.0.each_ref().map(|account| &account.record));
        let [file, other] = records.0;
        // The side chosen if the topic is in dispute, else a side that has anything to say of it.
        let source = |topic: Topic, is_in_file: bool| {
            let point = self.points.iter().position(|point| point.topic == topic);
            let usual = if is_in_file { file } else { other };
            point.map_or(usual, |point| records[choice.0[point]])
        };
        let with_fleet =
            ByPlayer::from_fn(|own| source(Topic::Fleet(own), file.fleets[own].is_some()));
        let with_marks = |own| source(Topic::Marks(own), file.marks[own].is_some());
        let with_name = |own| match self.accounts.0.each_ref().map(|account| account.name(own)) {
            [None, Some(_)] => other,
            _ => file,
        };
        let (rows, calls): (Vec<usize>, Vec<Call>) = self.calls(choice).unzip();
        // A file's numbers count its own log only.
        let spans = |calls: &[Call]| Vec::from_iter(calls.iter().map(|call| call.aim.span));
        let numbered = (records.0.into_iter()).find(|own| spans(&own.calls) == spans(&calls));
        let record = Record {
            names: ByPlayer::from_fn(|player| with_name(player).names[player].clone()),
            is_named: ByPlayer::from_fn(|player| with_name(player).is_named[player]),
            preset_source: match other.preset_source {
                PresetSource::Written => PresetSource::Written,
                _ => file.preset_source,
            },
            doubted: [&file.doubted[..], &other.doubted].concat(),
            sheets: ByPlayer::from_fn(|owner| sheet(records, with_fleet[owner], owner)),
            first: source(Topic::First, file.first.is_some()).first,
            fleets: ByPlayer::from_fn(|owner| with_fleet[owner].fleets[owner].clone()),
            marks: ByPlayer::from_fn(|shooter| with_marks(shooter).marks[shooter].clone()),
            numbers: numbered.map_or(Vec::new(), |own| own.numbers.clone()),
            calls,
            winners: (source(Topic::Winner, !file.winners.is_empty()).winners).clone(),
            resigns: source(Topic::Resigns, file.resigns.is_some()).resigns,
            decisions: [&file.decisions[..], &other.decisions].concat(),
            notes: [&file.notes[..], &other.notes].concat(),
            guesses: [&file.guesses[..], &other.guesses].concat(),
            leftovers: [&file.leftovers[..], &other.leftovers].concat(),
            segments: [&file.segments[..], &other.segments].concat(),
            asides: [&file.asides[..], &other.asides].concat(),
            states_board: file.states_board || other.states_board,
            states_rules: file.states_rules || other.states_rules,
            seals: [&file.seals[..], &other.seals].concat(),
            seal_keys: [&file.seal_keys[..], &other.seal_keys].concat(),
            other_preamble: Some(preamble(other)),
            sees_fleet: [&file.sees_fleet[..], &other.sees_fleet].concat(),
            ..file.clone()
        };
        (record, rows)
    }

    fn calls(&self, choice: &Choice) -> impl Iterator<Item = (usize, Call)> {
        let with_log = Side::BOTH[usize::from(!self.accounts[Side::File].has_log())];
        let mut sides = vec![with_log; self.rows.len()];
        for (point, &side) in self.points.iter().zip(&choice.0) {
            if let Topic::Calls(run) = &point.topic {
                sides[run.clone()].fill(side);
            }
        }
        let rows = self.rows.iter().zip(sides).enumerate();
        rows.filter_map(|(index, (row, side))| {
            let call_in = |side: Side| Some(self.accounts[side].record.calls[row[side]?]);
            let call = call_in(side)?;
            let shooter = call.shooter.or_else(|| call_in(side.opposite())?.shooter);
            Some((index, Call { shooter, ..call }))
        })
    }
}

/// All that comes before the record's first call.
fn preamble(record: &Record) -> Span {
    let end = (record.calls.first()).map_or(u32::MAX as usize, |call| call.aim.span.start());
    Span::new(record.opening.start(), end)
}

/// The sheet that the fleet was read on, unless the other file knows its letters better and they move no ship.
fn sheet(records: BySide<&Record>, with_fleet: &Record, owner: Player) -> Sheet {
    let own = &with_fleet.sheets[owner];
    let keeps_the_ships = |sheet: &Sheet| {
        let ships = (with_fleet.fleets[owner].iter()).flat_map(|fleet| &fleet.ships);
        let cells = ships.flat_map(|ship| &ship.written);
        let mut letters = cells.filter_map(|cell| cell.letter);
        letters.all(|letter| sheet.heading.column(letter) == own.heading.column(letter))
    };
    let is_told = |sheet: &&Sheet| sheet.source != SheetSource::Default && keeps_the_ships(sheet);
    let mut sheets = std::iter::once(own).chain(records.0.map(|record| &record.sheets[owner]));
    sheets.find(is_told).unwrap_or(own).clone()
}

/// The logs must share half of the shorter one; with too little of a log, the fleets must share a ship.
fn check_is_one_game(accounts: BySide<&Account>) -> Result<(), Mismatch> {
    let [file, other] = accounts.0;
    let has_cell = |played: &&Move| played.target.cells().next().is_some();
    let known_cells = |account: &Account| account.moves.iter().filter(has_cell).count();
    let shorter = known_cells(file).min(known_cells(other));
    let share_no_ship = |owner| match [file, other].map(|own| &own.record.fleets[owner]) {
        [Some(one), Some(other)] if one.is_known() && other.is_known() => {
            let ships = other.layout();
            !one.ships.iter().any(|own| ships.contains(&own.ship))
        }
        _ => false,
    };
    match shorter >= FEWEST_TELLING_CALLS {
        true if 2 * align::shared_calls(accounts) < shorter => Err(Mismatch::Shots),
        false if Player::BOTH.into_iter().all(share_no_ship) => Err(Mismatch::Fleets),
        _ => Ok(()),
    }
}
