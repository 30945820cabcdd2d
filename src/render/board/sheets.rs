//! A game that left no log: the marks on the two players' sheets.

use std::collections::BTreeMap;

use super::{Mark, Picture, Story, finding};
use crate::game::{Cell, Player};
use crate::language::say;
use crate::record::{Marks, Spanned};
use crate::referee::{Code, Fault};
use crate::render::wording::Voice;
use crate::ruling::Case;

fn drawn(marks: Option<&Marks>) -> impl Iterator<Item = (Cell, Mark)> {
    let kinds = marks.into_iter();
    let kinds = kinds.flat_map(|marks| [(&marks.dots, Mark::Miss), (&marks.crosses, Mark::Hit)]);
    kinds.flat_map(|(cells, mark)| cells.iter().map(move |cell| (cell.value, mark)))
}

fn with_unknown(marks: Option<&Marks>) -> impl Iterator<Item = (Cell, Mark)> {
    let unknown = marks.into_iter().flat_map(|marks| marks.unknown.iter());
    drawn(marks).chain(unknown.map(|cell| (cell, Mark::Doubt)))
}

/// The opponent's shots, as a player drew them on their own fleet.
fn on_fleet(case: &Case, owner: Player) -> Option<&Marks> {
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
        for (has, lacks) in [(one, other), (other, one)] {
            let disputed = (has.crossed() - lacks.crossed() - lacks.unknown).iter();
            marks.extend(
                disputed
                    .filter(|_| !lacks.is_partial)
                    .map(|cell| (cell, Mark::Doubt)),
            );
        }
    }
    for cell in versions
        .into_iter()
        .flatten()
        .flat_map(|own| own.unknown.iter())
    {
        marks.entry(cell).or_insert(Mark::Doubt);
    }
    marks
}

impl Story<'_> {
    /// The findings that a mark is wrong, or that the sheets disagree on it.
    pub(super) fn disputed_marks(&self) -> impl Iterator<Item = &Spanned<Fault>> {
        let faults = self.case.verdict.faults.iter();
        faults.filter(|fault| matches!(fault.value.code(), Code::WrongMark | Code::SheetsDiffer))
    }

    pub(super) fn disputed_cells(&self, owner: Player) -> Vec<Cell> {
        let spots =
            (self.disputed_marks()).filter_map(|fault| finding::spot(self.case, &fault.value));
        let own = spots.filter(|spot| spot.owner == owner);
        own.flat_map(|spot| spot.cells).collect()
    }

    /// Each player's sheet as it was kept: their fleet, and their shots.
    /// None unless a fleet carries marks, since two boards then show all that there is.
    pub(crate) fn sheets(&self) -> Option<[[Picture; 2]; 2]> {
        let (case, language) = (self.case, self.case.language);
        let sheet = |player: Player| {
            let name = Voice::new(case).name(player);
            let fleet = (self.layout(player))
                .marked(with_unknown(on_fleet(case, player)))
                .pointing_at(self.disputed_cells(player));
            let shots = case.record.marks[player].as_ref();
            let title = match shots {
                Some(_) => say!(language, "Выстрелы: {name}", "Shots: {name}"),
                None => say!(
                    language,
                    "Выстрелы не записаны: {name}",
                    "No shots given: {name}"
                ),
            };
            let shots = (self.lettered(Picture::of_ships(case, player, [])))
                .titled(title)
                .marked(with_unknown(shots))
                .pointing_at(self.disputed_cells(player.other()));
            [fleet, shots]
        };
        let has_marks = Player::BOTH
            .iter()
            .any(|&own| on_fleet(case, own).is_some());
        (has_marks && self.calls() == 0).then(|| Player::BOTH.map(sheet))
    }
}
