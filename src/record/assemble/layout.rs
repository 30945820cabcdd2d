//! Makes ships of written cells, in the way that is nearest to a legal fleet.

use smallvec::SmallVec;

use super::clump::divide;
use super::lists::ShipList;
use super::vague_ship::vague_ship;
use crate::game::{
    Cell, CellSet, Heading, LayoutFault, Letter, MAX_SHIPS, Rules, Ship, Touching, layout_faults,
};
use crate::record::claim::{Item, Join};
use crate::record::{Fleet, Span, Spanned, WrittenCell, WrittenShip};

/// A written cell on its owner's sheet.
#[derive(Clone, Copy)]
struct Placed {
    cell: Cell,
    span: Span,
    written: Option<WrittenCell>,
}

/// The ways to read cells that only spaces join; the first is the plainest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    OneShip,
    Islands,
    Ends,
}

const READINGS: [Reading; 3] = [Reading::OneShip, Reading::Islands, Reading::Ends];

#[derive(Clone)]
struct Group {
    cells: SmallVec<[Placed; 2]>,
    join: Join,
    opens_section: bool,
}

pub(super) fn lay_out_list(list: &ShipList, heading: &Heading, rules: &Rules) -> Fleet {
    let mut vague = Vec::new();
    let mut groups = Vec::with_capacity(list.items.len());
    for item in &list.items {
        match item
            .cells
            .iter()
            .find(|cell| cell.value.columns(&[heading]).len() > 1)
        {
            Some(&ambiguous) => vague.push(vague_ship(item, ambiguous, heading)),
            None => groups.push(Group::of(item, heading)),
        }
    }
    let is_loose = list
        .items
        .iter()
        .all(|item| item.cells.len() == 1 && item.extent.is_none());
    let mut fleet = if groups.len() > MAX_SHIPS * 2 && !is_loose {
        Fleet {
            ships: as_written(&groups),
            ..Fleet::default()
        }
    } else {
        arrange(&groups, is_loose, rules)
    };
    // A loose cell beside an ambiguous one may be a deck of the same ship.
    for ship in vague.iter_mut().filter(|_| is_loose) {
        let beside = ship.reach.with_margin(Touching::Corners);
        for written in fleet
            .ships
            .extract_if(.., |written| !(written.ship.cell_set() & beside).is_empty())
        {
            (ship.reach, ship.length) = (ship.reach | written.ship.cell_set(), None);
        }
    }
    Fleet {
        span: list.span,
        vague,
        is_partial: list.is_partial,
        basis: list.basis,
        ..fleet
    }
}

/// A grid's decks: cells that share a side are one ship.
pub(super) fn lay_out_cells(decks: &[Spanned<Cell>], rules: &Rules) -> Fleet {
    let placed = |deck: &Spanned<Cell>| Placed {
        cell: deck.value,
        span: deck.span,
        written: None,
    };
    from_loose_cells(&decks.iter().map(placed).collect::<Vec<_>>(), rules)
}

pub(super) fn cell_of(written: Spanned<WrittenCell>, heading: &Heading) -> Cell {
    place(written, heading).cell
}

/// A letter that the sheet lacks lies off the board, where the alphabet would go on.
fn place(written: Spanned<WrittenCell>, heading: &Heading) -> Placed {
    let width = heading.letters().len() as u8;
    let column = written
        .value
        .columns(&[heading])
        .first()
        .copied()
        .flatten()
        .unwrap_or_else(|| {
            written
                .value
                .letter
                .and_then(Letter::usual_column)
                .unwrap_or(0)
                .max(width + 1)
        });
    Placed {
        cell: Cell::new(column, written.value.row),
        span: written.span,
        written: Some(written.value),
    }
}

fn ship_of(cells: &[Placed], ship: Ship) -> WrittenShip {
    WrittenShip {
        ship,
        span: cells
            .iter()
            .map(|placed| placed.span)
            .reduce(Span::to)
            .unwrap_or_default(),
        written: cells.iter().filter_map(|placed| placed.written).collect(),
    }
}

fn as_one_ship(cells: &[Placed]) -> WrittenShip {
    ship_of(cells, cells.iter().map(|placed| placed.cell).collect())
}

fn as_ends(first: Placed, last: Placed) -> WrittenShip {
    ship_of(&[first, last], Ship::between(first.cell, last.cell))
}

