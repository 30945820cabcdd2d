//! Finds the ships that, lying elsewhere, would make all of a player's answers true.
//!
//! The referee has the last word on each place. Sets of cells only spare it the hopeless ones.

use super::trial::Trial;
use crate::game::{Answer, CellSet, Ship, Touching};
use crate::referee::Fault;

/// A longer ship that may bend has too many shapes to try.
const LONGEST_BENT: u8 = 5;

/// What the answers claim of cells that were certainly called.
#[derive(Default)]
struct Claims {
    water: CellSet,
    decks: CellSet,
    /// For each wrong answer, cells of which the ship must leave or reach one to bear on it.
    sore_spots: Vec<CellSet>,
}

/// Each ship that has somewhere to go, with its places.
pub(super) fn moves(trial: &Trial<'_>) -> impl Iterator<Item = (Ship, Vec<Ship>)> {
    let claims = Claims::of(trial);
    let ships = trial.fleet.ships.iter().enumerate();
    let moves = ships.map(move |(at, own)| (own.ship.clone(), places(trial, &claims, at)));
    moves.filter(|(_, to)| !to.is_empty())
}

fn places(trial: &Trial<'_>, claims: &Claims, index: usize) -> Vec<Ship> {
    let (rules, from) = (&trial.record.rules, &trial.fleet.ships[index].ship);
    let with_ship_at = |place: Ship| {
        let mut fleet = trial.fleet.clone();
        fleet.ships[index].ship = place;
        fleet
    };
    let staying = with_ship_at(Ship::from_iter([])).decks();
    let (needed, left) = (claims.decks - staying, from.cell_set());
    if !(staying & claims.water).is_empty() || needed.len() > from.len() {
        return Vec::new();
    }
    let closed = staying.with_margin(rules.touching) | claims.water;
    let is_hopeful = |place: &Ship| {
        let cells = place.cell_set();
        (cells & closed).is_empty()
            && (needed - cells).is_empty()
            && claims
                .sore_spots
                .iter()
                .all(|&spot| !(spot & (cells | left)).is_empty())
    };
    let length = u8::try_from(from.len()).unwrap_or(u8::MAX);
    let all: Vec<Ship> = match rules.bends {
        true if length > LONGEST_BENT => return Vec::new(),
        true => Vec::from_iter(Ship::bent_placements(length, rules.board)),
        false => Ship::placements(length, rules.board).collect(),
    };
    all.into_iter()
        .filter(is_hopeful)
        .filter(|place| trial.fits(with_ship_at(place.clone())))
        .collect()
}

impl Claims {
    fn of(trial: &Trial<'_>) -> Self {
        let mut claims = Self::default();
        // After a call with no answer, whose an unnamed call is depends on where the ships lie.
        let mut is_turn_fixed = true;
        for (played, call) in trial.verdict.moves.iter().zip(&trial.record.calls) {
            let is_certain = played.is_shooter_sure && (is_turn_fixed || call.shooter.is_some());
            if is_certain
                && played.shooter != trial.player
                && played.is_shot()
                && let Some(cell) = played.target.only()
            {
                match call.reply.answer() {
                    Some(Answer::Miss) => claims.water.insert(cell),
                    Some(Answer::Hit | Answer::Sunk) => claims.decks.insert(cell),
                    Some(Answer::Repeat) | None => {}
                }
            }
            is_turn_fixed &= call.reply.answer().is_some();
        }
        for fault in &trial.wrong {
            let cells: CellSet = match fault {
                Fault::WrongMark { cell, .. } => CellSet::from_iter([*cell]),
                Fault::WrongAnswer(wrong)
                    if is_turn_fixed || trial.record.calls[wrong.call].shooter.is_some() =>
                {
                    trial.verdict.moves[wrong.call].target.cells().collect()
                }
                _ => continue,
            };
            if !cells.is_empty() {
                // A sunk ship excuses «повтор» on the cells round it too.
                claims.sore_spots.push(cells.with_margin(Touching::Never));
            }
        }
        claims
    }
}
