//! A field as read: a sign for each cell, and the cells that a person should look at.

use std::collections::BTreeMap;

use serde::Serialize;

use super::decks;
use super::ink::Ink;
use super::mesh::Mesh;
use super::network::{self, Look};
use super::pyramid::Pyramid;
use crate::game::Cell;

/// The log-odds over its nearest rival that make a reading sure.
const SURE: f32 = 2.5;

/// Which of a sheet's two grids this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GridRole {
    /// The player's ships, with the opponent's shots.
    Fleet,
    /// The player's own shots.
    Shots,
}

/// What is drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Drawn {
    /// Nothing: `.`.
    Empty,
    /// A miss: `o`.
    Dot,
    /// A hit, with no ship drawn under it: `x`.
    Cross,
    /// A whole deck: `#`.
    Deck,
    /// A deck that was hit: `X`.
    CrossedDeck,
}

impl Drawn {
    /// Its sign in JSON.
    pub fn as_char(self) -> char {
        ['.', 'o', 'x', '#', 'X'][self as usize]
    }
}

/// A field before it is known which it is.
pub(super) struct Seen {
    pub(super) mesh: Mesh,
    looks: BTreeMap<Cell, Look>,
    deck_odds: BTreeMap<Cell, f32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(crate) role: Option<GridRole>,
    pub(crate) mesh: Mesh,
    /// In reading order.
    pub(crate) cells: Vec<Drawn>,
    pub(crate) unsure: Vec<Cell>,
}

impl Seen {
    pub(super) fn new(picture: &Pyramid, mesh: Mesh) -> Self {
        let ink = Ink::of(picture, &mesh);
        let looks = (mesh.size.cells()).map(|cell| (cell, network::look(ink.patch(cell))));
        let looks = looks.collect();
        let deck_odds = decks::odds(&looks);
        Self {
            mesh,
            looks,
            deck_odds,
        }
    }

    pub(super) fn decks(&self) -> usize {
        self.deck_odds.values().filter(|&&odds| odds > 0.0).count()
    }

    pub(super) fn read(self, picture: &Pyramid, role: Option<GridRole>) -> Grid {
        let (mut cells, mut unsure) = (Vec::new(), Vec::new());
        for (&cell, look) in &self.looks {
            let (drawn, margin) = sign(look, self.deck_odds[&cell], role);
            let (x, y) = (f32::from(cell.column), f32::from(cell.row));
            let corners = [(0.2, 0.2), (0.2, 0.8), (0.8, 0.2), (0.8, 0.8)];
            let is_shown = |(left, up): (f32, f32)| picture.shows(self.mesh.at(x - left, y - up));
            cells.push(drawn);
            unsure.extend((margin < SURE || !corners.into_iter().all(is_shown)).then_some(cell));
        }
        Grid {
            role,
            mesh: self.mesh,
            cells,
            unsure,
        }
    }
}

/// The best reading, and its log-odds over the nearest that would mean something else. A dot or none on water means the same.
fn sign(look: &Look, deck: f32, role: Option<GridRole>) -> (Drawn, f32) {
    let [none, dot, cross, other] = look.marks;
    let is_bare = none > dot.max(cross).max(other);
    let is_crossed = !is_bare && cross > dot;
    let margin = match is_crossed {
        true => cross - none.max(dot).max(other),
        false => none.max(dot) - cross.max(other),
    };
    let water = if is_bare { Drawn::Empty } else { Drawn::Dot };
    match (role, is_crossed, deck > 0.0) {
        // Sunk ships are often outlined or shaded among the shots.
        (Some(GridRole::Shots), true, _) | (None, true, false) => (Drawn::Cross, margin),
        (Some(GridRole::Shots), false, true) => (water, 0.0),
        (Some(GridRole::Shots), false, false) => (water, margin),
        (_, true, true) => (Drawn::CrossedDeck, margin),
        (_, true, false) => (Drawn::Cross, 0.0),
        (_, false, true) => (Drawn::Deck, (none - dot.max(cross).max(other)).min(deck)),
        (_, false, false) => (water, margin.min(-deck)),
    }
}
