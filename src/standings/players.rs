//! The tournament's rows, and which of them a written name means.

use std::collections::HashMap;
use std::sync::Arc;

use super::names::identity;
use super::roster::Roster;
use super::set_aside::{GamePlace, Stranger};
use super::table::StandingsRow;

#[derive(Clone, Debug, Default)]
pub(super) struct Players {
    /// Its players have the first rows, in its order.
    pub(super) roster: Option<Roster>,
    pub(super) rows: Vec<StandingsRow>,
    /// With a roster, what has come of each name that was looked up; with none, the row of each identity.
    known: HashMap<String, Result<usize, Arc<[String]>>>,
}

impl Players {
    pub(super) fn of(roster: Roster) -> Self {
        let row = |(id, name): (usize, &str)| StandingsRow::new(id, name, None);
        Self {
            rows: roster.names().enumerate().map(row).collect(),
            roster: Some(roster),
            known: HashMap::new(),
        }
    }

    /// The row of a person's name. With no roster, a new name makes one.
    pub(super) fn find(&mut self, name: &str) -> Result<usize, Stranger> {
        let (roster, rows) = (self.roster.as_ref(), &mut self.rows);
        let key = roster.map_or_else(|| identity(name), |_| name.to_owned());
        let found = self.known.entry(key).or_insert_with(|| {
            match roster.map(|roster| roster.candidates(name)).as_deref() {
                Some(&[row]) => Ok(row),
                Some(several) => Err(several.iter().map(|&row| rows[row].name.clone()).collect()),
                None => {
                    rows.push(StandingsRow::new(rows.len(), name, None));
                    Ok(rows.len() - 1)
                }
            }
        });
        found.clone().map_err(|candidates| Stranger {
            name: name.to_owned(),
            candidates,
        })
    }

    /// The row of a stand-in or of «я», which tell who is meant only within their game.
    pub(super) fn find_local(&mut self, name: &str, game: GamePlace) -> Result<usize, Stranger> {
        let Some(roster) = &self.roster else {
            self.rows
                .push(StandingsRow::new(self.rows.len(), name, Some(game)));
            return Ok(self.rows.len() - 1);
        };
        let stranger = || Stranger {
            name: name.to_owned(),
            candidates: Arc::default(),
        };
        roster.spelled(name).ok_or_else(stranger)
    }
}
