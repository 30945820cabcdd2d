//! The questions that the referee asks in place of an accusation.

use super::{Leaflet, Voice, Wording, terms};
use crate::game::{Answer, Player};
use crate::language::say;
use crate::record::{Call, Guess, Key, Left, Span};
use crate::referee::{Code, Doubt, Question, Scrap, Topic};
use crate::render::escape::brief;

impl Voice<'_> {
    pub(super) fn question(self, question: &Question, span: Span) -> Wording {
        let mut wording = match question.cause {
            Doubt::HouseRule(ref rule) => return self.house_rule(rule, &question.would_be),
            Doubt::Guess(guess) => self.guess(guess, span),
            Doubt::Words { about, .. } => self.words(about, span),
            Doubt::Scrap(scrap) => self.scrap(scrap, span),
            Doubt::Coordinates => self.coordinates(span),
            Doubt::Unchecked => self.unchecked(),
            ref slip => self.copying(slip),
        };
        let faults = self.held_back(&question.would_be);
        wording.details.extend((!faults.is_empty()).then(|| {
            say!(
                self.language,
                "Пока нет ответа, не считается ошибкой: {faults}.",
                "Until this is answered, it is not counted as a fault: {faults}."
            )
        }));
        wording
    }

    /// What the charges held back would say: `выстрел не в свой ход; выстрел за край поля`.
    pub(super) fn held_back(self, codes: &[Code]) -> String {
        let titles = codes
            .iter()
            .map(|&code| Leaflet::of(code, self.language).title());
        titles.collect::<Vec<_>>().join("; ")
    }

    /// A line to write, in quotation marks.
    fn line(self, key: Key, value: &str) -> String {
        let line = format!(
            "{}: {}",
            terms::key(key, self.record_language()),
            brief(value)
        );
        terms::quoted(&line, self.language)
    }

    fn shot_line(self, shooter: Player, cell: &str, answer: Option<Answer>) -> String {
        let answer = answer.map_or("", |answer| terms::answer(answer, self.record_language()));
        let line = format!("{}: {cell} {answer}", brief(self.case.name(shooter)));
        terms::quoted(line.trim_end(), self.language)
    }

    fn words(self, about: Topic, span: Span) -> Wording {
        let (language, words, sign) = (self.language, self.quote(span), span.of(self.case.text()));
        let is_unknown =
            (self.case.record.leftovers_in(span).iter()).all(|own| own.word == Left::Unknown);
        let meaning = |meaning: &str| self.line(Key::Legend, &format!("{sign} {meaning}"));
        let comment = say!(
            language,
            "Если эти слова ничего не меняют, перенесите их в конец строки, за знак #.",
            "If these words change nothing, move them to the end of the line, behind a #."
        );
        let (message, remedy) = match about {
            Topic::Call(call) if is_unknown => {
                let truth = self.case.verdict.moves[call]
                    .truth
                    .only()
                    .filter(|&own| own != Answer::Repeat);
                let answer = meaning(terms::answer(
                    truth.unwrap_or(Answer::Sunk),
                    self.record_language(),
                ));
                let nothing = meaning(terms::nothing(self.record_language()));
                (
                    say!(language, "что значит {words}?", "what does {words} mean?"),
                    say!(
                        language,
                        "Объясните это в начале записи: например, {answer} или, если слова ничего не меняют, {nothing}.",
                        "Explain it at the top of the record: say, {answer} or, if it changes nothing, {nothing}."
                    ),
                )
            }
            Topic::Call(call) => {
                let cell = self.called(call);
                (
                    say!(
                        language,
                        "что ответили на {cell}? В записи есть ещё {words}",
                        "what was the answer to {cell}? The record also says {words}"
                    ),
                    say!(
                        language,
                        "Оставьте после клетки один ответ. {comment}",
                        "Leave one answer after the cell. {comment}"
                    ),
                )
            }
            Topic::Fleet(owner) => {
                let lead = terms::quoted(&format!("{}:", self.lead(Key::Fleet, owner)), language);
                (
                    say!(
                        language,
                        "что значит {words} в списке кораблей?",
                        "what does {words} mean in the list of ships?"
                    ),
                    say!(
                        language,
                        "Перечислите после {lead} все корабли, без других слов.",
                        "List all the ships after {lead}, with no other words."
                    ),
                )
            }
            Topic::Turn(_) => {
                let line = self.line(Key::Turns, self.record_language().pick("любая", "any"));
                (
                    say!(
                        language,
                        "меняется ли очерёдность от слов {words}?",
                        "do the words {words} change whose turn it is?"
                    ),
                    say!(
                        language,
                        "Если здесь был выстрел, допишите его. Если о ходах договорились иначе, напишите {line}. {comment}",
                        "If a shot was made here, add it. If other turns were agreed, write {line}. {comment}"
                    ),
                )
            }
            Topic::Result(winner) => {
                let line = self.line(Key::Decision, self.case.name(winner));
                (
                    say!(
                        language,
                        "меняется ли итог от слов {words}?",
                        "do the words {words} change the result?"
                    ),
                    say!(
                        language,
                        "Если победу присудили, напишите {line}. {comment}",
                        "If the win was awarded, write {line}. {comment}"
                    ),
                )
            }
            Topic::Nothing => (
                say!(
                    language,
                    "влияют ли на партию слова {words}?",
                    "do the words {words} bear on the game?"
                ),
                comment,
            ),
        };
        Wording::new(
            message,
            say!(
                language,
                "эти слова не разобраны",
                "these words were not understood"
            ),
            remedy,
        )
    }

    fn scrap(self, Scrap { cell, answer }: Scrap, span: Span) -> Wording {
        let (language, words) = (self.language, self.quote(span));
        let message = match cell {
            Some(_) => say!(
                language,
                "{words} — это выстрел или просто слова?",
                "is {words} a shot, or only talk?"
            ),
            None => say!(
                language,
                "здесь не хватает выстрела?",
                "is a shot missing here?"
            ),
        };
        let cell = cell.map_or("?".to_owned(), |cell| cell.to_string());
        let speaker = self
            .case
            .record
            .segment_at(span)
            .and_then(|own| own.speaker);
        let line = self.shot_line(
            speaker.unwrap_or(Player::One),
            &cell,
            answer.or(Some(Answer::Miss)),
        );
        Wording::new(
            message,
            say!(language, "пока не засчитано", "not counted so far"),
            say!(
                language,
                "Если выстрел был, запишите его отдельной строкой, например {line}. Если нет, поставьте перед этими словами знак #.",
                "If there was a shot, give it a line of its own, such as {line}. If not, put a # before these words."
            ),
        )
    }

    fn guess(self, guess: Guess, span: Span) -> Wording {
        let (language, words, record) = (self.language, self.quote(span), &self.case.record);
        let is_there = |call: &Call| call.aim.span == span || call.answer_span() == span;
        let shot = record.calls.iter().position(is_there).map(|call| {
            self.shot_line(
                self.shooter(call),
                &self.called(call),
                record.calls[call].reply.answer(),
            )
        });
        let shot = shot.unwrap_or_default();
        let (message, plainly) = match guess {
            Guess::Call => (
                say!(
                    language,
                    "{words} — это выстрел, и чей?",
                    "is {words} a shot, and whose?"
                ),
                shot,
            ),
            Guess::Answer => (
                say!(
                    language,
                    "{words} — это ответ на выстрел?",
                    "is {words} the answer to a shot?"
                ),
                shot,
            ),
            Guess::Fleet => {
                let is_there =
                    |&own: &Player| record.fleets[own].iter().any(|fleet| fleet.span == span);
                let owner = Player::BOTH
                    .into_iter()
                    .find(is_there)
                    .unwrap_or(Player::One);
                let line = terms::quoted(&format!("{}: …", self.lead(Key::Fleet, owner)), language);
                (
                    say!(
                        language,
                        "чьи это корабли, и все ли они здесь?",
                        "whose ships are these, and are they all here?"
                    ),
                    line,
                )
            }
            Guess::Setting(key) => (
                say!(
                    language,
                    "{words} — это о правилах этой партии?",
                    "does {words} set a rule of this game?"
                ),
                self.line(key, "…"),
            ),
            Guess::Result => (
                say!(
                    language,
                    "здесь записан итог этой партии?",
                    "is this the result of this game?"
                ),
                self.line(Key::Winner, "…"),
            ),
            Guess::Order => (
                say!(
                    language,
                    "в каком порядке игроки стреляли?",
                    "in what order did the players shoot?"
                ),
                shot,
            ),
            Guess::Painted(owner) => (
                say!(
                    language,
                    "все закрашенные клетки — это корабли?",
                    "are all the painted cells ships?"
                ),
                terms::quoted(&format!("{}: …", self.lead(Key::Fleet, owner)), language),
            ),
            Guess::Struck | Guess::StruckShips(_) => {
                return Wording::new(
                    say!(
                        language,
                        "зачёркнутое {words} не считается?",
                        "is the struck-out {words} to be left out?"
                    ),
                    say!(language, "пока не засчитано", "not counted so far"),
                    say!(
                        language,
                        "Если считается, снимите зачёркивание. Если нет, поставьте перед этими словами знак #.",
                        "If it counts, remove the strike. If not, put a # before these words."
                    ),
                );
            }
            Guess::UnknownRule => {
                return Wording::new(
                    say!(
                        language,
                        "что значит правило {words}?",
                        "what does the rule {words} mean?"
                    ),
                    say!(
                        language,
                        "такого правила судья не знает",
                        "the referee knows no such rule"
                    ),
                    say!(
                        language,
                        "Запишите его отдельной строкой, например «Касание: можно». Если оно ничего не меняет, поставьте перед ним знак #.",
                        "Give it a line of its own, such as “Touching: allowed”. If it changes nothing, put a # before it."
                    ),
                );
            }
        };
        Wording::new(
            message,
            say!(language, "это только догадка", "this is only a guess"),
            say!(
                language,
                "Поставьте перед этими словами знак #. Если догадка верна, напишите вместо них {plainly}.",
                "Put a # before these words. If the guess is right, write {plainly} in their place."
            ),
        )
    }

    /// A slip in copying that the numbers do not show.
    fn copying(self, slip: &Doubt) -> Wording {
        let (language, checked) = (
            self.language,
            self.line(Key::Checked, self.record_language().pick("да", "yes")),
        );
        let (message, if_so) = match *slip {
            Doubt::Doubled => (
                say!(
                    language,
                    "это по ошибке записано дважды?",
                    "was this written twice by mistake?"
                ),
                say!(
                    language,
                    "поставьте перед повтором знак #",
                    "put a # before the copy"
                ),
            ),
            Doubt::Lost(answer) => {
                let answer = terms::answer(answer.unwrap_or(Answer::Miss), self.record_language());
                (
                    say!(
                        language,
                        "перед этим выстрелом пропущена строка?",
                        "is a line missing before this shot?"
                    ),
                    say!(
                        language,
                        "допишите её; вместо забытой клетки ставят вопрос: «? {answer}»",
                        "add it, with a question mark for a forgotten cell: “? {answer}”"
                    ),
                )
            }
            Doubt::Shooters(first) => {
                let name = self.name(first);
                (
                    say!(
                        language,
                        "начинает {name}, а дальше ход переходит по правилам?",
                        "does {name} begin, with the turn then passing by the rules?"
                    ),
                    say!(
                        language,
                        "напишите перед каждым выстрелом имя стрелявшего",
                        "write the shooter's name before each shot"
                    ),
                )
            }
            _ => (
                say!(
                    language,
                    "выстрелы записаны снизу вверх?",
                    "are the shots written from the bottom up?"
                ),
                say!(
                    language,
                    "перепишите их по порядку",
                    "write them in their order"
                ),
            ),
        };
        Wording::new(
            message,
            say!(language, "тогда партия сходится", "the game then adds up"),
            say!(
                language,
                "Если да, {if_so}. Если нет, напишите в начале записи {checked}.",
                "If so, {if_so}. If not, write {checked} at the top of the record."
            ),
        )
    }

    fn coordinates(self, span: Span) -> Wording {
        let (language, words) = (self.language, self.quote(span));
        let board = self.line(Key::Board, &terms::size(self.case.record.rules.board));
        Wording::new(
            say!(
                language,
                "где на вашем поле клетка {words}?",
                "where is {words} on your board?"
            ),
            say!(
                language,
                "на обычном поле такой клетки нет",
                "the usual board has no such cell"
            ),
            say!(
                language,
                "Напишите размер поля, например {board}, и свои буквы после слова «Столбцы:». Строки считайте с 1.",
                "Write the board's size, such as {board}, and your letters after “Columns:”. Count the rows from 1."
            ),
        )
    }

    fn unchecked(self) -> Wording {
        let language = self.language;
        Wording::new(
            say!(
                language,
                "эта копия совпадает с тем, что было записано?",
                "does this copy match what was written down?"
            ),
            say!(
                language,
                "копию ещё никто не сверял",
                "nobody has checked it yet"
            ),
            say!(
                language,
                "Сверьте копию, исправьте расхождения и удалите эту строку.",
                "Check the copy, mend what differs, and remove this line."
            ),
        )
    }
}
