//! The standings as aligned text.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthStr;

use super::columns::Column;
use super::words;
use crate::Language;
use crate::language::say;
use crate::render::escape::{brief, escape};
use crate::render::paint::{BOLD, Paint, paragraph};
use crate::standings::{Likenesses, Score, Standings};

pub(crate) fn text(standings: &Standings, paint: Paint) -> String {
    let (language, apart) = (standings.language, &standings.set_aside);
    let heading = |words: &str| format!("\n{}\n", paint.apply(BOLD, words));
    let mut out = String::new();
    if !standings.rows.is_empty() {
        out += &players(standings, paint);
    }
    out += &(words::total(standings.games(), language) + "\n");
    if !apart.is_empty() {
        out += &heading(&words::apart_heading(apart.len(), language));
        out.extend(
            apart
                .iter()
                .map(|game| format!("  {}\n", words::set_aside(game, language))),
        );
    }
    if standings.likenesses.groups().next().is_some() {
        out += &heading(words::similar_heading(language));
        out += &draft_roster(&standings.likenesses, language);
    }
    out
}

fn players(standings: &Standings, paint: Paint) -> String {
    let (language, rows) = (standings.language, &standings.rows);
    let mut lines = vec![String::new(); rows.len() + 1];
    for column in Column::of(standings) {
        let heading = [column.heading(language).to_owned()].into_iter();
        let cells: Vec<_> = heading
            .chain(rows.iter().map(|row| column.cell(row, language)))
            .collect();
        // Padded by the room that text takes in a terminal, which `format!` does not know.
        let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            let padding = " ".repeat(width - cell.width());
            *line += &match column {
                Column::Player => format!("{cell}{padding}  "),
                _ => format!("{padding}{cell}  "),
            };
        }
    }
    let mut out = paint.apply(BOLD, lines.remove(0).trim_end()) + "\n";
    for (line, row) in lines.into_iter().zip(rows) {
        out += (line + &faults_by_kind(&row.score)).trim_end();
        out.push('\n');
    }
    out + "\n"
}

/// A roster to copy as it stands. A name that fits several people is a comment in it.
fn draft_roster(likenesses: &Likenesses, language: Language) -> String {
    let advice = language.pick(
        "Чтобы объединить их, проверьте список ниже, сохраните его в файл и добавьте к команде --roster ФАЙЛ. \
         После «=» стоят другие написания того же имени.",
        "To join them, check the roster below, save it to a file, and add --roster FILE to the command. \
         Other spellings of the same name follow “=”.",
    );
    let mut out = String::new();
    paragraph(&mut out, "", "", advice);
    out.push('\n');
    for (name, others) in likenesses
        .people
        .iter()
        .filter_map(|names| names.split_first())
    {
        let equals = if others.is_empty() { "" } else { " = " };
        out += &format!("  {}{equals}{}\n", escape(name), escape(&others.join(", ")));
    }
    for (name, people) in likenesses
        .unclear
        .iter()
        .filter_map(|names| names.split_first())
    {
        let (name, people) = (brief(name), words::listed(people, language));
        out += &say!(
            language,
            "  # Уточните в записи имя «{name}», оно подходит нескольким: {people}\n",
            "  # Give the whole of “{name}” in the record, since it fits several: {people}\n"
        );
    }
    out
}

/// `false-miss ×2, out-of-turn ×1`.
fn faults_by_kind(score: &Score) -> String {
    let mut kinds: Vec<_> = score.faults.iter().collect();
    kinds.sort_by_key(|&(_, count)| Reverse(count));
    let kinds = kinds
        .iter()
        .map(|(code, count)| format!("{} ×{count}", code.name()));
    kinds.collect::<Vec<_>>().join(", ")
}
