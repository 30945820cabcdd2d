//! The words that every form of the standings shares.

use crate::Language;
use crate::game::Player;
use crate::language::say;
use crate::referee::Code;
use crate::render::escape::{brief, escape};
use crate::render::wording::{self, terms};
use crate::standings::{Flaw, GamePlace, Reason, StandingsRow, Stranger, Uncounted};

/// How many candidates for one name a sentence gives.
const MOST_NAMED: usize = 6;

pub(super) const COLUMNS: usize = 7;
pub(super) const NAME_COLUMN: usize = 1;

pub(super) fn headings(language: Language) -> [&'static str; COLUMNS] {
    language.pick(
        [
            "Место",
            "Игрок",
            "Партии",
            "Победы",
            "Поражения",
            "Точность",
            "Ошибки",
        ],
        [
            "Place", "Player", "Games", "Wins", "Losses", "Accuracy", "Faults",
        ],
    )
}

/// A row as people read it, under the [`headings`].
pub(super) fn cells(row: &StandingsRow, language: Language) -> [String; COLUMNS] {
    let score = &row.score;
    [
        row.place.to_string(),
        player_label(&brief(&row.name), row, language),
        score.games().to_string(),
        score.wins.to_string(),
        score.losses.to_string(),
        score
            .percent()
            .map_or("—".to_owned(), |percent| format!("{percent}%")),
        score.fault_count().to_string(),
    ]
}

pub(super) fn total(games: usize, language: Language) -> String {
    say!(
        language,
        "Учтено партий: {games}.",
        "Games counted: {games}."
    )
}

pub(super) fn apart_heading(apart: usize, language: Language) -> String {
    say!(language, "Не учтено: {apart}", "Not counted: {apart}")
}

pub(super) fn similar_heading(language: Language) -> &'static str {
    language.pick(
        "Похожие имена посчитаны как разные игроки",
        "Similar names are counted as different players",
    )
}

/// `class/3.txt, партия 2`.
fn game_place(place: &GamePlace, language: Language) -> String {
    let file = escape(&place.file);
    match place.game {
        Some(game) if file.is_empty() => say!(language, "партия {game}", "game {game}"),
        Some(game) => say!(language, "{file}, партия {game}", "{file}, game {game}"),
        None => file.into_owned(),
    }
}

/// A row's name, with its game if it means nothing outside it.
pub(super) fn player_label(name: &str, row: &StandingsRow, language: Language) -> String {
    match &row.only_in {
        Some(place) => format!("{name} ({})", game_place(place, language)),
        None => name.to_owned(),
    }
}

/// `Лена и Миша`, of the players that `includes` lets through.
pub(super) fn players(
    game: &Uncounted,
    includes: impl Fn(Player) -> bool,
    language: Language,
) -> String {
    let included = Player::BOTH.into_iter().filter(|&player| includes(player));
    let name = |player| Some(brief(&game.players.as_ref()?[player]));
    let names: Vec<_> = included.filter_map(name).collect();
    names.join(language.pick(" и ", " and "))
}

/// `Петя Иванов, Петя Сидоров`, and how many more there are of a long list.
pub(super) fn listed(names: &[String], language: Language) -> String {
    let named: Vec<_> = names
        .iter()
        .take(MOST_NAMED)
        .map(|name| brief(name))
        .collect();
    match (named.join(", "), names.len() - named.len()) {
        (named, 0) => named,
        (named, more) => say!(language, "{named} и ещё {more}", "{named} and {more} more"),
    }
}

/// `2.txt, партия 1, Лена и Миша: не окончена`.
pub(super) fn set_aside(game: &Uncounted, language: Language) -> String {
    let (place, reason) = (game_place(&game.place, language), reason(game, language));
    match players(game, |_| true, language).as_str() {
        "" => format!("{place}: {reason}"),
        names => format!("{place}, {names}: {reason}"),
    }
}

pub(crate) fn reason(game: &Uncounted, language: Language) -> String {
    match &game.reason {
        Reason::IllegalLayout(is_at_fault) => {
            let names = players(game, |player| is_at_fault[player], language);
            say!(
                language,
                "не считается из-за неправильной расстановки ({names})",
                "void because of an illegal layout ({names})"
            )
        }
        Reason::FleetSeen => say!(
            language,
            "не считается: один из игроков видел чужой флот",
            "void: one player saw the other's fleet"
        ),
        Reason::Unfinished => say!(language, "не окончена", "unfinished"),
        Reason::Undecided => say!(
            language,
            "по записи нельзя определить победителя",
            "undecided: the record cannot tell who won"
        ),
        Reason::Unread {
            line,
            code: Code::Limit,
        } => say!(
            language,
            "не прочитана: в строке {line} превышен предел",
            "unreadable: a limit is passed at line {line}"
        ),
        Reason::Unread {
            line,
            code: Code::DoubtfulReading,
        } => say!(
            language,
            "у судьи есть вопрос к строке {line}",
            "the referee has a question about line {line}"
        ),
        Reason::Unread { line, .. } => say!(
            language,
            "не прочитана строка {line}",
            "line {line} is unreadable"
        ),
        Reason::File { russian, english } => language.pick(russian, english).clone(),
        Reason::UnknownPlayers(strangers) => {
            let each: Vec<_> = strangers
                .iter()
                .map(|own| stranger(own, language))
                .collect();
            each.join("; ")
        }
        Reason::OnePlayer(name) => {
            let name = brief(name);
            say!(
                language,
                "оба имени относятся к одному игроку из списка: {name}",
                "both names fit one player of the roster: {name}"
            )
        }
        Reason::Duplicate(first) => {
            let first = game_place(first, language);
            say!(
                language,
                "копия уже учтённой партии ({first})",
                "a copy of a game already counted ({first})"
            )
        }
    }
}

fn stranger(stranger: &Stranger, language: Language) -> String {
    let name = terms::quoted(&brief(&stranger.name), language);
    match listed(&stranger.candidates, language).as_str() {
        "" => say!(
            language,
            "имени {name} нет в списке игроков",
            "{name} is not in the roster"
        ),
        candidates => say!(
            language,
            "имя {name} может относиться к нескольким игрокам: {candidates}",
            "{name} fits several players: {candidates}"
        ),
    }
}

pub(crate) fn flaw(flaw: &Flaw, language: Language) -> String {
    match flaw {
        Flaw::Unreadable(error) => wording::read_failure(&error.cause, language),
        Flaw::Empty => say!(
            language,
            "в списке нет игроков; напишите по одному имени в строке",
            "the roster has no players; write one name on each line"
        ),
        Flaw::NoName { line } => say!(
            language,
            "в строке {line} нет имени; пишите так: Петя Иванов = Петя, Петька",
            "line {line} has no name; write it as: Robert Gray = Bob, Bobby"
        ),
        Flaw::TooLong { line, most } => say!(
            language,
            "в строке {line} имя длиннее {most} знаков; нужно по одному игроку в строке",
            "line {line} has a name of more than {most} characters; write one player on each line"
        ),
        Flaw::Shared {
            spelling,
            lines: [first, second],
        } => {
            let name = terms::quoted(&brief(spelling), language);
            say!(
                language,
                "имя {name} стоит у двух игроков, в строках {first} и {second}; оставьте его одному или допишите фамилии",
                "{name} is listed under two players, on lines {first} and {second}; leave it to one of them, or add surnames"
            )
        }
    }
}
