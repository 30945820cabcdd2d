//! What the answers say of a fleet that is not shown.

use super::{Brief, Role};
use crate::Language;
use crate::dispute::{Fit, HiddenFleet};
use crate::game::{Answer, Ship};
use crate::language::say;
use crate::referee::Code;
use crate::render::board::{Mark, Picture};
use crate::render::wording::terms;

impl Brief<'_> {
    pub(super) fn hidden(&mut self, hidden: &HiddenFleet, count: Option<u128>) {
        let language = self.language;
        let heading = terms::capitalised(&self.voice.fleet_not_shown(hidden.owner));
        self.words(Role::Heading, &heading);
        match &hidden.fit {
            Fit::Possible(witness) => {
                let ships = self.ship_list(hidden.owner, witness);
                let fits = say!(
                    language,
                    "К ответам подходит, например, такой флот: {ships}.",
                    "One fleet that fits the answers is {ships}."
                );
                self.words(Role::Text, &fits);
                self.witness(hidden, witness);
            }
            Fit::Impossible { conflict, .. } => {
                let clash = language.pick(
                    "Всё это не может быть верно сразу:",
                    "These cannot all be true:",
                );
                self.words(Role::Text, clash);
                for &clue in conflict {
                    self.words(Role::Item, &terms::sentence(&self.clue(hidden, clue)));
                }
            }
            Fit::NotKnown => self.words(Role::Text, &self.not_known()),
        }
        if let Some(count) = count.map(|count| grouped(count, language)) {
            let count = say!(
                language,
                "Всего подходящих расстановок: {count}.",
                "Fleets that fit: {count}."
            );
            self.words(Role::Text, &count);
        }
    }

    /// The fleet among the shots whose cells are known.
    fn witness(&mut self, hidden: &HiddenFleet, ships: &[Ship]) {
        let marks = hidden.clues.iter().filter_map(|clue| {
            let cell = clue.target.only()?;
            let is_deck = ships.iter().any(|ship| ship.cells().contains(&cell));
            Some((cell, if is_deck { Mark::Hit } else { Mark::Miss }))
        });
        let fleet = Picture::of_ships(self.voice.case, hidden.owner, ships.to_vec());
        self.picture(Some(fleet.marked(marks).cropped()));
    }

    /// `выстрел 3: Б2 — «ранил»`, or the same of a mark.
    fn clue(&self, hidden: &HiddenFleet, index: usize) -> String {
        let (record, voice) = (&self.voice.case.record, self.voice);
        let (clue, span) = (&hidden.clues[index], hidden.spans[index]);
        if let Some(call) = (record.calls.iter()).position(|call| call.answer_span() == span) {
            let (shot, cell) = (self.moments.call(call, span), voice.called(call));
            let said = record.calls[call].reply.answer();
            let said = said.map_or("?".into(), |said| voice.answer(said));
            return format!("{shot}: {cell} — {said}");
        }
        let cell = (clue.target.only()).map(|cell| voice.cell(hidden.owner.other(), cell));
        say!(
            self.language,
            match (cell, clue.answers.has(Answer::Miss)) {
                (Some(cell), true) => "на {cell} точка" / "a dot on {cell}",
                (Some(cell), false) => "на {cell} крестик" / "a cross on {cell}",
                (None, _) => "потерянный выстрел" / "a lost shot",
            }
        )
    }

    fn not_known(&self) -> String {
        let (case, language) = (self.voice.case, self.language);
        let is_asked = case.record.doubts_rules() || case.verdict.has(Code::DoubtfulReading);
        let cause = say!(
            language,
            match (is_asked, case.record.rules.bends, &case.appended) {
                (true, ..) => "сначала нужен ответ на вопрос" / "a question must be answered first",
                (_, true, _) =>
                    "согнутые корабли судья не перебирает" / "the referee does not try bent ships",
                (.., Some(_)) =>
                    "записи расходятся или вариантов слишком много"
                        / "the records differ, or there are too many to try",
                _ =>
                    "вариантов слишком много или такой флот не помещается на поле"
                        / "there are too many to try, or no such fleet fits the board",
            }
        );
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
    let groups = digits.as_bytes().rchunks(3).rev();
    let groups = Vec::from_iter(groups.map(String::from_utf8_lossy));
    groups.join(language.pick("\u{a0}", ","))
}
