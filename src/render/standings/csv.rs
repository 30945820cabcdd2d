//! The standings as a Russian Excel opens them: a byte-order mark, `;`, CRLF and whole numbers.

use std::io::{self, Write};

use csv::{Terminator, WriterBuilder};

use super::{names, player_label, reason, result_headings};
use crate::Language;
use crate::render::escape::escape;
use crate::standings::{Row, Standings};

/// The words that a spreadsheet takes for part of a date, whole or cut short.
const MONTHS: &str = "январь января февраль февраля марта апрель апреля май мая июнь июня июль июля \
    августа сентябрь сентября октябрь октября ноябрь ноября декабрь декабря \
    january february march april may june july august september october november december";

pub(crate) fn write(
    out: &mut impl Write,
    standings: &Standings,
    language: Language,
) -> io::Result<()> {
    let codes = standings.codes();
    let shooting = language.pick(
        ["Выстрелы", "Попадания", "Точность (%)", "Ошибки"],
        ["Shots", "Hits", "Accuracy (%)", "Faults"],
    );
    let headings = result_headings(language).into_iter().chain(shooting);
    let headings = headings.chain(codes.iter().map(|code| code.name()));
    let headings: Vec<_> = headings.map(str::to_owned).collect();
    let width = headings.len();

    out.write_all("\u{feff}".as_bytes())?;
    let mut sheet = WriterBuilder::new()
        .delimiter(b';')
        .terminator(Terminator::CRLF)
        .from_writer(out);
    let mut write_row = |mut cells: Vec<String>| {
        cells.resize(width, String::new());
        sheet.write_record(cells).map_err(into_io)
    };
    write_row(headings)?;
    for Row {
        place,
        entrant,
        score,
    } in &standings.rows
    {
        let name = player_label(&entrant.name, entrant.only_in.as_ref(), language);
        let mut cells = vec![place.to_string(), as_text(&name)];
        let results = [
            score.games(),
            score.wins,
            score.losses,
            score.shots,
            score.hits,
        ];
        cells.extend(results.map(|count| count.to_string()));
        cells.push(or_blank(score.percent()));
        cells.push(score.fault_count().to_string());
        cells.extend(
            codes
                .iter()
                .map(|code| score.faults.get(code).unwrap_or(&0).to_string()),
        );
        write_row(cells)?;
    }
    if !standings.set_aside.is_empty() {
        let headings = language.pick(
            ["Не учтено: файл", "Партия", "Игроки", "Причина"],
            ["Not counted: file", "Game", "Players", "Reason"],
        );
        write_row(Vec::new())?;
        write_row(headings.map(str::to_owned).into())?;
    }
    for game in &standings.set_aside {
        write_row(vec![
            as_text(&game.place.file),
            or_blank(game.place.game),
            as_text(&names(game, |_| true, language)),
            reason(game, language),
        ])?;
    }
    sheet.flush()
}

/// Keeps the error's kind, by which a closed pipe is told from a full disk.
fn into_io(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}

fn or_blank(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// Puts an apostrophe before what a spreadsheet would run as a formula or turn into a value.
fn as_text(text: &str) -> String {
    let may_be_formula =
        text.starts_with(char::is_whitespace) || text.starts_with(['=', '+', '-', '@']);
    match may_be_formula || may_be_value(text) {
        true => format!("'{}", escape(text)),
        false => escape(text).into_owned(),
    }
}

/// `007`, `1-2`, `1e5`, `8 марта`: digits with no word that would make them plain text.
fn may_be_value(text: &str) -> bool {
    let is_part_of_value = |word: &str| {
        let is_month = || MONTHS.split(' ').any(|month| month.starts_with(word));
        matches!(word, "" | "e" | "е" | "am" | "pm") || word.chars().count() >= 3 && is_month()
    };
    let lower = text.to_lowercase();
    lower.contains(|c: char| c.is_ascii_digit())
        && lower
            .split(|c: char| !c.is_alphabetic())
            .all(is_part_of_value)
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn formulas_numbers_and_dates_are_marked_as_text() {
        for text in [
            "=A1",
            "+7",
            "-x",
            "@Лена",
            " =A1",
            "007",
            "1.2",
            "1-2",
            "1e5",
            "8 Марта",
            "May 5",
        ] {
            assert_eq!(as_text(text), format!("'{text}"));
        }
        assert_eq!(as_text("\t=A1"), "' =A1");
        assert_eq!(as_text("\r=A1"), "'\\u{d}=A1");
    }

    #[test]
    fn ordinary_names_are_left_alone() {
        for text in ["Лена", "Марта", "Марина 2", "Анна-Мария", "5А", "1.txt", ""]
        {
            assert_eq!(as_text(text), text);
        }
    }
}
