//! The standings as aligned text.

use std::cmp::Reverse;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{game_place, names, player_label, reason, result_headings};
use crate::Language;
use crate::language::say;
use crate::render::escape::brief;
use crate::render::paint::{BOLD, Paint};
use crate::standings::{Row, Score, Standings};

const COLUMNS: usize = 7;
const NAME_COLUMN: usize = 1;

type Cells = [String; COLUMNS];

pub(crate) fn write(
    out: &mut impl Write,
    standings: &Standings,
    language: Language,
    paint: Paint,
) -> io::Result<()> {
    if !standings.rows.is_empty() {
        write_players(out, &standings.rows, language, paint)?;
    }
    let (counted, apart) = (standings.games, standings.set_aside.len());
    let total = say!(
        language,
        "Учтено партий: {counted}.",
        "Games counted: {counted}."
    );
    writeln!(out, "{total}")?;
    if apart > 0 {
        let heading = say!(language, "Не учтено: {apart}", "Not counted: {apart}");
        writeln!(out, "\n{}", paint.apply(BOLD, &heading))?;
    }
    for game in &standings.set_aside {
        let (place, reason) = (game_place(&game.place, language), reason(game, language));
        match names(game, |_| true, language).as_str() {
            "" => writeln!(out, "  {place}: {reason}")?,
            names => writeln!(out, "  {place}, {names}: {reason}")?,
        }
    }
    Ok(())
}

fn write_players(
    out: &mut impl Write,
    rows: &[Row],
    language: Language,
    paint: Paint,
) -> io::Result<()> {
    let [place, name, games, wins, losses] = result_headings(language);
    let [accuracy, faults] = language.pick(["Точность", "Ошибки"], ["Accuracy", "Faults"]);
    let headings = [place, name, games, wins, losses, accuracy, faults].map(str::to_owned);
    let mut widths = headings.each_ref().map(|heading| heading.width());
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(cells(row, language)) {
            *width = cell.width().max(*width);
        }
    }
    writeln!(out, "{}", paint.apply(BOLD, &aligned(&headings, widths)))?;
    for row in rows {
        let line = aligned(&cells(row, language), widths);
        match faults_by_kind(&row.score).as_str() {
            "" => writeln!(out, "{line}")?,
            kinds => writeln!(out, "{line}  {kinds}")?,
        }
    }
    writeln!(out)
}

fn cells(row: &Row, language: Language) -> Cells {
    let Row {
        place,
        entrant,
        score,
    } = row;
    [
        place.to_string(),
        player_label(&brief(&entrant.name), entrant.only_in.as_ref(), language),
        score.games().to_string(),
        score.wins.to_string(),
        score.losses.to_string(),
        score
            .percent()
            .map_or("—".to_owned(), |percent| format!("{percent}%")),
        score.fault_count().to_string(),
    ]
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
