//! What the answers say of a fleet that is not shown.

use super::Page;
use crate::Language;
use crate::dispute::{Fit, HiddenFleet, SEARCH_BUDGET};
use crate::game::{Ship, Target};
use crate::language::say;
use crate::record::Span;
use crate::referee::Fault;
use crate::render::board::{self, Look, Mark, Picture};

impl Page<'_> {
    pub(super) fn hidden(&mut self, hidden: &HiddenFleet, count: Option<u128>) {
        let language = self.language;
        self.heading(&self.voice.fleet_not_shown(hidden.owner));
        match &hidden.fit {
            Fit::Possible(witness) => {
                let ships = self.ship_list(hidden.owner, witness.iter());
                self.text(&say!(
                    language,
                    "Ответы не противоречат друг другу. К ним подходит, например, такой флот: {ships}.",
                    "The answers can all be true. One fleet that fits them is {ships}."
                ));
                self.witness(hidden, witness);
            }
            Fit::Impossible { conflict, .. } => {
                self.text(&say!(
                    language,
                    "Как ни расставь корабли, эти ответы не могут быть верны все сразу:",
                    "No legal fleet makes all of this true at once:"
                ));
                for &clue in conflict {
                    self.bullet(&self.clue(hidden, hidden.spans[clue]));
                }
            }
            Fit::NotKnown => self.text(&self.not_known()),
        }
        if let Some(count) = count.map(|count| grouped(count, language)) {
            self.text(&say!(
                language,
                "Всего подходящих расстановок: {count}.",
                "Fleets that fit: {count}."
            ));
        }
    }

    /// The fleet among the shots whose cells are known.
    fn witness(&mut self, hidden: &HiddenFleet, ships: &[Ship]) {
        let marks = hidden.clues.iter().filter_map(|clue| {
            let Target::OneOf(readings) = &clue.target else {
                return None;
            };
            let &[Some(cell)] = readings.as_slice() else {
                return None;
            };
            let is_deck = ships.iter().any(|ship| ship.cells().contains(&cell));
            Some((cell, if is_deck { Mark::Hit } else { Mark::Miss }))
        });
        let picture = Picture::of_ships(self.voice.case, hidden.owner, ships.to_vec())
            .marked(marks)
            .cropped();
        self.drawing(&board::text::picture(&picture, Look::unicode(self.paint)));
    }

    /// `Выстрел 3 (строка 7): Б2 — «ранил»`, or the same of a mark.
    fn clue(&self, hidden: &HiddenFleet, span: Span) -> String {
        let (record, language) = (&self.voice.case.record, self.language);
        let call = record
            .calls
            .iter()
            .position(|call| call.answer_span() == span);
        let line = self.moments.heading(call, span);
        if let Some(call) = call {
            let said = record.calls[call]
                .reply
                .answer()
                .map(|said| format!(" — {}", self.voice.answer(said)));
            return format!(
                "{line}: {}{}",
                self.voice.called(call),
                said.unwrap_or_default()
            );
        }
        let shooter = hidden.owner.other();
        let marks = record.marks[shooter].iter().flat_map(|marks| {
            let crosses = marks
                .crosses
                .iter()
                .map(|mark| (mark, language.pick("крестик", "a cross")));
            crosses.chain(
                marks
                    .dots
                    .iter()
                    .map(|mark| (mark, language.pick("точка", "a dot"))),
            )
        });
        match { marks }.find(|(mark, _)| mark.span == span) {
            Some((mark, sign)) => {
                format!("{line}: {} — {sign}", self.voice.cell(shooter, mark.value))
            }
            None => line,
        }
    }

    fn not_known(&self) -> String {
        let (case, language) = (self.voice.case, self.language);
        let steps = grouped(SEARCH_BUDGET.into(), language);
        let has_question =
            (case.verdict.faults.iter()).any(|fault| matches!(fault.value, Fault::Question(_)));
        let cause = match () {
            () if case.record.doubts_rules() => say!(
                language,
                "правила прочитаны не полностью",
                "part of the rules could not be read"
            ),
            () if has_question => say!(
                language,
                "это зависит от ответа на вопрос судьи",
                "it depends on the answer to the referee's question"
            ),
            () if case.record.rules.bends => say!(
                language,
                "из прямых кораблей такой флот не нашёлся, а согнутые morboy не перебирает",
                "no fleet of straight ships was found, and morboy does not try bent ones"
            ),
            () if case.appended.is_some() => say!(
                language,
                "это зависит от того, какая запись верна, или поиску не хватило {steps} шагов",
                "it depends on which record is right, or the search ran out of its {steps} steps"
            ),
            () => say!(
                language,
                "поиску не хватило {steps} шагов или такой флот вообще не помещается на поле",
                "the search ran out of its {steps} steps, or no such fleet fits the board at all"
            ),
        };
        say!(
            language,
            "Подходит ли к ответам какой-нибудь флот, неизвестно: {cause}. Это не повод кого-то подозревать.",
            "Whether any fleet fits the answers is not known: {cause}. That is nothing against the player."
        )
    }
}

/// `15 046 987 768`, with spaces that do not break, or `15,046,987,768`.
fn grouped(number: u128, language: Language) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .collect();
    groups.join(language.pick("\u{a0}", ","))
}
