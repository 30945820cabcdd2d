//! Finds shots at cells that earlier answers had already proved empty.

use super::{Fault, Move, Outcome, Proof};
use crate::game::{Answer, ByPlayer, Cell, CellSet, Lengths, Rules, Ship, Sinking, Touching};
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
    let mut misses: ByPlayer<Vec<(Cell, usize)>> = ByPlayer::default();
    // After an unclear or false answer, which ships are afloat is not known.
    let mut is_misinformed: ByPlayer<bool> = ByPlayer::default();
    let is_silent = record.rules.sinking == Sinking::Silent;
    for (call, (played, written)) in moves.iter().zip(&record.calls).enumerate() {
        let is_true = |&said: &Answer| {
            let mut truths = played.truth.iter();
            truths.all(|truth| truth == said || is_silent && said == Answer::Hit && truth.strikes())
        };
        let cell = played.cell.filter(|_| played.target.cells().count() == 1);
        let heard = cell.zip(written.reply.answer().filter(is_true));
        let (Outcome::Shot, Some((cell, said))) = (played.outcome, heard) else {
            is_misinformed[played.shooter] |= played.outcome == Outcome::Shot;
            continue;
        };
        let known = &mut strikes[played.shooter];
        if said.strikes() {
            known.push(Strike {
                cell,
                call,
                sank: said == Answer::Sunk,
            });
            continue;
        }
        let missed = &mut misses[played.shooter];
        let no_room =
            || lacks_room(cell, known, missed, &record.rules).map(|call| (Proof::NoRoom, call));
        let proof = proof(cell, known, &record.rules)
            .or_else(|| (!is_misinformed[played.shooter]).then(no_room)?);
        faults.extend(proof.map(|(proof, proved_by)| {
            let fault = Fault::WastedShot {
                call,
                proof,
                proved_by,
            };
            Spanned::new(fault, written.aim.span)
        }));
        missed.push((cell, call));
    }
}

/// If no ship still afloat could lie over the cell, the shooter's last call.
fn lacks_room(
    cell: Cell,
    strikes: &[Strike],
    misses: &[(Cell, usize)],
    rules: &Rules,
) -> Option<usize> {
    let struck: CellSet = strikes.iter().map(|strike| strike.cell).collect();
    // Where ships may lie side by side, the crosses do not tell which one sank.
    let sinkings = (strikes.iter()).filter(|own| own.sank && rules.touching != Touching::Allowed);
    let sunk: Vec<Ship> =
        (sinkings.map(|last| struck.island(last.cell).iter().collect())).collect();
    let wrecks: CellSet = sunk.iter().flat_map(Ship::cells).copied().collect();
    let water: CellSet = misses.iter().map(|&(cell, _)| cell).collect();
    let open = CellSet::of_board(rules.board) - water - wrecks.with_margin(rules.touching);
    let is_free = |place: Ship| {
        let touched = place.cell_set().with_margin(rules.touching) & struck;
        place.cells().iter().all(|&deck| open.contains(deck))
            && (touched - place.cell_set()).is_empty()
    };
    let fits = |&length: &u8| match rules.bends {
        true => open.island(cell).len() >= length.into(),
        false => places(cell, length).any(is_free),
    };
    let afloat = rules.ships.without(&Lengths::of(&sunk));
    if afloat.ships() == 0 || afloat.as_slice().iter().any(fits) {
        return None;
    }
    let calls = misses.iter().map(|&(_, call)| call);
    calls.chain(strikes.iter().map(|strike| strike.call)).max()
}

/// Every straight ship of this length over the cell, on the board or not.
fn places(cell: Cell, length: u8) -> impl Iterator<Item = Ship> {
    let last = length.cast_signed() - 1;
    let along = move |(x, y): (i8, i8)| {
        let end = move |steps: i8| cell.shifted(x * steps, y * steps);
        (0..=last).map(move |back| Ship::between(end(-back), end(last - back)))
    };
    [(1, 0), (0, 1)].into_iter().flat_map(along)
}

/// Why the cell must be empty, and the call that showed it.
fn proof(cell: Cell, strikes: &[Strike], rules: &Rules) -> Option<(Proof, usize)> {
    let near = CellSet::from_iter([cell]).with_margin(rules.touching);
    let struck: CellSet = strikes.iter().map(|strike| strike.cell).collect();
    let beside = || strikes.iter().filter(|strike| near.contains(strike.cell));
    let sunk = |strike: &Strike| {
        let ship = struck.island(strike.cell);
        let last = (strikes.iter()).find(|last| last.sank && ship.contains(last.cell))?;
        Some((Proof::BesideSunk, last.call))
    };
    let off_the_line = |strike: &Strike| {
        let is_next_deck = |other: &&Strike| {
            other.cell.shares_side_with(strike.cell) && other.cell.shares_corner_with(cell)
        };
        strike.cell.shares_side_with(cell).then_some(())?;
        let other = strikes.iter().find(is_next_deck)?;
        Some((Proof::OffTheLine, other.call.max(strike.call)))
    };
    let diagonal = |strike: &Strike| {
        (strike.cell.shares_corner_with(cell)).then_some((Proof::DiagonalToHit, strike.call))
    };
    // A bent ship may go on in any direction.
    let straight = || beside().filter(|_| !rules.bends);
    (beside().find_map(sunk))
        .or_else(|| straight().find_map(off_the_line))
        .or_else(|| straight().find_map(diagonal))
}
