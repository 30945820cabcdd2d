//! Findings about an answer.

use super::{Voice, Wording, terms};
use crate::game::{Answer, Player};
use crate::language::say;
use crate::record::{Reply, Span, Spanned};
use crate::referee::{AnswerError, WrongAnswer};

impl Voice<'_> {
    pub(super) fn wrong_answer(self, wrong: &WrongAnswer) -> Wording {
        let language = self.language;
        let shooter = self.shooter(wrong.call);
        let (owner, name) = (shooter.other(), self.name(shooter));
        let said = self.case.record.calls[wrong.call]
            .reply
            .answer()
            .unwrap_or(Answer::Miss);
        let word = self.answer(said);
        let cell = match wrong.cell {
            Some(cell) => self.cell(owner, cell),
            None => say!(language, "клетке выстрела", "the cell called"),
        };
        let truth = match wrong.error {
            AnswerError::HitOnSingleDeck | AnswerError::SunkCalledHit => Some(Answer::Sunk),
            AnswerError::HitCalledSunk => Some(Answer::Hit),
            AnswerError::FalseHit => Some(Answer::Miss),
            AnswerError::FalseMiss => self.case.verdict.moves[wrong.call].truth.only(),
            AnswerError::FalseRepeat => None,
        };
        let ship = wrong
            .ship
            .map(|ship| format!(" {}", self.ship_numbered(owner, ship)))
            .unwrap_or_default();
        let resume = self.resume_from(wrong.call);
        let (message, evidence, remedy) = match wrong.error {
            AnswerError::HitOnSingleDeck => (
                say!(
                    language,
                    "{word}, но корабль{ship} однопалубный",
                    "{word}, but the ship{ship} has only one deck"
                ),
                say!(language, "у него одна палуба", "it has one deck"),
                say!(
                    language,
                    "Исправьте ответ на «потоплен». Лишней палубы у корабля не появляется.",
                    "Mend the answer to “sunk”. The ship gains no deck."
                ),
            ),
            AnswerError::SunkCalledHit => (
                say!(
                    language,
                    "{word}, но у корабля{ship} не осталось целых палуб",
                    "{word}, but the ship{ship} has no whole deck left"
                ),
                say!(
                    language,
                    "все его палубы подбиты",
                    "all of its decks are hit"
                ),
                say!(
                    language,
                    "Исправьте ответ на «потоплен». Очередь хода от этого не меняется.",
                    "Mend the answer to “sunk”. Whose turn it is does not change."
                ),
            ),
            AnswerError::HitCalledSunk => (
                say!(
                    language,
                    "{word}, но у корабля{ship} есть целая палуба",
                    "{word}, but the ship{ship} has a whole deck left"
                ),
                wrong
                    .whole_deck
                    .map(|deck| self.cell(owner, deck))
                    .map(|deck| say!(language, "палуба {deck} ещё цела", "{deck} is still whole"))
                    .unwrap_or_default(),
                say!(
                    language,
                    "Корабль ещё нужно добить, а {name} об этом не знает. {resume}",
                    "The ship is still afloat, and {name} was not told. {resume}"
                ),
            ),
            AnswerError::FalseMiss => (
                say!(
                    language,
                    "{word}, но на {cell} стоит корабль",
                    "{word}, but there is a ship on {cell}"
                ),
                say!(language, "вот этот корабль", "this is the ship"),
                say!(
                    language,
                    "Попадание засчитывается. {resume}",
                    "The hit counts. {resume}"
                ),
            ),
            AnswerError::FalseHit => (
                say!(
                    language,
                    "{word}, но на {cell} нет корабля",
                    "{word}, but there is no ship on {cell}"
                ),
                say!(
                    language,
                    "ни один из этих кораблей там не стоит",
                    "none of these ships lies there"
                ),
                say!(
                    language,
                    "Сверьте флот с листом. Если он записан верно, это промах. {resume}",
                    "Check the fleet against the sheet. If it is right, this was a miss. {resume}"
                ),
            ),
            AnswerError::FalseRepeat => (
                say!(
                    language,
                    "{word}, но в эту клетку ещё не стреляли",
                    "{word}, but this cell had not been tried"
                ),
                String::new(),
                say!(
                    language,
                    "Выстрел не состоялся: {name} может назвать эту клетку снова и получить настоящий ответ.",
                    "No shot was made: {name} may call the cell again and get a true answer."
                ),
            ),
        };
        let label = match truth.map(|truth| self.answer(truth)) {
            Some(truth) => say!(
                language,
                "верный ответ — {truth}",
                "the true answer is {truth}"
            ),
            None if wrong.error == AnswerError::FalseMiss => {
                say!(language, "это попадание", "this is a hit")
            }
            None => say!(language, "это новая клетка", "this is a new cell"),
        };
        let shown = match wrong.error {
            AnswerError::FalseHit => self.case.record.fleets[owner]
                .as_ref()
                .map(|fleet| fleet.span),
            _ => wrong
                .ship
                .and_then(|ship| self.written_ship(owner, ship))
                .map(|written| written.span),
        };
        let mut wording = Wording::new(message, label, remedy)
            .showing(shown, evidence)
            .showing(
                self.call_apart(wrong.call),
                say!(language, "выстрел", "the call"),
            );
        if wrong.error <= AnswerError::SunkCalledHit {
            let (said, sunk) = (
                self.case.record.calls[wrong.call]
                    .answer_span()
                    .of(self.case.text()),
                terms::answer(Answer::Sunk, self.record_language()),
            );
            wording.fix = Some(format!("{said} → {sunk}"));
        }
        wording
    }

    /// The call's cell, where its answer is on another line.
    fn call_apart(self, call: usize) -> Option<Span> {
        let call = &self.case.record.calls[call];
        let line = |span: Span| self.case.line_at(span.start()).value;
        (line(call.aim.span) != line(call.answer_span())).then_some(call.aim.span)
    }

    fn resume_from(self, call: usize) -> String {
        match self.case.verdict.moves.get(call + 1) {
            Some(_) => say!(
                self.language,
                "Честно будет вернуться к этому выстрелу и продолжить с верным ответом.",
                "It is fair to go back to this shot and play on from the true answer."
            ),
            None => say!(self.language, "Исправьте ответ.", "Mend the answer."),
        }
    }

    pub(super) fn impossible_answers(self, owner: Player, others: &[Span]) -> Wording {
        let (language, name) = (self.language, self.name(owner));
        let label = match others.is_empty() {
            true => say!(
                language,
                "так не может быть ни при какой расстановке",
                "no layout allows this"
            ),
            false => say!(
                language,
                "после этого ответа подходящих расстановок не остаётся",
                "after this answer no layout fits"
            ),
        };
        let mut wording = Wording::new(
            say!(
                language,
                "{name} отвечает так, что не подходит ни одна расстановка",
                "no legal fleet fits the answers that {name} gave"
            ),
            label,
            say!(
                language,
                "Хотя бы один из отмеченных ответов неверен или неверно записан. Откройте лист и допишите флот: тогда станет видно, какой именно.",
                "At least one of the marked answers is wrong, or wrongly recorded. Show the sheet and add the fleet to see which."
            ),
        );
        let clash = say!(
            language,
            "один из ответов, которые не сходятся",
            "one of the answers that clash"
        );
        wording
            .evidence
            .extend(others.iter().map(|&span| Spanned::new(clash.clone(), span)));
        wording
    }

    pub(super) fn missing_answer(self, call: usize) -> Wording {
        let (language, cell) = (self.language, self.called(call));
        let truth = self.case.verdict.moves[call].truth.only();
        let label = match truth.map(|truth| self.answer(truth)) {
            Some(truth) => say!(
                language,
                "засчитан верный ответ: {truth}",
                "the true answer stands in: {truth}"
            ),
            None => say!(
                language,
                "по записи ответ узнать нельзя",
                "the record does not tell what it was"
            ),
        };
        Wording::new(
            say!(
                language,
                "на выстрел {cell} не записан ответ",
                "the call {cell} has no answer"
            ),
            label,
            say!(
                language,
                "Если помните ответ, допишите его после клетки.",
                "If you remember the answer, write it after the cell."
            ),
        )
    }

    pub(super) fn corrected_answer(self, call: usize) -> Wording {
        let language = self.language;
        let Reply::Said(said) = self.case.record.calls[call].reply else {
            return Wording::default();
        };
        let (first, last) = (
            self.answer(said.at_first.unwrap_or(said.answer).value),
            self.answer(said.answer.value),
        );
        Wording::new(
            say!(
                language,
                "ответ {first} исправлен на {last}",
                "the answer {first} was corrected to {last}"
            ),
            say!(
                language,
                "проверяется это слово",
                "this is the word that is judged"
            ),
            String::new(),
        )
    }

    pub(super) fn wrong_ship_named(self, call: usize, ship: usize, span: Span) -> Wording {
        let (language, owner) = (self.language, self.shooter(call).other());
        let written = self.written_ship(owner, ship);
        let layout = (self.case.record.fleets[owner].as_ref())
            .map(|fleet| self.case.verdict.layout(owner, fleet));
        let Some(ship) = layout.as_ref().and_then(|layout| layout.get(ship)) else {
            return Wording::default();
        };
        let (said, name, kind) = (
            self.quote(span),
            self.ship(owner, ship),
            terms::decker(ship.len(), language),
        );
        Wording::new(
            say!(
                language,
                "сказано {said}, но корабль {name} — {kind}",
                "{said} was said, but the ship {name} is a {kind}"
            ),
            say!(language, "это {kind} корабль", "it is a {kind}"),
            say!(
                language,
                "Назовите корабль верно. Переигрывать не нужно.",
                "Name the ship rightly. Nothing needs replaying."
            ),
        )
        .showing(
            written.map(|written| written.span),
            say!(language, "вот этот корабль", "this is the ship"),
        )
    }
}
