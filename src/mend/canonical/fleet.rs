//! A fleet as a list of ships, with every doubtful letter as it was typed.

use super::grid;
use super::log::as_typed;
use super::sections::{Entry, Section, key_of, sheet_headings};
use crate::Language;
use crate::game::{Cell, CellSet, Heading, Letter, Player};
use crate::record::{Fleet, Key, Marks, Spanned, VagueShip, WrittenCell, WrittenShip};
use crate::render::wording::terms;
use crate::ruling::Case;

pub(super) fn entry(case: &Case, owner: Player) -> Option<Entry> {
    let record = &case.record;
    let fleet = record.fleets[owner].as_ref()?;
    if fleet.marks.is_some() && fleet.is_drawn {
        // Under any other heading a grid of nothing but crosses would lose its marks.
        let name = record.is_named[owner].then_some(record.names[owner].as_str());
        let headings = sheet_headings(name, record.language);
        let text = format!("{headings}\n{}", grid::of_fleet(record, owner, fleet));
        let section = if owner == Player::One {
            Section::FirstSheet
        } else {
            Section::SecondSheet
        };
        return Some(Entry::at(section, text, fleet.span));
    }
    let lead = key_of(record, Key::Fleet, owner);
    // In a list, an illegal ship could pass for a typo.
    let is_illegal = case.verdict.faults.iter().any(|fault| {
        fault.value.is_of_layout() && case.verdict.player_at_fault(&fault.value) == Some(owner)
    });
    let is_open = !fleet.clump.is_empty() || !fleet.unknown.is_empty();
    let text = match fleet.is_drawn && (is_illegal || fleet.ships.is_empty() || is_open) {
        true => format!("{lead}:\n{}", grid::of_fleet(record, owner, fleet)),
        false => {
            let heading = &record.sheets[owner].heading;
            let ships = Some(List { heading, fleet }.write()).filter(|own| !own.is_empty());
            let marked =
                |cells: fn(&Marks) -> CellSet| fleet.marks.as_ref().map(cells).unwrap_or_default();
            let marks = [marked(Marks::crossed), marked(Marks::dotted), fleet.unknown];
            let marks = marks_on(&record.names[owner], heading, marks, record.language);
            let lines = ships.map(|ships| format!("{lead}: {ships}")).into_iter();
            Vec::from_iter(lines.chain(marks)).join("\n")
        }
    };
    Some(Entry::at(Section::Fleets, text, fleet.span))
}

/// A line each for the crosses, the dots and the unknown cells of a player's own field.
pub(in crate::mend) fn marks_on(
    name: &str,
    heading: &Heading,
    marks: [CellSet; 3],
    language: Language,
) -> Vec<String> {
    let kinds = language.pick(["Попадания", "Промахи", "?"], ["Hits", "Misses", "?"]);
    let on = language.pick("по флоту", "on fleet");
    let line = |(kind, cells): (&str, CellSet)| {
        let cells = Vec::from_iter(cells.iter().map(|cell| terms::cell(heading, cell)));
        (!cells.is_empty()).then(|| format!("{kind} {on} {name}: {}", cells.join(", ")))
    };
    kinds.into_iter().zip(marks).filter_map(line).collect()
}

struct List<'a> {
    heading: &'a Heading,
    fleet: &'a Fleet,
}

impl List<'_> {
    fn write(&self) -> String {
        let mut items = if self.needs_loose_cells() {
            self.loose_cells()
        } else {
            self.ships()
        };
        items.sort_by_key(|item| item.span.start());
        let items: Vec<String> = items.into_iter().map(|item| item.value).collect();
        items.join(", ")
    }

    /// Whether it is unknown which ship some deck belongs to, which only loose cells can say.
    fn needs_loose_cells(&self) -> bool {
        let has_neighbours =
            |ship: &VagueShip| ship.length.is_none() && ship.span == ship.ambiguous.span;
        !self.fleet.clump.is_empty() || self.fleet.vague.iter().any(has_neighbours)
    }

    fn loose_cells(&self) -> Vec<Spanned<String>> {
        let mut items = Vec::new();
        for ship in &self.fleet.ships {
            let cells = ship.written.iter();
            items.extend(cells.map(|&cell| Spanned::new(as_typed(cell), ship.span)));
        }
        let clump = self.fleet.clump.iter();
        items.extend(
            clump.map(|deck| Spanned::new(terms::cell(self.heading, deck.value), deck.span)),
        );
        for ship in &self.fleet.vague {
            let own = ship.ambiguous.value;
            let columns = own.columns(&[self.heading]).into_iter().flatten();
            let readings: CellSet = columns.map(|column| Cell::new(column, own.row)).collect();
            let neighbours = (ship.reach - readings).iter();
            let names = neighbours.map(|cell| terms::cell(self.heading, cell));
            let names = [as_typed(own)].into_iter().chain(names);
            items.extend(names.map(|name| Spanned::new(name, ship.span)));
        }
        items
    }

    fn ships(&self) -> Vec<Spanned<String>> {
        let Fleet { ships, vague, .. } = self.fleet;
        let known = ships.iter().map(|ship| (self.ship(ship), ship.span));
        let vague = vague
            .iter()
            .map(|ship| (join(&ship.written, ship.joiner), ship.span));
        let mut items: Vec<_> = known
            .chain(vague)
            .map(|(text, span)| Spanned::new(text, span))
            .collect();
        // In a list of nothing but loose cells, two that share a side would be one ship.
        if ships.iter().all(|written| written.ship.len() == 1)
            && self.fleet.decks().islands().any(|island| island.len() > 1)
            && let Some(first) = items.first_mut().filter(|first| !first.value.contains('–'))
        {
            first.value = format!("{0}–{0}", first.value);
        }
        items
    }

    fn ship(&self, ship: &WrittenShip) -> String {
        // A look-alike is a finding, and Й or Ё tells which sheet its owner has.
        let tells_something = |cell: &WrittenCell| {
            self.heading.column(cell.typed).is_none()
                || matches!(cell.typed, Letter::SHORT_I | Letter::YO)
        };
        if !ship.written.iter().any(tells_something) {
            return terms::ship(self.heading, &ship.ship);
        }
        let is_range = ship.written.len() == 2 && ship.ship.is_straight();
        join(&ship.written, if is_range { "–" } else { "+" })
    }
}

fn join(cells: &[WrittenCell], joiner: &str) -> String {
    let names: Vec<String> = cells.iter().copied().map(as_typed).collect();
    names.join(joiner)
}
