//! Findings about an answer.

use super::{Voice, Wording, terms, wording};
use crate::game::{Answer, Player};
use crate::language::say;
use crate::record::{Reply, Span, Spanned};
use crate::referee::{AnswerError, WrongAnswer};

impl Voice<'_> {
    pub(super) fn wrong_answer(self, wrong: &WrongAnswer) -> Wording {
        let (language, record) = (self.language, &self.case.record);
        let (call, played) = (
            &record.calls[wrong.call],
            &self.case.verdict.moves[wrong.call],
        );
        let (owner, said) = (played.shooter.other(), call.answer_span());
        let word = self.answer(call.reply.answer().unwrap_or(Answer::Miss));
        let fact = self.fact_against(wrong, owner);
        let message = say!(language, "{word}, но {fact}", "{word}, but {fact}");
        let truth = match wrong.error {
            AnswerError::HitOnSingleDeck | AnswerError::SunkCalledHit => Some(Answer::Sunk),
            AnswerError::HitCalledSunk => Some(Answer::Hit),
            AnswerError::FalseMiss => played.truth.only(),
            AnswerError::FalseHit => Some(Answer::Miss),
            AnswerError::FalseRepeat => None,
        };
        let label = match truth.map(|truth| self.answer(truth)) {
            Some(truth) => say!(
                language,
                "верный ответ — {truth}",
                "the true answer is {truth}"
            ),
            None => say!(language, "этот ответ неверен", "this answer is wrong"),
        };
        let is_water = wrong.error == AnswerError::FalseHit;
        // A slip of the tongue is mended in the record; any other answer, by the ruling.
        let wording = if wrong.error <= AnswerError::SunkCalledHit {
            let sunk = terms::answer(Answer::Sunk, record.language);
            wording!(
                language,
                message = message,
                label = label,
                remedy = "Исправьте ответ на «потоплен»." / "Mend the answer to “sunk”.",
                fix = Some(format!("{} → {sunk}", said.of(self.case.text())))
            )
        } else {
            wording!(
                language,
                message = self.answering(wrong.call, &message),
                label = label,
                showing(self.fleet_span(owner).filter(|_| is_water)) =
                    "вот весь флот" / "this is the whole fleet"
            )
        };
        let line = |span: Span| self.case.line_at(span.start()).value;
        let apart = Some(call.aim.span).filter(|&aim| line(aim) != line(said));
        self.showing_ship(wording, owner, wrong.ship)
            .showing(apart, say!(language, "выстрел", "the call"))
    }

    fn fact_against(self, wrong: &WrongAnswer, owner: Player) -> String {
        let cell = match wrong.cell {
            Some(cell) => self.cell(owner, cell),
            None => say!(self.language, "клетке выстрела", "the cell called"),
        };
        let ship = |ship| format!(" {}", self.ship_numbered(owner, ship));
        let ship = wrong.ship.map(ship).unwrap_or_default();
        let deck = |deck| format!(" ({})", self.cell(owner, deck));
        let deck = wrong.whole_deck.map(deck).unwrap_or_default();
        say!(
            self.language,
            match wrong.error {
                AnswerError::HitOnSingleDeck =>
                    "корабль{ship} однопалубный" / "the ship{ship} has only one deck",
                AnswerError::SunkCalledHit =>
                    "у корабля{ship} не осталось целых палуб"
                        / "the ship{ship} has no whole deck left",
                AnswerError::HitCalledSunk =>
                    "у корабля{ship} есть целая палуба{deck}"
                        / "the ship{ship} has a whole deck left{deck}",
                AnswerError::FalseMiss => "на {cell} стоит корабль" / "there is a ship on {cell}",
                AnswerError::FalseHit => "на {cell} нет корабля" / "there is no ship on {cell}",
                AnswerError::FalseRepeat =>
                    "по {cell} ещё не стреляли" / "{cell} had not been tried",
            }
        )
    }

    /// Leads the words of an answer with who gave it, if that is known.
    pub(super) fn answering(self, call: usize, words: &str) -> String {
        if !self.case.verdict.moves[call].is_shooter_sure {
            return words.to_owned();
        }
        let name = self.name(self.shooter(call).other());
        say!(
            self.language,
            "{name} отвечает {words}",
            "{name} answers {words}"
        )
    }

    pub(super) fn showing_ship(
        self,
        wording: Wording,
        owner: Player,
        ship: Option<usize>,
    ) -> Wording {
        let written = ship.and_then(|ship| self.written_ship(owner, ship));
        let label = say!(self.language, "вот этот корабль", "this is the ship");
        wording.showing(written.map(|written| written.span), label)
    }

    pub(super) fn impossible_answers(self, owner: Player, others: &[Span]) -> Wording {
        let (language, name) = (self.language, self.name(owner));
        let clash = language.pick("с этим ответом не сходится", "it clashes with this");
        let clash = |&span: &Span| Spanned::new(clash.to_owned(), span);
        wording!(
            language,
            message = "{name} отвечает так, что не подходит ни одна расстановка"
                / "no legal fleet fits the answers that {name} gave",
            label = "так быть не может" / "this cannot be",
            remedy = "Допишите флот с листка: станет видно, какой ответ неверен."
                / "Add the fleet from the sheet, to see which answer is wrong.",
            evidence = others.iter().map(clash).collect()
        )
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
        wording!(
            language,
            message = "на выстрел {cell} не записан ответ" / "the call {cell} has no answer",
            label = label,
            remedy = "Если помните ответ, допишите его после клетки."
                / "If you remember the answer, write it after the cell."
        )
    }

    pub(super) fn corrected_answer(self, call: usize) -> Wording {
        let language = self.language;
        let Reply::Said(said) = self.case.record.calls[call].reply else {
            return Wording::default();
        };
        let first = self.answer(said.at_first.unwrap_or(said.answer).value);
        let last = self.answer(said.answer.value);
        wording!(
            language,
            message =
                "ответ {first} исправлен на {last}" / "the answer {first} was corrected to {last}",
            label = "проверяется это слово" / "this is the word that is judged"
        )
    }

    pub(super) fn wrong_ship_named(self, call: usize, index: usize, span: Span) -> Wording {
        let (language, owner) = (self.language, self.shooter(call).other());
        let layout = (self.case.record.fleets[owner].as_ref())
            .map(|fleet| self.case.verdict.layout(owner, fleet));
        let Some(ship) = layout.as_ref().and_then(|layout| layout.get(index)) else {
            return Wording::default();
        };
        let (said, name) = (self.quote(span), self.ship(owner, ship));
        let kind = terms::decker(ship.len(), language);
        let message = say!(
            language,
            "{said}, но корабль {name} — {kind}",
            "{said}, but the ship {name} is a {kind}"
        );
        let wording = wording!(
            language,
            message = self.answering(call, &message),
            label = "это {kind} корабль" / "it is a {kind}",
            remedy = "Назовите корабль верно." / "Name the ship rightly."
        );
        self.showing_ship(wording, owner, Some(index))
    }
}
