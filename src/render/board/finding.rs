//! The small picture that goes with a finding, where one says it faster than words.

use super::picture::{Lettering, ships_of};
use super::{Mark, Picture, strokes};
use crate::game::{Cell, Player, Ship};
use crate::referee::{AnswerError, Fault, MarkError, WrongAnswer};
use crate::render::wording::Voice;
use crate::ruling::Case;

/// A picture with a longer side than this is no longer taken in at a glance.
const LONGEST_SIDE: usize = 10;

/// Some cells of one player's board.
#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub(crate) owner: Player,
    pub(crate) cells: Vec<Cell>,
}

/// The cells that a finding is about.
pub(crate) fn spot(case: &Case, fault: &Fault) -> Option<Spot> {
    let (owner, cells) = match *fault {
        Fault::BentShip { owner, ship } | Fault::ShipOffBoard { owner, ship } => {
            (owner, ship_of(case, owner, ship)?.cells().to_vec())
        }
        Fault::ShipsTouch { owner, at, .. } => (owner, at.to_vec()),
        Fault::AmbiguousShip { owner, ship } => {
            let vague = case.record.fleets[owner].as_ref()?.vague.get(ship)?;
            (owner, vague.reach.iter().collect())
        }
        Fault::LikelyTypo {
            owner, ref meant, ..
        } => (owner, meant.cells().to_vec()),
        Fault::WrongMark { shooter, cell, .. } | Fault::SheetsDiffer { shooter, cell, .. } => {
            (shooter.other(), vec![cell])
        }
        _ => {
            let played = case.verdict.moves.get(fault.call()?)?;
            let cells = match (fault, played.cell) {
                (Fault::AmbiguousCall { .. }, _) | (_, None) => played.target.cells().collect(),
                (_, Some(cell)) => vec![cell],
            };
            (played.shooter.other(), cells)
        }
    };
    Some(Spot { owner, cells })
}

pub(crate) fn picture(case: &Case, fault: &Fault) -> Option<Picture> {
    let Spot { owner, cells } = spot(case, fault)?;
    let board = case.record.rules.board;
    if !cells.iter().any(|&cell| board.contains(cell)) {
        return None;
    }
    let ships = |indices: &[usize]| {
        let ships = indices.iter().filter_map(|&at| ship_of(case, owner, at));
        Picture::of_ships(case, owner, ships)
    };
    let column = case.language.pick("столбец", "column");
    let picture = match *fault {
        Fault::BentShip { ship, .. } => ships(&[ship]).cropped(),
        Fault::ShipOffBoard { ship, .. } => {
            let beyond = cells.into_iter().filter(|&cell| !board.contains(cell));
            ships(&[ship]).pointing_at(beyond).cropped()
        }
        Fault::ShipsTouch { earlier, later, .. } => {
            ships(&[earlier, later]).pointing_at(cells).cropped()
        }
        Fault::WrongAnswer(wrong) => wrong_answer(case, owner, wrong)?,
        Fault::WrongMark { cell, error, .. } => {
            let is_dot = error == MarkError::DotOnDeck;
            let mark = if is_dot { Mark::Miss } else { Mark::Hit };
            let fleet = Picture::of_fleet(case, owner).marked([(cell, mark)]);
            fleet.pointing_at(cells).cropped()
        }
        Fault::AmbiguousCall { .. } => both_sheets(case, owner, cells).numbered(column),
        Fault::AmbiguousShip { .. } => Picture::of_fleet(case, owner)
            .cropped_to(&cells)
            .numbered(column),
        _ => return None,
    };
    (picture.columns.len().max(picture.rows.len()) <= LONGEST_SIDE).then_some(picture)
}

fn ship_of(case: &Case, owner: Player, index: usize) -> Option<Ship> {
    ships_of(case, owner).into_iter().nth(index)
}

/// The ship as the shot left it or, for a hit on water, the ship beside it.
fn wrong_answer(case: &Case, owner: Player, wrong: WrongAnswer) -> Option<Picture> {
    let cell = wrong.cell?;
    let ship = match wrong.error {
        AnswerError::FalseRepeat => return None,
        AnswerError::FalseHit => {
            let is_beside = |&deck: &Cell| deck.shares_side_with(cell);
            let mut ships = ships_of(case, owner).into_iter();
            ships.find(|ship| ship.cells().iter().any(is_beside))?
        }
        _ => ship_of(case, owner, wrong.ship?)?,
    };
    let cells = [ship.cells(), &[cell]].concat();
    // A cell is shot only once, so the board's size bounds how often this looks through the log.
    let marks = (case.verdict.moves[..=wrong.call].iter().enumerate())
        .filter(|(_, played)| played.shooter != owner)
        .filter(|(_, played)| played.target.cells().any(|at| cells.contains(&at)))
        .flat_map(|(call, _)| strokes::of_call(case, call));
    let picture = Picture::of_ships(case, owner, [ship]).marked(marks);
    Some(picture.pointing_at([cell]).cropped_to(&cells))
}

/// The row of an ambiguous call, under each sheet's letters.
fn both_sheets(case: &Case, owner: Player, cells: Vec<Cell>) -> Picture {
    let mut picture = Picture::of_fleet(case, owner).cropped_to(&cells);
    if let Some(cell) = cells.first() {
        picture.rows = cell.row..=cell.row;
    }
    picture.letterings = Vec::from([owner.other(), owner].map(|player| Lettering {
        label: Voice::new(case).name(player),
        heading: case.record.sheets[player].heading.clone(),
    }));
    if case.record.fleets[owner].is_none() {
        picture = picture.marked(cells.iter().map(|&cell| (cell, Mark::Doubt)));
    }
    picture.pointing_at(cells)
}