/// Cells that share a side are one ship; a cell written twice is a ship of its own.
fn as_islands(cells: &[Placed]) -> Vec<WrittenShip> {
    let mut left: Vec<Placed> = cells.iter().rev().copied().collect();
    let mut ships = Vec::new();
    while let Some(first) = left.pop() {
        let mut island = vec![first];
        let mut next = 0;
        while let Some(from) = island.get(next).map(|placed| placed.cell) {
            while let Some(at) = left.iter().rposition(|placed| {
                placed.cell.shares_side_with(from)
                    && island.iter().all(|own| own.cell != placed.cell)
            }) {
                island.push(left.remove(at));
            }
            next += 1;
        }
        island.sort_by_key(|placed| placed.cell);
        ships.push(as_one_ship(&island));
    }
    ships
}

impl Group {
    fn of(item: &Item, heading: &Heading) -> Self {
        let mut group = Self {
            cells: item
                .cells
                .iter()
                .map(|&cell| place(cell, heading))
                .collect(),
            join: item.join,
            opens_section: item.opens_section,
        };
        if let Some(extent) = item.extent {
            let start = group.cells[0].cell;
            let end = |cell| Placed {
                cell,
                span: extent.span,
                written: None,
            };
            group.cells = [start, start.shifted(extent.reach.0, extent.reach.1)]
                .map(end)
                .into();
            group.join = Join::Range;
        }
        group
    }

    fn read(&self, reading: Reading, ships: &mut Vec<WrittenShip>) {
        match (self.join, reading) {
            (Join::Range, _) => {
                ships.push(as_ends(self.cells[0], self.cells[self.cells.len() - 1]))
            }
            (Join::Listed, _) | (_, Reading::OneShip) => ships.push(as_one_ship(&self.cells)),
            (_, Reading::Islands) => ships.extend(as_islands(&self.cells)),
            // Cells that all lie side by side are never several ships' ends.
            (_, Reading::Ends) => ships.extend(
                Some(as_islands(&self.cells))
                    .filter(|islands| islands.len() == 1)
                    .unwrap_or_else(|| self.in_pairs()),
            ),
        }
    }

    /// Each two cells in line, near enough to be a ship's ends, are one.
    fn in_pairs(&self) -> Vec<WrittenShip> {
        let mut ships = Vec::new();
        let mut rest = self.cells.as_slice();
        while let [first, after @ ..] = rest {
            let ends = after
                .first()
                .map(|&last| as_ends(*first, last))
                .filter(|ends| ends.ship.is_straight());
            rest = &after[usize::from(ends.is_some())..];
            ships.push(ends.unwrap_or_else(|| as_one_ship(&[*first])));
        }
        ships
    }

    fn is_loose(&self) -> bool {
        self.cells.len() == 1
    }

    fn is_open_to_readings(&self) -> bool {
        self.join == Join::Spaced && self.cells.len() > 1
    }
}

fn has_loose_neighbours(groups: &[Group]) -> bool {
    groups.windows(2).any(|pair| {
        pair.iter().all(Group::is_loose)
            && pair[0].cells[0]
                .cell
                .shares_side_with(pair[1].cells[0].cell)
    })
}

/// Each group as one ship.
fn as_written(groups: &[Group]) -> Vec<WrittenShip> {
    let mut ships = Vec::with_capacity(groups.len());
    for group in groups {
        group.read(Reading::OneShip, &mut ships);
    }
    ships
}

/// How far a layout is from a legal one.
fn distance(ships: &[WrittenShip], rules: &Rules) -> usize {
    let layout: Vec<Ship> = ships
        .iter()
        .take(MAX_SHIPS + 1)
        .map(|written| written.ship.clone())
        .collect();
    let weight = |fault: &LayoutFault| match fault {
        LayoutFault::WrongShips { missing, extra } => missing.ships() + extra.ships(),
        _ => 1,
    };
    layout_faults(&layout, rules).iter().map(weight).sum()
}

