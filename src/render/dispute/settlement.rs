//! The head of the ruling: the sentences that `check` opens with, and what only a dispute adds to them.

use super::{Brief, Matter, Role};
use crate::Severity;
use crate::dispute::{Change, Loss, Remedy};
use crate::game::Player;
use crate::language::say;
use crate::record::Spanned;
use crate::referee::{self, Code, Fault};
use crate::render::board::finding;
use crate::render::excerpt::Excerpt;
use crate::render::wording::{self, Summary};

impl Brief<'_> {
    pub(super) fn settlement(&mut self, dispute: &Matter) {
        let (case, language) = (self.voice.case, self.language);
        let (mut summary, settlement) = (Summary::of(case), case.settlement());
        if settlement.is_none() && dispute.differences().any(|own| own.is_faulty_either_way) {
            summary.fault = Some(say!(
                language,
                "Ошибки есть в обеих записях, но разные.",
                "Each record shows a fault, but not the same one."
            ));
        }
        let role = match settlement.map(|own| own.loss) {
            None => Role::Remark,
            Some(Loss::Nothing) => Role::Cost,
            Some(_) => Role::Remedy,
        };
        self.words(Role::Result, &summary.lead);
        if let Some(fault) = summary.fault {
            self.words(summary.told.map_or(Role::Remark, |_| Role::Fault), &fault);
        }
        if let Some(sequel) = self.guess(dispute).or(summary.sequel) {
            self.words(role, &sequel);
        }
        for remark in wording::remarks(case).into_iter().chain(self.unseen_move()) {
            self.words(Role::Remark, &remark);
        }
        if let Some(told) = summary.told.filter(|_| case.game.refused.is_none()) {
            self.evidence(told);
        }
        self.other_findings(summary.told);
    }

    /// The explanation that belongs with the remedy: a slip in copying, or the only move that fits.
    fn guess(&self, dispute: &Matter) -> Option<String> {
        let (case, language) = (self.voice.case, self.language);
        let settlement = case.settlement().filter(|own| own.remedy != Remedy::Mend)?;
        let first = dispute.explanations.first()?;
        let Change::ShipMoved { from, to } = &first.change else {
            return Some(say!(
                language,
                "Но сначала сверьте флоты с листками: похоже, их неверно переписали.",
                "But first check the fleets against the sheets: they seem to be miscopied."
            ));
        };
        let spot = finding::spot(case, &case.verdict.faults[settlement.fault].value)?;
        let is_only =
            to.len() == 1 && dispute.explanations.len() == 1 && spot.owner == first.player;
        let [from, to] = [from, to.first()?].map(|ship| self.voice.ship(first.player, ship));
        is_only.then(|| {
            say!(
                language,
                "Похоже, корабль {from} стоял на {to}.",
                "It seems that the ship {from} lay on {to}."
            )
        })
    }

    /// What no record can rule out, unless both fleets were sealed.
    fn unseen_move(&self) -> Option<String> {
        let (record, verdict) = (&self.voice.case.record, &self.voice.case.verdict);
        let is_sealed = |owner| {
            referee::seals(record, verdict)
                .any(|(own, holds)| own.owner == owner && holds.is_some())
        };
        let is_clean = (self.voice.case.settlement()).is_none_or(|own| own.loss == Loss::Nothing);
        let is_open = record.is_played() && !Player::BOTH.into_iter().all(is_sealed);
        (is_clean && is_open && !verdict.has(Code::SheetsDiffer)).then_some(say!(
            self.language,
            "Если корабль передвинуть туда, куда ещё не стреляли, следа не останется. Это показала бы только печать, поставленная на флот до игры.",
            "A ship moved to a cell not yet tried leaves no trace. Only a seal, put on the fleet before play, would show it."
        ))
    }

    /// The lines that the fault stands on or, for a sheet, its cells.
    fn evidence(&mut self, fault: &Spanned<Fault>) {
        let case = self.voice.case;

        let wording = wording::of_fault(case, fault);
        // Answers that clash are listed with their fleet.
        if self.moments.place(fault).is_none() {
            self.picture(finding::picture(case, &fault.value));
        } else if fault.value.code() != Code::ImpossibleAnswers {
            self.excerpt(&Excerpt::of_wording(case, fault.span, &wording));
        }
        let answer = fault.value.code().is_question().then_some(&wording.remedy);
        for detail in wording.details.iter().chain(answer) {
            self.words(Role::Text, detail);
        }
    }

    /// Errors before warnings. A missing fleet has a section of its own.
    fn other_findings(&mut self, told: Option<&Spanned<Fault>>) {
        let mut others: Vec<_> = (self.voice.case.verdict.faults.iter())
            .filter(|&own| told.is_none_or(|told| !std::ptr::eq(told, own)))
            .filter(|own| own.value.code() != Code::MissingFleet)
            .filter(|own| own.value.severity() > Severity::Advice)
            .collect();
        others.sort_by_key(|fault| fault.value.severity() != Severity::Error);
        self.heading(&others, "Что ещё замечено", "Also found");
        for fault in others.iter().take(self.most_shown) {
            let item = self.voice.told(self.moments.place(fault), fault);
            self.words(Role::Item, &item);
        }
        self.the_rest(others.len());
    }
}
