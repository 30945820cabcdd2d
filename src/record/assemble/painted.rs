//! A grid whose cells were painted, as a document's text shows it.

use super::grid_signs::CROSSES;
use crate::record::claim::Grid;

/// A painted cell: empty, with a cross, and with a dot.
pub(crate) const PAINTED: [char; 3] = ['▒', '▩', '◙'];

/// Puts a fleet's usual signs in place of the paint. True if the decks then rest on it.
pub(super) fn unpaint_fleet(grid: &mut Grid, decks: usize) -> bool {
    let count = |is: &dyn Fn(char) -> bool| grid.signs.iter().filter(|own| is(own.value.1)).count();
    let painted = count(&|sign| PAINTED.contains(&sign));
    let crosses = count(&|sign| sign == PAINTED[1] || CROSSES.contains(sign));
    // Ships that are typed as crosses may have their hits or misses picked out in colour.
    if painted == 0 || painted != decks && crosses == decks {
        unpaint(grid);
        return false;
    }
    for (_, sign) in grid.signs.iter_mut().map(|own| &mut own.value) {
        *sign = match *sign {
            '▒' => '■',
            '▩' => 'X',
            // Crosses off the ships are misses.
            sign if CROSSES.contains(sign) => '•',
            sign => sign,
        };
    }
    true
}

/// Leaves only the crosses and dots. True if some painted cell had neither.
pub(super) fn unpaint(grid: &mut Grid) -> bool {
    let has_bare = grid.signs.iter().any(|own| own.value.1 == PAINTED[0]);
    for (_, sign) in grid.signs.iter_mut().map(|own| &mut own.value) {
        let kind = PAINTED.iter().position(|own| own == sign);
        *sign = kind.map_or(*sign, |kind| [' ', 'X', '•'][kind]);
    }
    has_bare
}
