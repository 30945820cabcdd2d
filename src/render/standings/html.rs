//! The standings and the crosstable on one page, to hang on a wall or send to parents.

use maud::{Markup, html};

use super::columns::{Column, quarters};
use super::words;
use crate::language::say;
use crate::render::escape::brief;
use crate::render::page::document::Document;
use crate::standings::Standings;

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
            p { (words::total(standings.games(), language)) }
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
    let (language, columns) = (standings.language, Column::of(standings));
    let table = html! {
        thead { tr {
            @for &column in &columns {
                th.name[column == Column::Player] scope="col" { span { (column.heading(language)) } }
            }
        } }
        tbody { @for row in &standings.rows {
            tr.leader[row.place == 1 && row.score.halves() > 0] {
                @for &column in &columns {
                    @let cell = column.cell(row, language);
                    @if column == Column::Player { th.name scope="row" { (cell) } }
                    @else { td.points[column == Column::Points] { (cell) } }
                }
            }
        } }
    };
    titled(language.pick("Итоги", "Standings"), "ranking", table)
}

fn crosstable(standings: &Standings) -> Markup {
    let (language, rows) = (standings.language, &standings.rows);
    let (name, halves) = (
        |row| Column::Player.cell(row, language),
        standings.crosstable(),
    );
    let between = |one: usize, other: usize| halves.get(&[one - 1, other - 1]).copied();
    let table = html! {
        thead { tr {
            th.name scope="col" { (Column::Player.heading(language)) }
            @for (number, row) in (1..).zip(rows) { th scope="col" title=(name(row)) { (number) } }
        } }
        tbody { @for (number, row) in (1..).zip(rows) {
            tr {
                th.name scope="row" { small { (number) } " " (name(row)) }
                @for column in 1..=rows.len() {
                    @if column == number { td.own {} }
                    @else { (meeting(between(number, column).zip(between(column, number)))) }
                }
            }
        } }
    };
    html! {
        (titled(language.pick("Таблица встреч", "Crosstable"), "cross", table))
        p.key { (language.pick(
            "Над столбцом — номер соперника. 1 — победа, ½ — ничья, 0 — поражение, 2:1 — счёт нескольких партий.",
            "Each column has an opponent's number. 1 is a win, ½ a draw, 0 a loss, and 2:1 the score of several games.",
        )) }
    }
}

/// From the half-points that each has from the other.
fn meeting(halves: Option<(u64, u64)>) -> Markup {
    html! {
        td.won[halves.is_some_and(|(own, other)| own > other)] {
            @match halves {
                None => {}
                Some((own, other)) if own + other == 2 => (quarters(2 * own)),
                Some((own, other)) => small { (quarters(2 * own)) ":" (quarters(2 * other)) },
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
