//! The standings and the crosstable on one page, to hang on a wall or send to parents.

use maud::{Markup, html};

use super::words::{self, NAME_COLUMN};
use crate::language::say;
use crate::render::escape::brief;
use crate::render::page::document::Document;
use crate::standings::{Standings, StandingsRow};

/// The most players whose crosstable shares an A4 page with the standings; page.css is laid out to match.
const MOST_CROSSED: usize = 32;

pub(crate) fn page(standings: &Standings) -> String {
    let (language, players) = (standings.language, standings.rows.len());
    let unnamed = || say!(language, "Турнир по морскому бою", "Battleship tournament");
    let title = standings.event.as_deref().map_or_else(unnamed, brief);
    let document = Document {
        language,
        title: &title,
        style: include_str!("page.css"),
        script: None,
    };
    let density = match players {
        ..=8 => "few",
        9..=16 => "some",
        25..=MOST_CROSSED => "most",
        _ => "many",
    };
    document.around(html! {
        main class=(density) {
            h1 { (title) }
            @if players > 0 {
                (ranking(standings))
                @if players <= MOST_CROSSED { (crosstable(standings)) } @else {
                    p { (say!(
                        language,
                        "Таблица встреч не помещается на страницу: игроков {players}, а места хватает для {MOST_CROSSED}.",
                        "The crosstable is left out: there are {players} players, and a page has room for {MOST_CROSSED}."
                    )) }
                }
            }
            p { (words::total(standings.games, language)) }
            (footnotes(standings))
        }
    })
}

/// A table that scrolls sideways where a phone is too narrow for it.
fn titled(title: &str, class: &str, table: Markup) -> Markup {
    html! {
        h2 { (title) }
        .scroll role="region" tabindex="0" aria-label=(title) { table class=(class) { (table) } }
    }
}

fn ranking(standings: &Standings) -> Markup {
    let language = standings.language;
    let table = html! {
        thead { tr {
            @for (column, heading) in words::headings(language).into_iter().enumerate() {
                th.name[column == NAME_COLUMN] scope="col" { span { (heading) } }
            }
        } }
        tbody { @for row in &standings.rows {
            tr.leader[row.place == 1 && row.score.wins > 0] {
                @for (column, cell) in words::cells(row, language).into_iter().enumerate() {
                    @if column == NAME_COLUMN { th.name scope="row" { (cell) } } @else { td { (cell) } }
                }
            }
        } }
    };
    titled(language.pick("Итоги", "Standings"), "ranking", table)
}

fn crosstable(standings: &Standings) -> Markup {
    let (language, rows) = (standings.language, &standings.rows);
    let name = |row: &StandingsRow| words::player_label(&brief(&row.name), row, language);
    let table = html! {
        thead { tr {
            th.name scope="col" { (words::headings(language)[NAME_COLUMN]) }
            @for (number, row) in (1..).zip(rows) { th scope="col" title=(name(row)) { (number) } }
        } }
        tbody { @for (number, row) in (1..).zip(rows) {
            tr {
                th.name scope="row" { small { (number) } " " (name(row)) }
                @for (column, opponent) in (1..).zip(rows) {
                    @if column == number { td.own {} } @else { (meeting(standings, row, opponent)) }
                }
            }
        } }
    };
    html! {
        (titled(language.pick("Таблица встреч", "Crosstable"), "cross", table))
        p.key { (language.pick(
            "Над столбцом — номер соперника. 1 — победа, 0 — поражение, 2:1 — счёт нескольких партий.",
            "Each column has an opponent's number. 1 is a win, 0 a loss, and 2:1 the score of several games.",
        )) }
    }
}

fn meeting(standings: &Standings, player: &StandingsRow, opponent: &StandingsRow) -> Markup {
    let (wins, losses) = (
        standings.wins_over(player, opponent),
        standings.wins_over(opponent, player),
    );
    html! {
        td.won[wins > losses] {
            @match wins + losses {
                0 => {}
                1 => (wins),
                _ => small { (wins) ":" (losses) },
            }
        }
    }
}

fn footnotes(standings: &Standings) -> Markup {
    let (language, apart) = (standings.language, &standings.set_aside);
    let groups: Vec<_> = standings.likenesses.groups().collect();
    html! {
        @if !apart.is_empty() {
            h2 { (words::apart_heading(apart.len(), language)) }
            ul { @for game in apart { li { (words::set_aside(game, language)) } } }
        }
        @if !groups.is_empty() {
            h2 { (words::similar_heading(language)) }
            ul { @for names in groups { li { (words::listed(names, language)) } } }
        }
    }
}