fn arrange(groups: &[Group], is_loose: bool, rules: &Rules) -> Fleet {
    let cells = |groups: &[Group]| {
        groups
            .iter()
            .flat_map(|group| group.cells.iter().copied())
            .collect::<Vec<_>>()
    };
    let sections = || groups.chunk_by(|_, next| !next.opens_section);
    let has_sections = sections().nth(1).is_some();
    if is_loose && !has_sections {
        return from_loose_cells(&cells(groups), rules);
    }
    let mut layouts = vec![best_reading(groups, rules)];
    if has_sections {
        let of_section = |section: &[Group]| match section.iter().all(Group::is_loose) {
            true => as_islands(&cells(section)),
            false => as_written(section),
        };
        layouts.push(sections().flat_map(of_section).collect());
        // A table may give each ship's two ends in two columns.
        let by_ends = |section: &[Group]| match *cells(section).as_slice() {
            [first, last] if section.len() == 2 => vec![as_ends(first, last)],
            _ => of_section(section),
        };
        layouts.push(sections().flat_map(by_ends).collect());
    }
    if is_loose {
        layouts.insert(0, as_islands(&cells(groups)));
    } else if groups.iter().all(|group| group.join == Join::Spaced) {
        layouts.push(as_islands(&cells(groups)));
    } else if has_loose_neighbours(groups) {
        // «с Г9 по Ж9, А2 и А3»: among ranges, cells side by side may still be one ship.
        let (loose, joined): (Vec<Group>, Vec<Group>) =
            groups.iter().cloned().partition(Group::is_loose);
        let merged = [best_reading(&joined, rules), as_islands(&cells(&loose))].concat();
        layouts.extend(Some(merged).filter(|ships| distance(ships, rules) == 0));
    }
    let ships = match layouts.len() {
        1 => layouts.pop(),
        _ => layouts
            .into_iter()
            .min_by_key(|ships| distance(ships, rules)),
    };
    Fleet {
        ships: ships.unwrap_or_default(),
        ..Fleet::default()
    }
}

/// Starts from each way of reading all the groups, and changes one at a time while that helps.
fn best_reading(groups: &[Group], rules: &Rules) -> Vec<WrittenShip> {
    let ships = |readings: &[Reading]| -> Vec<WrittenShip> {
        let mut ships = Vec::with_capacity(groups.len());
        for (group, &reading) in groups.iter().zip(readings) {
            group.read(reading, &mut ships);
        }
        ships
    };
    let open: Vec<usize> = (0..groups.len())
        .filter(|&at| groups[at].is_open_to_readings())
        .take(16)
        .collect();
    if open.is_empty() {
        return as_written(groups);
    }
    let cost = |readings: &[Reading]| distance(&ships(readings), rules);
    let improve = |start: Reading| {
        let mut readings = vec![start; groups.len()];
        let mut least = cost(&readings);
        for &at in open.iter().chain(&open) {
            for reading in READINGS
                .into_iter()
                .take_while(|_| least > 0)
                .collect::<Vec<_>>()
            {
                let kept = std::mem::replace(&mut readings[at], reading);
                match cost(&readings) {
                    lower if lower < least => least = lower,
                    _ => readings[at] = kept,
                }
            }
        }
        (least, readings)
    };
    let best = READINGS
        .into_iter()
        .map(improve)
        .min_by_key(|(cost, _)| *cost);
    best.map_or_else(Vec::new, |(_, readings)| ships(&readings))
}

/// Where ships may touch, an island may be several of them.
fn from_loose_cells(cells: &[Placed], rules: &Rules) -> Fleet {
    let islands = as_islands(cells);
    let decks: CellSet = cells.iter().map(|placed| placed.cell).collect();
    let may_divide = rules.touching == Touching::Allowed
        && decks.len() == cells.len()
        && decks.len() == rules.ships.decks();
    let divisions = if may_divide {
        divide(decks, &rules.ships)
    } else {
        Vec::new()
    };
    let Some(first) = divisions.first() else {
        return Fleet {
            ships: islands,
            ..Fleet::default()
        };
    };
    let is_certain = |ship: &&Ship| divisions.iter().all(|division| division.contains(ship));
    let ships: Vec<&Ship> = first.iter().filter(is_certain).collect();
    let cells_of = |ship: &Ship| {
        cells
            .iter()
            .filter(|placed| ship.cells().contains(&placed.cell))
            .copied()
            .collect::<Vec<_>>()
    };
    let is_left = |placed: &&Placed| {
        ships
            .iter()
            .all(|ship| !ship.cells().contains(&placed.cell))
    };
    Fleet {
        clump: cells
            .iter()
            .filter(is_left)
            .map(|placed| Spanned::new(placed.cell, placed.span))
            .collect(),
        ships: ships
            .iter()
            .map(|ship| as_one_ship(&cells_of(ship)))
            .collect(),
        ..Fleet::default()
    }
}
