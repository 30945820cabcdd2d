//! Draws a sheet of shots, or a fleet that no list would give back with all its marks.

use crate::game::{Cell, CellSet, Heading, Player, Size};
use crate::record::{Fleet, Marks, Record, SheetSource};
use crate::render::wording::terms;

pub(super) fn of_marks(record: &Record, shooter: Player, marks: &Marks) -> String {
    let cells = [marks.crossed(), marks.dotted(), marks.unknown];
    of_shots(record.rules.board, declared_letters(record, shooter), cells)
}

pub(in crate::mend) fn of_shots(
    board: Size,
    letters: Option<&Heading>,
    [crosses, dots, unknown]: [CellSet; 3],
) -> String {
    let sign = |cell| match cell {
        _ if unknown.contains(cell) => '?',
        _ if crosses.contains(cell) => '×',
        _ if dots.contains(cell) => '•',
        _ => '_',
    };
    draw(holding(board, crosses | dots | unknown), letters, sign)
}

pub(super) fn of_fleet(record: &Record, owner: Player, fleet: &Fleet) -> String {
    let (decks, marks) = (fleet.decks(), fleet.marks.as_ref());
    let [crosses, dots] = marks
        .map(|own| [own.crossed(), own.dotted()])
        .unwrap_or_default();
    let sign = |cell| match marks {
        _ if fleet.unknown.contains(cell) => '?',
        _ if crosses.contains(cell) => '×',
        _ if decks.contains(cell) => '■',
        _ if dots.contains(cell) => '•',
        Some(_) => '_',
        None => '.',
    };
    draw(
        holding(record.rules.board, decks | dots | fleet.unknown),
        declared_letters(record, owner),
        sign,
    )
}

/// A row of letters declares a heading, so it is drawn only where one was declared.
fn declared_letters(record: &Record, player: Player) -> Option<&Heading> {
    let sheet = &record.sheets[player];
    matches!(sheet.source, SheetSource::Declared(_)).then_some(&sheet.heading)
}

/// The board, grown to take in any cells that were drawn off it.
fn holding(board: Size, cells: CellSet) -> Size {
    cells.iter().fold(board, |size, cell| Size {
        columns: size.columns.max(cell.column),
        rows: size.rows.max(cell.row),
    })
}

pub(in crate::mend) fn draw(
    size: Size,
    letters: Option<&Heading>,
    sign: impl Fn(Cell) -> char,
) -> String {
    let width = size.rows.to_string().len();
    let line = |label: &str, sign: &dyn Fn(u8) -> char| {
        let mut line = format!("{label:>width$}");
        line.extend((1..=size.columns).flat_map(|column| [' ', sign(column)]));
        line
    };
    let top = letters.map(|heading| {
        line("", &|column| {
            let name = terms::cell(heading, Cell::new(column, 1));
            name.chars().next().unwrap_or(' ')
        })
    });
    let row = |row: u8| line(&row.to_string(), &|column| sign(Cell::new(column, row)));
    let lines: Vec<String> = top.into_iter().chain((1..=size.rows).map(row)).collect();
    lines.join("\n")
}
