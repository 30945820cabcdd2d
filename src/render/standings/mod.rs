//! The standings for a terminal, a spreadsheet or a program, and the words that they share.

pub(crate) mod csv;
pub(crate) mod json;
pub(crate) mod table;

use super::escape::{brief, escape};
use crate::Language;
use crate::game::Player;
use crate::language::say;
use crate::standings::{GamePlace, Reason, SetAside};

/// The headings of the columns that the table and the spreadsheet both begin with.
fn result_headings(language: Language) -> [&'static str; 5] {
    language.pick(
        ["Место", "Игрок", "Партии", "Победы", "Поражения"],
        ["Place", "Player", "Games", "Wins", "Losses"],
    )
}

/// `class/3.txt, партия 2`.
fn game_place(place: &GamePlace, language: Language) -> String {
    let file = escape(&place.file);
    match place.game {
        Some(game) => say!(language, "{file}, партия {game}", "{file}, game {game}"),
        None => file.into_owned(),
    }
}

/// A name, with its game if it means nothing outside it.
fn player_label(name: &str, only_in: Option<&GamePlace>, language: Language) -> String {
    match only_in {
        Some(place) => format!("{name} ({})", game_place(place, language)),
        None => name.to_owned(),
    }
}

/// `Лена и Миша`, of the players that `includes` lets through.
fn names(game: &SetAside, includes: impl Fn(Player) -> bool, language: Language) -> String {
    let included = Player::BOTH.into_iter().filter(|&player| includes(player));
    let name = |player| Some(brief(&game.players.as_ref()?[player]));
    let names: Vec<_> = included.filter_map(name).collect();
    names.join(language.pick(" и ", " and "))
}

fn reason(game: &SetAside, language: Language) -> String {
    match &game.reason {
        Reason::Void(is_at_fault) => {
            let names = names(game, |player| is_at_fault[player], language);
            say!(
                language,
                "не считается из-за неправильной расстановки ({names})",
                "void because of an illegal layout ({names})"
            )
        }
        Reason::Unfinished => say!(language, "не окончена", "unfinished"),
        Reason::Undecided => say!(
            language,
            "по записи нельзя определить победителя",
            "undecided: the record cannot tell who won"
        ),
        Reason::Syntax { line } => say!(
            language,
            "не прочитана строка {line}",
            "line {line} is unreadable"
        ),
        Reason::Limit { line } => say!(
            language,
            "не прочитана: в строке {line} превышен предел",
            "unreadable: a limit is passed at line {line}"
        ),
        Reason::File { russian, english } => language.pick(russian, english).clone(),
    }
}
