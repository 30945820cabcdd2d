//! Findings about the dots and crosses on the sheets.

use super::{Voice, Wording, wording};
use crate::game::{Cell, Player};
use crate::language::say;
use crate::referee::MarkError;

impl Voice<'_> {
    pub(super) fn sheets_differ(self, shooter: Player, cell: Cell, is_claimed: bool) -> Wording {
        let (language, record, owner) = (self.language, &self.case.record, shooter.other());
        let (name, shots) = (self.cell(owner, cell), record.marks[shooter].as_ref());
        let [whose, owners] = [shooter, owner].map(|player| self.whose(player));
        let fleet = record.fleets[owner].as_ref();
        let is_deck = fleet.is_some_and(|fleet| fleet.decks().contains(cell));
        let on_fleet = fleet.and_then(|fleet| fleet.marks.as_ref());
        let is_dotted = on_fleet.is_some_and(|marks| marks.dotted().contains(cell));
        let message = say!(
            language,
            match (is_claimed, is_deck, is_dotted) {
                (true, ..) =>
                    "на {name} у {whose} крестик, а у {owners} эта палуба цела"
                        / "{whose} sheet has a cross on {name}, but on {owners} that deck is whole",
                (_, false, _) =>
                    "на своём поле у {owners} на {name} крестик, а корабля там нет"
                        / "{owners} own field has a cross on {name}, but no ship is there",
                (.., true) =>
                    "на своём поле у {owners} на {name} точка, а там корабль"
                        / "{owners} own field has a dot on {name}, but a ship is there",
                _ =>
                    "на {name} у {owners} палуба подбита, а у {whose} крестика нет"
                        / "{owners} sheet has a hit on {name}, but {whose} has no cross",
            }
        );
        let cross = shots.and_then(|marks| marks.crosses.iter().find(|own| own.value == cell));
        wording!(
            language,
            message = message,
            label = "спорная клетка" / "the disputed cell",
            remedy = "Проверьте {name} на обоих листках и исправьте отметку."
                / "Check {name} on both sheets, and mend the mark.",
            showing(cross.map(|own| own.span)) = "вот этот крестик" / "this is the cross"
        )
    }

    pub(super) fn wrong_mark(self, shooter: Player, cell: Cell, error: MarkError) -> Wording {
        let (language, record, owner) = (self.language, &self.case.record, shooter.other());
        let name = self.cell(shooter, cell);
        let [whose, owners] = [shooter, owner].map(|player| self.whose(player));
        let message = say!(
            language,
            match error {
                MarkError::CrossOnWater =>
                    "на {name} у {whose} крестик, а у {owners} там нет корабля"
                        / "{whose} sheet has a cross on {name}, but {owners} has no ship there",
                MarkError::DotOnDeck =>
                    "на {name} у {whose} точка, а у {owners} там корабль"
                        / "{whose} sheet has a dot on {name}, but {owners} has a ship there",
                MarkError::NeverShot =>
                    "на {name} у {whose} крестик, но такого выстрела в записи нет"
                        / "{whose} sheet has a cross on {name}, but the log has no such shot",
            }
        );
        let remedy = match record.calls.is_empty() {
            true => say!(
                language,
                "Либо ответ был неверным, либо отметка стоит не там.",
                "Either the answer was wrong, or the mark is misplaced."
            ),
            false => say!(
                language,
                "Сверьте эту отметку с записью выстрелов.",
                "Compare this mark with the log."
            ),
        };
        let fleet = (record.fleets[owner].iter()).filter(|_| error == MarkError::DotOnDeck);
        let mut ships = fleet.flat_map(|fleet| &fleet.ships);
        let ship = ships.position(|written| written.ship.cells().contains(&cell));
        let wording = wording!(
            language,
            message = message,
            label = "спорная клетка" / "the disputed cell",
            remedy = remedy
        );
        self.showing_ship(wording, owner, ship)
    }

    pub(super) fn unmarked_shot(self, call: usize) -> Wording {
        let (language, cell) = (self.language, self.called(call));
        let sheet = self.case.record.marks[self.shooter(call)].as_ref();
        wording!(
            language,
            message = "выстрел {cell} не отмечен на листке"
                / "the shot {cell} is not marked on the sheet",
            label = "в записи он есть" / "the log has it",
            remedy =
                "Поставьте в этой клетке точку или крестик." / "Put a dot or a cross in that cell.",
            showing(sheet.map(|marks| marks.span)) =
                "а здесь клетка пуста" / "but here the cell is empty"
        )
    }
}
