//! The two sheets as they were kept, and the cells on which they are disputed.

use super::sheets::{on_fleet, with_unknown};
use super::{Picture, Story, finding};
use crate::game::{Cell, Player};

use crate::record::Spanned;
use crate::referee::{Code, Fault};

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
        let case = self.case;
        let sheet = |player: Player| {
            let fleet = (self.layout(player))
                .marked(with_unknown(on_fleet(case, player)))
                .pointing_at(self.disputed_cells(player));
            let shots = (self.blank_for_shots(player))
                .marked(with_unknown(case.record.marks[player].as_ref()))
                .pointing_at(self.disputed_cells(player.other()));
            [fleet, shots]
        };
        let has_marks = (Player::BOTH.iter()).any(|&own| on_fleet(case, own).is_some());
        (has_marks && self.calls() == 0).then(|| Player::BOTH.map(sheet))
    }
}
