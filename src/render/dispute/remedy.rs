//! What a fault cost, and how to put it right.

use super::Page;
use crate::dispute::{Loss, Remedy, Settlement};
use crate::language::say;
use crate::referee::{AnswerError, Fault};

impl Page<'_> {
    pub(super) fn loss(&self, settlement: Settlement, fault: &Fault) -> String {
        let language = self.language;
        let name = settlement
            .injured
            .map(|player| self.voice.name(player))
            .unwrap_or_default();
        match settlement.loss {
            Loss::Nothing => say!(language, "Никто не пострадал.", "Nobody loses anything."),
            Loss::Turn => say!(language, "{name} теряет ход.", "{name} loses a turn."),
            Loss::Shot => say!(
                language,
                "{name} остаётся без ответа на свой выстрел.",
                "{name} is denied a shot."
            ),
            Loss::Hit => say!(
                language,
                "{name} не узнаёт о попадании.",
                "{name} is not told of a hit."
            ),
            Loss::HitAndTurn => say!(
                language,
                "{name} не узнаёт о попадании и теряет ход.",
                "{name} is not told of a hit, and loses the turn."
            ),
            Loss::Misled => self.misled(&name, fault),
            Loss::Trust => say!(
                language,
                "{name} выбирает клетки по ответам, из которых хотя бы один неверен.",
                "{name} aims by answers of which at least one is wrong."
            ),
            Loss::FairGame if matches!(fault, Fault::FleetSeen { .. }) => say!(
                language,
                "{name} играет не на равных: сопернику известно, где стоят корабли.",
                "{name} does not play on even terms: the ships are known."
            ),
            Loss::FairGame => say!(
                language,
                "{name} ищет флот, расставленный не по правилам.",
                "{name} hunts a fleet that the rules do not allow."
            ),
            Loss::Unknown => say!(
                language,
                "По записи не видно, повредило ли это кому-нибудь.",
                "The record does not show whether it harmed anyone."
            ),
        }
    }

    fn misled(&self, name: &str, fault: &Fault) -> String {
        let (case, language) = (self.voice.case, self.language);
        let wrong = match fault {
            Fault::WrongAnswer(wrong) if wrong.error == AnswerError::FalseHit => wrong,
            _ => {
                return say!(
                    language,
                    "{name} считает раненый корабль потопленным.",
                    "{name} takes a wounded ship for a sunk one."
                );
            }
        };
        let shooter = self.voice.shooter(wrong.call);
        let defender = self.voice.name(shooter.other());
        match case
            .verdict
            .moves
            .get(wrong.call + 1)
            .is_some_and(|next| next.shooter == shooter)
        {
            true => say!(
                language,
                "{name} принимает промах за попадание и стреляет снова, а {defender} не получает хода.",
                "{name} takes a miss for a hit and shoots again, and {defender} does not get the turn."
            ),
            false => say!(
                language,
                "{name} принимает промах за попадание.",
                "{name} takes a miss for a hit."
            ),
        }
    }

    /// None where the finding's own remedy says it.
    pub(super) fn remedy(&self, remedy: Remedy, fault: &Fault) -> Option<String> {
        let (case, language) = (self.voice.case, self.language);
        let shot = |call: usize| self.moments.shot(call, case.record.calls[call].aim.span);
        Some(match remedy {
            Remedy::Mend => return self.mended_answer(fault),
            Remedy::ShowFleet(None) => return None,
            Remedy::PlayAnew if matches!(fault, Fault::FleetSeen { .. }) => return None,
            Remedy::PlayAnew => say!(
                language,
                "Расставьте корабли и сыграйте заново.",
                "Lay out the ships and play anew."
            ),
            Remedy::Resume(call) => {
                let (shot, then) = (shot(call), self.on_resuming(call, fault));
                say!(
                    language,
                    "Вернитесь к выстрелу {shot} и продолжите с него: {then}.",
                    "Resume from shot {shot}: {then}."
                )
            }
            Remedy::ShowFleet(Some(call)) => {
                let shot = shot(call);
                say!(
                    language,
                    "Откройте лист и допишите флот: станет видно, какой ответ неверен. Иначе вернитесь к выстрелу {shot}.",
                    "Show the sheet and add the fleet, to see which answer is wrong. Failing that, resume from shot {shot}."
                )
            }
        })
    }

    fn true_answer(&self, fault: &Fault) -> Option<String> {
        match fault {
            Fault::WrongAnswer(wrong) if wrong.error != AnswerError::FalseRepeat => Some(
                self.voice
                    .answer(self.voice.case.verdict.moves[wrong.call].truth.only()?),
            ),
            _ => None,
        }
    }

    fn mended_answer(&self, fault: &Fault) -> Option<String> {
        let truth = self.true_answer(fault)?;
        Some(say!(
            self.language,
            "Исправьте ответ на {truth}. Переигрывать не нужно.",
            "Mend the answer to {truth}. Nothing needs replaying."
        ))
    }

    fn on_resuming(&self, call: usize, fault: &Fault) -> String {
        let (language, shooter) = (self.language, self.voice.shooter(call));
        let (name, other) = (self.voice.name(shooter), self.voice.name(shooter.other()));
        match (fault, self.true_answer(fault)) {
            (_, Some(truth)) => say!(
                language,
                "верный ответ — {truth}",
                "the true answer is {truth}"
            ),
            (Fault::OutOfTurn { .. }, _) => {
                say!(language, "стреляет {other}", "it is {other}'s turn")
            }
            (Fault::AmbiguousCall { .. }, _) => say!(
                language,
                "{name} называет столбец по номеру",
                "{name} gives the column by its number"
            ),
            (Fault::WrongAnswer(_), _) => say!(
                language,
                "{name} называет клетку ещё раз",
                "{name} calls the cell again"
            ),
            _ => say!(
                language,
                "{name} называет другую клетку",
                "{name} calls another cell"
            ),
        }
    }
}
