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
    games: u64,
    wins: u64,
    losses: u64,
    shots: u64,
    hits: u64,
    accuracy: Option<f64>,
    faults: &'a BTreeMap<Code, u64>,
}

#[derive(Serialize)]
struct PlaceJson<'a> {
    file: &'a str,
    game: Option<usize>,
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
}

impl<'a> StandingsJson<'a> {
    pub(crate) fn new(standings: &'a Standings) -> Self {
        let set_aside = |game| SetAsideJson::new(game, standings.language);
        Self {
            schema: SCHEMA,
            games: standings.games,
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
            games: score.games(),
            wins: score.wins,
            losses: score.losses,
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
                Reason::Duplicate(first) => Some(PlaceJson::new(first)),
                _ => None,
            },
        }
    }
}
