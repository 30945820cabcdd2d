//! Finds the grids in a table, and shows their painted and merged cells by signs.

use super::lines::unstruck;
use super::table::{Area, Place, REACH, Table};
use crate::game::MAX_SIDE;
use crate::record::{Limit, PAINTED};

const SIDE: usize = MAX_SIDE as usize;
const CROSSES: [&str; 8] = ["X", "x", "Х", "х", "×", "✕", "✖", "❌"];
const DOTS: [&str; 9] = ["•", "·", "∙", ".", "o", "O", "о", "О", "*"];

pub(super) fn redrawn(mut table: Table) -> Result<Table, Limit> {
    let places = table.texts.keys();
    let grids = Vec::from_iter(places.filter_map(|&place| grid_under(&table, place)));
    for grid in &grids {
        relabel(&mut table, grid);
        redraw(&mut table, grid, "")?;
    }
    if grids.is_empty() && is_bare_grid(&table) {
        // With no labels, water that is left blank would not show how large the grid is.
        let whole = Area::new((0, 0), table.size.0, table.size.1);
        redraw(&mut table, &whole, "_")?;
    }
    Ok(table)
}

/// In a grid a strike changes nothing.
fn text(table: &Table, place: Place) -> &str {
    table.texts.get(&place).map_or("", |own| unstruck(own))
}

/// A number or a letter.
fn is_label(cell: &str) -> bool {
    let label = cell.trim_end_matches(['.', ')']);
    label.parse::<u8>().is_ok() || label.parse().is_ok_and(char::is_alphabetic)
}

/// The grid whose first column is labelled here, and whose rows are labelled to the left.
fn grid_under(table: &Table, (row, first): Place) -> Option<Area> {
    let side = first.checked_sub(1).filter(|&side| side < REACH)?;
    let labels = |place: &Place| is_label(text(table, *place));
    let count = |at: &dyn Fn(usize) -> Place| (0..SIDE).map(at).take_while(labels).count();
    if labels(&(row, side)) {
        return None;
    }
    let columns = Some(count(&|at| (row, first + at))).filter(|&own| own >= 3)?;
    let [a, b, c] = [0, 1, 2].map(|at| text(table, (row, first + at)));
    let rows = count(&|at| (row + 1 + at, side));
    (a != b && b != c && a != c && rows >= 3).then(|| Area::new((row + 1, first), rows, columns))
}

fn is_bare_grid(table: &Table) -> bool {
    let is_sign = |own: &str| {
        own.chars().count() == 1 && !is_label(own) || CROSSES.contains(&own) || DOTS.contains(&own)
    };
    let sides = [table.size.0, table.size.1];
    (table.fills.iter().any(|own| own.1.is_some()) || !table.anchors.is_empty())
        && sides.iter().all(|side| (5..=SIDE).contains(side))
        && table.texts.values().all(|own| is_sign(unstruck(own)))
}

/// Word's count may run on from another grid's.
fn relabel(table: &mut Table, grid: &Area) {
    let (top, side) = (grid.rows.start - 1, grid.columns.start - 1);
    let over = grid.columns.clone().map(|column| (top, column));
    for place in over.chain(grid.rows.clone().map(|row| (row, side))) {
        let label = match text(table, place) {
            number if table.is_counted && number.ends_with('.') => {
                (place.0 - top + place.1 - side).to_string()
            }
            label => label.to_owned(),
        };
        table.texts.insert(place, label);
    }
}

fn redraw(table: &mut Table, grid: &Area, blank: &str) -> Result<(), Limit> {
    let is_inside = |own: &Place| grid.rows.contains(&own.0) && grid.columns.contains(&own.1);
    let cell = |place| {
        let anchor = Some(table.anchor(place)).filter(is_inside).unwrap_or(place);
        (text(table, anchor), table.fill(anchor))
    };
    let (signs, fills): (Vec<_>, Vec<_>) = grid.places().map(cell).unzip();
    let (water, ground) = (commonest(&signs), commonest(&fills));
    let painted = |sign: &str| match sign {
        _ if CROSSES.contains(&sign) => Some(PAINTED[1]),
        _ if sign.is_empty() || sign == water => Some(PAINTED[0]),
        _ => DOTS.contains(&sign).then_some(PAINTED[2]),
    };
    // Where the ships have a sign of their own, colour only adorns them.
    let is_paint_read = signs.iter().all(|sign| painted(sign).is_some());
    let drawn = |(&sign, fill): (&&str, _)| match painted(sign) {
        Some(paint) if is_paint_read && fill != ground => paint.to_string(),
        _ if sign.is_empty() => blank.to_owned(),
        _ => sign.to_owned(),
    };
    let drawn = Vec::from_iter(signs.iter().zip(fills).map(drawn));
    let mut cells = grid.places().zip(drawn);
    cells.try_for_each(|(place, sign)| table.put(&Area::new(place, 1, 1), &sign))
}

/// Of equals, the least.
fn commonest<T: Copy + Default + Ord>(values: &[T]) -> T {
    let mut values = values.to_vec();
    values.sort_unstable();
    let longest = values.chunk_by(T::eq).rev().max_by_key(|run| run.len());
    longest.map_or(T::default(), |run| run[0])
}
