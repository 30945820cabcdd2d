//! Honest games, as the marks that they leave on two sheets.

use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    Dot,
    Cross,
    /// A figure, a stroke, or a mark that was scribbled out.
    Other,
}

/// Cells are counted in reading order, from 0.
#[derive(Clone, Debug)]
pub struct Field {
    pub side: usize,
    /// Those that are drawn: a whole fleet, or the sunk ones among the shots.
    pub ships: Vec<Vec<usize>>,
    pub marks: Vec<Mark>,
}

impl Field {
    /// With a legal fleet for a side of 5 or 10, and no marks.
    pub fn fleet(side: usize, rng: &mut Rng) -> Self {
        let lengths: &[usize] = match side {
            5 => &[2, 1],
            _ => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        };
        let mut field = Self::blank(side);
        for &length in lengths {
            let mut tries = (0..1000).map(|_| {
                let (along, across) = (rng.usize(..=side - length), rng.usize(..side));
                let (step, other) = if rng.bool() { (1, side) } else { (side, 1) };
                Vec::from_iter((along..along + length).map(|at| at * step + across * other))
            });
            let is_free = |&cell: &usize| !field.around(cell).any(|near| field.is_deck(near));
            match tries.find(|ship| ship.iter().all(is_free)) {
                Some(ship) => field.ships.push(ship),
                None => return Self::fleet(side, rng),
            }
        }
        field
    }

    pub fn blank(side: usize) -> Self {
        let (ships, marks) = (Vec::new(), vec![Mark::None; side * side]);
        Self { side, ships, marks }
    }

    pub fn is_deck(&self, cell: usize) -> bool {
        self.ships.iter().flatten().any(|&deck| deck == cell)
    }

    /// The cell and those that touch it.
    fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let side = self.side;
        let near = move |at: usize| at.saturating_sub(1)..(at + 2).min(side);
        near(cell / side).flat_map(move |row| near(cell % side).map(move |at| row * side + at))
    }

    /// Its cells as `scan` would give them, for a fleet or for the shots.
    pub fn signs(&self, is_fleet: bool) -> String {
        let sign = |(cell, mark): (usize, &Mark)| match (mark, is_fleet && self.is_deck(cell)) {
            (Mark::Other, _) => '?',
            (Mark::Cross, true) => 'X',
            (_, true) => '#',
            (Mark::Cross, _) => 'x',
            (Mark::Dot, _) => 'o',
            (Mark::None, _) => '.',
        };
        self.marks.iter().enumerate().map(sign).collect()
    }
}

/// Each player's fleet and shots, and which player won. Some outline the ships that they sink.
pub fn honest_game(side: usize, rng: &mut Rng) -> ([[Field; 2]; 2], usize) {
    let mut sheets = [(); 2].map(|()| [Field::fleet(side, rng), Field::blank(side)]);
    let outlines = [(); 2].map(|()| rng.u8(..3) == 0);
    let mut shooter = rng.usize(..2);
    loop {
        let [[_, shots], [fleet, _]] = sheets.get_disjoint_mut([shooter, 1 - shooter]).unwrap();
        let untried = (0..side * side).filter(|&cell| shots.marks[cell] == Mark::None);
        let untried = Vec::from_iter(untried);
        let is_by_hit =
            |&&cell: &&usize| shots.around(cell).any(|at| shots.marks[at] == Mark::Cross);
        let cell = match untried.iter().find(is_by_hit) {
            Some(&cell) if rng.u8(..4) > 0 => cell,
            _ => untried[rng.usize(..untried.len())],
        };
        let Some(ship) = fleet.ships.iter().find(|ship| ship.contains(&cell)) else {
            (shots.marks[cell], fleet.marks[cell], shooter) = (Mark::Dot, Mark::Dot, 1 - shooter);
            continue;
        };
        (shots.marks[cell], fleet.marks[cell]) = (Mark::Cross, Mark::Cross);
        if ship.iter().all(|&deck| shots.marks[deck] == Mark::Cross) {
            let margin = ship.iter().flat_map(|&deck| fleet.around(deck));
            (margin.filter(|near| !ship.contains(near)))
                .for_each(|near| shots.marks[near] = Mark::Dot);
            shots.ships.extend(outlines[shooter].then(|| ship.clone()));
        }
        if (fleet.ships.iter().flatten()).all(|&deck| shots.marks[deck] == Mark::Cross) {
            return (sheets, shooter);
        }
    }
}
