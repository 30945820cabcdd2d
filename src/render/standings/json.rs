//! The standings as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::words::reason;
use crate::Language;
use crate::game::ByPlayer;
use crate::referee::Code;
use crate::standings::{GamePlace, Reason, Standings, StandingsRow, Uncounted, UncountedKind};

const SCHEMA: u32 = 1;
/// Or each game of a bare «Петя» would repeat a good part of a long roster.
const MOST_CANDIDATES: usize = 40;

#[derive(Serialize)]
pub(crate) struct StandingsJson<'a> {
    schema: u32,
    games: usize,
    players: Vec<PlayerJson<'a>>,
    not_counted: Vec<SetAsideJson<'a>>,
    similar_names: Vec<&'a [String]>,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    place: usize,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    only_in: Option<PlaceJson<'a>>,
    points: serde_json::Number,
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    byes: u64,
    sonneborn_berger: serde_json::Number,
    shots: u64,
    hits: u64,
    accuracy: Option<f64>,
    faults: &'a BTreeMap<Code, u64>,
}

#[derive(Serialize)]
struct PlaceJson<'a> {
    file: &'a str,
    game: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

#[derive(Serialize)]
struct SetAsideJson<'a> {
    #[serde(flatten)]
    place: PlaceJson<'a>,
    players: Option<&'a ByPlayer<String>>,
    reason: UncountedKind,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<&'a String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    duplicate_of: Option<PlaceJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<&'a ByPlayer<u64>>,
}

impl<'a> StandingsJson<'a> {
    pub(crate) fn new(standings: &'a Standings) -> Self {
        let set_aside = |game| SetAsideJson::new(game, standings.language);
        Self {
            schema: SCHEMA,
            games: standings.games(),
            players: standings.rows.iter().map(PlayerJson::new).collect(),
            not_counted: standings.set_aside.iter().map(set_aside).collect(),
            similar_names: standings.likenesses.groups().collect(),
        }
    }
}

impl<'a> PlayerJson<'a> {
    fn new(row: &'a StandingsRow) -> Self {
        let score = &row.score;
        Self {
            place: row.place,
            name: &row.name,
            only_in: row.only_in.as_ref().map(PlaceJson::new),
            points: quarters(2 * score.halves()),
            games: score.games(),
            wins: score.wins,
            draws: score.draws,
            losses: score.losses,
            byes: score.byes,
            sonneborn_berger: quarters(row.berger),
            shots: score.shots,
            hits: score.hits,
            accuracy: score.accuracy(),
            faults: &score.faults,
        }
    }
}

impl<'a> PlaceJson<'a> {
    fn new(place: &'a GamePlace) -> Self {
        Self {
            file: &place.file,
            game: place.game,
            line: place.line,
        }
    }
}

impl<'a> SetAsideJson<'a> {
    fn new(game: &'a Uncounted, language: Language) -> Self {
        Self {
            place: PlaceJson::new(&game.place),
            players: game.players.as_ref(),
            reason: game.reason.kind(),
            message: reason(game, language),
            candidates: match &game.reason {
                Reason::UnknownPlayers(strangers) => {
                    let of_each = strangers.iter().flat_map(|stranger| &*stranger.candidates);
                    Some(of_each.take(MOST_CANDIDATES).collect())
                }
                Reason::OnePlayer(name) => Some(vec![name]),
                _ => None,
            },
            duplicate_of: match &game.reason {
                Reason::Duplicate(other) | Reason::Twice(other) => Some(PlaceJson::new(other)),
                _ => None,
            },
            hits: match &game.reason {
                Reason::Unfinished(hits) => Some(hits),
                _ => None,
            },
        }
    }
}

/// A whole number has no `.0`.
fn quarters(quarters: u64) -> serde_json::Number {
    let fraction = serde_json::Number::from_f64(quarters as f64 / 4.0);
    fraction
        .filter(|_| !quarters.is_multiple_of(4))
        .unwrap_or((quarters / 4).into())
}
