//! Where two records differ, and which of them the fleets bear out.

use super::{Block, Brief, Passage, Role};
use crate::copies::{Comparison, Difference, Side, Topic};
use crate::language::say;
use crate::record::{Call, Span, Spanned};
use crate::render::escape::escape;
use crate::render::excerpt::Excerpt;
use crate::render::wording::{self, terms};

impl Brief<'_> {
    pub(super) fn differences(&mut self, comparison: &Comparison) {
        let all = &comparison.differences;
        self.heading(all, "Где записи расходятся", "Where the records differ");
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
        let places = ends.into_iter().flatten().flat_map(|own| own.0);
        let mut spans: Vec<Span> = places.flatten().collect();
        let is_at =
            |call: &Call| spans.contains(&call.aim.span) || spans.contains(&call.answer_span());
        let shot =
            (case.record.calls.iter().position(is_at)).and_then(|own| self.moments.shot(own));
        let shot = shot.map(|shot| shot + ": ").unwrap_or_default();
        let item = terms::sentence(&(shot + &self.subject(difference)));
        self.words(Role::Item, &item);
        spans.sort_unstable();
        spans.dedup();
        let line = |span: &Span| case.line_at(span.start()).span;
        for own in spans.chunk_by(|one, next| line(one) == line(next)) {
            let place = terms::capitalised(&self.moments.line(own[0]));
            let quote = terms::quoted(&escape(line(&own[0]).of(case.text()).trim()), language);
            let passage = Passage::new(Role::Text, &format!("{place}: {quote}."), language);
            self.blocks.push(Block::Quoted(passage));
        }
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
        let (language, all) = (self.language, difference.places.len());
        let lacks = |&side: &Side| difference.places.iter().all(|own| own[side].is_none());
        if let Some(side) = Side::BOTH.into_iter().find(lacks) {
            let record = self.record(side);
            return say!(
                language,
                match difference.topic {
                    Topic::Calls(_) if all == 1 =>
                        "в записи {record} его нет" / "it is not in {record}",
                    Topic::Calls(_) =>
                        "отсюда в записи {record} пропущено выстрелов: {all}"
                            / "{all} shots from here on are not in {record}",
                    _ => "в записи {record} нет этого итога" / "this result is not in {record}",
                }
            );
        }
        let whose = match difference.topic {
            Topic::Fleet(owner) | Topic::Marks(owner) => self.voice.whose(owner),
            _ => String::new(),
        };
        let what = say!(
            language,
            match difference.topic {
                Topic::Fleet(_) => "где стоят корабли {whose}" / "where {whose} ships lie",
                Topic::Marks(_) => "что отмечено у {whose}" / "what {whose} marks are",
                Topic::Calls(_) => "что было сказано" / "what was said",
                Topic::First => "кто начинает" / "who begins",
                Topic::Winner => "кто побеждает" / "who wins",
                Topic::Resigns => "кто сдаётся" / "who resigns",
            }
        );
        say!(
            language,
            "по-разному записано, {what}",
            "they differ on {what}"
        )
    }
}
