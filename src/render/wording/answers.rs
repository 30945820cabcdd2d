//! Findings about an answer.

use super::{Voice, Wording, terms};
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
        let owner = played.shooter.other();
        let cell = match wrong.cell {
            Some(cell) => self.cell(owner, cell),
            None => say!(language, "клетке выстрела", "the cell called"),
        };
        let ship = wrong
            .ship
            .map(|ship| format!(" {}", self.ship_numbered(owner, ship)));
        let ship = ship.unwrap_or_default();
        let (fact, truth) = match wrong.error {
            AnswerError::HitOnSingleDeck => (
                say!(
                    language,
                    "корабль{ship} однопалубный",
                    "the ship{ship} has only one deck"
                ),
                Some(Answer::Sunk),
            ),
            AnswerError::SunkCalledHit => (
                say!(
                    language,
                    "у корабля{ship} не осталось целых палуб",
                    "the ship{ship} has no whole deck left"
                ),
                Some(Answer::Sunk),
            ),
            AnswerError::HitCalledSunk => {
                let deck = wrong
                    .whole_deck
                    .map(|deck| format!(" ({})", self.cell(owner, deck)));
                let deck = deck.unwrap_or_default();
                (
                    say!(
                        language,
                        "у корабля{ship} есть целая палуба{deck}",
                        "the ship{ship} has a whole deck left{deck}"
                    ),
                    Some(Answer::Hit),
                )
            }
            AnswerError::FalseMiss => (
                say!(
                    language,
                    "на {cell} стоит корабль",
                    "there is a ship on {cell}"
                ),
                played.truth.only(),
            ),
            AnswerError::FalseHit => (
                say!(
                    language,
                    "на {cell} нет корабля",
                    "there is no ship on {cell}"
                ),
                Some(Answer::Miss),
            ),
            AnswerError::FalseRepeat => (
                say!(
                    language,
                    "по {cell} ещё не стреляли",
                    "{cell} had not been tried"
                ),
                None,
            ),
        };
        let word = self.answer(call.reply.answer().unwrap_or(Answer::Miss));
        let message = say!(language, "{word}, но {fact}", "{word}, but {fact}");
        let label = match truth.map(|truth| self.answer(truth)) {
            Some(truth) => say!(
                language,
                "верный ответ — {truth}",
                "the true answer is {truth}"
            ),
            None => say!(language, "этот ответ неверен", "this answer is wrong"),
        };
        // A slip of the tongue is mended in the record; any other answer, by the ruling.
        let mut wording = match wrong.error <= AnswerError::SunkCalledHit {
            true => {
                let said = call.answer_span().of(self.case.text());
                let remedy = say!(
                    language,
                    "Исправьте ответ на «потоплен».",
                    "Mend the answer to “sunk”."
                );
                Wording {
                    fix: Some(format!(
                        "{said} → {}",
                        terms::answer(Answer::Sunk, record.language)
                    )),
                    ..Wording::new(message, label, remedy)
                }
            }
            false => {
                let speaker = played.is_shooter_sure.then_some(owner);
                Wording::new(self.answering(speaker, &message), label, String::new())
            }
        };
        if wrong.error == AnswerError::FalseHit {
            let fleet = record.fleets[owner].as_ref().map(|fleet| fleet.span);
            wording = wording.showing(
                fleet,
                say!(language, "вот весь флот", "this is the whole fleet"),
            );
        }
        let line = |span: Span| self.case.line_at(span.start()).value;
        let apart = Some(call.aim.span).filter(|&aim| line(aim) != line(call.answer_span()));
        let ship = wrong.ship.filter(|_| wrong.error != AnswerError::FalseHit);
        self.showing_ship(wording, owner, ship)
            .showing(apart, say!(language, "выстрел", "the call"))
    }

    /// Leads the words of an answer with who gave it, if that is known.
    pub(super) fn answering(self, speaker: Option<Player>, words: &str) -> String {
        match speaker.map(|speaker| self.name(speaker)) {
            Some(name) => say!(
                self.language,
                "{name} отвечает {words}",
                "{name} answers {words}"
            ),
            None => words.to_owned(),
        }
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
        let clash = say!(
            language,
            "с этим ответом не сходится",
            "it clashes with this"
        );
        Wording {
            evidence: others
                .iter()
                .map(|&span| Spanned::new(clash.clone(), span))
                .collect(),
            ..Wording::new(
                say!(
                    language,
                    "{name} отвечает так, что не подходит ни одна расстановка",
                    "no legal fleet fits the answers that {name} gave"
                ),
                say!(language, "так быть не может", "this cannot be"),
                say!(
                    language,
                    "Откройте листок и допишите флот: станет видно, какой ответ неверен или неверно записан.",
                    "Show the sheet and add the fleet, to see which answer is wrong or wrongly recorded."
                ),
            )
        }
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
        let speaker = self.case.verdict.moves[call]
            .is_shooter_sure
            .then_some(owner);
        let wording = Wording::new(
            self.answering(speaker, &message),
            say!(language, "это {kind} корабль", "it is a {kind}"),
            say!(
                language,
                "Назовите корабль верно.",
                "Name the ship rightly."
            ),
        );
        self.showing_ship(wording, owner, Some(index))
    }
}
