//! A fleet as a list of ships, with every doubtful letter as it was typed.

use super::log::as_typed;
use super::{Manner, grid, key_of};
use crate::game::{Cell, CellSet, Heading, Letter, Player};
use crate::record::lines::{Kind, Lexer, Line, Mark, Word};
use crate::record::{Fleet, Key, Span, Spanned, VagueShip, WrittenCell, WrittenShip};
use crate::render::wording::terms;
use crate::ruling::Case;

pub(super) fn write(case: &Case, owner: Player, fleet: &Fleet, manner: Manner) -> String {
    let record = &case.record;
    let lead = match manner.opens_fleets_with_key || !record.is_named[owner] {
        true => key_of(record, Key::Fleet, owner),
        false => record.names[owner].clone(),
    };
    if fleet.is_drawn && (fleet.ships.is_empty() || !fleet.clump.is_empty()) {
        return format!("{lead}:\n{}", grid::of_decks(record, owner, fleet.decks()));
    }
    let list = List {
        text: case.text(),
        heading: &record.sheets[owner].heading,
        fleet,
    };
    let mut items = if list.needs_loose_cells() {
        list.loose_cells()
    } else {
        list.ships()
    };
    items.sort_by_key(|item| item.span.start());
    let items: Vec<String> = items.into_iter().map(|item| item.value).collect();
    format!("{lead}: {}", items.join(", "))
}

struct List<'a> {
    text: &'a str,
    heading: &'a Heading,
    fleet: &'a Fleet,
}

impl List<'_> {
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
        items.extend(clump.map(|deck| Spanned::new(self.retype(deck.span), deck.span)));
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
        let vague = vague.iter().map(|ship| (self.retype(ship.span), ship.span));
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

    /// One item of the original list in canonical signs, for what the record keeps only the place of.
    fn retype(&self, item: Span) -> String {
        let mut lexer = Lexer::default();
        Line::read(&self.text[..item.end()], item, &mut lexer);
        let words = lexer.words;
        let cells = cells_in(&words, self.text);
        let is_spaced = words.iter().all(Word::is_cell);
        let is_listed = cells.len() > 2
            || words
                .iter()
                .any(|word| matches!(word.mark(), Some(Mark::Plus | Mark::Comma)));
        let joiner = match (is_spaced, is_listed) {
            (true, _) => " ",
            (_, true) => "+",
            _ => "–",
        };
        join(&cells, joiner)
    }
}

/// The cells of an item, where `Й1–3` and `З–Й1` each have two.
fn cells_in(words: &[Word], text: &str) -> Vec<WrittenCell> {
    let mut cells: Vec<WrittenCell> = Vec::new();
    let mut lone_letter = None;
    for word in words {
        match word.kind {
            Kind::Cell(cell) => {
                let letters = lone_letter.take().into_iter().chain([cell.letter]);
                cells.extend(letters.map(|letter| WrittenCell::new(letter, cell.row)));
            }
            Kind::Number(row) => {
                let below = cells.last().zip(u8::try_from(row).ok());
                cells.extend(below.map(|(&last, row)| WrittenCell { row, ..last }));
            }
            _ if cells.is_empty() && word.is_one_letter(text) => {
                lone_letter = word.span.of(text).chars().next().map(Letter::new)
            }
            _ => {}
        }
    }
    cells
}

fn join(cells: &[WrittenCell], joiner: &str) -> String {
    let names: Vec<String> = cells.iter().copied().map(as_typed).collect();
    names.join(joiner)
}
