//! Findings about slips in copying, for which no player answers.

use super::{Voice, Wording, terms};
use crate::game::{Player, Ship};
use crate::language::say;
use crate::record::Span;
use crate::referee::Slip;

impl Voice<'_> {
    pub(super) fn slip(
        self,
        slip: &Slip,
        written: u32,
        expected: u32,
        previous: Option<Span>,
    ) -> Wording {
        let (language, last) = (self.language, written.saturating_sub(1));
        let wording = match slip {
            Slip::Lost { .. } => Wording::new(
                match last == expected {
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
                say!(
                    language,
                    "здесь должен быть номер {expected}",
                    "{expected} is due here"
                ),
                say!(
                    language,
                    "Потерянные выстрелы считаются неизвестными, и никто в этом не виноват. Найдите их на листе и допишите. Если ничего не потеряно, исправьте номера сами и проверьте запись ещё раз.",
                    "Lost calls count as unknown, and nobody is to blame. Find them on the sheet and add them. If nothing is lost, mend the numbers yourself and check the record again."
                ),
            ),
            Slip::Doubled { last_number, .. } if *last_number != written => Wording::new(
                say!(
                    language,
                    "строки с номерами {written}–{last_number} встречаются дважды",
                    "numbers {written}–{last_number} are written twice"
                ),
                say!(
                    language,
                    "отсюда идёт копия, она не считается",
                    "the copy begins here, and does not count"
                ),
                say!(
                    language,
                    "Удалите лишние строки.",
                    "Delete the extra lines."
                ),
            ),
            Slip::Doubled { .. } => Wording::new(
                say!(
                    language,
                    "строка с номером {written} встречается дважды",
                    "number {written} is written twice"
                ),
                say!(
                    language,
                    "это копия, она не считается",
                    "this is a copy, and does not count"
                ),
                say!(language, "Удалите лишнюю строку.", "Delete the extra line."),
            ),
            Slip::Swapped { .. } => {
                return Wording::new(
                    say!(
                        language,
                        "номера {expected} и {written} переставлены местами",
                        "numbers {expected} and {written} are in the wrong order"
                    ),
                    say!(
                        language,
                        "эта строка должна идти после следующей",
                        "this line belongs after the next"
                    ),
                    say!(
                        language,
                        "Партия проверена в порядке номеров. Поменяйте строки местами.",
                        "The game is judged in the order of the numbers. Swap the two lines."
                    ),
                );
            }
        };
        wording.showing(
            previous,
            say!(language, "предыдущий номер", "the number before"),
        )
    }

    /// The ship as it is written, in quotation marks, and as it was meant.
    pub(super) fn typo(self, owner: Player, ship: usize, meant: &Ship) -> (String, String) {
        let written = self
            .written_ship(owner, ship)
            .map(|own| self.quote(own.span));
        (
            written.unwrap_or_default(),
            terms::quoted(&self.ship(owner, meant), self.language),
        )
    }

    pub(super) fn likely_typo(self, owner: Player, ship: usize, meant: &Ship) -> Wording {
        let (language, fix) = (self.language, self.ship(owner, meant));
        let (written, meant) = self.typo(owner, ship, meant);
        let wording = Wording::new(
            say!(
                language,
                "похоже на опечатку: {written} вместо {meant}",
                "{written} looks like a typo for {meant}"
            ),
            say!(
                language,
                "с {meant} сходятся и расстановка, и все ответы",
                "with {meant}, the layout and every answer are right"
            ),
            say!(
                language,
                "Посмотрите на лист. Если там {meant}, исправьте запись. Если на листе то же, что здесь, расстановка неверна и партию нужно сыграть заново.",
                "Look at the sheet. If it has {meant}, mend the record. If it has what is written here, the layout is illegal and the game must be played anew."
            ),
        );
        Wording {
            fix: Some(fix),
            ..wording
        }
    }
}
