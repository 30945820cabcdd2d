//! What would account for a player's wrong answers.

use super::{Brief, Role};
use crate::dispute::{Change, Direction, Explanation};
use crate::game::{Player, Ship};
use crate::language::say;
use crate::render::wording::terms;

impl Brief<'_> {
    pub(super) fn explanations(&mut self, explanations: &[Explanation]) {
        let mut told: Vec<String> = explanations.iter().map(|own| self.change(own)).collect();
        // Swapped fleets explain both players' answers.
        told.dedup();
        self.heading(
            &told,
            "Как так могло выйти (это только догадка)",
            "How it could have happened (only a guess)",
        );
        for own in &told {
            self.words(Role::Item, &terms::capitalised(own));
        }
    }

    fn change(&self, &Explanation { player, ref change }: &Explanation) -> String {
        let (language, whose) = (self.language, self.voice.whose(player));
        match change {
            Change::FleetsSwapped => say!(
                language,
                "Флоты в записи перепутаны местами.",
                "The two fleets are written under each other's names."
            ),
            Change::Transposed => say!(
                language,
                "Во флоте {whose} перепутаны строки и столбцы.",
                "{whose} fleet was copied with rows and columns swapped."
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
                    "Флот {whose} стоял на {way}, чем записано.",
                    "{whose} whole fleet lay one {way} than written."
                )
            }
            Change::ShipMoved { from, to } => {
                let from = self.voice.ship(player, from);
                let (shown, rest) = to.split_at(to.len().min(self.most_shown));
                let mut places = self.ship_list(player, shown);
                match (rest.len(), places.rfind(", ")) {
                    (0, None) => {}
                    (0, Some(last)) => {
                        places.replace_range(last..=last, language.pick(" или", " or"))
                    }
                    (more, _) => {
                        places += &say!(
                            language,
                            " или в другом месте (их ещё {more})",
                            " or one of {more} more places"
                        )
                    }
                }
                say!(
                    language,
                    "У {whose} корабль {from} во время игры стоял на {places}.",
                    "During play, {whose} ship {from} lay on {places}."
                )
            }
        }
    }

    pub(super) fn ship_list(&self, owner: Player, ships: &[Ship]) -> String {
        Vec::from_iter(ships.iter().map(|own| self.voice.ship(owner, own))).join(", ")
    }
}
