//! Honest random games under house rules, played by a model that shares no code with the referee.

use fastrand::Rng;
use proptest::prelude::*;

use crate::support::games::{Answer, Cell, DEFAULT_HEADING, NAMES, Rules, Ship, Shot};
use crate::support::seeded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    UntilMiss,
    Alternate,
    Salvo,
    SalvoOf(usize),
}

#[derive(Clone, Debug)]
pub struct HouseGame {
    pub preset: Rules,
    pub bends: bool,
    pub is_silent: bool,
    pub turns: Turns,
    pub fleets: [Vec<Ship>; 2],
    /// With the true answers, to the end.
    pub shots: Vec<Shot>,
}

/// Runs a check on a game under every combination of rules. `PROPTEST_CASES` asks for a longer run.
pub fn for_every_house(check: impl Fn(HouseGame, &mut Rng)) {
    let cases = std::env::var("PROPTEST_CASES").map_or(3, |cases| cases.parse().unwrap());
    proptest!(seeded(cases), |(seed in any::<u64>().no_shrink())| {
        let rng = &mut Rng::with_seed(seed);
        for preset in Rules::ALL {
            for turns in [Turns::UntilMiss, Turns::Alternate, Turns::Salvo, Turns::SalvoOf(3)] {
                for (bends, is_silent) in [(false, false), (false, true), (true, false), (true, true)] {
                    check(HouseGame::play(preset, turns, bends, is_silent, rng), rng);
                }
            }
        }
    });
}

/// Moves each ship's first deck to the side of another, where there is room.
fn bend(fleet: &mut [Ship], preset: Rules, rng: &mut Rng) {
    for at in 0..fleet.len() {
        let is_clear = |cell: &Cell| {
            let mut others = (fleet.iter().enumerate()).filter(|&(own, _)| own != at);
            !fleet[at].contains(cell)
                && others.all(|(_, ship)| ship.iter().all(|deck| !deck.touches(*cell)))
        };
        let is_joined = |cell: &Cell| {
            let steps =
                |deck: &Cell| deck.column.abs_diff(cell.column) + deck.row.abs_diff(cell.row);
            fleet[at][1..].iter().any(|deck| steps(deck) == 1)
        };
        let places: Vec<Cell> = preset
            .cells()
            .into_iter()
            .filter(is_clear)
            .filter(is_joined)
            .collect();
        if let Some(place) = rng.choice(places) {
            fleet[at][0] = place;
        }
    }
}

impl HouseGame {
    pub fn play(preset: Rules, turns: Turns, bends: bool, is_silent: bool, rng: &mut Rng) -> Self {
        let mut fleets = [preset.random_fleet(rng), preset.random_fleet(rng)];
        for fleet in fleets.iter_mut().filter(|_| bends) {
            bend(fleet, preset, rng);
        }
        let mut untried = [preset.cells(), preset.cells()];
        untried.iter_mut().for_each(|cells| rng.shuffle(cells));
        let (mut shots, mut shooter, mut fired) = (Vec::new(), 0, 0);
        let mut afloat = [fleets[0].len(); 2];
        while !afloat.contains(&0) {
            let cell = untried[shooter].pop().unwrap();
            let answer = match fleets[1 - shooter].iter().find(|ship| ship.contains(&cell)) {
                None => Answer::Miss,
                Some(ship) if ship.iter().any(|deck| untried[shooter].contains(deck)) => {
                    Answer::Hit
                }
                Some(_) => Answer::Sunk,
            };
            shots.push(Shot {
                shooter,
                cell,
                answer,
            });
            afloat[1 - shooter] -= usize::from(answer == Answer::Sunk);
            fired += 1;
            let passes = match turns {
                Turns::UntilMiss => answer == Answer::Miss,
                Turns::Alternate => true,
                Turns::Salvo => fired == afloat[shooter],
                Turns::SalvoOf(shots) => fired == shots,
            };
            if passes {
                (shooter, fired) = (1 - shooter, 0);
            }
        }
        Self {
            preset,
            bends,
            is_silent,
            turns,
            fleets,
            shots,
        }
    }

    pub fn winner(&self) -> &'static str {
        NAMES[self.shots.last().unwrap().shooter]
    }

    /// The lines that state its rules and name its players.
    pub fn header(&self) -> Vec<String> {
        let turns = match self.turns {
            Turns::UntilMiss => "до промаха".to_owned(),
            Turns::Alternate => "по очереди".to_owned(),
            Turns::Salvo => "залп".to_owned(),
            Turns::SalvoOf(shots) => format!("залп {shots}"),
        };
        vec![
            format!("Игроки: {}", NAMES.join(", ")),
            format!("Правила: {}", self.preset.word()),
            format!(
                "Изгибы: {}",
                if self.bends {
                    "можно"
                } else {
                    "нельзя"
                }
            ),
            format!(
                "Потопление: {}объявляют",
                if self.is_silent { "не " } else { "" }
            ),
            format!("Очерёдность: {turns}"),
            format!("Начинает: {}", NAMES[0]),
        ]
    }

    pub fn fleet_line(&self, owner: usize) -> String {
        let decks = |ship: &Ship| {
            Vec::from_iter(ship.iter().map(|deck| deck.name(DEFAULT_HEADING))).join("+")
        };
        let ships = Vec::from_iter(self.fleets[owner].iter().map(decks));
        format!("Флот {}: {}", NAMES[owner], ships.join(", "))
    }

    /// The header, and the fleets of the first `shown` players.
    pub fn opening(&self, shown: usize) -> Vec<String> {
        let fleets = (0..shown).map(|owner| self.fleet_line(owner));
        self.header().into_iter().chain(fleets).collect()
    }

    /// A numbered line for each shot.
    pub fn log(&self, is_named: bool) -> Vec<String> {
        let line = |(number, shot): (usize, &Shot)| {
            let name = if is_named {
                format!("{}: ", NAMES[shot.shooter])
            } else {
                String::new()
            };
            let word = match shot.answer {
                Answer::Hit | Answer::Sunk if self.is_silent => "попал",
                answer => answer.word(),
            };
            format!("{number}. {name}{} {word}", shot.cell.name(DEFAULT_HEADING))
        };
        (1..).zip(&self.shots).map(line).collect()
    }

    /// A random shot that had this answer.
    pub fn shot_answered(&self, answer: Answer, rng: &mut Rng) -> Option<usize> {
        let shots = (0..self.shots.len()).filter(|&at| self.shots[at].answer == answer);
        rng.choice(shots.collect::<Vec<_>>())
    }
}

pub fn text(opening: &[String], log: &[String]) -> String {
    [opening, log].concat().join("\n") + "\n"
}

/// The line with another word for its answer.
pub fn answered(line: &str, word: &str) -> String {
    format!("{} {word}", line.rsplit_once(' ').unwrap().0)
}
