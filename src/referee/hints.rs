//! Finds shots at cells that earlier answers had already proved empty.

use super::{Fault, Move, Outcome, Proof};
use crate::game::{Answer, ByPlayer, Cell, CellSet, Rules, Sinking};
use crate::record::{Record, Spanned};

/// A true «ранил» or «потоплен» that the shooter heard.
#[derive(Clone, Copy)]
struct Strike {
    cell: Cell,
    call: usize,
    sank: bool,
}

pub(super) fn check(record: &Record, moves: &[Move], faults: &mut Vec<Spanned<Fault>>) {
    let mut strikes: ByPlayer<Vec<Strike>> = ByPlayer::default();
    let is_silent = record.rules.sinking == Sinking::Silent;
    for (call, (played, written)) in moves.iter().zip(&record.calls).enumerate() {
        let (Some(cell), Some(said)) = (played.cell, written.reply.answer()) else {
            continue;
        };
        if played.outcome != Outcome::Shot
            || !played
                .truth
                .iter()
                .all(|truth| truth == said || is_silent && said == Answer::Hit && truth.strikes())
            || played.target.cells().count() > 1
        {
            continue;
        }
        let known = &mut strikes[played.shooter];
        if said.strikes() {
            known.push(Strike {
                cell,
                call,
                sank: said == Answer::Sunk,
            });
        } else if let Some((proof, proved_by)) = proof(cell, known, &record.rules) {
            faults.push(Spanned::new(
                Fault::WastedShot {
                    call,
                    proof,
                    proved_by,
                },
                written.aim.span,
            ));
        }
    }
}

/// Why the cell must be empty, and the call that showed it.
fn proof(cell: Cell, strikes: &[Strike], rules: &Rules) -> Option<(Proof, usize)> {
    let near = CellSet::from_iter([cell]).with_margin(rules.touching);
    let struck: CellSet = strikes.iter().map(|strike| strike.cell).collect();
    let beside = || strikes.iter().filter(|strike| near.contains(strike.cell));
    let sinking = |strike: &Strike| {
        let ship = struck.island(strike.cell);
        strikes
            .iter()
            .find(|last| last.sank && ship.contains(last.cell))
    };
    let crosswise = |strike: &Strike| {
        let is_next_deck = |other: &&Strike| {
            other.cell.shares_side_with(strike.cell) && other.cell.shares_corner_with(cell)
        };
        strikes
            .iter()
            .find(is_next_deck)
            .map(|other| other.call.max(strike.call))
    };
    let sunk = beside()
        .find_map(sinking)
        .map(|last| (Proof::BesideSunk, last.call));
    // A bent ship may go on in any direction.
    if rules.bends {
        return sunk;
    }
    sunk.or_else(|| {
        beside()
            .filter(|strike| strike.cell.shares_side_with(cell))
            .find_map(crosswise)
            .map(|call| (Proof::OffTheLine, call))
    })
    .or_else(|| {
        beside()
            .find(|strike| strike.cell.shares_corner_with(cell))
            .map(|strike| (Proof::DiagonalToHit, strike.call))
    })
}
