//! Where two records differ, and which of them the fleets bear out.

use super::Page;
use crate::copies::{Comparison, Difference, Side, Topic};
use crate::language::say;
use crate::record::{Call, Spanned};
use crate::referee::Code;
use crate::render::escape::escape;
use crate::render::excerpt::Excerpt;
use crate::render::wording;
use crate::render::wording::terms::SHOTS;

impl Page<'_> {
    pub(super) fn differences(&mut self, comparison: &Comparison) {
        let (language, all) = (self.language, &comparison.differences);
        let mut codes = self
            .voice
            .case
            .verdict
            .faults
            .iter()
            .map(|fault| fault.value.code());
        // Two sheets differ by their marks, which are findings.
        if all.is_empty() && codes.any(|code| matches!(code, Code::SheetsDiffer | Code::WrongMark))
        {
            return;
        }
        if all.is_empty() {
            return self.heading(&say!(
                language,
                "Записи не противоречат друг другу.",
                "The two records agree."
            ));
        }
        let count: usize = all.iter().map(|difference| difference.places.len()).sum();
        self.heading(&say!(
            language,
            "Расхождений между записями: {count}",
            "Differences between the records: {count}"
        ));
        if all.len() > 1 {
            self.text(&self.balance(all));
        }
        for difference in all.iter().take(self.most_shown) {
            self.blank_line();
            self.difference(comparison, difference);
        }
        let unshown: usize = all
            .iter()
            .skip(self.most_shown)
            .map(|difference| difference.places.len())
            .sum();
        self.the_rest(self.most_shown.saturating_add(unshown));
    }

    fn file(&self, side: Side) -> String {
        let case = self.voice.case;
        let offset = match side {
            Side::File => 0,
            Side::Other => case.text().len(),
        };
        escape(case.file_at(offset).unwrap_or_default()).into_owned()
    }

    fn balance(&self, all: &[Difference]) -> String {
        let won = |side: Option<Side>| -> usize {
            let own = all.iter().filter(|difference| difference.borne_out == side);
            own.map(|difference| difference.places.len()).sum()
        };
        let [file, other] =
            Side::BOTH.map(|side| format!("{} — {}", self.file(side), won(Some(side))));
        let open = won(None);
        say!(
            self.language,
            "Чью запись подтверждают флоты и правила: {file}, {other}, неясно — {open}.",
            "Borne out by the fleets and the rules: {file}, {other}, cannot tell — {open}."
        )
    }

    fn difference(&mut self, comparison: &Comparison, difference: &Difference) {
        let (case, language) = (self.voice.case, self.language);
        let first = difference
            .places
            .first()
            .into_iter()
            .flat_map(|places| places.0)
            .flatten();
        let is_at = |call: &Call| {
            first
                .clone()
                .any(|span| span == call.aim.span || span == call.answer_span())
        };
        let shot = case.record.calls.iter().position(is_at).map(|call| {
            self.moments
                .heading(Some(call), case.record.calls[call].aim.span)
                + ". "
        });
        self.bullet(&(shot.unwrap_or_default() + &self.subject(difference)));
        // Of a run of calls, the first and the last.
        let ends = [difference.places.first(), difference.places.last()]
            .into_iter()
            .flatten();
        let spans = ends.flat_map(|places| places.0).flatten();
        let mut labels: Vec<_> = spans
            .map(|span| Spanned::new(String::new(), span))
            .collect();
        labels.sort_by_key(|label| label.span);
        labels.dedup();
        if let Some((primary, others)) = labels.split_first() {
            self.excerpt(&Excerpt::new(case, primary, others));
        }
        for side in Side::BOTH {
            if let Some((then, fault)) = comparison.objection(case, difference, side) {
                let (file, line, message) = (
                    self.file(side),
                    self.moments.line(fault.span),
                    wording::of_fault(&then, &fault).message,
                );
                self.text(&say!(
                    language,
                    "Если верить {file}, выходит ошибка: {message} ({line}).",
                    "Going by {file} there is a fault: {message} ({line})."
                ));
            }
        }
        self.text(&match difference.borne_out.map(|side| self.file(side)) {
            Some(file) => say!(
                language,
                "Судя по флотам и правилам, верна запись {file}.",
                "The fleets and the rules bear out {file}."
            ),
            None => say!(
                language,
                "Какая запись верна, по флотам сказать нельзя; никому в вину это не ставится.",
                "The fleets cannot tell which record is right, so it is held against nobody."
            ),
        });
    }

    fn subject(&self, difference: &Difference) -> String {
        let language = self.language;
        let is_in = |side: Side| {
            difference
                .places
                .iter()
                .any(|places| places[side].is_some())
        };
        let lacking = Side::BOTH
            .into_iter()
            .find(|&side| !is_in(side))
            .map(|side| self.file(side));
        match (&difference.topic, lacking) {
            (Topic::Calls(run), Some(file)) if run.len() > 1 => {
                let shots = SHOTS.counted(run.len(), language);
                say!(
                    language,
                    "{shots} подряд: в {file} их нет.",
                    "{shots} in a row are not in {file}."
                )
            }
            (Topic::Calls(_), Some(file)) => say!(
                language,
                "Этого выстрела нет в {file}.",
                "This shot is not in {file}."
            ),
            (_, Some(file)) => say!(
                language,
                "Этого итога нет в {file}.",
                "This result is not in {file}."
            ),
            (Topic::Calls(_), None) => say!(
                language,
                "Здесь записи расходятся.",
                "The records differ here."
            ),
            (&Topic::Fleet(owner), None) => {
                let name = self.voice.name(owner);
                say!(
                    language,
                    "{name}: флот записан по-разному.",
                    "{name}'s fleet is recorded differently."
                )
            }
            (&Topic::Marks(shooter), None) => {
                let name = self.voice.name(shooter);
                say!(
                    language,
                    "{name}: отметки на листе записаны по-разному.",
                    "{name}'s marks are recorded differently."
                )
            }
            (Topic::First, None) => say!(
                language,
                "По-разному записано, кто начинал.",
                "They differ on who begins."
            ),
            (Topic::Winner, None) => say!(
                language,
                "В записях названы разные победители.",
                "They differ on who wins."
            ),
            (Topic::Resigns, None) => say!(
                language,
                "По-разному записано, кто сдался.",
                "They differ on who resigns."
            ),
        }
    }
}
