//! Puts one fault, of any kind that a log can have, into a finished game.

use fastrand::Rng;

use crate::support::games::{Answer, Game, Shot};

#[derive(Clone, Copy)]
pub struct Planted {
    pub code: &'static str,
    pub call: usize,
    /// An index into the names.
    pub culprit: usize,
}

/// The players go on as the true answers would have them.
pub fn plant(game: &mut Game, rng: &mut Rng) -> Planted {
    let kind = rng.u8(..7);
    let mut tries = 0..;
    // A short game may have no place for some kind.
    let planted = tries.find_map(|tried| {
        let kind = if tried < 200 { kind } else { rng.u8(..7) };
        plant_at(game, kind, rng.usize(..game.shots.len() - 1))
    });
    planted.unwrap()
}

fn plant_at(game: &mut Game, kind: u8, at: usize) -> Option<Planted> {
    let shot = game.shots[at];
    let fleet = &game.fleets[1 - shot.shooter];
    let is_single = fleet.contains(&vec![shot.cell]);
    let own = |other: &&Shot| other.shooter == shot.shooter;
    let (code, said) = match (kind, shot.answer) {
        (0, Answer::Hit | Answer::Sunk) => ("false-miss", Answer::Miss),
        (1, Answer::Miss) => ("false-hit", Answer::Hit),
        (2, Answer::Hit) => ("hit-called-sunk", Answer::Sunk),
        (3, Answer::Sunk) if is_single => ("hit-on-single-deck", Answer::Hit),
        (4, Answer::Sunk) if !is_single => ("sunk-called-hit", Answer::Hit),
        // The same line straight after itself would be a slip in copying.
        (5, Answer::Miss) => {
            let earlier = game.shots[..at.checked_sub(4)?].iter().filter(own);
            game.shots[at] = *earlier.rev().find(|own| own.answer == Answer::Miss)?;
            return Some(Planted {
                code: "repeated-shot",
                call: at,
                culprit: shot.shooter,
            });
        }
        (6, Answer::Miss) => {
            let is_untried = |&cell: &_| game.shots.iter().filter(own).all(|own| own.cell != cell);
            let mut water = game
                .rules
                .cells()
                .into_iter()
                .filter(|cell| !fleet.concat().contains(cell));
            let cell = water.find(is_untried)?;
            game.shots.insert(at + 1, Shot { cell, ..shot });
            return Some(Planted {
                code: "out-of-turn",
                call: at + 1,
                culprit: shot.shooter,
            });
        }
        _ => return None,
    };
    game.shots[at].answer = said;
    Some(Planted {
        code,
        call: at,
        culprit: 1 - shot.shooter,
    })
}
