//! A game that left no log: the marks on the two players' sheets.

use std::collections::BTreeMap;

use super::Mark;
use crate::game::{Cell, Player};
use crate::record::Marks;
use crate::ruling::Case;

pub(super) fn drawn(marks: Option<&Marks>) -> impl Iterator<Item = (Cell, Mark)> {
    let kinds = marks.into_iter();
    let kinds = kinds.flat_map(|marks| [(&marks.dots, Mark::Miss), (&marks.crosses, Mark::Hit)]);
    kinds.flat_map(|(cells, mark)| cells.iter().map(move |cell| (cell.value, mark)))
}

pub(super) fn with_unknown(marks: Option<&Marks>) -> impl Iterator<Item = (Cell, Mark)> {
    let unknown = marks.into_iter().flat_map(|marks| marks.unknown.iter());
    drawn(marks).chain(unknown.map(|cell| (cell, Mark::Doubt)))
}

/// The opponent's shots, as a player drew them on their own fleet.
pub(super) fn on_fleet(case: &Case, owner: Player) -> Option<&Marks> {
    case.record.fleets[owner].as_ref()?.marks.as_ref()
}

/// What the two sheets together say of one board. A cross that only one of them has is a doubt.
pub(super) fn merged(case: &Case, owner: Player) -> BTreeMap<Cell, Mark> {
    let versions = [
        on_fleet(case, owner),
        case.record.marks[owner.other()].as_ref(),
    ];
    let mut marks: BTreeMap<_, _> = versions.into_iter().flat_map(drawn).collect();
    if let [Some(one), Some(other)] = versions {
        for (has, lacks) in [(one, other), (other, one)]
            .into_iter()
            .filter(|own| !own.1.is_partial)
        {
            let disputed = has.crossed() - lacks.crossed() - lacks.unknown;
            marks.extend(disputed.iter().map(|cell| (cell, Mark::Doubt)));
        }
    }
    for (cell, mark) in versions.into_iter().flat_map(with_unknown) {
        marks.entry(cell).or_insert(mark);
    }
    marks
}
