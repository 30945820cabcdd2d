//! The standings as one line of JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::reason;
use crate::Language;
use crate::game::ByPlayer;
use crate::referee::Code;
use crate::standings::{GamePlace, Reason, Row, SetAside, Standings};

const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct StandingsJson<'a> {
    schema: u32,
    games: usize,
    players: Vec<PlayerJson<'a>>,
    not_counted: Vec<SetAsideJson<'a>>,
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
    reason: &'static str,
    message: String,
}

pub(crate) fn write(
    out: &mut impl Write,
    standings: &Standings,
    language: Language,
) -> io::Result<()> {
    let set_aside = |game| SetAsideJson::new(game, language);
    let json = StandingsJson {
        schema: SCHEMA,
        games: standings.games,
        players: standings.rows.iter().map(PlayerJson::new).collect(),
        not_counted: standings.set_aside.iter().map(set_aside).collect(),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}

impl<'a> PlayerJson<'a> {
    fn new(row: &'a Row) -> Self {
        let score = &row.score;
        Self {
            place: row.place,
            name: &row.entrant.name,
            only_in: row.entrant.only_in.as_ref().map(PlaceJson::new),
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
    fn new(game: &'a SetAside, language: Language) -> Self {
        Self {
            place: PlaceJson::new(&game.place),
            players: game.players.as_ref(),
            reason: match game.reason {
                Reason::Void(_) => "void",
                Reason::Unfinished => "unfinished",
                Reason::Undecided => "undecided",
                Reason::Syntax { .. } | Reason::Limit { .. } | Reason::File { .. } => "unreadable",
            },
            message: reason(game, language),
        }
    }
}
