//! Sheets that were read from photos, as a plain record.

use super::grid::{Drawn, Grid, GridRole};
use super::picture::{PhotoError, Picture};
use super::sheet::{self, USUAL_SIZES};
use crate::Language;
use crate::game::{Alphabet, Heading, Size};
use crate::language::say;

/// The sheet in a picture's file.
pub(crate) fn of_file(bytes: &[u8], language: Language) -> Result<String, PhotoError> {
    let grids = sheet::read(&Picture::decode(bytes)?.pyramid, &USUAL_SIZES)?;
    Ok(record(&[&grids], language))
}

/// One sheet is left without a name, so that it can be pooled with any other.
pub(crate) fn record(sheets: &[&[Grid]], language: Language) -> String {
    let lack = match sheets.iter().any(|grids| grids.len() < 2) {
        true => language.pick(
            "; из двух полей листка нашлось только одно",
            "; only one of a sheet's two grids was found",
        ),
        false => "",
    };
    let mut text = say!(
        language,
        "Морской бой\nНе сверено: прочитано с фотографии командой morboy scan{lack}\n",
        "Battleship\nUnchecked: read from a photo by morboy scan{lack}\n"
    );
    let first = sheets.iter().find_map(|grids| grids.first());
    if let Some(size) = first.map(|grid| grid.mesh.size)
        && !USUAL_SIZES.contains(&size)
    {
        let Size { columns, rows } = size;
        text += &say!(
            language,
            "Поле: {columns}×{rows}\n",
            "Board: {columns}×{rows}\n"
        );
    }
    for (grids, number) in sheets.iter().zip(1..) {
        if sheets.len() > 1 {
            text += &say!(language, "\nИмя: Игрок {number}", "\nName: Player {number}");
        }
        text.extend(grids.iter().map(|grid| section(grid, language)));
    }
    text
}

fn section(grid: &Grid, language: Language) -> String {
    let size = grid.mesh.size;
    let is_deck = |own: &Drawn| matches!(own, Drawn::Deck | Drawn::CrossedDeck);
    let title = match grid.role {
        Some(GridRole::Fleet) => language.pick("Мой флот", "My fleet"),
        None if grid.cells.iter().any(is_deck) => language.pick("Мой флот", "My fleet"),
        _ => language.pick("Мои выстрелы", "My shots"),
    };
    let mut text = format!("\n{title}\n  ");
    let alphabet = language.pick(Alphabet::Cyrillic, Alphabet::Latin);
    for letter in Heading::standard(alphabet, size.columns).letters() {
        text.extend([' ', letter.as_char()]);
    }
    for (cell, drawn) in size.cells().zip(&grid.cells) {
        if cell.column == 1 {
            text += &format!("\n{:2}", cell.row);
        }
        let sign = match drawn {
            _ if grid.unsure.contains(&cell) => '?',
            Drawn::Empty => '_',
            Drawn::Dot => '•',
            Drawn::Deck => '■',
            Drawn::Cross | Drawn::CrossedDeck => '×',
        };
        text.extend([' ', sign]);
    }
    text + "\n"
}
