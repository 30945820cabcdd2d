//! The words that every form of the standings shares.

use crate::Language;
use crate::game::{ByPlayer, Player};
use crate::language::say;
use crate::record::Key;
use crate::referee::Code;
use crate::render::escape::{brief, escape};
use crate::render::wording::{self, terms};
use crate::ruling::Case;
use crate::standings::{Flaw, GamePlace, LONGEST_NAME, Reason, StandingsRow, Stranger, Uncounted};

/// How many candidates for one name a sentence gives.
const MOST_NAMED: usize = 6;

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
    let within = match (place.line, place.game) {
        (Some(line), _) => say!(language, "строка {line}", "line {line}"),
        (_, Some(game)) => say!(language, "партия {game}", "game {game}"),
        _ => return file.into_owned(),
    };
    if file.is_empty() {
        within
    } else {
        format!("{file}, {within}")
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
    let [one, other] = Player::BOTH.map(|own| players(game, |player| player == own, language));
    let detail = match &game.reason {
        Reason::IllegalLayout(is_at_fault) => players(game, |player| is_at_fault[player], language),
        Reason::Unfinished(ByPlayer([own, theirs])) => format!("{one} — {own}, {other} — {theirs}"),
        Reason::Twice(place) | Reason::Duplicate(place) => game_place(place, language),
        Reason::OnePlayer(name) => brief(name),
        Reason::Disputed(case) => disputed(case, language),
        reason => {
            let each = reason.strangers().iter().map(|own| stranger(own, language));
            Vec::from_iter(each).join("; ")
        }
    };
    let reason = &game.reason;
    say!(
        language,
        match reason {
            Reason::IllegalLayout(_) =>
                "не считается из-за неправильной расстановки ({detail})"
                    / "void because of an illegal layout ({detail})",
            Reason::FleetSeen =>
                "не считается: один из игроков видел чужой флот"
                    / "void: one player saw the other's fleet",
            Reason::NoContest => "не состоялась" / "void: it did not take place",
            Reason::Unplayed => "ещё не сыграна" / "not yet played",
            Reason::Unfinished(_) =>
                "не окончена; подбито чужих палуб: {detail}" / "unfinished; decks hit: {detail}",
            Reason::OneSheet =>
                "есть листок только одного игрока; добавьте второй и напишите на каждом «Соперник: имя»"
                    / "there is only one player's sheet; add the other, and write “Opponent: name” on each",
            Reason::Twice(_) =>
                "в этом туре записано дважды ({detail}); оставьте одну запись"
                    / "entered twice in this round ({detail}); keep one entry",
            Reason::Undecided =>
                "по записи нельзя определить победителя"
                    / "undecided: the record cannot tell who won",
            Reason::Unread(line, Code::Limit) =>
                "не прочитана: в строке {line} превышен предел"
                    / "unreadable: a limit is passed at line {line}",
            Reason::Unread(line, Code::DoubtfulReading) =>
                "у судьи есть вопрос к строке {line}"
                    / "the referee has a question about line {line}",
            Reason::Unread(line, _) if game.place.line == Some(*line) =>
                "итог не прочитан; пишите так: Петя – Маша 1:0"
                    / "the result is unreadable; write it as: Ann – Bob 1:0",
            Reason::Unread(line, _) => "не прочитана строка {line}" / "line {line} is unreadable",
            Reason::File(russian, english) => "{russian}" / "{english}",
            Reason::Disputed(_) | Reason::UnknownPlayers(_) => "{detail}" / "{detail}",
            Reason::OnePlayer(_) =>
                "оба имени относятся к одному игроку из списка: {detail}"
                    / "both names fit one player of the roster: {detail}",
            Reason::Duplicate(_) =>
                "копия уже учтённой партии ({detail})"
                    / "a copy of a game already counted ({detail})",
        }
    )
}

/// The remedy that every other output gives, and the line by which the person in charge can overrule it.
fn disputed(case: &Case, language: Language) -> String {
    let remedy = wording::result(case);
    let name = brief(case.name(case.verdict.standing.winner().unwrap_or(Player::One)));
    let key = terms::key(Key::Decision, case.record.language);
    let line = terms::quoted(&format!("{key}: {name}"), language);
    say!(
        language,
        "спорная. {remedy} Если решите иначе, допишите в запись строку {line}, с этим или другим именем",
        "disputed. {remedy} To decide otherwise, add {line} to the record, with that name or the other"
    )
}

pub(super) fn unwritable(name: &str, language: Language) -> String {
    let name = terms::quoted(&brief(name), language);
    say!(
        language,
        "имя {name} в строке с итогом прочиталось бы иначе; уберите из него тире, двоеточие или номер",
        "{name} would be misread in a result line; take the dash, colon or number out of it"
    )
}

pub(super) fn stranger(stranger: &Stranger, language: Language) -> String {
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
        Flaw::Unwritable(name) => unwritable(name, language),
        Flaw::System(line) => say!(
            language,
            "в строке {line} нужна система «швейцарская» или «круговая»",
            "the system on line {line} must be “swiss” or “round-robin”"
        ),
        Flaw::NoName(line) => say!(
            language,
            "в строке {line} нет имени; пишите так: Петя Иванов = Петя, Петька",
            "line {line} has no name; write it as: Robert Gray = Bob, Bobby"
        ),
        Flaw::TooLong(line) => say!(
            language,
            "в строке {line} имя длиннее {LONGEST_NAME} знаков; нужно по одному игроку в строке",
            "line {line} has a name of more than {LONGEST_NAME} characters; write one player on each line"
        ),
        Flaw::Shared(spelling, [first, second]) => {
            let name = terms::quoted(&brief(spelling), language);
            say!(
                language,
                "имя {name} стоит у двух игроков, в строках {first} и {second}; оставьте его одному или допишите фамилии",
                "{name} is listed under two players, on lines {first} and {second}; leave it to one of them, or add surnames"
            )
        }
    }
}
