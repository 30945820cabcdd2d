//! A random game's record, kept in parts so that a test can spoil it before it is written out.

use std::fmt::Write;

use fastrand::Rng;
use proptest::prelude::*;

use crate::support::games::{Answer, DEFAULT_HEADING, Game, NAMES, Rules, Shot, ship_list};
use crate::support::seeded;

#[derive(Clone, Debug)]
pub struct Call {
    /// What truly happened.
    pub shot: Shot,
    pub cell: String,
    pub answer: String,
    /// Written in place of the whole line.
    pub garbled: Option<String>,
    pub keeps_turn: bool,
    pub wins: bool,
    /// Added to this line's number alone.
    pub number_slip: usize,
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub game: Game,
    pub header: Vec<String>,
    pub fleets: [Option<String>; 2],
    pub calls: Vec<Call>,
    pub footer: Option<String>,
    pub is_named: bool,
}

/// Runs a check under every preset, once for each seed. `PROPTEST_CASES` asks for a longer run.
pub fn for_random_games(check: impl Fn(Rules, &mut Rng)) {
    let cases = std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap());
    proptest!(seeded(cases), |(seed in any::<u64>().no_shrink())| {
        for rules in Rules::ALL {
            check(rules, &mut Rng::with_seed(seed));
        }
    });
}

impl Call {
    pub fn new(shot: Shot, rules: Rules) -> Self {
        Self {
            shot,
            cell: shot.cell.name(DEFAULT_HEADING),
            answer: shot.answer.word().to_owned(),
            garbled: None,
            keeps_turn: shot.answer != Answer::Miss && rules != Rules::Hasbro,
            wins: false,
            number_slip: 0,
        }
    }
}

impl Draft {
    pub fn of(game: Game) -> Self {
        let call = |&shot: &Shot| Call::new(shot, game.rules);
        let mut calls: Vec<Call> = game.shots.iter().map(call).collect();
        calls.last_mut().unwrap().wins = true;
        Self {
            header: game.header().lines().map(str::to_owned).collect(),
            fleets: [0, 1].map(|owner| Some(ship_list(&game.fleets[owner], DEFAULT_HEADING))),
            calls,
            footer: None,
            is_named: true,
            game,
        }
    }

    /// An honest game: careful or careless, whole or cut short, with names or without.
    pub fn random(rules: Rules, rng: &mut Rng) -> Self {
        let fleets = [rules.random_fleet(rng), rules.random_fleet(rng)];
        let mut draft = Self::of(Game::play(rules, fleets, rng.bool(), rng));
        if rng.u8(..3) == 0 {
            draft.calls.truncate(rng.usize(..draft.calls.len()));
        }
        draft.is_named = rng.bool();
        draft
    }

    /// Writes each player's fleet and calls in the letters of their own sheet.
    pub fn letter(&mut self, headings: [&str; 2]) {
        self.fleets =
            [0, 1].map(|owner| Some(ship_list(&self.game.fleets[owner], headings[owner])));
        for call in &mut self.calls {
            call.cell = call.shot.cell.name(headings[call.shot.shooter]);
        }
    }

    /// Puts each player's calls, in their own order, into the turns that `keeps_turn` now gives.
    pub fn deal_again(&mut self) {
        let calls = std::mem::take(&mut self.calls);
        let mut hands = [0, 1].map(|own| calls.iter().filter(move |call| call.shot.shooter == own));
        while self.winner().is_none()
            && let Some(call) = hands[self.turn()].next()
        {
            self.calls.push(call.clone());
        }
    }

    pub fn turn(&self) -> usize {
        self.calls
            .last()
            .map_or(0, |last| last.shot.shooter ^ usize::from(!last.keeps_turn))
    }

    pub fn winner(&self) -> Option<&'static str> {
        let winning = self.calls.iter().find(|call| call.wins);
        winning.map(|call| NAMES[call.shot.shooter])
    }

    pub fn fleet_line(&self, owner: usize) -> usize {
        self.header.len() + 1 + self.fleets[..owner].iter().flatten().count()
    }

    pub fn call_line(&self, call: usize) -> usize {
        self.fleet_line(2) + call
    }

    pub fn text(&self) -> String {
        let mut text = self.header.join("\n") + "\n";
        for (name, fleet) in NAMES.iter().zip(&self.fleets) {
            if let Some(fleet) = fleet {
                writeln!(text, "Флот {name}: {fleet}").unwrap();
            }
        }
        for (number, call) in (1..).zip(&self.calls) {
            let name = match self.is_named {
                true => format!("{}: ", NAMES[call.shot.shooter]),
                false => String::new(),
            };
            let words = format!("{name}{} {}", call.cell, call.answer);
            let words = call.garbled.as_ref().unwrap_or(&words);
            writeln!(text, "{}. {}", number + call.number_slip, words.trim_end()).unwrap();
        }
        text + self.footer.as_deref().unwrap_or_default()
    }
}
