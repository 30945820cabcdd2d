//! Findings about the dots and crosses on the sheets.

use super::{Voice, Wording};
use crate::game::{Cell, Player};
use crate::language::say;
use crate::referee::MarkError;

impl Voice<'_> {
    pub(super) fn sheets_differ(self, shooter: Player, cell: Cell, is_claimed: bool) -> Wording {
        let (language, name) = (self.language, self.cell(shooter.other(), cell));
        let [has, lacks] = [shooter, shooter.other()].map(|player| self.name(player));
        let (has, lacks) = if is_claimed {
            (has, lacks)
        } else {
            (lacks, has)
        };
        let label = match is_claimed {
            true => say!(language, "здесь палуба цела", "here the deck is whole"),
            false => say!(language, "здесь палуба подбита", "here the deck is hit"),
        };
        let shots = self.case.record.marks[shooter].as_ref();
        let cross = shots.and_then(|marks| marks.crosses.iter().find(|own| own.value == cell));
        let evidence = match is_claimed {
            true => say!(language, "а здесь стоит крестик", "but here it is crossed"),
            false => say!(language, "а здесь крестика нет", "but here it has no cross"),
        };
        Wording::new(
            say!(
                language,
                "листы расходятся: {has} отмечает попадание в {name}, а {lacks} — нет",
                "the sheets differ: {has} has a hit on {name}, and {lacks} has not"
            ),
            label,
            say!(
                language,
                "Вспомните вместе, был ли выстрел в {name}, и исправьте один из листов.",
                "Recall together whether {name} was called, and mend one of the sheets."
            ),
        )
        .showing(
            cross.map(|own| own.span).or(shots.map(|marks| marks.span)),
            evidence,
        )
    }

    pub(super) fn wrong_mark(self, shooter: Player, cell: Cell, error: MarkError) -> Wording {
        let (language, name, owner) = (self.language, self.cell(shooter, cell), shooter.other());
        let (message, label) = match error {
            MarkError::CrossOnWater => (
                say!(
                    language,
                    "на {name} стоит крестик, но корабля там нет",
                    "{name} has a cross, but no ship is there"
                ),
                say!(language, "здесь вода", "this is water"),
            ),
            MarkError::DotOnDeck => (
                say!(
                    language,
                    "на {name} стоит точка, но там корабль",
                    "{name} has a dot, but a ship is there"
                ),
                say!(language, "здесь палуба", "this is a deck"),
            ),
            MarkError::NeverShot => (
                say!(
                    language,
                    "на {name} стоит крестик, но такого выстрела в записи нет",
                    "{name} has a cross, but the log has no such shot"
                ),
                say!(language, "сюда не стреляли", "this cell was never called"),
            ),
        };
        let remedy = match self.case.record.calls.is_empty() {
            true => say!(
                language,
                "Либо отметка попала не в ту клетку, либо ответ был неверным. Сверьте оба листа.",
                "Either the mark is in the wrong cell or the answer was wrong. Compare the two sheets."
            ),
            false => say!(
                language,
                "Сверьте лист с записью и исправьте отметку.",
                "Compare the sheet with the log, and mend the mark."
            ),
        };
        let ships = self.case.record.fleets[owner]
            .iter()
            .flat_map(|fleet| &fleet.ships);
        let ship = ships
            .into_iter()
            .find(|written| error == MarkError::DotOnDeck && written.ship.cells().contains(&cell));
        Wording::new(message, label, remedy).showing(
            ship.map(|written| written.span),
            say!(language, "вот этот корабль", "this is the ship"),
        )
    }

    pub(super) fn unmarked_shot(self, call: usize) -> Wording {
        let (language, cell) = (self.language, self.called(call));
        let sheet = self.case.record.marks[self.shooter(call)]
            .as_ref()
            .map(|marks| marks.span);
        Wording::new(
            say!(
                language,
                "выстрел {cell} не отмечен на листе",
                "the shot {cell} is not marked on the sheet"
            ),
            say!(language, "в записи он есть", "the log has it"),
            say!(
                language,
                "Поставьте в этой клетке точку или крестик.",
                "Put a dot or a cross in that cell."
            ),
        )
        .showing(
            sheet,
            say!(
                language,
                "а здесь клетка пуста",
                "but here the cell is empty"
            ),
        )
    }
}
