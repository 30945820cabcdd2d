//! The standings as aligned text.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthStr;

use super::words::{self, COLUMNS, NAME_COLUMN};
use crate::Language;
use crate::language::say;
use crate::render::escape::{brief, escape};
use crate::render::paint::{BOLD, Paint, paragraph};
use crate::standings::{Likenesses, Score, Standings, StandingsRow};

type Cells = [String; COLUMNS];

pub(crate) fn text(standings: &Standings, paint: Paint) -> String {
    let (language, apart) = (standings.language, &standings.set_aside);
    let heading = |words: &str| format!("\n{}\n", paint.apply(BOLD, words));
    let mut out = String::new();
    if !standings.rows.is_empty() {
        out += &players(&standings.rows, language, paint);
    }
    out += &(words::total(standings.games, language) + "\n");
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

fn players(rows: &[StandingsRow], language: Language, paint: Paint) -> String {
    let headings = words::headings(language).map(str::to_owned);
    let mut widths = headings.each_ref().map(|heading| heading.width());
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(words::cells(row, language)) {
            *width = cell.width().max(*width);
        }
    }
    let mut out = paint.apply(BOLD, &aligned(&headings, widths)) + "\n";
    for row in rows {
        let line =
            aligned(&words::cells(row, language), widths) + "  " + &faults_by_kind(&row.score);
        out += line.trim_end();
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

/// Padded by the room that text takes in a terminal, which `format!` does not know.
fn aligned(cells: &Cells, widths: [usize; COLUMNS]) -> String {
    let padded: Cells = std::array::from_fn(|column| {
        let cell = &cells[column];
        let padding = " ".repeat(widths[column] - cell.width());
        match column {
            NAME_COLUMN => format!("{cell}{padding}"),
            _ => format!("{padding}{cell}"),
        }
    });
    padded.join("  ")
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
