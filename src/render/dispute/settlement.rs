//! The head of the ruling: the result, the fault that mattered, its cost and the remedy.

use super::{Dispute, FIRST_FEW, Page};
use crate::Severity;
use crate::dispute::{Change, Explanation, Loss, Remedy, Settlement};
use crate::language::say;
use crate::record::Record;
use crate::referee::{AnswerError, Fault, Standing};
use crate::render::diagnostic::write_excerpt;
use crate::render::excerpt::Excerpt;
use crate::render::paint::{HELP, paragraph};
use crate::render::wording;

/// A call's number as the players know it: the one written on its line, else its place in the log.
pub(super) fn shot_number(record: &Record, call: usize) -> usize {
    let lines = &record.numbers;
    // Numbers that count turns, with several calls to a line, are no shot numbers.
    let counts_calls = lines.len() >= record.calls.len();
    let written = lines
        .iter()
        .rfind(|line| counts_calls && line.calls_before == call);
    written.map_or(call + 1, |line| line.number.value as usize)
}

impl Page<'_> {
    pub(super) fn settlement(&mut self, dispute: &Dispute) {
        let (case, language) = (self.voice.case, self.language);
        let differences = || {
            dispute
                .comparison
                .iter()
                .flat_map(|comparison| &comparison.differences)
        };
        let is_open = differences().any(|difference| difference.borne_out.is_none());
        self.heading(&match case.verdict.standing {
            Standing::Undecided if is_open => say!(
                language,
                "По этим записям нельзя сказать, кто победил.",
                "These records cannot tell who won."
            ),
            _ => wording::result(case),
        });
        match dispute.settlement {
            Some(settlement) => self.first_fault(settlement),
            None if differences().any(|difference| difference.is_faulty_either_way) => {
                self.plain(&say!(
                    language,
                    "Ошибка есть по каждой из записей, но не одна и та же: см. расхождения ниже.",
                    "Each record shows a fault, but not the same one: see the differences below."
                ))
            }
            None => self.plain(&say!(
                language,
                "Нарушений не найдено.",
                "No broken rule was found."
            )),
        }
        let is_slip =
            |explanation: &Explanation| !matches!(explanation.change, Change::ShipMoved { .. });
        if dispute.explanations.iter().any(is_slip) {
            self.text(&say!(
                language,
                "Но сначала сверьте флоты с листами: возможно, их просто неверно переписали (см. ниже).",
                "But first compare the fleets with the sheets: they may only be copied down wrongly (see below)."
            ));
        }
        if case
            .verdict
            .faults
            .iter()
            .any(|fault| fault.value.code().is_unreadable())
            && case.game.refused.is_none()
        {
            self.plain(&say!(
                language,
                "Часть записи не прочитана, поэтому решение может измениться.",
                "Part of the record could not be read, so the ruling may change."
            ));
        }
        self.other_findings(dispute.settlement);
    }

    fn plain(&mut self, text: &str) {
        paragraph(&mut self.out, "", "", text);
    }

    fn titled(&mut self, title: &str, text: &str) {
        let lead = format!("{}: ", self.paint.apply(HELP, title));
        paragraph(&mut self.out, &lead, "  ", text);
    }

    fn first_fault(&mut self, settlement: Settlement) {
        let (case, language) = (self.voice.case, self.language);
        let fault = &case.verdict.faults[settlement.fault];
        let wording = wording::of_fault(case, fault);
        let title = match settlement.loss {
            Loss::Nothing | Loss::Unknown => language.pick("Первая ошибка", "The first fault"),
            _ => language.pick(
                "Первая ошибка, повлиявшая на игру",
                "The first fault that mattered",
            ),
        };
        self.out.push('\n');
        self.titled(title, &format!("{}.", wording.message));
        if case.game.refused.is_none() {
            write_excerpt(
                &mut self.out,
                &Excerpt::of_wording(case, fault.span, &wording),
                self.paint,
            );
        }
        wording
            .details
            .iter()
            .for_each(|detail| self.bullet(detail));
        if !fault.value.code().is_unreadable() {
            self.titled(
                language.pick("Последствия", "What it cost"),
                &self.loss(settlement, &fault.value),
            );
        }
        let remedy = self
            .remedy(settlement.remedy, &fault.value)
            .unwrap_or(wording.remedy);
        self.titled(language.pick("Что делать", "Remedy"), &remedy);
    }

    fn loss(&self, settlement: Settlement, fault: &Fault) -> String {
        let language = self.language;
        let name = settlement
            .injured
            .map(|player| self.voice.name(player))
            .unwrap_or_default();
        match settlement.loss {
            Loss::Nothing => say!(
                language,
                "Никто ничего не теряет.",
                "Nobody loses anything."
            ),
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
    fn remedy(&self, remedy: Remedy, fault: &Fault) -> Option<String> {
        let (case, language) = (self.voice.case, self.language);
        let shot = |call: usize| {
            let (number, line) = (
                shot_number(&case.record, call),
                self.line(case.record.calls[call].aim.span),
            );
            format!("{number} ({line})")
        };
        Some(match remedy {
            Remedy::Mend => return self.mended_answer(fault),
            Remedy::ShowFleet(None) => return None,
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

    /// Errors before warnings. A missing fleet has a section of its own.
    fn other_findings(&mut self, settlement: Option<Settlement>) {
        let case = self.voice.case;
        let mut others: Vec<_> = (0..)
            .zip(&case.verdict.faults)
            .filter(|&(index, _)| settlement.is_none_or(|settlement| settlement.fault != index))
            .map(|(_, fault)| fault)
            .filter(|fault| {
                fault.value.severity() > Severity::Advice
                    && !matches!(fault.value, Fault::MissingFleet { .. })
            })
            .collect();
        others.sort_by_key(|fault| fault.value.severity() != Severity::Error);
        if !others.is_empty() {
            self.heading(
                self.language
                    .pick("Что ещё есть в записи", "Also in the record"),
            );
        }
        for fault in others.iter().take(FIRST_FEW) {
            self.bullet(&format!(
                "{}: {}",
                self.line(fault.span),
                wording::of_fault(case, fault).message
            ));
        }
        self.the_rest(others.len());
    }
}
