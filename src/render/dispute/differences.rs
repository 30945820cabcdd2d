//! Where two records differ, and which of them the fleets bear out.

use super::{Page, Role};
use crate::copies::{Comparison, Difference, Side, Topic};
use crate::language::say;
use crate::record::{Call, Span, Spanned};
use crate::render::excerpt::Excerpt;
use crate::render::wording::{self, terms};

impl Page<'_> {
    pub(super) fn differences(&mut self, comparison: &Comparison) {
        let all = &comparison.differences;
        if !all.is_empty() {
            let heading = self
                .language
                .pick("Где записи расходятся", "Where the records differ");
            self.words(Role::Heading, heading);
        }
        for difference in all.iter().take(self.most_shown) {
            self.difference(comparison, difference);
        }
        self.the_rest(all.len());
    }

    fn record(&self, side: Side) -> String {
        self.moments.record(match side {
            Side::File => 0,
            Side::Other => self.voice.case.text().len(),
        })
    }

    fn difference(&mut self, comparison: &Comparison, difference: &Difference) {
        let (case, language) = (self.voice.case, self.language);
        // Of a run of calls, the first and the last.
        let ends = [difference.places.first(), difference.places.last()];
        let mut spans: Vec<Span> = ends
            .iter()
            .flatten()
            .flat_map(|own| own.0)
            .flatten()
            .collect();
        let is_at =
            |call: &Call| spans.contains(&call.aim.span) || spans.contains(&call.answer_span());
        let shot =
            (case.record.calls.iter().position(is_at)).and_then(|own| self.moments.shot(own));
        let shot = shot.map(|shot| shot + ": ").unwrap_or_default();
        self.words(
            Role::Item,
            &terms::sentence(&(shot + &self.subject(difference))),
        );
        spans.sort_unstable();
        spans.dedup();
        let labels = spans
            .into_iter()
            .map(|span| Spanned::new(String::new(), span));
        if let Some((primary, others)) = labels.collect::<Vec<_>>().split_first() {
            self.excerpt(&Excerpt::new(case, primary, others));
        }
        let ruling = match difference.borne_out.map(|side| self.record(side)) {
            Some(record) => say!(
                language,
                "Судя по флотам и правилам, верна запись {record}.",
                "The fleets and the rules bear out {record}."
            ),
            None => say!(
                language,
                "Какая запись верна, не узнать; никто в этом не виноват.",
                "Which record is right cannot be told, so it is held against nobody."
            ),
        };
        self.words(Role::Text, &ruling);
        for side in Side::BOTH {
            if let Some((then, fault)) = comparison.objection(case, difference, side) {
                let (record, message) =
                    (self.record(side), wording::of_fault(&then, &fault).message);
                let objection = say!(
                    language,
                    "По записи {record} выходит ошибка: {message}.",
                    "By {record} there is a fault: {message}."
                );
                self.words(Role::Text, &objection);
            }
        }
    }

    fn subject(&self, difference: &Difference) -> String {
        let language = self.language;
        let lacks = |&side: &Side| difference.places.iter().all(|own| own[side].is_none());
        let lacking = Side::BOTH
            .into_iter()
            .find(lacks)
            .map(|side| self.record(side));
        let what = match (&difference.topic, lacking) {
            (Topic::Calls(run), Some(record)) => {
                return match run.len() {
                    1 => say!(
                        language,
                        "в записи {record} его нет",
                        "it is not in {record}"
                    ),
                    all => say!(
                        language,
                        "отсюда в записи {record} пропущено выстрелов: {all}",
                        "{all} shots from here on are not in {record}"
                    ),
                };
            }
            (_, Some(record)) => {
                return say!(
                    language,
                    "в записи {record} нет этого итога",
                    "this result is not in {record}"
                );
            }
            (&Topic::Fleet(owner), _) => {
                let whose = self.voice.whose(owner);
                say!(
                    language,
                    "где стоят корабли {whose}",
                    "where {whose} ships lie"
                )
            }
            (&Topic::Marks(shooter), _) => {
                let whose = self.voice.whose(shooter);
                say!(language, "что отмечено у {whose}", "what {whose} marks are")
            }
            (Topic::Calls(_), _) => say!(language, "что было сказано", "what was said"),
            (Topic::First, _) => say!(language, "кто начинает", "who begins"),
            (Topic::Winner, _) => say!(language, "кто побеждает", "who wins"),
            (Topic::Resigns, _) => say!(language, "кто сдаётся", "who resigns"),
        };
        say!(
            language,
            "по-разному записано, {what}",
            "they differ on {what}"
        )
    }
}
