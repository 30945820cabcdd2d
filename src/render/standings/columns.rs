//! The columns of the standings.

use super::words::player_label;
use crate::Language;
use crate::render::escape::brief;
use crate::standings::{Standings, StandingsRow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Place,
    Player,
    Points,
    Games,
    Wins,
    Draws,
    Losses,
    Byes,
    Berger,
    Accuracy,
    Faults,
}

impl Column {
    /// Those that tell anything about these players.
    pub(super) fn of(standings: &Standings) -> Vec<Self> {
        use Column::*;
        let any = |count: fn(&StandingsRow) -> u64| standings.rows.iter().any(|row| count(row) > 0);
        let mut all = vec![
            Place, Player, Points, Games, Wins, Draws, Losses, Byes, Berger, Accuracy, Faults,
        ];
        all.retain(|column| match column {
            Draws => any(|row| row.score.draws),
            Wins => any(|row| row.score.wins),
            Losses => any(|row| row.score.losses),
            Byes => any(|row| row.score.byes),
            Berger => standings.needs_berger(),
            Accuracy => any(|row| row.score.shots),
            Faults => any(|row| row.score.records),
            _ => true,
        });
        all
    }

    pub(super) fn heading(self, language: Language) -> &'static str {
        let (russian, english) = match self {
            Self::Place => ("Место", "Place"),
            Self::Player => ("Игрок", "Player"),
            Self::Points => ("Очки", "Points"),
            Self::Games => ("Партии", "Games"),
            Self::Wins => ("Победы", "Wins"),
            Self::Draws => ("Ничьи", "Draws"),
            Self::Losses => ("Поражения", "Losses"),
            Self::Byes => ("Без пары", "Byes"),
            Self::Berger => ("Бергер", "Berger"),
            Self::Accuracy => ("Точность", "Accuracy"),
            Self::Faults => ("Ошибки", "Faults"),
        };
        language.pick(russian, english)
    }

    /// As people read it.
    pub(super) fn cell(self, row: &StandingsRow, language: Language) -> String {
        let score = &row.score;
        match self {
            Self::Place => row.place.to_string(),
            Self::Player => player_label(&brief(&row.name), row, language),
            Self::Points => quarters(2 * score.halves()),
            Self::Games => score.games().to_string(),
            Self::Wins => score.wins.to_string(),
            Self::Draws => score.draws.to_string(),
            Self::Losses => score.losses.to_string(),
            Self::Byes => score.byes.to_string(),
            Self::Berger => quarters(row.berger),
            Self::Accuracy => score
                .percent()
                .map_or("—".to_owned(), |percent| format!("{percent}%")),
            Self::Faults => score.fault_count().to_string(),
        }
    }
}

/// `2½`
pub(super) fn quarters(quarters: u64) -> String {
    match (quarters / 4, ["", "¼", "½", "¾"][quarters as usize % 4]) {
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}
