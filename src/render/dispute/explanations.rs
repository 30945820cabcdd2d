//! What would account for a player's wrong answers.

use super::Page;
use crate::dispute::{Change, Direction, Explanation};
use crate::game::{Player, Ship};
use crate::language::say;
use crate::render::board::{self, Look, Picture};

/// How many of a ship's possible places are named.
const MOST_PLACES: usize = 8;

impl Page<'_> {
    pub(super) fn explanations(&mut self, explanations: &[Explanation]) {
        let language = self.language;
        let mut players = Player::BOTH;
        // Whoever has the most innocent explanation comes first, as in the list.
        players.sort_by_key(|&player| explanations.iter().position(|own| own.player == player));
        for player in players {
            let mut own = explanations
                .iter()
                .filter(|own| own.player == player)
                .peekable();
            if own.peek().is_some() {
                let name = self.voice.name(player);
                self.heading(&say!(
                    language,
                    "{name}: чем можно объяснить неверные ответы",
                    "What could account for {name}'s wrong answers"
                ));
            }
            for explanation in own {
                self.bullet(&self.change(player, &explanation.change));
                if let Change::ShipMoved { from, to } = &explanation.change {
                    self.moved_ship(player, from, to);
                }
            }
        }
        if !explanations.is_empty() {
            self.text(&say!(
                language,
                "С такой поправкой сходятся все ответы. Но это только догадка: как было на самом деле, по записи не видно.",
                "With such a change every answer is true. But it is only a guess: the record does not show what really happened."
            ));
        }
    }

    /// The ship as written, beside the first place that fits.
    fn moved_ship(&mut self, owner: Player, from: &Ship, to: &[Ship]) {
        let (case, language) = (self.voice.case, self.language);
        let (Some(place), is_only) = (to.first(), to.len() == 1) else {
            return;
        };
        let fitting = match is_only {
            true => language.pick("по ответам", "by the answers"),
            false => language.pick("например", "for example"),
        };
        let both = [from.cells(), place.cells()].concat();
        let pictures = [
            (from, language.pick("по записи", "as written")),
            (place, fitting),
        ]
        .map(|(ship, title)| {
            Picture::of_ships(case, owner, [ship.clone()])
                .titled(title.to_owned())
                .cropped_to(&both)
        });
        self.drawing(&board::text::pair(&pictures, Look::unicode(self.paint)));
    }

    fn change(&self, player: Player, change: &Change) -> String {
        let language = self.language;
        match change {
            Change::FleetsSwapped => say!(
                language,
                "Флоты в записи перепутаны местами.",
                "The two fleets are written under each other's names."
            ),
            Change::Transposed => say!(
                language,
                "Когда флот переписывали, перепутали строки и столбцы.",
                "The fleet was copied with rows and columns swapped."
            ),
            Change::Shifted { direction } => {
                let way = match direction {
                    Direction::Up => language.pick("строку выше", "row higher"),
                    Direction::Down => language.pick("строку ниже", "row lower"),
                    Direction::Left => language.pick("столбец левее", "column further left"),
                    Direction::Right => language.pick("столбец правее", "column further right"),
                };
                say!(
                    language,
                    "Весь флот стоял на {way}, чем записано.",
                    "The whole fleet lay one {way} than written."
                )
            }
            Change::ShipMoved { from, to } => {
                let (from, places) = (self.voice.ship(player, from), self.places(player, to));
                say!(
                    language,
                    "Корабль, записанный как {from}, во время игры стоял на {places}.",
                    "During play, the ship written as {from} lay on {places}."
                )
            }
        }
    }

    fn places(&self, player: Player, places: &[Ship]) -> String {
        let named = |places: &[Ship]| self.ship_list(player, places.iter());
        match places {
            _ if places.len() > MOST_PLACES.max(self.most_shown) => {
                let (some, all) = (named(&places[..MOST_PLACES]), places.len());
                say!(
                    self.language,
                    "одном из таких мест: {some}… (всего их {all}; полный список: --all)",
                    "one of {all} places: {some}… (for the whole list: --all)"
                )
            }
            [others @ .., last] if !others.is_empty() => {
                let (others, last) = (named(others), self.voice.ship(player, last));
                say!(self.language, "{others} или {last}", "{others} or {last}")
            }
            _ => named(places),
        }
    }

    pub(super) fn ship_list<'s>(
        &self,
        owner: Player,
        ships: impl Iterator<Item = &'s Ship>,
    ) -> String {
        let names: Vec<String> = ships.map(|ship| self.voice.ship(owner, ship)).collect();
        names.join(", ")
    }
}
