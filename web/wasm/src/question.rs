//! Which game of which record is asked about.

use std::collections::BTreeSet;

use morboy::{Dispute, Language, Options, Ruling};
use serde::Deserialize;

/// In place of a game's index: the record's two games are two logs of one, to be compared.
const BOTH: isize = -1;

#[derive(Deserialize)]
pub struct Question {
    pub text: String,
    game: isize,
    language: String,
}

pub fn language(tag: &str) -> Language {
    match tag {
        "ru" => Language::Russian,
        _ => Language::English,
    }
}

pub fn parse<T: for<'a> Deserialize<'a>>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

/// Whether these are two logs of one game: they can be compared, and most calls of the shorter are in the other.
pub fn are_copies(rulings: &[Ruling]) -> bool {
    let [one, other] = rulings else {
        return false;
    };
    let cells = BTreeSet::from_iter(other.calls().map(|call| call.cell));
    let shared = one.calls().filter(|call| cells.contains(&call.cell));
    let shorter = one.calls().len().min(other.calls().len());
    shorter > 0 && shared.count() * 2 > shorter && one.dispute_with(other, &Options::new()).is_ok()
}

impl Question {
    pub fn language(&self) -> Language {
        language(&self.language)
    }

    /// Hints are always on, so that a finding has one number in every view.
    fn options(&self) -> Options {
        Options::new().language(self.language()).hints(true)
    }

    pub fn rulings(&self) -> Result<Vec<Ruling>, String> {
        let rulings = self.options().check(&self.text);
        rulings.map_err(|error| error.to_string())
    }

    /// The two logs compared, if that is asked for and they can be.
    pub fn comparison(&self) -> Option<Dispute> {
        match &(self.game == BOTH).then(|| self.rulings())?.ok()?[..] {
            [one, other] => one.dispute_with(other, &self.options()).ok(),
            _ => None,
        }
    }

    /// The last game stands in for one that the record no longer has.
    pub fn chosen<'r>(&self, rulings: &'r [Ruling]) -> Option<&'r Ruling> {
        rulings.get(self.game.max(0) as usize).or(rulings.last())
    }

    pub fn ruling(&self) -> Result<Ruling, String> {
        match self.comparison() {
            Some(both) => Ok(both.ruling().clone()),
            None => (self.chosen(&self.rulings()?).cloned()).ok_or_else(String::new),
        }
    }
}
