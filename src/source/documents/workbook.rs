//! An Excel workbook: every sheet in turn, a row to a line.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx, XlsxError};

use super::lines::{Lines, Table};
use crate::source::failure::{Foreign, Stop};

pub(super) fn text(bytes: &[u8]) -> Result<String, Stop> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).or(Err(Foreign::Damaged))?;
    let mut lines = Lines::default();
    for name in workbook.sheet_names() {
        // Cell by cell: a whole range would fill in all that lies between two far corners.
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.or(Err(Foreign::Damaged))?,
        };
        let (mut table, mut row, mut column) = (Table::default(), 0, 0);
        while let Some(cell) = cells.next_cell().or(Err(Foreign::Damaged))? {
            let (own_row, own_column) = cell.get_position();
            if own_row != row {
                table.end_row(1)?;
                table.end_row(own_row.saturating_sub(row).saturating_sub(1) as usize)?;
                column = 0;
            }
            table.push_cell("", own_column.saturating_sub(column) as usize)?;
            table.push_cell(&shown(cell.get_value().clone().into()), 1)?;
            (row, column) = (own_row, own_column.saturating_add(1));
        }
        table.end_row(1)?;
        lines.push_table(table)?;
    }
    Ok(lines.take())
}

fn shown(value: Data) -> String {
    let Data::DateTime(moment) = value else {
        return value.to_string();
    };
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    match moment.as_f64() < 1.0 {
        true => format!("{hour}:{minute:02}"),
        false => format!("{day:02}.{month:02}.{year}"),
    }
}
