//! Makes ships of written cells, in the way that is nearest to a legal fleet.

use smallvec::SmallVec;

use super::clump::divide;
use super::lists::ShipList;
use super::vague_ship::vague_ship;
use crate::game::{
    Cell, CellSet, Heading, LayoutFault, Letter, MAX_SHIPS, Rules, Ship, Touching, layout_faults,
};
use crate::record::claim::{Extent, Item, Join};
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
enum Grouping {
    OneShip,
    Islands,
    Ends,
}

const GROUPINGS: [Grouping; 3] = [Grouping::OneShip, Grouping::Islands, Grouping::Ends];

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
        let is_ambiguous = |cell: &&Spanned<WrittenCell>| cell.value.columns(&[heading]).len() > 1;
        match item.cells.iter().find(is_ambiguous) {
            Some(&ambiguous) => vague.push(vague_ship(item, ambiguous, heading)),
            None => groups.push(Group::of(item, heading)),
        }
    }
    let is_lone_cell = |item: &Item| item.cells.len() == 1 && item.extent.is_none();
    let is_loose = list.items.iter().all(is_lone_cell);
    let mut fleet = match groups.len() > MAX_SHIPS * 2 && !is_loose {
        true => Fleet::of(as_written(&groups)),
        false => arrange(&groups, is_loose, rules),
    };
    // A loose cell beside an ambiguous one may be a deck of the same ship.
    for ship in vague.iter_mut().filter(|_| is_loose) {
        let beside = ship.reach.with_margin(Touching::Corners);
        let is_beside = |own: &mut WrittenShip| !(own.ship.cell_set() & beside).is_empty();
        for written in fleet.ships.extract_if(.., is_beside) {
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
    let usual = || written.value.letter.and_then(Letter::usual_column);
    let own = written.value.columns(&[heading]).first().copied().flatten();
    let column = own.unwrap_or_else(|| usual().unwrap_or(0).max(width + 1));
    Placed {
        cell: Cell::new(column, written.value.row),
        span: written.span,
        written: Some(written.value),
    }
}

fn ship_of(cells: &[Placed], ship: Ship) -> WrittenShip {
    let span = cells.iter().map(|placed| placed.span).reduce(Span::to);
    WrittenShip {
        ship,
        span: span.unwrap_or_default(),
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
        let mut cells: SmallVec<_> = item.cells.iter().map(|&own| place(own, heading)).collect();
        if let Some(Extent { reach, span }) = item.extent {
            let (Placed { cell, .. }, written) = (cells[0], None);
            let ends = [cell, cell.shifted(reach.0, reach.1)];
            cells = ends
                .map(|cell| Placed {
                    cell,
                    span,
                    written,
                })
                .into();
        }
        Self {
            cells,
            join: item.extent.map_or(item.join, |_| Join::Range),
            opens_section: item.opens_section,
        }
    }

    fn read(&self, reading: Grouping, ships: &mut Vec<WrittenShip>) {
        match (self.join, reading) {
            (Join::Range, _) => {
                ships.push(as_ends(self.cells[0], self.cells[self.cells.len() - 1]))
            }
            (Join::Listed, _) | (_, Grouping::OneShip) => ships.push(as_one_ship(&self.cells)),
            (_, Grouping::Islands) => ships.extend(as_islands(&self.cells)),
            // Cells that all lie side by side are never several ships' ends.
            (_, Grouping::Ends) => match as_islands(&self.cells) {
                islands if islands.len() == 1 => ships.extend(islands),
                _ => ships.extend(self.in_pairs()),
            },
        }
    }

    /// Each two cells in line, near enough to be a ship's ends, are one.
    fn in_pairs(&self) -> Vec<WrittenShip> {
        let mut ships = Vec::new();
        let mut rest = self.cells.as_slice();
        while let [first, after @ ..] = rest {
            let ends = after.first().map(|&last| as_ends(*first, last));
            let ends = ends.filter(|ends| ends.ship.is_straight());
            rest = &after[usize::from(ends.is_some())..];
            ships.push(ends.unwrap_or_else(|| as_one_ship(&[*first])));
        }
        ships
    }

    fn is_loose(&self) -> bool {
        self.cells.len() == 1
    }
}

fn has_loose_neighbours(groups: &[Group]) -> bool {
    let touch = |pair: &[Group]| {
        pair[0].cells[0]
            .cell
            .shares_side_with(pair[1].cells[0].cell)
    };
    (groups.windows(2)).any(|pair| pair.iter().all(Group::is_loose) && touch(pair))
}

/// Each group as one ship.
fn as_written(groups: &[Group]) -> Vec<WrittenShip> {
    let mut ships = Vec::with_capacity(groups.len());
    for group in groups {
        group.read(Grouping::OneShip, &mut ships);
    }
    ships
}

/// How far a layout is from a legal one.
fn distance(ships: &[WrittenShip], rules: &Rules) -> usize {
    let layout = Vec::from_iter(ships.iter().take(MAX_SHIPS + 1).map(|own| own.ship.clone()));
    let weight = |fault: &LayoutFault| match fault {
        LayoutFault::WrongShips { missing, extra } => missing.ships() + extra.ships(),
        _ => 1,
    };
    layout_faults(&layout, rules).iter().map(weight).sum()
}

fn arrange(groups: &[Group], is_loose: bool, rules: &Rules) -> Fleet {
    let cells = |own: &[Group]| Vec::from_iter(own.iter().flat_map(|own| &own.cells).copied());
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
    if layouts.len() > 1 {
        layouts.sort_by_cached_key(|ships| distance(ships, rules));
    }
    Fleet::of(layouts.swap_remove(0))
}

/// Starts from each way of reading all the groups, and changes one at a time while that helps.
fn best_reading(groups: &[Group], rules: &Rules) -> Vec<WrittenShip> {
    let ships = |readings: &[Grouping]| -> Vec<WrittenShip> {
        let mut ships = Vec::with_capacity(groups.len());
        for (group, &reading) in groups.iter().zip(readings) {
            group.read(reading, &mut ships);
        }
        ships
    };
    let is_open = |&at: &usize| groups[at].join == Join::Spaced && !groups[at].is_loose();
    let open: Vec<usize> = (0..groups.len()).filter(is_open).take(16).collect();
    if open.is_empty() {
        return as_written(groups);
    }
    let cost = |readings: &[Grouping]| distance(&ships(readings), rules);
    let improve = |start: Grouping| {
        let mut readings = vec![start; groups.len()];
        let mut least = cost(&readings);
        for &at in open.iter().chain(&open) {
            for &reading in if least > 0 { &GROUPINGS[..] } else { &[] } {
                let kept = std::mem::replace(&mut readings[at], reading);
                match cost(&readings) {
                    lower if lower < least => least = lower,
                    _ => readings[at] = kept,
                }
            }
        }
        (least, readings)
    };
    let best = GROUPINGS.map(improve).into_iter().min_by_key(|own| own.0);
    best.map_or_else(Vec::new, |(_, readings)| ships(&readings))
}

/// Where ships may touch, an island may be several of them.
fn from_loose_cells(cells: &[Placed], rules: &Rules) -> Fleet {
    let decks: CellSet = cells.iter().map(|placed| placed.cell).collect();
    let may_divide = rules.touching == Touching::Allowed
        && decks.len() == cells.len()
        && decks.len() == rules.ships.decks();
    let divisions = may_divide.then(|| divide(decks, &rules.ships));
    let Some((first, others)) = divisions.as_deref().and_then(<[_]>::split_first) else {
        return Fleet::of(as_islands(cells));
    };
    let (mut left, mut fleet) = (cells.to_vec(), Fleet::default());
    for ship in first
        .iter()
        .filter(|ship| others.iter().all(|own| own.contains(ship)))
    {
        let own = left.extract_if(.., |placed| ship.cells().contains(&placed.cell));
        fleet.ships.push(as_one_ship(&Vec::from_iter(own)));
    }
    fleet.clump = Vec::from_iter(left.iter().map(|own| Spanned::new(own.cell, own.span)));
    fleet
}
