//! The standings as a Russian Excel opens them: a byte-order mark, `;`, CRLF and a decimal comma.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::columns::Column;
use super::words;
use crate::render::escape::escape;
use crate::standings::Standings;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The words that a spreadsheet takes for part of a date, whole or cut short.
const MONTHS: &str = "январь января февраль февраля марта апрель апреля май мая июнь июня июль июля \
    августа сентябрь сентября октябрь октября ноябрь ноября декабрь декабря \
    january february march april may june july august september october november december";

pub(crate) fn sheet(standings: &Standings) -> String {
    let rows = rows(standings);
    let width = rows.first().map_or(0, Vec::len);
    let mut sheet = WriterBuilder::new()
        .delimiter(b';')
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{feff}"));
    for mut cells in rows {
        cells.resize(width, String::new());
        // Split on commas by mistake, a row keeps only its first cell's quotes in force.
        cells
            .iter_mut()
            .skip(1)
            .for_each(|cell| *cell = safe_between_commas(cell));
        // Rows of one width, written to memory, cannot fail.
        let _ = sheet.write_record(cells);
    }
    String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into_owned()
}

fn rows(standings: &Standings) -> Vec<Vec<String>> {
    let (language, codes) = (standings.language, standings.codes());
    // A spreadsheet's formulas count on a column's place, so none is left out and new ones come last.
    let results = [
        Column::Place,
        Column::Player,
        Column::Games,
        Column::Wins,
        Column::Losses,
    ];
    let shooting = language.pick(
        ["Выстрелы", "Попадания", "Точность (%)"],
        ["Shots", "Hits", "Accuracy (%)"],
    );
    let last = [Column::Faults, Column::Points, Column::Draws, Column::Byes];
    let heading = |column: Column| column.heading(language);
    let headings = results
        .map(heading)
        .into_iter()
        .chain(shooting)
        .chain(last.map(heading));
    let headings = headings.chain(codes.iter().map(|code| code.name()));
    let mut rows = vec![headings.map(str::to_owned).collect()];
    for row in &standings.rows {
        let (name, score) = (words::player_label(&row.name, row, language), &row.score);
        let mut cells = vec![row.place.to_string(), as_text(&name)];
        let results = [
            score.games(),
            score.wins,
            score.losses,
            score.shots,
            score.hits,
        ];
        cells.extend(results.map(|count| count.to_string()));
        cells.extend([or_blank(score.percent()), score.fault_count().to_string()]);
        let half = if score.halves() % 2 == 1 { ",5" } else { "" };
        cells.push(format!("{}{half}", score.halves() / 2));
        cells.extend([score.draws, score.byes].map(|count| count.to_string()));
        cells.extend(
            codes
                .iter()
                .map(|code| score.faults.get(code).unwrap_or(&0).to_string()),
        );
        rows.push(cells);
    }
    let mut section = |headings: &[&str], entries: Vec<Vec<String>>| {
        if !entries.is_empty() {
            rows.extend([
                Vec::new(),
                headings.iter().map(|&heading| heading.to_owned()).collect(),
            ]);
            rows.extend(entries);
        }
    };
    let set_aside = standings.set_aside.iter().map(|game| {
        vec![
            as_text(&game.place.file),
            or_blank(game.place.game),
            as_text(&words::players(game, |_| true, language)),
            words::reason(game, language),
        ]
    });
    let headings = language.pick(
        ["Не учтено: файл", "Партия", "Игроки", "Причина"],
        ["Not counted: file", "Game", "Players", "Reason"],
    );
    section(&headings, set_aside.collect());
    let similar = standings.likenesses.groups();
    let similar = similar.map(|names| vec![as_text(&words::listed(names, language))]);
    section(&[words::similar_heading(language)], similar.collect());
    rows
}

fn or_blank(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// Puts an apostrophe before what a spreadsheet would run as a formula or turn into a value.
fn as_text(text: &str) -> String {
    let may_be_formula = text.starts_with(char::is_whitespace) || text.starts_with(FORMULA_SIGNS);
    // The writer would leave «NaN» unquoted.
    match may_be_formula || may_be_value(text) || text.parse::<f64>().is_ok() {
        true => format!("'{}", escape(text)),
        false => escape(text).into_owned(),
    }
}

/// Puts an apostrophe after each comma that a formula follows.
fn safe_between_commas(text: &str) -> String {
    let guard = |piece: &str| match piece
        .trim_start_matches([' ', '"'])
        .starts_with(FORMULA_SIGNS)
    {
        true => format!("'{piece}"),
        false => piece.to_owned(),
    };
    text.split(',').map(guard).collect::<Vec<_>>().join(",")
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
            "＝A1",
            "＋7",
            "－x",
            "＠Лена",
            "Nan",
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
