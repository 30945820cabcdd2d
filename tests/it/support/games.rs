//! Seeded honest games, played by a model of the rules that shares no code with the referee.

use std::fmt::Write;

use fastrand::Rng;

pub const DEFAULT_HEADING: &str = "АБВГДЕЖЗИК";
pub const NAMES: [&str; 2] = ["Лена", "Миша"];

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

pub type Ship = Vec<Cell>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    Hit,
    Sunk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Classic,
    Training,
    Hasbro,
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// An index into [`NAMES`].
    pub shooter: usize,
    pub cell: Cell,
    pub answer: Answer,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub rules: Rules,
    pub fleets: [Vec<Ship>; 2],
    /// Played to the end, so the last shooter is the winner.
    pub shots: Vec<Shot>,
}

impl Cell {
    pub fn name(self, heading: &str) -> String {
        let letter = heading.chars().nth(usize::from(self.column) - 1).unwrap();
        format!("{letter}{}", self.row)
    }

    pub fn touches(self, other: Self) -> bool {
        self.column.abs_diff(other.column) <= 1 && self.row.abs_diff(other.row) <= 1
    }
}

impl Answer {
    pub fn word(self) -> &'static str {
        match self {
            Self::Miss => "мимо",
            Self::Hit => "ранил",
            Self::Sunk => "потоплен",
        }
    }
}

impl Rules {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Training, Self::Hasbro];

    pub fn word(self) -> &'static str {
        match self {
            Self::Classic => "классические",
            Self::Training => "учебные",
            Self::Hasbro => "hasbro",
        }
    }

    pub fn side(self) -> u8 {
        if self == Self::Training { 5 } else { 10 }
    }

    pub fn cells(self) -> Vec<Cell> {
        let side = self.side();
        (1..=side)
            .flat_map(|row| (1..=side).map(move |column| Cell { column, row }))
            .collect()
    }

    fn lengths(self) -> &'static [u8] {
        match self {
            Self::Classic => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            Self::Training => &[2, 1],
            Self::Hasbro => &[5, 4, 3, 3, 2],
        }
    }

    pub fn random_fleet(self, rng: &mut Rng) -> Vec<Ship> {
        let mut fleet: Vec<Ship> = Vec::new();
        let mut tries = 0;
        while let Some(&length) = self.lengths().get(fleet.len()) {
            let (along, across, is_down) = (
                rng.u8(1..=self.side() - length + 1),
                rng.u8(1..=self.side()),
                rng.bool(),
            );
            let deck = |at| {
                if is_down {
                    Cell {
                        column: across,
                        row: at,
                    }
                } else {
                    Cell {
                        column: at,
                        row: across,
                    }
                }
            };
            let ship: Ship = (along..along + length).map(deck).collect();
            let clashes = |a: &Cell, b: &Cell| {
                if self == Self::Hasbro {
                    a == b
                } else {
                    a.touches(*b)
                }
            };
            tries += 1;
            if !fleet
                .iter()
                .flatten()
                .any(|a| ship.iter().any(|b| clashes(a, b)))
            {
                fleet.push(ship);
            } else if tries % 1000 == 0 {
                fleet.clear();
            }
        }
        fleet
    }
}

pub fn ship_list(fleet: &[Ship], heading: &str) -> String {
    let name = |ship: &Ship| match ship.as_slice() {
        [first, .., last] => format!("{}–{}", first.name(heading), last.name(heading)),
        _ => ship[0].name(heading),
    };
    fleet.iter().map(name).collect::<Vec<_>>().join(", ")
}

impl Game {
    /// Both players shoot at random, never beside a ship that they have sunk.
    pub fn random(rules: Rules, rng: &mut Rng) -> Self {
        let fleets = [rules.random_fleet(rng), rules.random_fleet(rng)];
        Self::play(rules, fleets, true, rng)
    }

    /// Careless players shoot beside sunk ships too, which makes the longest games.
    pub fn play(rules: Rules, fleets: [Vec<Ship>; 2], is_careful: bool, rng: &mut Rng) -> Self {
        let mut untried = [rules.cells(), rules.cells()];
        untried.iter_mut().for_each(|cells| rng.shuffle(cells));
        let mut shots = Vec::new();
        let mut shooter = 0;
        loop {
            let (left, fleet) = (&mut untried[shooter], &fleets[1 - shooter]);
            let cell = left.pop().unwrap();
            let ship = fleet.iter().find(|ship| ship.contains(&cell));
            let answer = match ship {
                None => Answer::Miss,
                Some(ship) if ship.iter().any(|deck| left.contains(deck)) => Answer::Hit,
                Some(_) => Answer::Sunk,
            };
            shots.push(Shot {
                shooter,
                cell,
                answer,
            });
            if let Some(ship) = ship.filter(|_| answer == Answer::Sunk) {
                if !fleet.iter().flatten().any(|deck| left.contains(deck)) {
                    return Self {
                        rules,
                        fleets,
                        shots,
                    };
                }
                left.retain(|cell| {
                    !is_careful
                        || rules == Rules::Hasbro
                        || !ship.iter().any(|deck| deck.touches(*cell))
                });
            }
            if answer == Answer::Miss || rules == Rules::Hasbro {
                shooter = 1 - shooter;
            }
        }
    }

    pub fn last_shooter(&self) -> &'static str {
        NAMES[self.shots.last().unwrap().shooter]
    }

    pub fn header(&self) -> String {
        format!(
            "Морской бой\nПравила: {}\nНачинает: {}\n",
            self.rules.word(),
            NAMES[0]
        )
    }

    pub fn fleet_line(&self, owner: usize) -> String {
        format!(
            "Флот {}: {}\n",
            NAMES[owner],
            ship_list(&self.fleets[owner], DEFAULT_HEADING)
        )
    }

    /// Numbered, named shots.
    pub fn log(&self) -> String {
        let mut log = String::new();
        for (number, shot) in (1..).zip(&self.shots) {
            let (name, cell) = (NAMES[shot.shooter], shot.cell.name(DEFAULT_HEADING));
            writeln!(log, "{number}. {name}: {cell} {}", shot.answer.word()).unwrap();
        }
        log
    }

    /// Three lines of header, two of fleets, then the log: shot N is on line N + 5.
    pub fn record(&self) -> String {
        [
            self.header(),
            self.fleet_line(0),
            self.fleet_line(1),
            self.log(),
        ]
        .concat()
    }
}
