//! Findings about slips in copying, for which no player answers.

use super::{Voice, Wording, wording};
use crate::game::{Player, Ship};
use crate::language::say;
use crate::record::Span;
use crate::referee::Slip;

impl Voice<'_> {
    pub(super) fn shot_number(
        self,
        written: u32,
        expected: u32,
        previous: Option<Span>,
        slip: Option<&Slip>,
    ) -> Wording {
        let (language, last) = (self.language, written.saturating_sub(1));
        let due = say!(
            language,
            "здесь должен быть номер {expected}",
            "{expected} is due here"
        );
        let wording = match slip {
            None => wording!(
                language,
                message = "номер {written} вместо {expected}"
                    / "number {written} where {expected} is due",
                label = due,
                remedy = "Исправьте номер, если только здесь не потеряна строка."
                    / "Mend the number, unless a line is lost here.",
                fix = Some(expected.to_string())
            ),
            Some(Slip::Lost { .. }) => wording!(
                language,
                message = match last == expected {
                    true => say!(
                        language,
                        "пропущен номер {expected}: похоже, потеряна строка",
                        "number {expected} is skipped: a line seems to be lost"
                    ),
                    false => say!(
                        language,
                        "пропущены номера {expected}–{last}: похоже, потеряны строки",
                        "numbers {expected}–{last} are skipped: lines seem to be lost"
                    ),
                },
                label = due,
                remedy = "Никто в этом не виноват. Допишите потерянные выстрелы, а если всё на месте, исправьте номера."
                    / "Nobody is to blame. Add the lost shots or, if none is lost, mend the numbers."
            ),
            Some(&Slip::Doubled { last_number, .. }) if last_number != written => wording!(
                language,
                message = "строки с номерами {written}–{last_number} встречаются дважды"
                    / "numbers {written}–{last_number} are written twice",
                label = "отсюда идёт копия, она не считается"
                    / "the copy begins here, and does not count",
                remedy = "Удалите лишние строки." / "Delete the extra lines."
            ),
            Some(Slip::Doubled { .. }) => wording!(
                language,
                message = "строка с номером {written} встречается дважды"
                    / "number {written} is written twice",
                label = "это копия, она не считается" / "this is a copy, and does not count",
                remedy = "Удалите лишнюю строку." / "Delete the extra line."
            ),
            Some(Slip::Swapped { .. }) => wording!(
                language,
                message = "номера {expected} и {written} переставлены местами"
                    / "numbers {expected} and {written} are in the wrong order",
                label =
                    "эта строка должна идти после следующей" / "this line belongs after the next",
                remedy = "Партия проверена в порядке номеров. Поменяйте строки местами."
                    / "The game is judged in the order of the numbers. Swap the two lines."
            ),
        };
        let label = say!(language, "предыдущий номер", "the number before");
        wording.showing(
            previous.filter(|_| !matches!(slip, Some(Slip::Swapped { .. }))),
            label,
        )
    }

    /// The ship as it is written, in quotation marks, and as it was meant.
    pub(super) fn typo(self, owner: Player, ship: usize, meant: &Ship) -> (String, String) {
        let written = self.written_ship(owner, ship);
        let written = written.map_or(String::new(), |own| self.quote(own.span));
        (written, self.quoted(&self.ship(owner, meant)))
    }

    pub(super) fn likely_typo(self, owner: Player, ship: usize, meant: &Ship) -> Wording {
        let fix = Some(self.ship(owner, meant));
        let (written, meant) = self.typo(owner, ship, meant);
        wording!(
            self.language,
            message = "похоже на опечатку: {written} вместо {meant}"
                / "{written} looks like a typo for {meant}",
            label = "с {meant} сходятся и расстановка, и все ответы"
                / "with {meant}, the layout and every answer are right",
            remedy = "Если на листке {meant}, исправьте запись. Если там то же, что здесь, сыграйте заново."
                / "If the sheet has {meant}, mend the record. If it has what is written here, play a new game.",
            fix = fix
        )
    }
}
