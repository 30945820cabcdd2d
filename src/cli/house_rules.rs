//! The flags that add house rules to a preset, for what is printed before a game.

use std::num::NonZeroU8;

use morboy::{Rules, Salvo, Sinking, Turns};

use super::help;

#[derive(clap::Args, Debug)]
pub(super) struct HouseRules {
    #[arg(long, help = help::text("Корабли можно изгибать", "Ships may bend"))]
    bends: bool,
    #[arg(long, help = help::text(
        "О потоплении не объявляют: на любое попадание отвечают «попал»",
        "A sinking is not announced: any deck is answered “hit”",
    ))]
    silent_sinking: bool,
    #[arg(long, value_name = "N", help = help::text(
        "Стреляют залпами: по N выстрелов, а без числа — по числу своих кораблей на плаву",
        "Fire in salvos: of N shots or, with no number, one for each of your ships afloat",
    ))]
    salvo: Option<Option<NonZeroU8>>,
}

impl HouseRules {
    pub(super) fn apply(&self, mut rules: Rules) -> Rules {
        rules.bends |= self.bends;
        if self.silent_sinking {
            rules.sinking = Sinking::Silent;
        }
        if let Some(shots) = self.salvo {
            rules.turns = Turns::Alternate;
            rules.salvo = Some(shots.map_or(Salvo::Ships, |shots| Salvo::Shots(shots.get())));
        }
        rules
    }
}
