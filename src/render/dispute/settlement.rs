//! The head of the ruling: the result, the fault that mattered, its cost and the remedy.

use super::{Matter, Page, Role};
use crate::Severity;
use crate::dispute::{Change, Explanation, Loss, Settlement};
use crate::language::say;
use crate::referee::{Fault, Standing};
use crate::render::excerpt::Excerpt;
use crate::render::wording;

impl Page<'_> {
    pub(super) fn settlement(&mut self, dispute: &Matter) {
        let (case, language) = (self.voice.case, self.language);
        let differences = || dispute.differences();
        let is_open = differences().any(|difference| difference.borne_out.is_none());
        let result = match case.verdict.standing {
            Standing::Undecided if is_open => say!(
                language,
                "По этим записям нельзя сказать, кто победил.",
                "These records cannot tell who won."
            ),
            _ => wording::result(case),
        };
        self.words(Role::Result, None, &result);
        match dispute.settlement {
            Some(settlement) => self.first_fault(settlement),
            None if differences().any(|difference| difference.is_faulty_either_way) => {
                self.plain(&say!(
                    language,
                    "Ошибки есть в обеих записях, но разные: см. расхождения ниже.",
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
        wording::remarks(case)
            .iter()
            .for_each(|remark| self.plain(remark));
        self.other_findings(dispute.settlement);
    }

    fn plain(&mut self, text: &str) {
        self.words(Role::Remark, None, text);
    }

    fn first_fault(&mut self, settlement: Settlement) {
        let (case, language) = (self.voice.case, self.language);
        let fault = &case.verdict.faults[settlement.fault];
        let wording = wording::of_fault(case, fault);
        let title = match settlement.loss {
            _ if matches!(fault.value, Fault::Question(_)) => {
                language.pick("Вопрос судьи", "The referee's question")
            }
            _ if matches!(fault.value, Fault::FleetSeen { .. }) => {
                language.pick("Что случилось", "What happened")
            }
            Loss::Nothing | Loss::Unknown => language.pick("Первая ошибка", "The first fault"),
            _ => language.pick(
                "Первая ошибка, повлиявшая на игру",
                "The first fault that mattered",
            ),
        };
        let shot =
            (fault.value.call()).map(|call| self.moments.name(Some(call), fault.span) + " — ");
        let stop = if wording.message.ends_with('?') {
            ""
        } else {
            "."
        };
        let text = format!("{}{}{stop}", shot.unwrap_or_default(), wording.message);
        self.words(Role::Fault, Some(title), &text);
        if case.game.refused.is_none() {
            self.excerpt(&Excerpt::of_wording(case, fault.span, &wording));
        }
        wording
            .details
            .iter()
            .for_each(|detail| self.bullet(detail));
        if !fault.value.code().is_unreadable() {
            self.words(
                Role::Cost,
                Some(language.pick("Последствия", "What it cost")),
                &self.loss(settlement, &fault.value),
            );
        }
        let remedy = self
            .remedy(settlement.remedy, &fault.value)
            .unwrap_or(wording.remedy);
        self.words(
            Role::Remedy,
            Some(language.pick("Что делать", "Remedy")),
            &remedy,
        );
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
        for fault in others.iter().take(self.most_shown) {
            self.bullet(&format!(
                "{}: {}",
                self.moments.heading(fault.value.call(), fault.span),
                wording::of_fault(case, fault).message
            ));
        }
        self.the_rest(others.len());
    }
}
